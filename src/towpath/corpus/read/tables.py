"""A table as rows in which every cell stands under its own column's name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from towpath.core.model.text import HAN
from towpath.corpus.read.notes import NoteBlock, Unreadable

MOST_COLUMNS = 200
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
    header: list[Row] = []
    is_first, is_under_way, after_gap = True, False, False
    for number, row in enumerate(rows):
        filled = list({id(cell): cell for cell in row if cell.text}.values())
        below = _filled(rows[number + 1 : number + 6])
        if not filled:
            after_gap = True
        elif len(used) == 1 or (len(filled) == 1 and _is_a_caption(row, below, is_first)):
            yield NoteBlock(kind="paragraph", text=filled[0].text)
            is_under_way, after_gap = False, True
        elif below and _is_a_header(row, below, is_first, after_gap, is_sheet=is_sheet):
            # A second line of headings names the parts of the cells that span in the first.
            is_second = header and not is_under_way and len(set(header[-1])) < len(used)
            header = [*header, row] if is_second else [row]
            is_first = is_under_way = after_gap = False
        else:
            if header and not is_under_way:
                names = (dict.fromkeys(cell.text for cell in own) for own in zip_longest(*header))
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


def _line(cells: list[str]) -> NoteBlock:
    return NoteBlock(kind="row", text=" | ".join(cells), cells=tuple(cells))


def _filled(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if any(cell.text for cell in row)]


def _is_a_caption(row: Row, below: list[Row], is_first: bool) -> bool:
    spans = row[0] is row[-1]
    return spans or (bool(row[0].text) and (row[0].heads or (is_first and bool(below))))


def _is_a_header(
    row: Row, below: list[Row], is_first: bool, after_gap: bool, *, is_sheet: bool
) -> bool:
    if all(cell.heads or not cell.text for cell in row):
        # A row of totals is bold too.
        return is_first or not any(_figures(row)[1:]) or _figures(row) != _figures(below[0])
    is_wordy = not any(_figures(row)[1:]) and all(cell.text for cell in row[1:])
    over_figures = is_wordy and all(any(_figures(each)[1:]) for each in below[:2])
    if not is_first:
        return after_gap and over_figures and len({cell.text for cell in row}) == len(row) > 2
    is_like_the_next = any(_figures(row)) and _figures(row) == _figures(below[0])
    return not (row[0].heads or is_like_the_next) and (is_sheet or len(row) > 2 or over_figures)


def _figures(row: Row) -> list[bool]:
    """A year may well head a column."""
    return [
        bool(re.search(r"\d", cell.text)) and not re.fullmatch(r"20\d\d", cell.text) for cell in row
    ]
