"""Cuts a note into passages, which are ranked. Each is short enough to be quoted whole."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from towpath.core.model.text import HAN, Script
from towpath.corpus.read.notes import Note, NoteBlock
from towpath.corpus.search.lines import (
    COLONS,
    HAN_SIZE,
    PassageLine,
    as_text,
    is_mostly_han,
    lines_of,
    size,
    starts_with,
    with_leads,
)
from towpath.locales import Locale, scope

PASSAGE = 595
"""In characters, so that one can be quoted whole. A Chinese character counts as `HAN_SIZE`."""
LONGEST_PASSAGE = 1500
MOST_READ = 40
"""Of a note's blocks, to tell its language."""


@dataclass(frozen=True)
class Passage:
    path: str
    note: Note
    headings: tuple[str, ...]
    """Those that it stands under, outermost first."""
    lines: tuple[PassageLine, ...]
    first: int
    """How many lines of the note come before it."""
    locale: Locale = field(compare=False)
    """Its note's, for all that is written in an alphabet."""
    in_han: str = field(compare=False)

    @cached_property
    def script(self) -> Script:
        """Of most of it. A passage may quote a few words in another."""
        return "han" if is_mostly_han(self.text) else "alphabet"

    @property
    def language(self) -> str:
        return self.in_han if self.script == "han" else self.locale.language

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


def cut(path: str, note: Note) -> list[Passage]:
    text = re.sub(f"[{HAN}]", "", " ".join(each.text for each in note.blocks[:MOST_READ]))
    found, first, han = list[Passage](), 0, scope.profile_for("han").language
    with scope.switched_to(locale := scope.language_of(text) or scope.applying()[0]):
        for headings, blocks in _sections(note):
            room = PASSAGE - min(size("".join(headings[-1:])), PASSAGE / 2)
            for lines in _gathered(lines_of(blocks), room):
                found.append(Passage(path, note, headings, tuple(lines), first, locale, han))
                first += len(lines)
    return found


def _sections(note: Note) -> Iterator[tuple[tuple[str, ...], list[NoteBlock]]]:
    above: list[NoteBlock] = []
    for heads, run in groupby(note.blocks, lambda each: each.kind == "heading"):
        if not heads:
            yield tuple(each.text for each in above), list(run)
            continue
        headings = list(run)
        for heading, following in zip(headings, [*headings[1:], None], strict=True):
            above = [each for each in above if each.level < heading.level]
            # One with nothing under it, as a price or a notice may be, tells something itself.
            is_bare = following.level <= heading.level if following else heading is note.blocks[-1]
            # A question with nothing below it would be quoted as its own answer.
            if is_bare and not heading.text.endswith(("?", "？")):
                yield tuple(each.text for each in above), [heading.but(kind="paragraph", level=0)]
            above.append(heading)


def _gathered(blocks: Iterator[list[PassageLine]], room: float) -> Iterator[list[PassageLine]]:
    """A list stays with the line that leads into it, and a paragraph stays whole if it can."""
    held: list[PassageLine] = []
    length = 0.0
    for lines in blocks:
        scale = HAN_SIZE if is_mostly_han(lines[0].block.text) else 1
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
