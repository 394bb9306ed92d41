"""A table of cases as data, and the interview that it makes.

Each row is an entry of its own. Answers that went together in one case then support each other,
which a candidate's totals alone would not show.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from towpath.core.model.interview_api import Candidate, Interview, Probe, Vector
from towpath.core.model.slots import Option
from towpath.core.model.spec import Spec
from towpath.core.model.text import Text, pick

Codes: TypeAlias = NDArray[np.unsignedinteger[Any]]

SURE = 0.95
"""Rows never show every way in which a candidate can look, so support runs ahead of being right."""
OWN = 0.7
"""How far an entry follows its own cell, and not its candidate's other rows."""
DOUBT = 0.15
"""Weighs like this many rows answered at random, so a candidate with one row is asked about more
before it is believed."""


@dataclass(frozen=True, eq=False)
class Column:
    id: str
    answers: tuple[Option, ...]
    """The synonyms of each are all the phrases that give it."""
    cells: Codes
    """For each row, its kind of cell."""
    meanings: Vector
    """The share of each answer (down) in each kind of cell (across). An empty cell has none."""
    label: Text
    ask: Mapping[str, Sequence[str]] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    polar: tuple[str, str] = ("yes", "no")
    bounds: tuple[float, ...] = ()
    unit: str = ""

    def probe(self, language: str) -> Probe:
        return Probe(
            id=self.id,
            answers={answer.id: _only(answer.label, language) for answer in self.answers},
            stem=tuple(self.ask.get(language) or self.ask.get("", ())),
            label=pick(self.label, language),
            names=self.names,
            cues={answer.id: answer.synonyms for answer in self.answers if answer.synonyms},
            polar=self.polar,
            bounds=self.bounds,
            unit=self.unit,
        )


def _only(text: Text, language: str) -> str:
    """A yes that is labelled in another language is better left to the engine."""
    return text.get(language) or text.get("", "")


@dataclass(frozen=True)
class TableCandidate:
    """A candidate, in every language."""

    id: str
    label: Text
    advice: Text
    prior: float


@dataclass(frozen=True, eq=False)
class CaseTable:
    findings: tuple[TableCandidate, ...]
    owners: NDArray[np.intp]
    """For each row, its place in `findings`."""
    columns: Mapping[str, Column]
    sure: float = SURE
    slip: float = Interview.slip
    _interviews: dict[str, Interview] = field(default_factory=dict, repr=False)

    def __call__(self, spec: Spec, ctx: Any) -> Interview:
        if ctx.language not in self._interviews:
            self._interviews[ctx.language] = TableInterview(self, ctx.language)
        return self._interviews[ctx.language]

    @cached_property
    def rows(self) -> NDArray[np.intp]:
        """How many each candidate has."""
        return np.bincount(self.owners)

    @property
    def repeats(self) -> bool:
        """Whether any candidate has several rows."""
        return len(self.owners) > len(self.findings)

    def totals(self, by_row: Vector) -> Vector:
        """Sums the columns of each candidate's rows."""
        return np.array([np.bincount(self.owners, each) for each in by_row])

    def tells_apart(self, column: Column) -> bool:
        totals = self.totals(column.meanings[:, column.cells])
        shares = totals / np.maximum(totals.sum(axis=0), 1)
        return not np.allclose(shares, shares[:, :1])


class TableInterview(Interview):
    def __init__(self, table: CaseTable, language: str) -> None:
        self._table = table
        self.sure, self.slip = table.sure, table.slip
        self._probes = [column.probe(language) for column in table.columns.values()]
        candidates = [
            Candidate(
                each.id, pick(each.label, language), each.prior / rows, pick(each.advice, language)
            )
            for each, rows in zip(table.findings, table.rows.tolist(), strict=True)
        ]
        self._entries = [candidates[owner] for owner in table.owners.tolist()]

    def candidates(self) -> Sequence[Candidate]:
        return self._entries

    def probes(self) -> Sequence[Probe]:
        return self._probes

    def likelihood(self, probe: Probe) -> Vector:
        table, column = self._table, self._table.columns[probe.id]
        if not table.repeats:
            # A row's cell is then all that counts, so each kind of cell is worked out once.
            return _blend(column.meanings, column.meanings).take(column.cells, axis=1).T
        own = column.meanings.take(column.cells, axis=1)
        return _blend(own, table.totals(own).take(table.owners, axis=1)).T

    def answerable(self, probe: Probe) -> Vector:
        table, column = self._table, self._table.columns[probe.id]
        filled = np.bincount(table.owners, column.meanings.sum(axis=0).take(column.cells))
        # In a full column an empty cell is a gap. In a sparse one, the question does not apply.
        usual = (filled / table.rows).mean()
        chances: Vector = (filled + usual) / (table.rows + 1)
        return chances.take(table.owners)


def _blend(own: Vector, totals: Vector) -> Vector:
    """The chance of each answer (down), from a row's own cell and its candidate's totals."""
    filled = totals.sum(axis=0)
    seen = OWN * own + totals * ((1 - OWN * own.sum(axis=0)) / np.maximum(filled, 1))
    doubt = DOUBT / (filled + DOUBT)
    chances: Vector = (1 - doubt) * seen + doubt / len(own)
    return chances
