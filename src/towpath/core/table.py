"""A table of cases as data, and the interview that it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from towpath.core.app import Option
from towpath.core.interview import Candidate, Interview, Probe, Vector
from towpath.core.spec import Spec
from towpath.core.text import Text, pick

Codes: TypeAlias = NDArray[np.unsignedinteger[Any]]


@dataclass(frozen=True, eq=False)
class Column:
    id: str
    answers: tuple[Option, ...]
    cells: Codes
    """For each row, its place in `meanings`."""
    meanings: Vector
    """For each kind of cell, the share of each answer in it. An empty cell has none."""
    label: Text
    ask: Mapping[str, Sequence[str]] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    polar: tuple[str, str] = ("yes", "no")
    bounds: tuple[float, ...] = ()
    unit: str = ""

    def probe(self, language: str) -> Probe:
        return Probe(
            id=self.id,
            answers={answer.id: pick(answer.label, language) for answer in self.answers},
            stem=tuple(self.ask.get(language) or self.ask.get("", ())),
            label=pick(self.label, language),
            names=tuple(dict.fromkeys((*self.names, *self.label.values()))),
            cues={
                answer.id: cues
                for answer in self.answers
                if (cues := tuple(dict.fromkeys((*answer.synonyms, *answer.label.values()))))
            },
            polar=self.polar,
            bounds=self.bounds,
            unit=self.unit,
        )


@dataclass(frozen=True)
class Subject:
    """A candidate, in every language."""

    id: str
    label: Text
    advice: Text = field(default_factory=dict)
    prior: float | None = None


@dataclass(frozen=True, eq=False)
class CaseTable:
    subjects: tuple[Subject, ...]
    owners: Codes
    """For each row, its place in `subjects`."""
    columns: Mapping[str, Column]
    languages: tuple[str, ...]
    sure: float = 0.9
    slip: float = 0.05

    def __call__(self, spec: Spec, ctx: Any) -> Interview:
        return self._interviews[ctx.language]

    @cached_property
    def _interviews(self) -> Mapping[str, Interview]:
        return {language: TableInterview(self, language) for language in self.languages}


class TableInterview(Interview):
    def __init__(self, table: CaseTable, language: str) -> None:
        self._table = table
        self.sure, self.slip = table.sure, table.slip
        self._probes = [column.probe(language) for column in table.columns.values()]
        self._candidates = [
            Candidate(
                each.id, pick(each.label, language), each.prior or rows, pick(each.advice, language)
            )
            for each, rows in zip(table.subjects, np.bincount(table.owners), strict=True)
        ]

    def candidates(self) -> Sequence[Candidate]:
        return self._candidates

    def probes(self) -> Sequence[Probe]:
        return self._probes

    def likelihood(self, probe: Probe) -> Vector:
        column = self._table.columns[probe.id]
        seen = column.meanings[column.cells]
        return np.array([np.bincount(self._table.owners, each) for each in seen.T]).T + 0.001
