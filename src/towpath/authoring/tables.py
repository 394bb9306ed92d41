"""Compiles a CSV file and its wording file to a table interview."""

import csv
import pathlib

import numpy as np

from towpath.authoring import documents, yaml_file
from towpath.authoring.mistakes import Path, Report
from towpath.authoring.schema import InterviewSection, OptionSection
from towpath.authoring.wording import CandidateSection, ColumnSection, WordingSection
from towpath.core.app import Option
from towpath.core.table import CaseTable, Column, Subject
from towpath.locales import LANGUAGES


def compile_table(
    section: InterviewSection, folder: pathlib.Path, path: Path, report: Report
) -> CaseTable | None:
    file = folder / str(section.table)
    if not file.is_file():
        report.add(path, f"There is no file {file}.")
        return None
    header, *rows = csv.reader(file.read_text("utf-8-sig").splitlines(keepends=True))
    beside = folder / section.wording if section.wording else file.with_suffix(".yaml")
    wording = WordingSection()
    if beside.is_file():
        data, found = yaml_file.read(beside)
        wording = documents.validate(WordingSection, data, found)
        found.close()
    ids = list(dict.fromkeys(row[0] for row in rows))
    advice = {r[0]: {"": r[header.index(section.advice)]} for r in rows if section.advice}
    worded = [wording.candidates.get(each, CandidateSection()) for each in ids]
    return CaseTable(
        subjects=tuple(
            Subject(name, w.label or {"": name}, w.advice or advice.get(name, {}), w.prior)
            for name, w in zip(ids, worded, strict=True)
        ),
        owners=np.array([ids.index(row[0]) for row in rows], np.uint32),
        columns={
            name: _column(name, cells, wording.columns.get(name, ColumnSection()))
            for name, *cells in list(zip(header, *rows, strict=True))[1:]
            if name not in (section.advice, *section.ignore)
        },
        languages=LANGUAGES,
    )


def _column(name: str, cells: list[str], wording: ColumnSection) -> Column:
    kinds = list(dict.fromkeys(cells))
    ids = list(dict.fromkeys(part for kind in kinds for part in kind.split("|") if part))
    polar = set(ids) <= {"yes", "no"}
    ids = ["yes", "no"] if polar else ids
    worded = {each: wording.answers.get(each, OptionSection()) for each in ids}
    return Column(
        id=name,
        answers=tuple(
            Option(each, w.label or ({} if polar else {"": each}), tuple(w.synonyms))
            for each, w in worded.items()
        ),
        cells=np.array([kinds.index(cell) for cell in cells], np.uint32),
        meanings=np.array([[each in kind.split("|") for each in ids] for kind in kinds], float),
        label=wording.label or {"": name.replace("_", " ")},
        ask=wording.ask or ({"": [name]} if name.endswith("?") else {}),
        names=tuple(wording.names),
    )
