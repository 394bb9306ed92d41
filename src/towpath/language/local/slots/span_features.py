"""Features that tell whether a span of tokens is a slot's whole value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from towpath import locales
from towpath.core.model.app import Task
from towpath.core.model.matrix import Matrix
from towpath.core.model.text import pick
from towpath.language.encoder.model import Encoder
from towpath.language.encoder.tokens import unit
from towpath.language.local.slots.token_features import TokenFeatures

LONGEST = 20
"""Tokens in a value."""
FAINTEST = 0.04
OPENS, CLOSES = "$£€¥#", "%+!)"

SpanCandidate: TypeAlias = tuple[str, int, int]


@dataclass(frozen=True)
class Spans:
    """Many at once. Each figure has a row for every span."""

    sentence: TokenFeatures
    first: NDArray[np.intp]
    last: NDArray[np.intp]

    @classmethod
    def within(cls, sentence: TokenFeatures) -> "Spans":
        words = sentence.tokens.words
        pairs = [
            (first, last)
            for first, word in enumerate(words)
            if word[0].isalnum() or word in OPENS
            for last in range(first, min(first + LONGEST, len(words)))
            if words[last][0].isalnum() or words[last] in CLOSES
        ]
        return cls(sentence, *np.array(pairs, np.intp).reshape(-1, 2).T)

    @cached_property
    def holds(self) -> NDArray[np.bool_]:
        places = np.arange(len(self.sentence.shapes))
        return (self.first[:, None] <= places) & (places <= self.last[:, None])

    def mean(self, figures: Matrix) -> Matrix:
        shares = self.holds / self.holds.sum(axis=1, keepdims=True)
        return np.asarray(shares.astype(np.float32) @ figures, np.float32)

    @property
    def texts(self) -> list[str]:
        words = self.sentence.tokens.words
        return [" ".join(words[a : b + 1]) for a, b in zip(self.first, self.last, strict=True)]

    @property
    def senses(self) -> Matrix:
        return unit(self.mean(self.sentence.tokens.senses))

    @property
    def looks(self) -> Matrix:
        marks = zip(self.sentence.kinds, self.sentence.shapes, strict=True)
        rows = [[k == "when", k == "number", k == "country", s[0] == "A"] for k, s in marks]
        length = np.log(self.last - self.first + 1)
        return np.column_stack([self.mean(np.array(rows, np.float32)), length]).astype(np.float32)


@dataclass(frozen=True)
class Known:
    """A slot's values in the examples."""

    name: str
    column: int
    is_many: bool
    texts: frozenset[str]
    senses: Matrix
    looks: Matrix
    label: Matrix


class SpanFeatures:
    def __init__(
        self, task: Task, values: Mapping[str, Sequence[Spans]], encoder: Encoder | None
    ) -> None:
        self._known = [
            Known(
                slot.name,
                column,
                slot.many,
                frozenset(text for each in own for text in each.texts),
                senses := np.concatenate([each.senses for each in own]),
                np.concatenate([each.looks for each in own]),
                encoder.embed(pick(slot.label, locales.DEFAULT)) if encoder else 0 * senses[0],
            )
            for column, slot in enumerate(task.slots.values())
            if (own := values[slot.name])
        ]

    def features(
        self, sentence: TokenFeatures, inside: Matrix, starts: Matrix, ends: Matrix
    ) -> tuple[list[SpanCandidate], Matrix]:
        """The token scores have a column for each slot."""
        spans, columns = Spans.within(sentence), [each.column for each in self._known]
        if not (len(spans.first) and columns):
            return [], np.zeros(0, np.float32)
        inside, starts, ends = (each.clip(-0.2, 1.2) for each in (inside, starts, ends))
        likely = spans.mean(inside[:, columns]).max(axis=1) >= FAINTEST
        spans = Spans(sentence, spans.first[likely], spans.last[likely])
        features = [
            *(each[:, None] for each in _of_any_value(spans, inside.sum(1), ends.sum(1))),
            *self._by_scores(spans, inside[:, columns], starts[:, columns], ends[:, columns]),
            *self._by_examples(spans),
        ]
        rows, slots = np.nonzero(spans.mean(inside[:, columns]) >= FAINTEST)
        places = sentence.tokens.spans
        candidates = [
            (self._known[slot].name, places[first][0], places[last][1])
            for slot, first, last in zip(slots, spans.first[rows], spans.last[rows], strict=True)
        ]
        return candidates, np.stack(np.broadcast_arrays(*features), -1, dtype="f")[rows, slots]

    def _by_scores(
        self, spans: Spans, inside: Matrix, starts: Matrix, ends: Matrix
    ) -> list[Matrix]:
        holds, padded = spans.holds[:, :, None], np.pad(inside, ((0, 1), (0, 0)))
        mean, start, end = spans.mean(inside).clip(0), starts[spans.first], ends[spans.last]
        elsewhere = np.where(holds, 0, inside).max(axis=1)
        return [
            np.where(holds, inside, 2).min(axis=1),
            np.where(holds, inside, 0).max(axis=1),
            padded[spans.first - 1],
            padded[spans.last + 1],
            start,
            end,
            np.sqrt(mean),
            mean / mean.sum(axis=1, keepdims=True),
            _behind(mean + start + end),
            elsewhere * [not each.is_many for each in self._known],
        ]

    def _by_examples(self, spans: Spans) -> list[Matrix]:
        texts, senses, looks = spans.texts, spans.senses, spans.looks
        gaps = [np.abs(looks[:, None] - each.looks) for each in self._known]
        nearest = np.column_stack([(senses @ each.senses.T).max(axis=1) for each in self._known])
        return [
            np.column_stack([[text in each.texts for text in texts] for each in self._known]),
            nearest,
            _behind(nearest),
            _behind(np.column_stack([senses @ each.label for each in self._known])),
            np.column_stack([gap.sum(axis=2).min(axis=1) for gap in gaps]),
            np.column_stack([gap[:, :, -1].mean(axis=1) for gap in gaps]),
            np.array([len(each.senses) ** -0.5 for each in self._known]),
        ]


def _of_any_value(spans: Spans, inside: Matrix, ends: Matrix) -> list[Matrix]:
    """Whatever its slot: how clean its edges are."""
    first, last, holds, joined = spans.first, spans.last, spans.holds, spans.sentence.joined
    before_last = holds & (np.arange(holds.shape[1]) < last[:, None])
    fillers = np.array([kind == "filler" for kind in spans.sentence.kinds], np.float32)
    return [
        np.ones(len(first), np.float32),
        np.log(last - first + 1),
        np.where(holds, inside, 2).min(axis=1),
        np.append(inside, 0)[first - 1],
        inside[first],
        ends[last],
        np.where(before_last, ends, 0).max(axis=1),
        fillers[first] + fillers[last],
        np.asarray((first < last) & (joined[0, 1:] | ~before_last).all(axis=1), np.float32),
        *(1.0 * each[first] + each[last + 1] for each in joined),
    ]


def _behind(figures: Matrix) -> Matrix:
    """How far each slot falls short of the best one."""
    return np.asarray(figures.max(axis=1, keepdims=True) - figures)
