"""Finds free-text values with a CRF that is trained on the app's own labelled examples."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pycrfsuite

from towpath.core.app import Example
from towpath.language import lexicon
from towpath.language.cues import spans_of
from towpath.language.encoder import MOST_PIECES, Encoder
from towpath.language.mentions import Sentence

OUTSIDE = "O"
VECTOR_WEIGHT = 0.2
TRAINING = {"c1": 0.0, "c2": 0.01, "max_iterations": 60, "feature.possible_transitions": True}


@dataclass(frozen=True)
class Tagged:
    slot: str
    start: int
    end: int
    belief: float


class Tagger:
    def __init__(self, examples: Sequence[Example], encoder: Encoder | None) -> None:
        self._encoder = encoder
        trainer = pycrfsuite.Trainer(params=TRAINING | {"feature.minfreq": -1e9}, verbose=False)
        for example in examples:
            sentence = Sentence(example.text)
            tokens = _tokens(sentence)
            trainer.append(self._features(sentence, tokens), _labels(sentence, tokens, example))
        with tempfile.TemporaryDirectory() as scratch:
            trainer.train(str(Path(scratch, "model")))
            # The tagger reads from these bytes, and does not keep them alive itself.
            self._model = Path(scratch, "model").read_bytes()
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(self._model)

    def tag(self, sentence: Sentence) -> Iterator[Tagged]:
        tokens = _tokens(sentence)
        labels = self._tagger.tag(self._features(sentence, tokens)) if tokens else []
        first = 0
        for index, label in enumerate(labels):
            slot = label[2:]
            if index and label != f"I {labels[index - 1][2:]}":
                first = index
            if label != OUTSIDE and labels[index + 1 : index + 2] != [f"I {slot}"]:
                beliefs = (self._tagger.marginal(labels[i], i) for i in range(first, index + 1))
                yield Tagged(slot, tokens[first][0], tokens[index][1], min(beliefs))

    def _features(
        self, sentence: Sentence, tokens: Sequence[tuple[int, int]]
    ) -> list[dict[str, float]]:
        words = [
            "^",
            "^",
            *(re.sub(r"[\d.]*\d", "0", sentence.folded[slice(*each)]) for each in tokens),
            "$",
            "$",
        ]
        shapes = ["^", *(_shape(sentence.narrow[start:end]) for start, end in tokens), "$"]
        features = []
        for i in range(len(tokens)):
            far_left, left, word, right, far_right = words[i : i + 5]
            names = [
                "bias",
                *(f"w{n}={each}" for n, each in enumerate(words[i : i + 5])),
                *(f"s{n}={each}" for n, each in enumerate(shapes[i : i + 3])),
                f"before={far_left} {left}",
                f"after={right} {far_right}",
                f"shaped={left} {shapes[i + 1]}",
                f"end={word[-3:]}",
                f"filler={not lexicon.content(word)}",
            ]
            features.append(dict.fromkeys(names, 1.0))
        if self._encoder:
            encoded = self._encoder.encode(sentence.text)
            for own, (start, end) in zip(features, tokens, strict=True):
                pieces = [n for n, (a, b) in enumerate(encoded.spans) if a < end and b > start]
                if pieces:
                    vector = encoded.pieces[pieces].mean(axis=0) * VECTOR_WEIGHT
                    own.update(zip(map(str, range(len(vector))), vector.tolist(), strict=True))
        return features


def _tokens(sentence: Sentence) -> list[tuple[int, int]]:
    return [match.span() for match in lexicon.TOKEN.finditer(sentence.folded)][:MOST_PIECES]


def _shape(word: str) -> str:
    for pattern, mark in (
        (r"[A-Z]+", "A"),
        (r"[a-z]+", "a"),
        (r"\d+", "0"),
        (r"[^\W\x00-\x7f]+", "h"),
    ):
        word = re.sub(pattern, mark, word)
    return word[:3]


def _labels(sentence: Sentence, tokens: Sequence[tuple[int, int]], example: Example) -> list[str]:
    labels = [OUTSIDE] * len(tokens)
    spans = [
        (span, slot)
        for slot, values in example.slots.items()
        for span in spans_of(sentence, values)
    ]
    for (start, end), slot in sorted(spans, key=lambda each: each[0][1] - each[0][0]):
        inside = [i for i, (a, b) in enumerate(tokens) if a < end and b > start]
        for index in inside:
            labels[index] = f"{'B' if index == inside[0] else 'I'} {slot}"
    return labels
