"""A file's bytes as a note."""

import io
import re
from collections.abc import Callable
from pathlib import PurePath
from statistics import median

from towpath.core.text import HAN, capitalise
from towpath.corpus import html, markdown
from towpath.corpus.notes import Block, Note, Unreadable

LARGEST_FILE = 30_000_000
LONGEST_NOTE = 500_000
"""In characters of text: a book of about 200 pages."""
LONGEST_SOURCE = 4 * LONGEST_NOTE
MOST_PAGES = 1000
LONGEST_HEADING = 60
LISTED = re.compile(r"\s*(?:[-*•·]|\d{1,2}[.)、])\s+")


def read(path: PurePath, content: bytes) -> Note:
    """Raises `Unreadable`."""
    note = READERS[path.suffix.lower()](content)
    _limit(sum(len(block.text) for block in note.blocks), LONGEST_NOTE)
    first = note.blocks[0] if note.blocks else None
    if first and first.level == 1 and note.title in ("", first.text):
        return note.but(title=first.text, blocks=note.blocks[1:])
    name = path.parent.name if path.stem.lower() in ("index", "readme") else ""
    return note.but(title=note.title or capitalise(re.sub(r"[-_]+", " ", name or path.stem)))


def _limit(length: int, limit: int) -> None:
    if length > limit:
        raise Unreadable(f"it has over {LONGEST_NOTE:,} characters. Split it into several notes")


def _decoded(content: bytes) -> str:
    try:
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise Unreadable("it is not UTF-8 text. Save it as UTF-8") from None
    if "\0" in text:
        raise Unreadable("it is not UTF-8 text. Save it as UTF-8")
    _limit(len(text), LONGEST_SOURCE)
    return text


def _pdf(content: bytes) -> Note:
    from pypdf import PdfReader

    pages: list[str] = []
    try:
        reader = PdfReader(io.BytesIO(content))
        if len(reader.pages) > MOST_PAGES:
            raise Unreadable(f"it has over {MOST_PAGES:,} pages. Split it into several notes")
        for page in reader.pages:
            pages.append(page.extract_text())
            _limit(sum(map(len, pages)), LONGEST_NOTE)
        title = str((reader.metadata and reader.metadata.title) or "").strip()
    except Unreadable:
        raise
    except Exception as error:
        raise Unreadable(f"it cannot be read as a PDF ({error})") from None
    if not "".join(pages).strip():
        raise Unreadable("it has no text, only pictures of it. Run OCR on it first")
    text = "\n".join(pages).encode(errors="replace").decode()
    return _lines(text).but(title="" if title.lower() == "untitled" else title)


def _lines(text: str) -> Note:
    """Wrapped lines are joined. A line that stops well short of the others ends its paragraph."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    full = max(0.7 * median([len(line) for line in lines if len(line) > 30] or [0]), 30)
    paragraphs: list[list[str]] = []
    runs_on = False
    for line in lines:
        if line and runs_on and not LISTED.match(line):
            joint = "" if re.match(f"[{HAN}]", line) else " "
            paragraphs[-1] += [joint, line]
        elif line:
            paragraphs.append([line])
        runs_on = len(line) >= full
    texts = ["".join(parts) for parts in paragraphs if re.search(r"\w", parts[0])]
    return Note(title="", blocks=tuple(map(_block, texts, [*texts[1:], ""])))


def _block(text: str, following: str) -> Block:
    if bullet := LISTED.match(text):
        return Block(kind="item", text=text[bullet.end() :])
    heads = len(text) <= LONGEST_HEADING < len(following) and not re.search(r"[.。,;!:：]|\d", text)
    return Block(kind="heading" if heads else "paragraph", text=text, level=2 * heads)


READERS: dict[str, Callable[[bytes], Note]] = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), lambda data: markdown.read(_decoded(data))),
    **dict.fromkeys((".html", ".htm"), lambda data: html.read(_decoded(data))),
    ".txt": lambda data: _lines(_decoded(data)),
    ".pdf": _pdf,
}
