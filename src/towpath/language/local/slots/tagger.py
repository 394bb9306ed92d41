"""Finds where values stand, from the app's own labelled examples.

Ridge regression scores each token as the inside, the start and the end of each slot's value. Those
scores, and what a span looks like, then give every span a probability for every slot.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from towpath.core.model.app import Example, Task
from towpath.core.model.matrix import Matrix
from towpath.language.encoder.model import Encoder
from towpath.language.encoder.ridge import Ridge, calibration
from towpath.language.encoder.tokens import tokens
from towpath.language.local.examples import ExampleReader
from towpath.language.local.slots.cues import spans_of
from towpath.language.local.slots.span_features import SpanCandidate, SpanFeatures, Spans
from towpath.language.local.slots.token_features import TokenFeatures, token_features
from towpath.locales import scope

MOST_TOKENS = 2000
"""Of examples, for one task. The time to fit grows with its cube."""
LEAST_BELIEF = 0.05
# What makes two tokens alike: the vector, word, shape and kind of the one before, the token itself
# and the one after. Being in the same task counts for SAME_TASK.
VIEWS = (
    {-1: (1, 0.7, 0.2, 0.1), 0: (6, 1, 0.5, 1), 1: (1, 0.7, 0.2, 0.1)},  # inside
    {-1: (4, 1.5, 0.7, 0.5), 0: (4, 1, 0.7, 0.5)},  # start
    {0: (4, 1, 0.7, 0.5), 1: (4, 1.5, 0.7, 0.5)},  # end
)
SAME_TASK = 0.5


@dataclass(frozen=True)
class Tagged:
    slot: str
    start: int
    end: int
    belief: float


@dataclass(frozen=True)
class Run:
    """Sentences one after another, with a gap before and after each."""

    vectors: Matrix
    marks: NDArray[np.int64]
    is_own: NDArray[np.bool_]

    @classmethod
    def of(cls, sentences: Sequence[tuple[TokenFeatures, bool]]) -> "Run":
        gap = np.zeros((1, sentences[0][0].tokens.vectors.shape[1]), np.float32)
        vectors, marks, is_own = [gap], [(0, 0, 0)], [True]
        for each, own in sentences:
            words = ["0" if word[0].isdigit() else word for word in each.tokens.words]
            hashed = (map(hash, part) for part in (words, each.shapes, each.kinds))
            vectors += [each.tokens.vectors, gap]
            marks += [*zip(*hashed, strict=True), (0, 0, 0)]
            is_own += [own] * (len(words) + 1)
        return cls(np.concatenate(vectors), np.array(marks).T, np.array(is_own))

    def likeness(self, other: "Run") -> Iterator[Matrix]:
        """In each view, without the outermost gaps."""
        parts = [self.vectors @ other.vectors.T]
        parts[0] += np.outer(self.marks[0] == 0, other.marks[0] == 0)
        parts += [a[:, None] == b for a, b in zip(self.marks, other.marks, strict=True)]
        rows, columns = parts[0].shape
        for view in VIEWS:
            total = np.float32(SAME_TASK) * (self.is_own[1:-1, None] == other.is_own[1:-1])
            for shift, weights in view.items():
                window = np.s_[1 + shift : rows - 1 + shift, 1 + shift : columns - 1 + shift]
                for weight, part in zip(weights, parts, strict=True):
                    total += np.float32(weight) * part[window]
            yield total / (SAME_TASK + sum(map(sum, view.values())))


class Tagger:
    def __init__(
        self,
        task: Task,
        examples: Sequence[Example],
        reader: ExampleReader,
        enough: int = MOST_TOKENS,
    ) -> None:
        """Past `enough` tokens, it takes other tasks' examples only until one labels a value."""
        self._encoder, names = reader.encoder, list(task.slots)
        sentences: list[tuple[TokenFeatures, bool]] = []
        targets: list[Matrix] = []
        values: dict[str, list[Spans]] = {name: [] for name in names}
        for example in examples:
            sentence = token_features(reader.tokens(example.text))
            sentences.append((sentence, example in (*task.examples, *task.follow_ups)))
            # The last column is for other tasks' slots, which still show where values begin.
            targets.append(np.zeros((len(VIEWS), len(sentence.shapes) + 1, len(names) + 1), "f"))
            for name, first, last in _places(sentence, example):
                inside, start, end = targets[-1][..., names.index(name) if name in names else -1]
                inside[first : last + 1] = start[first] = end[last] = 1
                values.get(name, []).append(Spans(sentence, np.array([first]), np.array([last])))
            may_stop = not sentences[-1][1] and any(values.values())
            if sum(each.shape[1] for each in targets) > (enough if may_stop else MOST_TOKENS):
                break
        self._run, self._judge = Run.of(sentences), SpanFeatures(task, values, self._encoder)
        views = zip(self._run.likeness(self._run), np.concatenate(targets, 1)[:, :-1], strict=True)
        self._ridges = [Ridge(view, target) for view, target in views]

    def tag(self, text: str) -> list[Tagged]:
        """The likeliest first, and no two overlap."""
        candidates, features = self.features(text)
        if not candidates:
            return []
        odds = np.exp(features @ calibration("spans", has_encoder=self._encoder is not None))
        beliefs = odds / (1 + odds)
        tags: list[Tagged] = []
        for index in sorted(np.flatnonzero(beliefs >= LEAST_BELIEF), key=lambda i: -beliefs[i]):
            slot, start, end = candidates[index]
            if all(end <= other.start or other.end <= start for other in tags):
                tags.append(Tagged(slot, start, end, float(beliefs[index])))
        return tags

    def features(self, text: str) -> tuple[list[SpanCandidate], Matrix]:
        sentence = _message(text, self._encoder)
        views = zip(self._ridges, Run.of([(sentence, True)]).likeness(self._run), strict=True)
        return self._judge.features(sentence, *(ridge.scores(view) for ridge, view in views))


@scope.cache(4)
def _message(text: str, encoder: Encoder | None) -> TokenFeatures:
    """One message is read for each of the tasks that are offered."""
    return token_features(tokens(text, encoder))


def _places(sentence: TokenFeatures, example: Example) -> Iterator[tuple[str, int, int]]:
    """Each value's first token and its last."""
    for name, values in example.slots.items():
        for start, end in spans_of(sentence.tokens.sentence, values):
            inside = [i for i, (a, b) in enumerate(sentence.tokens.spans) if a < end and b > start]
            if inside:
                yield name, inside[0], inside[-1]
