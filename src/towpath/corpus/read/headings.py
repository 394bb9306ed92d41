"""Lines that head the next ones by their look alone: a line in bold, or a question."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from towpath.corpus.read.notes import LOWEST_HEADING, NoteBlock

BOLD, END_BOLD = "\x02", "\x03"
LONGEST = 200
"""Of a note's title or a heading. It is indexed again with every passage beneath it."""
LONGEST_LABEL = 60

BOLD_RUN = rf"(?:[ \t]*+{BOLD}[^{END_BOLD}]*+{END_BOLD})++"
MARKED = r"(?:Q\d*|Question|问题?) ?[:：.]"
QUESTION = re.compile(
    rf"^(?:{BOLD_RUN}(?:(?<=[?？]{END_BOLD})|[?？])|[ \t{BOLD}]*+{MARKED}[^\n?？]{{1,200}}[?？]?)",
    re.MULTILINE,
)


def unmarked(text: str) -> str:
    return text.replace(BOLD, "").replace(END_BOLD, "")


def is_bold(text: str) -> bool:
    return re.fullmatch(BOLD_RUN, text.strip()) is not None


def starts_with_a_question(text: str) -> bool:
    return QUESTION.match(text.strip()) is not None


def of_paragraph(text: str) -> Iterator[NoteBlock]:
    """Several questions and their answers may stand in one, a line each."""
    start = 0
    first, _, rest = text.strip().partition("\n")
    if is_bold(first) and _is_a_label(unmarked(first)):
        yield from _block(first, heads=True)
        text = rest
    for question in QUESTION.finditer(text):
        yield from _block(text[start : question.start()], heads=False)
        yield from _block(question[0], heads=True)
        start = question.end()
    yield from _block(text[start:], heads=False)


def settled(blocks: Sequence[NoteBlock]) -> Iterator[NoteBlock]:
    """A question alone on its line heads its answer. What heads nothing is a paragraph."""
    for block, following in pairwise([*blocks, None]):
        assert block
        leads = following is not None and following.kind != "heading"
        is_lowest = block.kind == "heading" and block.level == LOWEST_HEADING
        if (
            block.kind == "paragraph"
            and leads
            and re.fullmatch("[^.。!！?？]{6,120}[?？]", block.text)
        ):
            yield block.but(kind="heading", level=LOWEST_HEADING)
        elif (is_lowest and not leads) or (block.kind == "heading" and len(block.text) > LONGEST):
            yield block.but(kind="paragraph", level=0)
        else:
            yield block


def _is_a_label(line: str) -> bool:
    """A sentence or a figure in bold tells something itself."""
    return len(line) <= LONGEST_LABEL and not re.search(r"[.。!！]\s*$|[:：]\s*\S", line)


def _block(text: str, *, heads: bool) -> Iterator[NoteBlock]:
    if line := " ".join(unmarked(text).split()):
        kind = NoteBlock(kind="heading", text=line, level=LOWEST_HEADING)
        yield kind if heads else NoteBlock(kind="paragraph", text=line)
