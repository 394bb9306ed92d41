"""Finds the header and the cases among a file's rows, and holds each distinct cell once."""

import pathlib
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, islice

import numpy as np

from towpath.authoring.schema.mistakes import AppError, Mistake
from towpath.authoring.tables import csv_file
from towpath.authoring.tables.csv_file import CsvRow, letters
from towpath.authoring.tables.spellings import NO, YES, key, tidy, words
from towpath.core.interview.table import Codes
from towpath.core.model.separators import SAMPLE

MOST_MISTAKES = 30


@dataclass
class Sheet:
    file: str
    separator: str
    header: CsvRow
    places: list[tuple[int, int]] = field(default_factory=list)
    """The line and the number of each row."""
    texts: list[str] = field(default_factory=list)
    grid: Codes = field(default_factory=lambda: np.empty((0, 0), np.uint32))
    """For each row and column, a place in `texts`."""
    mistakes: list[Mistake] = field(default_factory=list)

    def name(self, column: int) -> str:
        return tidy("".join(self.header.cells[column : column + 1]))

    def column(self, column: int) -> tuple[list[str], Codes]:
        """Its distinct cells from the top down, and each row's place among them."""
        distinct, first, codes = np.unique(self.grid[:, column], True, True)
        order = first.argsort()
        cells = [self.texts[each] for each in distinct[order].tolist()]
        return cells, order.argsort()[codes].astype(np.uint32)

    def add(self, row: int | CsvRow | None, column: int | None, message: str) -> None:
        """Reports a mistake, and gives up at too many. A row of None is the header."""
        row = self.header if row is None else row
        line, number = self.places[row] if isinstance(row, int) else (row.line, row.number)
        place = f"Row {number}"
        if column is not None:
            name = self.name(column)[:60]
            place += f", column {letters(column)}" + f" ({name})" * bool(name)
        if len(self.mistakes) == MOST_MISTAKES:
            more = Mistake(self.file, None, f"Only the first {MOST_MISTAKES} mistakes are listed.")
            raise AppError([*self.mistakes, more])
        self.mistakes.append(Mistake(self.file, line, f"{place}: {message}"))


def read(path: pathlib.Path) -> Sheet:
    """Raises `AppError` if nothing more can be checked. Other mistakes are in the sheet."""
    rows, separator = csv_file.read(path)
    top = list(islice(rows, SAMPLE))
    if not top:
        raise AppError([Mistake(str(path), 1, "The file is empty. Add a header and some rows.")])
    header, *top = top[_titles(top) :]
    sheet = Sheet(str(path), separator, header)
    try:
        _fill(sheet, top, rows)
    except AppError as error:
        raise AppError([*sheet.mistakes, *error.mistakes]) from None
    if _filled(header) == 1 and len(header.cells) == 1:
        message = "there is only one column. Separate the columns with commas, semicolons or tabs."
    elif not sheet.places and not sheet.mistakes:
        message = "there are no rows under the header. Add one for each candidate or case."
    elif _holds_answers(header, top):
        message = "these look like answers. Put a header above them that names each column."
    else:
        return sheet
    raise AppError([Mistake(str(path), header.line, f"Row {header.number}: {message}")])


def _filled(row: CsvRow) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _titles(top: Sequence[CsvRow]) -> int:
    """How many rows stand above the header: a title, a date, or the names of groups."""
    widths = [_filled(row) for row in top]
    usual = _usual(top)
    widest = max(width for width, row in zip(widths, top, strict=True) if len(row.cells) <= usual)
    if widest == 1:
        return 0
    full = next(index for index, width in enumerate(widths) if width >= widest)
    gaps = [index for index in range(full) if top[index + 1].number > top[index].number + 1]
    for index, width in enumerate(widths):
        set_apart = width == 2 and bool(gaps) and index <= gaps[-1]
        if width > widest / 2 and not set_apart:
            return index
    return 0


def _usual(rows: Sequence[CsvRow]) -> int:
    """The number of cells that most rows have. A title says nothing about it."""
    lengths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(lengths, key=lambda length: (lengths[length], length), default=1)


def _holds_answers(header: CsvRow, top: Sequence[CsvRow]) -> bool:
    names = [(index, key(cell)) for index, cell in enumerate(header.cells) if cell.strip()][1:]
    cases = [row for row in top if row.cells != header.cells]
    below = {(index, key(cell)) for row in cases for index, cell in enumerate(row.cells)}
    answers = [each for each in names if each in below or each[1] in (YES, NO)]
    return len(answers) > len(names) / 2


def _fill(sheet: Sheet, top: list[CsvRow], rest: Iterator[CsvRow]) -> None:
    header = sheet.header.cells
    named = max(index for index, cell in enumerate(header) if cell.strip()) + 1
    lengths = {named, len(header)} | ({_usual([sheet.header, *top])} if len(top) > 2 else set())
    width = max(lengths)
    places: dict[str, int] = defaultdict(count().__next__)
    grid = array("I")
    for row in _without_footer(chain(top, rest), sheet.header):
        length = len(row.cells)
        if row.cells == header:
            continue
        if length < named or length not in lengths:
            fix = "Quote a cell that holds a separator." if length > named else "Add the rest."
            message = f"the header has {named} cells, and this row has {length}. {fix}"
            sheet.add(row, min(length, named), message)
            continue
        grid.extend(map(places.__getitem__, row.cells + [""] * (width - length)))
        sheet.places.append((row.line, row.number))
    sheet.texts = list(places)
    sheet.grid = np.frombuffer(grid, np.uint32).reshape(-1, width)


def _without_footer(rows: Iterator[CsvRow], above: CsvRow) -> Iterator[CsvRow]:
    """Leaves out a last row of totals, and notes of one cell that end the file after a gap."""
    held: list[CsvRow] = []
    for row in rows:
        note = (held or row.number > above.number + 1) and not "".join(row.cells[1:]).strip()
        if note or _is_total(row):
            held.append(row)
        else:
            yield from (*held, row)
            held = []
        above = row


def _is_total(row: CsvRow) -> bool:
    return key(row.cells[0]) in words("total") and not any(
        re.search(r"^\D+$", cell.strip()) for cell in row.cells[1:]
    )
