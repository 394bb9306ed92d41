"""A message, and the places in it that might be a slot's value."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from towpath.core.model import text as core_text
from towpath.core.model.spec import Item
from towpath.language.text import lexicon
from towpath.locales import scope


@dataclass(frozen=True)
class Offer:
    """What a mention would give one slot."""

    readings: tuple[Item, ...]
    cause: str | None = None
    known: str | None = None
    weak: bool = False
    """It counts only if something else points to the slot."""


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    offers: Mapping[str, Offer] = field(default_factory=dict)
    """By slot. A date that no slot can take has none, and keeps its digits from other uses."""

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


@dataclass(frozen=True)
class Sentence:
    """Offsets are the same in `text` and in `folded`."""

    text: str

    @cached_property
    def folded(self) -> str:
        return lexicon.fold(self.text)

    @cached_property
    def narrow(self) -> str:
        """In half width, with its capitals and accents."""
        pairs = zip(self.text, core_text.fold(self.text), strict=True)
        return "".join(low.upper()[0] if typed.isupper() else low for typed, low in pairs)

    @cached_property
    def clauses(self) -> list[tuple[int, int]]:
        """They cover the text. Each runs up to the start of the next."""
        stop = r"[;!?。\n]+|,(?!\d)|(?<!\d),|(?<!\b[a-z])(?<!\b[dm]r)(?<!\bst)\.+(?= |$)| - "
        contrast = rf"(?={lexicon.source('contrast')})"
        text = re.sub(scope.profile_of(self.text).no_stop, _blanked, self.folded)
        starts = {0, *(match.end() for match in re.finditer(f"{stop}|{contrast}", text))}
        # The "but" of "any day but Friday" starts no clause.
        starts -= {m.end() for m in re.finditer(rf"{lexicon.source('excepts')} ", self.folded)}
        ordered = sorted(starts - {len(self.text)}) or [0]
        return list(zip(ordered, [*ordered[1:], len(self.text)], strict=True))

    def clause(self, position: int) -> tuple[int, int]:
        return self.clauses[bisect_right(self.clauses, (position, len(self.text) + 1)) - 1]

    def before(self, position: int, reach: int = 60) -> str:
        """The words that lead up to a position, within its clause."""
        start = self.clause(position)[0]
        words = self.folded[max(start, position - reach) : position]
        return words if position - reach <= start else words.partition(" ")[2] or words

    def after(self, position: int, reach: int = 60) -> str:
        return self.folded[position : min(self.clause(position - 1)[1], position + reach)]

    def without(self, spans: list[tuple[int, int]]) -> "Sentence":
        return Sentence(lexicon.blank_spans(self.text, spans)) if spans else self


def _blanked(match: re.Match[str]) -> str:
    return match[0].replace(".", " ")
