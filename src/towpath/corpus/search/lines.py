"""A section's sentences, items and rows, each with what leads into it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from towpath.core.model.text import HAN
from towpath.corpus.read.notes import NoteBlock
from towpath.corpus.read.tables import spelled
from towpath.corpus.search.bm25 import listed
from towpath.locales import scope

LONGEST_SENTENCE, LONGEST_LEAD, LONGEST_ENTRY = 400, 200, 80
HAN_SIZE = 2.4
MOSTLY_HAN = 1.3
COLONS = (":", "：")
SENTENCE_END = re.compile(
    rf"""(?:[。！？]+|(?<=[{HAN}])[.!?]+(?=\s*[{HAN}]))[”’」』）)]*\s*"""
    r"""|(?<!\b[A-Za-z])(?<!\b(?:Mr|Ms|Dr|St|No|vs|Jr))(?<!\b(?:Mrs|Inc|etc))"""
    r"""[.!?]{1,3}["”’)\]]{0,3}\s+(?=[^a-z\s])"""
)
PAUSES = (re.compile(r"[;；:：]\s*"), re.compile(r"[，、]|, "), re.compile(r"\s"))


@dataclass(frozen=True, eq=False)
class PassageLine:
    """The least that is quoted: a sentence, an item of a list, or a row of a table."""

    block: NoteBlock
    text: str
    """With the space that follows it."""
    lead: "PassageLine | None" = None
    """What it cannot be understood without, such as the line that opens its list."""
    is_whole: bool = True
    """Whether it is all of its block."""


def size(text: str) -> float:
    return len(text) + (HAN_SIZE - 1) * len(re.findall(f"[{HAN}]", text))


def is_mostly_han(text: str) -> bool:
    return size(text) > MOSTLY_HAN * len(text)


def starts_with(words: str, line: PassageLine) -> bool:
    """With a word of that list in `notes.yaml`."""
    return listed(words).match(scope.fold(line.text[:40])) is not None


def with_leads(lines: Sequence[PassageLine]) -> list[PassageLine]:
    found: dict[PassageLine, None] = {}
    for line in lines:
        chain = [line]
        while lead := chain[-1].lead:
            chain.append(lead)
        found |= dict.fromkeys(reversed(chain))
    return list(found)


def by_block(lines: Sequence[PassageLine]) -> Iterator[tuple[PassageLine, str]]:
    """The first line of each block, and the text of all its lines."""
    for _, run in groupby(lines, lambda each: id(each.block)):
        own = list(run)
        yield own[0], "".join(each.text for each in own).rstrip()


def as_text(lines: Sequence[PassageLine]) -> str:
    """A header has no line of its own, since each row's text names its cells."""
    blocks = [(line.block, text) for line, text in by_block(lines) if line.block.kind != "header"]
    return "\n".join(_mark(block) + text for block, text in blocks)


def _mark(block: NoteBlock) -> str:
    if block.kind != "item":
        return ""
    return "  " * block.level + ("• " if block.number is None else f"{block.number}. ")


def lines_of(blocks: list[NoteBlock]) -> Iterator[list[PassageLine]]:
    """Those of each block but a header, which is only ever a lead."""
    opening: PassageLine | None = None
    header: PassageLine | None = None
    items: list[PassageLine] = []
    for above, block, below in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        text, lead = block.text, opening
        if block.kind == "header":
            header = PassageLine(block, text, opening)
            continue
        if block.kind == "row":
            text = spelled(block, header.block if header and block.has_header else None)
            lead = header if block.has_header else opening
        elif block.kind == "item":
            items = [each for each in items if each.block.level < block.level]
            lead = items[-1] if items else opening
        elif not (
            above and above.kind == "paragraph" and opening and opening.text.endswith(COLONS)
        ):
            lead = None
        leads_in = below is not None and below.kind in ("item", "header", "row")
        longest = LONGEST_SENTENCE if block.kind in ("item", "row") else LONGEST_LEAD * leads_in
        is_one = size(text) <= longest
        first, *rest = [text] if is_one else _sentences(text)
        lines = [PassageLine(block, first, lead, not rest)]
        # The start of a long item or row says what the rest is about.
        own = lines[0] if block.kind in ("item", "row") else lead
        lines += [PassageLine(block, each, own, False) for each in rest]
        if block.kind == "item":
            items.append(lines[0])
        elif block.kind != "row" and (leads_in or not lead or not _is_an_entry(block)):
            # Lines that each end in a colon are followed back only so far.
            opening, items = None if lead and lead.lead else lines[-1], []
        yield lines


def _is_an_entry(block: NoteBlock) -> bool:
    """Of a list that is written as short paragraphs."""
    return size(block.text) <= LONGEST_ENTRY and not block.text.endswith(COLONS)


def _sentences(text: str) -> Iterator[str]:
    start = 0
    inside = {each.end() for each in re.finditer(scope.profile_of(text).no_stop, scope.fold(text))}
    ends = (each.end() for each in SENTENCE_END.finditer(text) if each.start() + 1 not in inside)
    for end in (*ends, len(text)):
        while start < end:
            stop = _pause(text, start, end)
            if text[start:stop].strip():
                yield text[start:stop]
            start = stop


def _pause(text: str, start: int, end: int) -> int:
    """Where a sentence that is too long to quote is best broken."""
    window = text[start : min(end, start + LONGEST_SENTENCE + 1)]
    reach = LONGEST_SENTENCE if scope.profile_of(window).spaced else LONGEST_SENTENCE // 2
    if len(window) <= reach:
        return end
    for pause in PAUSES:
        if found := list(pause.finditer(window, reach // 3, reach)):
            return start + found[-1].end()
    return start + reach
