"""A note as a page, with a cited passage marked. All its text is escaped, whatever it held."""

from html import escape
from itertools import groupby

from towpath.core.access import Grant
from towpath.core.citations import Citation
from towpath.core.spec import Record
from towpath.corpus.notes import Block, Note

TAGS = {"paragraph": "p", "item": "li", "code": "pre"}
GROUPS = {"item": "<ul>{}</ul>", "row": "<table>{}</table>"}


class Page(Record):
    note: str
    title: str
    html: str
    """The quote is inside `<mark>`, unless the note has changed since."""


def draw(note: Note, citation: Citation, grant: Grant) -> Page:
    note = note.but(blocks=tuple(each for each in note.blocks if not grant.forbids(each.text)))
    marks = _marks(note, citation)
    parts = []
    for kind, run in groupby(enumerate(note.blocks), lambda each: each[1].kind):
        blocks = "".join(_block(block, marks.get(number)) for number, block in run)
        parts.append(GROUPS.get(kind, "{}").format(blocks))
    return Page(note=citation.note, title=note.title, html="".join(parts))


def _marks(note: Note, citation: Citation) -> dict[int, str]:
    """Each line of a quote is from one block, and they follow each other."""
    lines = [line.removeprefix("• ") for line in citation.quote.split("\n")]
    for first, block in enumerate(note.blocks):
        if block.kind == "code" and citation.quote in block.text:
            return {first: citation.quote}
        run = note.blocks[first : first + len(lines)]
        found = all(line in each.text for line, each in zip(lines, run, strict=False))
        if found and len(run) == len(lines) and block.kind != "heading":
            return dict(enumerate(lines, first))
    return {
        number: line
        for number, block in enumerate(note.blocks)
        if (line := max((e for e in lines if e in block.text), key=len, default=""))
        and len(line) > 30
    }


def _block(block: Block, marked: str | None) -> str:
    if block.kind == "row":
        cells = (_marked(cell, cell if marked else None) for cell in block.text.split(" | "))
        return "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"
    tag = TAGS.get(block.kind) or f"h{min(block.level + 1, 6)}"
    return f"<{tag}>{_marked(block.text, marked)}</{tag}>"


def _marked(text: str, marked: str | None) -> str:
    if not marked:
        return escape(text)
    before, quote, after = map(escape, text.partition(marked))
    return f"{before}<mark>{quote}</mark>{after}"
