"""Excel and CSV files as tables, with each figure as the spreadsheet shows it."""

import csv
import io
import re
import warnings
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, localcontext
from typing import TYPE_CHECKING

from babel.numbers import format_decimal

from towpath.core.model import separators
from towpath.corpus.read import tables, word
from towpath.corpus.read.notes import HOLE, Note, NoteBlock, Unreadable
from towpath.corpus.read.tables import Cell

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

DIGITS = re.compile(r"[#0][#0,]*(?:\.[#0]+)?")


def read_csv(text: str) -> Note:
    separator, text = separators.split(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = [[Cell(" ".join(cell.split())) for cell in _unpadded(row)] for row in reader]
    except csv.Error:
        raise Unreadable(f"a quote near line {reader.line_num} is not closed") from None
    return Note(title="", blocks=tuple(tables.blocks(tables.spread(rows), is_sheet=True)))


def read_excel(content: bytes) -> Note:
    from openpyxl import load_workbook

    word.opened(content)
    with warnings.catch_warnings(action="ignore"):
        book, written = (load_workbook(io.BytesIO(content), data_only=e) for e in (True, False))
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    withheld = {"hidden sheets"} if len(shown) < len(book.worksheets) else set()
    blocks: list[NoteBlock] = []
    for sheet in shown:
        own = list(tables.blocks(_grid(sheet, written[sheet.title], withheld), is_sheet=True))
        if own and (len(shown) > 1 or not re.fullmatch(r"Sheet|\w+ ?1", sheet.title)):
            blocks.append(NoteBlock(kind="heading", text=sheet.title, level=2))
        blocks += own
    return Note(title="", blocks=tuple(blocks), withheld=tuple(sorted(withheld)))


def _unpadded(row: list[str]) -> list[str]:
    while row and not row[-1].strip():
        row.pop()
    return row


def _grid(sheet: "Worksheet", written: "Worksheet", withheld: set[str]) -> list[tables.Row]:
    hidden_rows = {number for number, row in sheet.row_dimensions.items() if row.hidden}
    spans = [each for each in sheet.column_dimensions.values() if each.hidden]
    hidden_columns = {n for each in spans for n in range(each.min or 0, (each.max or 0) + 1)}
    cells: dict[tuple[int, int], Cell] = {}
    # Going by rows would make a cell for each place up to the last that has a style.
    for place, source in written._cells.items():
        if source.value is None or (cell := sheet.cell(*place)).font.strike:
            continue
        if cell.value is None or cell.data_type == "e":
            text = "" if cell.data_type == "str" else HOLE
        else:
            text = " ".join(_shown(cell.value, cell.number_format).split())
        cells[place] = Cell(text, bool(cell.font.bold))
    for merged in sheet.merged_cells.ranges:
        if first := cells.get((merged.min_row, merged.min_col)):
            cells |= dict.fromkeys(merged.cells, first)
    rows, columns = ({place[axis] for place in cells} for axis in (0, 1))
    if rows & hidden_rows or columns & hidden_columns:
        withheld.add("hidden rows or columns")
    if len(columns) > tables.MOST_COLUMNS or len(rows) * len(columns) > tables.MOST_CELLS:
        raise Unreadable(tables.TOO_LARGE)
    gaps = {row + 1 for row in rows}
    return [
        [cells.get((row, column), Cell("")) for column in sorted(columns - hidden_columns)]
        for row in sorted((rows | gaps) - hidden_rows)
    ]


def _shown(value: object, pattern: str) -> str:
    match value:
        case bool():
            return "☑" if value else "☐"
        case datetime():
            return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
        case date():
            return value.isoformat()
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
        case int() | float():
            return _figure(value, pattern.split(";")[0])
    return str(value)


def _figure(value: float, pattern: str) -> str:
    """With its currency, unit or per cent sign."""
    pattern = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r'"\1"', pattern)
    parts = re.findall(r'"([^"]*)"|\\(.)|[_*].|\[[^\]]*\]|([^"\\_*\[]+)', pattern)
    codes = "".join(code for _, _, code in parts)
    digits = DIGITS.findall(codes)
    if "General" in codes:
        return "".join(a + b + c.replace("General", f"{value:.15g}") for a, b, c in parts)
    if len(digits) != 1 or digits[0].endswith(",") or "E" in codes:
        return f"{value:.15g}"
    with localcontext(rounding=ROUND_HALF_UP):
        scaled = f"{abs(value) * (100 if '%' in codes else 1):.15g}"
        figure = format_decimal(scaled, digits[0], locale="en")
    return "-" * (value < 0) + "".join(a + b + DIGITS.sub(figure, c) for a, b, c in parts)
