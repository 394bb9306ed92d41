"""A file's bytes as a note."""

import io
import re
from collections.abc import Callable
from pathlib import PurePath

import chardet

from towpath.core.model.text import capitalise
from towpath.corpus.read import (
    dates,
    front_matter,
    headings,
    html,
    markdown,
    pdf,
    plain_text,
    restructured_text,
    sheets,
    strip_templates,
    word,
)
from towpath.corpus.read.notes import HOLE, Note, NoteBlock, Unreadable

LARGEST_FILE = 30_000_000
LONGEST_NOTE = 500_000
"""In characters of text: a book of about 200 pages."""
LONGEST_SOURCE = 4 * LONGEST_NOTE
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030", "big5")
"""Those of the languages that are served. Among more, a lone £ is taken for some other letter."""
SENTENCE = re.compile(r".+?(?:[.!?]\s+(?![a-z])|[。！？]|\Z)", re.DOTALL)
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
    whole = [kept for block in note.blocks if (kept := _without_holes(block)).text]
    blocks, title = tuple(headings.settled(whole)), note.title.replace(HOLE, "")
    holes = ["words around a value that only a template or a formula gives"] * (
        whole != list(note.blocks)
    )
    # A page's title often adds its site's name to its first heading.
    parts = (title, *re.split(" [-|–—·] ", title))
    if blocks and blocks[0].level == 1 and (not title or blocks[0].text in parts):
        blocks, title = blocks[1:], blocks[0].text
    note = note.but(title=(title or _named(path))[: headings.LONGEST], blocks=blocks)
    withheld = tuple(dict.fromkeys([*note.withheld, *holes]))
    return note.but(date=dates.of_note(note, path.stem), withheld=withheld)


def _without_holes(block: NoteBlock) -> NoteBlock:
    if HOLE not in block.text:
        return block
    if block.cells:
        cells = tuple("…" if HOLE in cell else cell for cell in block.cells)
        return block.but(cells=cells, text=" | ".join(cells))
    if block.kind == "heading":
        return block.but(text=block.text.replace(HOLE, "…"))
    return block.but(text="".join(e for e in SENTENCE.findall(block.text) if HOLE not in e).strip())


def _named(path: PurePath) -> str:
    folder = path.parent.name if path.stem.lower() in ("index", "_index", "readme") else ""
    undated = re.sub(r"^\d{4}-\d\d-\d\d-(?=\D)", "", folder or path.stem)
    return capitalise(re.sub(r"(?<!\d)-|-(?!\d)|_", " ", undated).strip()) or path.name


def _limit(length: int, limit: int) -> None:
    if length > limit:
        raise Unreadable(f"it has over {limit:,} characters. Split it into several notes")


def encoding_of(content: bytes) -> str:
    guess = chardet.detect(
        content, max_bytes=len(content) + 1, prefer_superset=True, include_encodings=ENCODINGS
    )
    return guess["encoding"] or "utf-8"


def _decoded(content: bytes) -> str:
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding_of(content)).read()
    except UnicodeDecodeError:
        raise Unreadable("it is not text in a known encoding. Save it as UTF-8") from None
    if "\0" in text:
        raise Unreadable("it has NUL bytes, so it is not text. Save it as UTF-8")
    _limit(len(text), LONGEST_SOURCE)
    return TERMINAL_COLOUR.sub("", text)


def _page(source: str) -> Note:
    """A site's source may have front matter and template tags, as its Markdown does."""
    note, body, values = front_matter.split(source)
    is_template = body != source or "{% " in body or "{{" in body
    text, withheld = strip_templates.plain(body, values) if is_template else (body, [])
    page = html.read(text)
    if not (page.blocks or is_template):
        raise Unreadable("it has no text. If a script writes the page, print it to PDF")
    withheld += page.withheld
    return note.but(title=note.title or page.title, blocks=page.blocks, withheld=tuple(withheld))


def _text(read: Callable[[str], Note]) -> Callable[[bytes], Note]:
    return lambda content: read(_decoded(content))


READERS: dict[str, Callable[[bytes], Note]] = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), _text(markdown.read)),
    **dict.fromkeys((".html", ".htm"), _text(_page)),
    **dict.fromkeys((".csv", ".tsv"), _text(sheets.read_csv)),
    **dict.fromkeys((".xlsx", ".xlsm"), sheets.read_excel),
    ".txt": _text(plain_text.read),
    ".rst": _text(restructured_text.read),
    ".docx": word.read,
    ".pdf": lambda content: pdf.read(content, LONGEST_NOTE),
}
