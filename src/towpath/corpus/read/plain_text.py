"""Text with no markup, where only the shape of the lines tells paragraphs and headings apart."""

import re
from statistics import median

from towpath.core.model.text import HAN
from towpath.corpus.read import headings
from towpath.corpus.read.notes import LOWEST_HEADING, Note, NoteBlock

NARROWEST, WIDEST = 30, 140
"""Text is wrapped at a width between these. A Chinese character takes two columns."""
LONGEST_HEADING = 60
WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uff60]")
LISTED = re.compile(r"(?:[-*]|(\d{1,2})[.)]) |(?:[•·]|(\d{1,2})、) ?(?=\S)")
COLUMNS = " · "
UNDERLINE = re.compile(r"={3,}|-{3,}")
ENDED = re.compile(r"""[.!?:。！？：]["”’」)）]?$""")


def read(text: str) -> Note:
    lines = list(map(_tidied, text.splitlines()))
    width = median([each for each in map(_width, lines) if each > NARROWEST] or [NARROWEST])
    paragraphs: list[list[str]] = []
    underlines: dict[int, str] = {}
    for above, line in zip(["", *lines], lines, strict=False):
        if UNDERLINE.fullmatch(line) and _has_words(above) and len(paragraphs[-1]) == 1:
            underlines[len(paragraphs) - 1] = line[0]
        elif _has_words(line) and _runs_on(above, line, width):
            tight = (WIDE.match(line) and WIDE.match(above[-1])) or re.match(r"\w-", above[-2:])
            paragraphs[-1].append(line if tight else f" {line}")
        elif _has_words(line):
            paragraphs.append([line])
    texts = ["".join(parts) for parts in paragraphs]
    blocks = (
        _block(text, following, underlines.get(number), is_first=not number)
        for number, (text, following) in enumerate(zip(texts, [*texts[1:], ""], strict=False))
    )
    return Note(title="", blocks=tuple(blocks))


def _tidied(line: str) -> str:
    """Columns stay apart, and an empty one between tabs keeps its place."""
    cells = re.split(r"\t|(?<![ .!?]) {3,}+", line.strip())
    if len(cells) == 1 or LISTED.match(f"{cells[0]} x"):
        return " ".join(line.split())
    return COLUMNS.join(" ".join(cell.split()) or "–" for cell in cells)


def _width(line: str) -> int:
    return len(line) + len(WIDE.findall(line))


def _has_words(line: str) -> bool:
    return re.search(r"[^\W_]", line) is not None


def _runs_on(above: str, line: str, width: float) -> bool:
    """A line that stops well short of the others ends its paragraph."""
    is_apart = COLUMNS in line + above or LISTED.match(line) or re.match(r"[QA问答]\d*[:：]", line)
    if not _has_words(above) or is_apart or not NARROWEST <= _width(above) <= WIDEST:
        return False
    if ENDED.search(above):
        # Chinese is wrapped at any character, so seldom just at a sentence's end.
        return _width(above) >= 0.9 * width and not WIDE.match(line)
    return _width(above) >= 0.7 * width or line[0].islower()


def _block(text: str, following: str, underline: str | None, *, is_first: bool) -> NoteBlock:
    short = _width(text) <= LONGEST_HEADING
    if underline and short:
        return NoteBlock(kind="heading", text=text, level=1 if underline == "=" else 2)
    if bullet := LISTED.match(text):
        step = int(bullet[bullet.lastindex]) if bullet.lastindex else None
        return NoteBlock(kind="item", text=text[bullet.end() :], number=step)
    if headings.starts_with_a_question(text) and text.endswith(("?", "？")):
        return NoteBlock(kind="heading", text=text, level=LOWEST_HEADING)
    is_in_capitals = text.isupper() and not WIDE.search(text) and len(text) > 3
    heads = (
        short
        and (_width(following) > LONGEST_HEADING or (following and (is_in_capitals or is_first)))
        and not re.search(r"[.。,，;；!！:：\d]|^[(（]| · ", text)
    )
    level = 1 if is_first and is_in_capitals else 2
    return NoteBlock(kind="heading" if heads else "paragraph", text=text, level=level * bool(heads))
