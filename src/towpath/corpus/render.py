"""A note as a page, with a cited passage marked. All its text is escaped, whatever it held."""

import re
from collections.abc import Iterator
from html import escape

from towpath.core.model.access import Grant
from towpath.core.model.citations import Citation
from towpath.core.model.spec import Record
from towpath.corpus import layout
from towpath.corpus.read.notes import Note, NoteBlock
from towpath.corpus.read.tables import spelled

LIST_MARK = re.compile(r"^ *(?:•|\d+\.) ")
BEYOND_CHANCE = 30


class Page(Record):
    note: str
    title: str
    html: str
    """The quote is inside `<mark>`, unless the note has changed since."""


def draw(note: Note, citation: Citation, grant: Grant) -> Page:
    note = note.but(blocks=tuple(_allowed(note, grant)))
    marks = _marks(note, citation)
    shown = [(block, _parts(block, marks.get(n))) for n, block in enumerate(note.blocks)]
    return Page(note=citation.note, title=note.title, html=layout.html(shown))


def _allowed(note: Note, grant: Grant) -> Iterator[NoteBlock]:
    """A forbidden heading takes its whole section with it."""
    under = 0
    for block in note.blocks:
        if block.kind == "heading" and not 0 < under < block.level:
            under = block.level if grant.forbids(block.text) else 0
        if not (under or grant.forbids(block.text)):
            yield block


def _marks(note: Note, citation: Citation) -> dict[int, slice]:
    """A quote's lines are in their note's order, but rows and sentences between may be left out."""
    texts = list(_texts(note))
    lines = [line for line in citation.quote.split("\n") if line.strip()]
    # The same words may stand in an earlier section too.
    section = 0
    for heading in citation.headings:
        later = enumerate(note.blocks[section:], section)
        section = next((n + 1 for n, e in later if e.kind == "heading" and e.text == heading), 0)
    for start in (section, 0):
        if len(found := _found(texts, lines, start)) == len(lines):
            break
    else:
        # The note has changed since.
        found = _found(texts, [line for line in lines if len(line) > BEYOND_CHANCE], 0)
    marks: dict[int, slice] = {}
    for number, span in found:
        if note.blocks[number].kind != "header":
            marks[number] = slice(marks.get(number, span).start, span.stop)
    return marks


def _texts(note: Note) -> Iterator[str]:
    """Each block as it is quoted, and a row as its cells too."""
    header = None
    for block in note.blocks:
        header = block if block.kind == "header" else header
        own = spelled(block, header if block.has_header else None) if block.kind == "row" else ""
        yield f"{block.text}\n{own}"


def _found(texts: list[str], lines: list[str], start: int) -> list[tuple[int, slice]]:
    found, offset = [], 0
    for line in lines:
        for number in range(start, len(texts)):
            begin = offset if number == start else 0
            own = line if line in texts[number] else LIST_MARK.sub("", line)
            if (at := texts[number].find(own, begin)) >= 0:
                start, offset = number, at + len(own)
                found.append((number, slice(at, offset)))
                break
    return found


def _parts(block: NoteBlock, mark: slice | None) -> list[str]:
    if block.cells:
        return [_marked(cell, mark and slice(0, len(cell))) for cell in block.cells]
    return [_marked(block.text, mark)]


def _marked(text: str, mark: slice | None) -> str:
    if mark is None:
        return escape(text)
    before, quote, after = map(escape, (text[: mark.start], text[mark], text[mark.stop :]))
    return f"{before}<mark>{quote}</mark>{after}"
