"""The lines of a passage that are quoted as an answer, with all that they depend on."""

import html
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from towpath.core.model.matrix import Matrix
from towpath.corpus import layout
from towpath.corpus.read.notes import NoteBlock
from towpath.corpus.search.bm25 import listed
from towpath.corpus.search.lines import (
    COLONS,
    PassageLine,
    as_text,
    by_block,
    starts_with,
    with_leads,
)
from towpath.corpus.search.passages import Passage
from towpath.locales import scope

escape = partial(html.escape, quote=False)

ONWARDS = 0.05
"""A line's sequel is worth this much more than the line before it."""


@dataclass(frozen=True)
class Quote:
    passage: Passage
    lines: Sequence[PassageLine]
    is_headed: bool = True
    """False if its heading would only repeat the visitor's question."""

    @cached_property
    def heading(self) -> str:
        """The nearest, and any above it that turns its meaning round."""
        *outer, nearest = dict.fromkeys([self.passage.note.title, *self.passage.headings])
        is_bare = self.lines[0].block.kind in ("item", "row") and not self.lines[0].lead
        is_shown = self.is_headed and (outer or is_bare or _negates(nearest))
        return " › ".join([*filter(_negates, outer), *([nearest] if is_shown else [])])

    @cached_property
    def body(self) -> str:
        return as_text(with_leads(self.lines))

    @property
    def text(self) -> str:
        return f"{self.heading}\n{self.body}".lstrip("\n")

    @property
    def html(self) -> str:
        shown: list[layout.Shown] = []
        for line, text in by_block(with_leads(self.lines)):
            if line.block.cells and not line.is_whole:
                # A part of a long row names its own cells.
                shown = [each for each in shown if each != shown[-1] or each[0].kind != "header"]
                shown.append((NoteBlock(kind="paragraph", text=text), [escape(text)]))
            else:
                shown.append((line.block, [*map(escape, line.block.cells or [text])]))
        heading = f"<p><strong>{escape(self.heading)}</strong></p>" if self.heading else ""
        return heading + layout.html(shown)

    def fits(self, share: float = 1) -> bool:
        return len(self.text) <= share * scope.profile_for(self.passage.script).longest_quote

    @property
    def reached(self) -> int:
        """How many lines of the note come before the first after this."""
        return self.passage.first + self.passage.lines.index(self.lines[-1]) + 1


def best(passage: Passage, scores: Matrix, share: float = 1) -> Quote:
    """The best line, with its neighbours: one alone often only names what the next tells."""
    lines = passage.lines
    if (whole := Quote(passage, lines)).fits(share):
        return whole
    ranked = scores.tolist()
    start = kept = ranked.index(max(ranked))
    stop = start + 1
    while True:
        wider = []
        if stop < len(lines):
            restricts = starts_with("restricts", lines[stop])
            wider.append((ranked[stop] + ONWARDS + 4 * restricts, start, stop + 1))
        if start:
            # "It opened in 1990" needs the sentence that says what it is.
            leans_back = starts_with("leans_back", lines[start])
            wider.append((ranked[start - 1] + leans_back, start - 1, stop))
        fitting = [each for each in wider if Quote(passage, lines[each[1] : each[2]]).fits(share)]
        if not fitting:
            return _ended(passage, start, stop, kept)
        _, start, stop = max(fitting)


def onwards(passage: Passage, start: int) -> Quote:
    stop = start + 1
    while stop < len(passage.lines) and Quote(passage, passage.lines[start : stop + 1]).fits():
        stop += 1
    return _ended(passage, start, stop, start)


def without_other_rows(quote: Quote, wanted: Sequence[PassageLine]) -> Quote:
    kept = [each for each in quote.lines if each.block.kind != "row" or each in wanted]
    return Quote(quote.passage, kept) if any(each in wanted for each in kept) else quote


def _ended(passage: Passage, start: int, stop: int, kept: int) -> Quote:
    """Not on a line that only leads in, nor on one that the next takes back."""
    lines = passage.lines
    while stop < len(lines) and starts_with("restricts", lines[stop]) and stop - 1 > kept:
        stop -= 1
    if stop < len(lines) and starts_with("restricts", lines[stop]):
        # This may be longer than a quote should be, which is better than being untrue.
        return Quote(passage, lines[kept : stop + 1])
    dangles = stop - 1 > kept and lines[stop - 1].text.endswith(COLONS)
    return Quote(passage, lines[start : stop - dangles])


def _negates(heading: str) -> bool:
    return listed("negates").search(scope.fold(heading)) is not None
