"""Cuts a note into passages, which are ranked, and sentences, which are quoted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from towpath.core.model.text import HAN, Script
from towpath.corpus.read.notes import Note, NoteBlock
from towpath.locales import scope

PASSAGE = 600
"""Short blocks are gathered up to this size. A Han character counts as `HAN_SIZE`."""
LONGEST_PASSAGE = 1500
LONGEST_SENTENCE = 500
HAN_SIZE = 2.4
MOSTLY_HAN = 1.3

SENTENCE_END = re.compile(
    r"""[。！？]+[”’」』）)]*\s*"""
    r"""|(?<!\b[A-Za-z])(?<!\b(?:Mr|Ms|Dr|St|No|vs|Jr))(?<!\b(?:Mrs|Inc|etc))"""
    r"""[.!?]{1,3}["”’)\]]{0,3}\s+(?=[^a-z\s])"""
)
PAUSES = (re.compile(r"[;；:：]\s*"), re.compile(r"[，、]|, "), re.compile(r"\s"))


@dataclass(frozen=True)
class PassageSentence:
    block: int
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Passage:
    path: str
    note: Note
    headings: tuple[str, ...]
    """Those that it stands under, outermost first."""
    sentences: tuple[PassageSentence, ...]
    first: int
    """How many sentences of the note come before it."""

    @cached_property
    def script(self) -> Script:
        """Of most of it. A passage may quote a few words in another."""
        return "han" if size(self.text) > MOSTLY_HAN * len(self.text) else "latin"

    @property
    def caption(self) -> str:
        if self.headings and self.headings[-1].endswith(("?", "？")):
            return self.headings[-1]
        return ": ".join(dict.fromkeys([self.note.title, *self.headings[-1:]]))

    @property
    def text(self) -> str:
        return self.quote(self.sentences)

    def quote(self, sentences: Sequence[PassageSentence]) -> str:
        """Consecutive sentences, with a line for each block, and for a heading between two."""
        lines: list[str] = []
        last = sentences[0].block
        several = last != sentences[-1].block
        for number, run in groupby(sentences, lambda each: each.block):
            own, block = list(run), self.note.blocks[number]
            lines += [heading.text for heading in self.note.blocks[last + 1 : number]]
            last = number
            bullet = "• " * (block.kind == "item" and several)
            lines.append(bullet + block.text[own[0].start : own[-1].end])
        return "\n".join(lines)


def size(text: str) -> float:
    return len(text) + (HAN_SIZE - 1) * len(re.findall(f"[{HAN}]", text))


def cut(path: str, note: Note) -> Iterator[Passage]:
    first = 0
    for headings, blocks in _sections(note):
        for sentences in _gathered(blocks):
            yield Passage(path, note, headings, tuple(sentences), first)
            first += len(sentences)


def _sections(note: Note) -> Iterator[tuple[tuple[str, ...], list[tuple[int, NoteBlock]]]]:
    above: list[NoteBlock] = []
    for heads, group in groupby(enumerate(note.blocks), lambda each: each[1].kind == "heading"):
        run = list(group)
        if not heads:
            yield tuple(each.text for each in above), run
            continue
        for _, heading in run:
            above = [*(each for each in above if each.level < heading.level), heading]


def _gathered(blocks: list[tuple[int, NoteBlock]]) -> Iterator[list[PassageSentence]]:
    """A list stays with the line that leads into it, and a paragraph stays whole if it can."""
    held: list[PassageSentence] = []
    length = 0.0
    for number, block in blocks:
        limit = LONGEST_PASSAGE if block.kind in ("item", "row") else PASSAGE
        leads_in = held and (held[-1].text.endswith((":", "：")) or length < PASSAGE / 6)
        if held and length + size(block.text) > limit and not leads_in:
            yield held
            held, length = [], 0
        for sentence in _sentences(number, block.text):
            if length > LONGEST_PASSAGE:
                yield held
                held, length = [], 0
            held.append(sentence)
            length += size(sentence.text)
    if held:
        yield held


def _sentences(number: int, text: str) -> Iterator[PassageSentence]:
    start = 0
    for end in (*(each.end() for each in SENTENCE_END.finditer(text)), len(text)):
        while start < end:
            stop = _pause(text, start, end)
            if piece := text[start:stop].rstrip():
                yield PassageSentence(number, start, start + len(piece), piece)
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
