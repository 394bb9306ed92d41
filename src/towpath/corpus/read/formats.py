"""A file's bytes as a note."""

import io
import re
from collections.abc import Callable
from pathlib import PurePath

from towpath.core.model.text import capitalise
from towpath.corpus.read import front_matter, html, markdown, pdf, plain_text, strip_templates
from towpath.corpus.read.notes import Note, NoteBlock, Unreadable

LARGEST_FILE = 30_000_000
LONGEST_NOTE = 500_000
"""In characters of text: a book of about 200 pages."""
LONGEST_SOURCE = 4 * LONGEST_NOTE
LONGEST_TITLE = 200
"""Of a note or a section. It is indexed again with every passage beneath it."""
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def read(path: PurePath, content: bytes) -> Note:
    """Raises `Unreadable`, and nothing else."""
    try:
        note = READERS[path.suffix.lower()](content)
    except Unreadable:
        raise
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    except Exception as error:
        # Parsers raise all sorts at a damaged file.
        raise Unreadable(f"it cannot be read ({error!r:.200})") from None
    _limit(sum(len(block.text) for block in note.blocks), LONGEST_NOTE)
    blocks, title = tuple(map(_demoted, note.blocks)), note.title
    # A page's title often adds its site's name to its first heading.
    parts = (title, *re.split(" [-|–—·] ", title))
    if blocks and blocks[0].level == 1 and (not title or blocks[0].text in parts):
        blocks, title = blocks[1:], blocks[0].text
    return note.but(title=(title or _named(path))[:LONGEST_TITLE], blocks=blocks)


def _demoted(block: NoteBlock) -> NoteBlock:
    too_long = block.kind == "heading" and len(block.text) > LONGEST_TITLE
    return NoteBlock(kind="paragraph", text=block.text) if too_long else block


def _named(path: PurePath) -> str:
    folder = path.parent.name if path.stem.lower() in ("index", "_index", "readme") else ""
    undated = re.sub(r"^\d{4}-\d\d-\d\d-(?=\D)", "", folder or path.stem)
    return capitalise(re.sub(r"(?<!\d)-|-(?!\d)|_", " ", undated).strip()) or path.name


def _limit(length: int, limit: int) -> None:
    if length > limit:
        raise Unreadable(f"it has over {limit:,} characters. Split it into several notes")


def _decoded(content: bytes) -> str:
    try:
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise Unreadable("it is not UTF-8 text. Save it as UTF-8") from None
    if "\0" in text:
        raise Unreadable("it has NUL bytes, so it is not UTF-8 text. Save it as UTF-8")
    _limit(len(text), LONGEST_SOURCE)
    return TERMINAL_COLOUR.sub("", text)


def _page(source: str) -> Note:
    """A site's source may have front matter and template tags, as its Markdown does."""
    note, body = front_matter.split(source)
    is_template = body != source or "{% " in body
    page = html.read(strip_templates.plain(body, note.title) if is_template else body)
    if not (page.blocks or is_template):
        raise Unreadable("it has no text. If a script writes the page, print it to PDF")
    return note.but(title=note.title or page.title, blocks=page.blocks)


READERS: dict[str, Callable[[bytes], Note]] = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), lambda data: markdown.read(_decoded(data))),
    **dict.fromkeys((".html", ".htm"), lambda data: _page(_decoded(data))),
    ".txt": lambda data: plain_text.read(_decoded(data)),
    ".pdf": lambda data: pdf.read(data, LONGEST_NOTE),
}
