"""A note as a page, with a cited passage marked. All its text is escaped, whatever it held."""

import re
from bisect import bisect
from collections.abc import Iterator
from html import escape
from itertools import accumulate, groupby

from towpath.core.model.access import Grant
from towpath.core.model.citations import Citation
from towpath.core.model.spec import Record
from towpath.corpus.read.notes import Note, NoteBlock

TAGS = {"paragraph": "p", "item": "li", "code": "pre"}
GROUPS = {"item": "<ul>{}</ul>", "row": "<table>{}</table>"}
INK = re.compile(r"[^\s•]")
"""A quote is found by these alone, since it adds bullets and line breaks of its own."""


class Page(Record):
    note: str
    title: str
    html: str
    """The quote is inside `<mark>`, unless the note has changed since."""


def draw(note: Note, citation: Citation, grant: Grant) -> Page:
    note = note.but(blocks=tuple(_allowed(note, grant)))
    marks = _marks(note, citation)
    parts = []
    for kind, run in groupby(enumerate(note.blocks), lambda each: each[1].kind):
        blocks = "".join(_block(block, marks.get(number)) for number, block in run)
        parts.append(GROUPS.get(kind, "{}").format(blocks))
    return Page(note=citation.note, title=note.title, html="".join(parts))


def _allowed(note: Note, grant: Grant) -> Iterator[NoteBlock]:
    """A forbidden heading takes its whole section with it."""
    under = 0
    for block in note.blocks:
        if block.kind == "heading" and not 0 < under < block.level:
            under = block.level if grant.forbids(block.text) else 0
        if not (under or grant.forbids(block.text)):
            yield block


def _marks(note: Note, citation: Citation) -> dict[int, slice]:
    inks = ["".join(INK.findall(block.text)) for block in note.blocks]
    starts, whole = [*accumulate(map(len, inks), initial=0)], "".join(inks)
    quote = "".join(INK.findall(citation.quote))
    # The same words may stand in an earlier section too.
    section = 0
    for heading in citation.headings:
        later = enumerate(note.blocks[section:], section)
        section = next((n + 1 for n, e in later if e.kind == "heading" and e.text == heading), 0)
    for begin in (starts[section], 0) if quote else ():
        while (start := whole.find(quote, begin)) >= 0:
            first, end = bisect(starts, start) - 1, start + len(quote)
            if note.blocks[first].kind != "heading":
                return {
                    n: _span(note.blocks[n].text, start - starts[n], end - starts[n])
                    for n in range(first, bisect(starts, end - 1))
                    if inks[n]
                }
            begin = starts[first + 1]
    return _remains(note, citation.quote)


def _span(text: str, start: int, end: int) -> slice:
    places = [each.start() for each in INK.finditer(text)][max(start, 0) : end]
    return slice(places[0], places[-1] + 1)


def _remains(note: Note, quote: str) -> dict[int, slice]:
    """Of a quote from a note that has since changed, the lines that are too long to be chance."""
    lines = [line.removeprefix("• ") for line in quote.split("\n") if len(line) > 30]
    return {
        number: slice(start, start + len(line))
        for number, block in enumerate(note.blocks)
        for line in lines
        if (start := block.text.find(line)) >= 0
    }


def _block(block: NoteBlock, mark: slice | None) -> str:
    if block.kind == "row":
        cells = (_marked(cell, mark and slice(0, len(cell))) for cell in block.text.split(" | "))
        return "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"
    tag = TAGS.get(block.kind) or f"h{min(block.level + 1, 6)}"
    return f"<{tag}>{_marked(block.text, mark)}</{tag}>"


def _marked(text: str, mark: slice | None) -> str:
    if mark is None:
        return escape(text)
    before, quote, after = map(escape, (text[: mark.start], text[mark], text[mark.stop :]))
    return f"{before}<mark>{quote}</mark>{after}"
