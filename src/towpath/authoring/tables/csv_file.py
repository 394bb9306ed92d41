"""Reads a CSV file as spreadsheets save it, and remembers where each row stood."""

import csv
import pathlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from towpath.authoring.schema.mistakes import AppError, Mistake
from towpath.core.model import separators

MOST_BYTES = 50_000_000
MOST_ROWS = 100_000
MOST_COLUMNS = 1_000
MOST_CELLS = 10_000_000


@dataclass(frozen=True)
class CsvRow:
    line: int
    number: int
    """As a spreadsheet counts. It falls behind the line after a cell of several lines."""
    cells: list[str]


def read(path: pathlib.Path) -> tuple[Iterator[CsvRow], str]:
    """The rows, and the separator. Both this and the rows may raise `AppError`."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise _refusal(path, f"The file is larger than {MOST_BYTES // 1_000_000} MB.")
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise _refusal(path, f"The file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = "The file is not UTF-8 text. In the spreadsheet, save it as 'CSV UTF-8'."
        raise _refusal(path, message, line) from None
    if "\0" in text:
        message = "This is not text: it holds a NUL character. Save the file as 'CSV UTF-8'."
        raise _refusal(path, message, text.count("\n", 0, text.index("\0")) + 1)
    separator, text = separators.split(text)
    if separator in '" ':
        raise _refusal(path, "This cannot separate cells. Use commas, semicolons or tabs.", 1)
    return _rows(path, text, separator), separator


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A, B, … AA."""
    more, last = divmod(column, 26)
    return (letters(more - 1) if more else "") + chr(ord("A") + last)


def _refusal(path: pathlib.Path, message: str, line: int | None = None) -> AppError:
    return AppError([Mistake(str(path), line, message)])


def _rows(path: pathlib.Path, text: str, separator: str) -> Iterator[CsvRow]:
    # Only a strict reader notices an unclosed quote, and it takes padding after a quote for one.
    text = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', text)
    lines = (line[0] for line in re.finditer(r".*\n|.+", text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line, number, rows, cells = 1, 1, 0, 0
    try:
        for row in reader:
            if "".join(row).strip():
                # A spreadsheet may pad every row out to its own last column.
                width = len(row) if "".join(row[MOST_COLUMNS:]).strip() else len(row[:MOST_COLUMNS])
                rows, cells = rows + 1, cells + width
                if excess := _excess(rows - 1, width, cells - width):
                    raise _refusal(path, f"Row {number}: the table has {excess}.", line)
                yield CsvRow(line, number, row[:width])
            line, number = reader.line_num + 1, number + 1
    except csv.Error:
        start = text.split("\n", line)[line - 1]
        raise _refusal(path, f"Row {number}, {_unreadable(start, separator)}", line) from None


def _excess(rows: int, columns: int, cells: int) -> str | None:
    for count, most, what in (
        (rows, MOST_ROWS, "rows"),
        (columns, MOST_COLUMNS, "columns"),
        (cells, MOST_CELLS, "cells"),
    ):
        if count > most:
            return f"more than {most:,} {what}, which is the limit. Split it, or take a sample"
    return None


def _unreadable(line: str, separator: str) -> str:
    mark, most = re.escape(separator), csv.field_size_limit()
    sound = re.compile(rf' *+(?:"(?:[^"]|""){{0,{most}}}+"|(?!")[^{mark}]{{0,{most}}}+){mark}')
    column, start = 0, 0
    while cell := sound.match(line, start):
        column, start = column + 1, cell.end()
    if not line[start:].lstrip().startswith('"'):
        return f"column {letters(column)}: the cell has more than {most:,} characters. Shorten it."
    return (
        f"column {letters(column)}: the quote that opens this cell does not close at its end. "
        'Close it, and write a quote inside a cell as "".'
    )
