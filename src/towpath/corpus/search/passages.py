"""Cuts a note into passages, which are ranked, and lines, which are quoted."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from towpath.core.model.text import HAN, Script, fold
from towpath.corpus.read.notes import Note, NoteBlock
from towpath.corpus.read.tables import spelled
from towpath.corpus.search.bm25 import listed
from towpath.locales import scope

PASSAGE = 595
"""In characters, so that one can be quoted whole. A Chinese character counts as `HAN_SIZE`."""
LONGEST_PASSAGE = 1500
LONGEST_SENTENCE = 400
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


@dataclass(frozen=True)
class Passage:
    path: str
    note: Note
    headings: tuple[str, ...]
    """Those that it stands under, outermost first."""
    lines: tuple[PassageLine, ...]
    first: int
    """How many lines of the note come before it."""

    @cached_property
    def script(self) -> Script:
        """Of most of it. A passage may quote a few words in another."""
        return "han" if _is_mostly_han(self.text) else "latin"

    @property
    def is_an_answer(self) -> bool:
        """Whether its heading is a question."""
        return bool(self.headings) and self.headings[-1].endswith(("?", "？"))

    def continues(self, earlier: "Passage") -> bool:
        """Whether it is more of one answer or table. Both stand under the same heading."""
        last, first = earlier.lines[-1], self.lines[0]
        return self.is_an_answer or (
            bool(last.block.cells and first.block.cells) and last.lead is first.lead
        )

    @property
    def caption(self) -> str:
        if self.is_an_answer:
            return self.headings[-1]
        return ": ".join(dict.fromkeys([self.note.title, *self.headings[-1:]]))

    @property
    def text(self) -> str:
        return as_text(with_leads(self.lines))


def size(text: str) -> float:
    return len(text) + (HAN_SIZE - 1) * len(re.findall(f"[{HAN}]", text))


def _is_mostly_han(text: str) -> bool:
    return size(text) > MOSTLY_HAN * len(text)


def starts_with(words: str, line: PassageLine) -> bool:
    """With a word of that list in `notes.yaml`."""
    return listed(words).match(fold(line.text[:40])) is not None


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


def cut(path: str, note: Note) -> Iterator[Passage]:
    first = 0
    for headings, blocks in _sections(note):
        for lines in _gathered(
            _lines(blocks), PASSAGE - min(size("".join(headings[-1:])), PASSAGE / 2)
        ):
            yield Passage(path, note, headings, tuple(lines), first)
            first += len(lines)


def _sections(note: Note) -> Iterator[tuple[tuple[str, ...], list[NoteBlock]]]:
    above: list[NoteBlock] = []
    for heads, run in groupby(note.blocks, lambda each: each.kind == "heading"):
        if not heads:
            yield tuple(each.text for each in above), list(run)
            continue
        for heading in run:
            above = [*(each for each in above if each.level < heading.level), heading]


def _lines(blocks: list[NoteBlock]) -> Iterator[list[PassageLine]]:
    """Those of each block but a header, which is only ever a lead."""
    opening: PassageLine | None = None
    header: PassageLine | None = None
    items: list[PassageLine] = []
    for above, block in zip([None, *blocks], blocks, strict=False):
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
        elif not (above and above.kind == "paragraph" and above.text.endswith(COLONS)):
            lead = None
        is_one = block.kind in ("item", "row") and size(text) <= LONGEST_SENTENCE
        first, *rest = [text] if is_one else _sentences(text)
        lines = [PassageLine(block, first, lead, not rest)]
        # The start of a long item or row says what the rest is about.
        own = lines[0] if block.kind in ("item", "row") else lead
        lines += [PassageLine(block, each, own, False) for each in rest]
        if block.kind == "item":
            items.append(lines[0])
        elif block.kind != "row":
            # Lines that each end in a colon are followed back only so far.
            opening, items = None if lead and lead.lead else lines[-1], []
        yield lines


def _gathered(blocks: Iterator[list[PassageLine]], room: float) -> Iterator[list[PassageLine]]:
    """A list stays with the line that leads into it, and a paragraph stays whole if it can."""
    held: list[PassageLine] = []
    length = 0.0
    for lines in blocks:
        scale = HAN_SIZE if _is_mostly_han(lines[0].block.text) else 1
        lengths = [scale * (len(line.text) + 3 * line.is_whole) for line in lines]
        leads_in = held and (held[-1].text.endswith(COLONS) or length < PASSAGE / 6)
        leads_in = leads_in and length < LONGEST_PASSAGE
        if held and length + sum(lengths) > room and not leads_in and _may_start(lines[0], length):
            yield held
            held, length = [], 0
        # A long paragraph is cut into parts of about one size.
        usual = (total := length + sum(lengths)) / math.ceil(total / room)
        for number, (line, own) in enumerate(zip(lines, lengths, strict=True)):
            is_due = length + own / 2 > usual and not starts_with("leans_back", line)
            if number and (is_due or length + own > room) and _may_start(line, length):
                yield held
                held = []
            if not held:
                length = scale * sum(len(each.text) for each in with_leads([line])[:-1])
            held.append(line)
            length += own
    if held:
        yield held


def _may_start(line: PassageLine, after: float) -> bool:
    """What takes back the line before stays with it."""
    return after > LONGEST_PASSAGE or not starts_with("restricts", line)


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for end in (*(each.end() for each in SENTENCE_END.finditer(text)), len(text)):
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
