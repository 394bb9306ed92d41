"""Compiles a CSV file and its wording file to a table interview."""

import pathlib
from collections.abc import Iterator

from towpath.authoring.schema.app_yaml import InterviewSection
from towpath.authoring.schema.mistakes import AppError, Path, Report, suggest
from towpath.authoring.tables import sheets, wording_file
from towpath.authoring.tables.candidates import read_candidates
from towpath.authoring.tables.columns import read_column
from towpath.authoring.tables.csv_file import letters
from towpath.authoring.tables.sheets import Sheet
from towpath.authoring.tables.spellings import key
from towpath.authoring.tables.wording_file import ColumnSection, WordingSection
from towpath.core.interview.table import CaseTable, Column

SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")


def compile_table(
    section: InterviewSection, folder: pathlib.Path, path: Path, report: Report
) -> CaseTable | None:
    at = path if section.model_fields_set == {"table"} else (*path, "table")
    if (file := _file(str(section.table), folder, at, report)) is None:
        return None
    if section.wording:
        written, notes = _wording(_file(section.wording, folder, (*path, "wording"), report))
    else:
        beside = file.with_suffix(".yaml")
        written, notes = _wording(beside if beside.is_file() and beside.stem != "app" else None)
    try:
        sheet = sheets.read(file)
        table = _table(sheet, section, written, notes, path, report)
        report.mistakes += sheet.mistakes
        return table
    except AppError as error:
        report.mistakes += error.mistakes
        return None
    finally:
        report.mistakes += notes.mistakes


def _file(name: str, folder: pathlib.Path, path: Path, report: Report) -> pathlib.Path | None:
    file = folder / name.replace("\\", "/")
    if file.suffix.lower() in SPREADSHEETS:
        report.add(path, "Save the spreadsheet as 'CSV UTF-8', and name that file here.")
    elif file.is_file():
        return file
    else:
        beside = sorted(file.parent.glob("*.*"))
        alike = [each.name for each in beside if file.suffix.lower() in ("", each.suffix.lower())]
        hint = suggest(file.name, alike) if alike else f"Put it in {file.parent.absolute()}."
        report.add(path, f"There is no file '{name}'. {hint}")
    return None


def _wording(file: pathlib.Path | None) -> tuple[WordingSection, Report]:
    try:
        return wording_file.read(file) if file else (WordingSection(), Report(""))
    except AppError as error:
        return WordingSection(), Report(str(file), mistakes=error.mistakes)


def _table(
    sheet: Sheet,
    section: InterviewSection,
    written: WordingSection,
    notes: Report,
    path: Path,
    report: Report,
) -> CaseTable | None:
    headers = _headers(sheet)
    named: list[tuple[Path, str]] = [(("advice",), section.advice)] if section.advice else []
    named += [(("ignore", index), name) for index, name in enumerate(section.ignore)]
    for at, name in named:
        if key(name) not in headers:
            hint = suggest(name, map(sheet.name, headers.values()))
            report.add((*path, *at), f"The table has no column '{name}' to leave unasked. {hint}")
    unasked = {key(name) for _, name in named}
    asked = [index for name, index in headers.items() if name not in unasked]
    if not asked or not sheet.places:
        if sheet.places:
            sheet.add(None, None, "no column is left to name the candidates. Ignore fewer.")
        return None
    # An ignored column, of row numbers say, may stand before the candidates.
    first, *asked = asked
    advice = headers.get(key(section.advice)) if section.advice else None
    findings, owners = read_candidates(sheet, first, advice, written.candidates, notes)
    table = CaseTable(
        findings,
        owners,
        {each.id: each for each in _columns(sheet, asked, section, written, notes)},
        **section.model_dump(include={"sure", "slip"}, exclude_none=True),
    )
    if sheet.mistakes:
        return None
    if len(findings) < 2:
        sheet.add(0, first, f"'{findings[0].id}' is the only candidate. Add rows for others.")
    elif not any(map(table.tells_apart, table.columns.values())):
        message = (
            "no question tells any two candidates apart. Add a column in which they differ. "
            "An empty cell means unknown, so write 'no' where that is meant."
        )
        sheet.add(None, None, message)
    return table


def _headers(sheet: Sheet) -> dict[str, int]:
    """The place of each column, by the key of its name."""
    headers: dict[str, int] = {}
    for index in range(sheet.grid.shape[1]):
        if name := sheet.name(index):
            if (earlier := headers.setdefault(key(name), index)) != index:
                sheet.add(None, index, f"column {letters(earlier)} has this name too. Rename one.")
        elif any(cell.strip() for cell in sheet.column(index)[0]):
            sheet.add(None, index, "the column has cells and no header. Name it, or remove it.")
            headers[f" {index}"] = index
    return headers


def _columns(
    sheet: Sheet,
    asked: list[int],
    section: InterviewSection,
    written: WordingSection,
    notes: Report,
) -> Iterator[Column]:
    ids = {key(sheet.name(index)): sheet.name(index) for index in asked}
    # `chain slips` names the header chain_slips, and a header's question mark may be left off.
    ids = {key(name.replace("_", "").rstrip("?？")): name for name in ids.values()} | ids
    found = wording_file.matched(written.columns, ids, "column to ask about", ("columns",), notes)
    sections = {header: (name, entry) for header, name, entry in found}
    for index in asked:
        name, entry = sections.get(sheet.name(index), ("", ColumnSection()))
        if read := read_column(sheet, index, entry, section.decimal):
            column = wording_file.worded(*read, entry, ("columns", name), notes)
            if len(column.answers) > 1:
                yield column
