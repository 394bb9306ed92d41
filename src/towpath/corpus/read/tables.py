"""A table as rows in which every cell stands under its own column's name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal

from babel.dates import get_day_names

from towpath import locales
from towpath.core.model.text import HAN
from towpath.corpus.read.notes import NoteBlock, Unreadable

MOST_COLUMNS = 200
MOST_ABOVE = 6
"""A header stands within so many lines of the top."""
MOST_CELLS = 300_000
TOO_LARGE = f"a table has over {MOST_COLUMNS} columns or {MOST_CELLS:,} cells. Split it"


@dataclass(frozen=True, eq=False)
class Cell:
    """One that spans several places is the same object in each of them."""

    text: str
    heads: bool = False
    """Whether it is marked as a heading, or is bold."""
    columns: int = 1
    rows: int = 1


Row = list[Cell]


def spread(rows: Sequence[Row]) -> list[Row]:
    """Puts a cell in each place that it spans."""
    grid: list[dict[int, Cell]] = [{} for _ in rows]
    count = 0
    for number, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in grid[number]:
                column += 1
            spanned = grid[number : number + cell.rows]
            count += cell.columns * len(spanned)
            if count > MOST_CELLS or column + cell.columns > MOST_COLUMNS:
                raise Unreadable(TOO_LARGE)
            for places in spanned:
                places.update(dict.fromkeys(range(column, column + cell.columns), cell))
    return [[row.get(n, Cell("")) for n in range(max(row, default=-1) + 1)] for row in grid]


def blocks(grid: Sequence[Row], *, is_sheet: bool = False) -> Iterator[NoteBlock]:
    """A title, or a line across the table, becomes a paragraph that leads into the next rows."""
    used = sorted({n for row in grid for n, cell in enumerate(row) if cell.text})
    if len(used) * len(grid) > 4 * MOST_CELLS:
        raise Unreadable(TOO_LARGE)
    rows = [[row[n] if n < len(row) else Cell("") for n in used] for row in grid]
    rows = _with_spans(rows) if is_sheet else rows
    header: list[Row] = []
    is_first, is_under_way, after_gap, has_groups = True, False, False, False
    for number, row in enumerate(rows):
        if not (filled := list({id(cell): cell for cell in row if cell.text}.values())):
            after_gap = True
            continue
        below = _filled(rows[number + 1 : number + 6])
        is_alone = len(filled) == 1 and bool(row[0].text and below)
        # Such a line straight under the header shows that the rows come in named groups.
        has_groups |= is_alone and bool(header) and not is_under_way
        is_bold = all(cell.heads for cell in filled)
        # A second line of headings names the parts of the cells that span in the first.
        is_second = bool(header) and not is_under_way and len(set(header[-1])) < len(used)
        is_caption = row[0] is row[-1] or (is_alone and (is_bold or is_first or has_groups))
        if is_caption or (is_first and _is_a_title(row, below)):
            yield _paragraph(filled)
            is_under_way, after_gap = False, True
        elif below and (
            (is_bold and (is_first or is_second or (after_gap and _is_over_figures(row, below))))
            or (is_first and _looks_like_a_header(row, below, is_sheet=is_sheet))
        ):
            header = [*header, row] if is_second else [row]
            is_first = is_under_way = after_gap = False
        elif header and is_under_way and after_gap and _is_over_figures(row, below):
            # It may head another table or be a row of this one, so no cell is named by either.
            yield _paragraph(filled)
            header, after_gap = [], False
        else:
            if header and not is_under_way:
                names = (
                    dict.fromkeys(cell.text for cell in own) for own in zip(*header, strict=True)
                )
                yield _line([" ".join(each).strip() for each in names]).but(kind="header")
            yield _line([cell.text for cell in row]).but(has_header=bool(header))
            is_first, is_under_way, after_gap = False, True, False


def spelled(row: NoteBlock, header: NoteBlock | None) -> str:
    """A row as words: "Service: Brake bleed; Adult: £35; Child: –"."""
    colon, comma = ("：", "；") if re.search(f"[{HAN}]", row.text) else (": ", "; ")
    if not header:
        first, *rest = [cell for cell in row.cells if cell]
        return colon.join(filter(None, [first.rstrip(":："), comma.join(rest)]))
    pairs = zip(header.cells, row.cells, strict=False)
    return comma.join(f"{name}{colon}{cell or '–'}" if name else cell for name, cell in pairs)


def _with_spans(rows: list[Row]) -> list[Row]:
    """A CSV file has no merged cells. Names that repeat show that those above them span."""
    for number, (upper, lower) in enumerate(pairwise(rows[:MOST_ABOVE])):
        names, groups = ([cell.text for cell in row[1:] if cell.text] for row in (lower, upper))
        repeats = len({*names}) < len(names) and not any(_shapes(lower))
        if repeats and 1 < len(groups) < len(names):
            spanning: Row = []
            for cell in upper:
                goes_on = spanning and not cell.text
                spanning.append(spanning[-1] if goes_on else Cell(cell.text, heads=True))
            header = [spanning, [Cell(cell.text, heads=True) for cell in lower]]
            return [*rows[:number], *header, *rows[number + 2 :]]
    return rows


def _line(cells: list[str]) -> NoteBlock:
    return NoteBlock(kind="row", text=" | ".join(cells), cells=tuple(cells))


def _filled(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if any(cell.text for cell in row)]


def _paragraph(cells: Row) -> NoteBlock:
    return NoteBlock(kind="paragraph", text="; ".join(cell.text for cell in cells))


def _is_a_title(row: Row, below: list[Row]) -> bool:
    """As "Price list,,Updated in March" is, above a line that names every column."""
    has_gaps = not all(cell.text for cell in row[1:]) and not any(cell.heads for cell in row)
    return has_gaps and len(below) > 1 and _is_over_figures(below[0], below[1:])


def _looks_like_a_header(row: Row, below: list[Row], *, is_sheet: bool) -> bool:
    shapes = zip(_shapes(row), _shapes(below[0]), strict=True)
    is_like_the_next = any(one and one == other for one, other in shapes)
    if _is_a_weekday(row[0].text) and not _is_a_weekday(row[-1].text):
        # "Monday, closed" is the first of the opening hours.
        return False
    if row[0].heads or is_like_the_next or (len(row) == 2 and _shapes(row)[1]):
        return False
    return is_sheet or len(row) > 2 or _is_over_figures(row, below)


def _is_a_weekday(text: str) -> bool:
    return text.casefold().strip(" .:：") in _weekdays()


@cache
def _weekdays() -> set[str]:
    widths: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
    names = (get_day_names(width, locale=each) for each in locales.LANGUAGES for width in widths)
    return {name.casefold().strip(".") for each in names for name in each.values()}


def _is_over_figures(row: Row, below: list[Row]) -> bool:
    is_wordy = not any(_shapes(row)[1:]) and all(cell.text for cell in row[1:])
    return is_wordy and bool(below) and all(any(_shapes(each)[1:]) for each in below[:2])


def _shapes(row: Row) -> list[str]:
    """How each figure is written, such as `£0`. Empty for words, and for a year."""
    return [
        re.sub(r"\d[\d.,: ]*", "0", cell.text[:40])
        if re.search(r"\d", cell.text) and not re.fullmatch(r"20\d\d", cell.text)
        else ""
        for cell in row
    ]
