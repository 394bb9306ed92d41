"""A sentence encoder for one language, which finds passages that the multilingual one misses."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.language.encoder.transformer import Transformer, WordPieces

MOST_PIECES = 200


class Retriever:
    def __init__(self, folder: Path) -> None:
        self._transformer, self._words = Transformer(folder), WordPieces(folder)
        self.identity = self._transformer.identity
        self.embed = lru_cache(maxsize=256)(self.embed_once)

    def embed_once(self, text: str) -> Matrix:
        ids = [self._words.start, *self._words.ids(text)[:MOST_PIECES], self._words.end]
        mean = self._transformer.run(ids)[1].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))
