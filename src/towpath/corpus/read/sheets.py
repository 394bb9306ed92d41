"""Excel and CSV files as tables, with each figure as the spreadsheet shows it."""

import csv
import io
import re
import warnings
from math import prod
from typing import TYPE_CHECKING
from zipfile import ZipFile

from towpath.core.model import separators
from towpath.corpus.read import cell_formats, tables, word
from towpath.corpus.read.notes import HOLE, Note, NoteBlock, Unreadable
from towpath.corpus.read.tables import Cell

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

MOST_MERGED = 50_000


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

    _check_merges(word.opened(content))
    with warnings.catch_warnings(action="ignore"):
        book, written = (
            load_workbook(io.BytesIO(content), data_only=e, rich_text=e) for e in (True, False)
        )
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
    hidden_rows = {
        number for number, row in sheet.row_dimensions.items() if row.hidden or row.height == 0
    }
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
            text = " ".join(cell_formats.shown(cell.value, cell.number_format).split())
            withheld |= {"hidden cells"} if cell.number_format == ";;;" else set()
        cells[place] = Cell(text, bool(cell.font.bold))
    used = {column for _, column in cells}
    for merged in sheet.merged_cells.ranges:
        if first := cells.get((merged.min_row, merged.min_col)):
            cells |= {place: first for place in merged.cells if place[1] in used}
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


def _check_merges(archive: ZipFile) -> None:
    """The library makes a cell for each place in one."""
    from openpyxl.worksheet.cell_range import CellRange

    sheets = (archive.read(each) for each in archive.namelist() if "/worksheets/" in each)
    ranges = (each for sheet in sheets for each in re.findall(rb'mergeCell ref="([^"]+)', sheet))
    if sum(prod(CellRange(each.decode()).size.values()) for each in ranges) > MOST_MERGED:
        raise Unreadable(f"over {MOST_MERGED:,} of its cells are merged. Unmerge some")
