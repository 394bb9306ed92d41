"""A cross-encoder, which reads a question and a passage together."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.language.encoder import transformer
from towpath.language.encoder.transformer import Transformer, WordPieces

MOST_ASKED, MOST_READ = 40, 150
"""In pieces, of a question and of a passage."""


class Reranker:
    def __init__(self, folder: Path) -> None:
        self._transformer = Transformer(folder)
        tensors = self._transformer.tensors
        if self._transformer.is_roberta:
            layers = ("classifier.dense", "classifier.out_proj")
            self._pieces = transformer.pieces_of(folder)
        else:
            layers, self._words = ("pooler.dense", "classifier"), WordPieces(folder)
        self._head = [tensors[f"{each}.{part}"] for each in layers for part in ("weight", "bias")]
        # Starters and the wordings of ghosts are asked again and again.
        self._pair = lru_cache(maxsize=2048)(self._read_pair)

    def read(self, question: str, passages: Sequence[str]) -> tuple[Matrix, Matrix]:
        """The log-odds that a searcher wanted each passage, and the states of the question's words.

        The score says only that the subject is right. The states tell whether each thing that was
        asked is met.
        """
        scores, states = zip(*(self._pair(question, each) for each in passages), strict=True)
        return np.array(scores, np.float32), np.array(states, np.float32)

    def _read_pair(self, question: str, passage: str) -> tuple[float, Matrix]:
        asked = self._ids(question)[-MOST_ASKED:] or self._ids("?")
        middle, final = self._run(asked, self._ids(passage)[:MOST_READ])
        hidden, bias, last, last_bias = self._head
        score = last[0] @ np.tanh(hidden @ final[0] + bias) + last_bias[0]
        middle, final = middle[1 : len(asked) + 1], final[1 : len(asked) + 1]
        return float(score), np.concatenate([middle.mean(0), middle.min(0), final.mean(0)])

    def _ids(self, text: str) -> list[int]:
        if self._transformer.is_roberta:
            return transformer.shifted(self._pieces.encode(text))
        return self._words.ids(text)

    def _run(self, asked: list[int], read: list[int]) -> tuple[Matrix, Matrix]:
        if self._transformer.is_roberta:
            return self._transformer.run([0, *asked, 2, 2, *read, 2])
        start, end = self._words.start, self._words.end
        segments = [0] * (len(asked) + 2) + [1] * (len(read) + 1)
        return self._transformer.run([start, *asked, end, *read, end], segments)
