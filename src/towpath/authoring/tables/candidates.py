"""A table's candidates: their names from its first column, and their advice from another."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from towpath.authoring.schema.mistakes import Report
from towpath.authoring.tables.column_values import Values
from towpath.authoring.tables.sheets import Sheet
from towpath.authoring.tables.spellings import key, tidy, words
from towpath.authoring.tables.wording_file import CandidateSection, matched
from towpath.core.interview.table import TableCandidate


def read_candidates(
    sheet: Sheet,
    column: int,
    advice: int | None,
    written: Mapping[str, CandidateSection],
    notes: Report,
) -> tuple[tuple[TableCandidate, ...], NDArray[np.intp]]:
    """The candidates, and each row's place among them."""
    cells, codes = sheet.column(column)
    keys = [key(cell) for cell in cells]
    names = Values(sheet, column)
    for row, code in enumerate(codes.tolist()):
        if not keys[code]:
            sheet.add(row, column, "the row names no candidate. Fill this in, or remove the row.")
        names.add(keys[code], tidy(cells[code]), row, 1)
    ids = {each: names.spelling(each) for each in names.spellings}
    places = {each: place for place, each in enumerate(ids)}
    owners = np.array([places[each] for each in keys], np.intp)[codes]

    found = matched(written, ids, "candidate", ("candidates",), notes)
    sections, plain = {name: entry for name, _, entry in found}, CandidateSection()
    advised = {} if advice is None else _advice(sheet, advice, owners)
    findings = []
    for place, (each, name) in enumerate(ids.items()):
        section = sections.get(name, plain)
        findings.append(
            TableCandidate(
                id=name,
                label={"": name.replace("_", " ").strip() or name, **section.label},
                advice={**advised.get(place, {}), **section.advice},
                prior=section.prior or names.count(each),
            )
        )
    return tuple(findings), owners


def _advice(sheet: Sheet, column: int, owners: NDArray[np.intp]) -> dict[int, dict[str, str]]:
    """The first that each candidate's rows give. It keeps its lines, since it is Markdown."""
    cells, codes = sheet.column(column)
    given = [cell.strip() if key(cell) not in words("unknown") else "" for cell in cells]
    rows = zip(owners.tolist()[::-1], codes.tolist()[::-1], strict=True)
    return {owner: {"": given[code]} for owner, code in rows if given[code]}
