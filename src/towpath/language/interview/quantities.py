"""A number as the answer to a probe whose answers are ranges."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from towpath.core.interview import Probe
from towpath.core.probes import label
from towpath.language import lexicon
from towpath.language.grammar import numbers, without_overlap
from towpath.language.grammar.rules import hits
from towpath.language.lexicon import fold, source
from towpath.language.mentions import Sentence

REACH = 12
NUDGE = 1e-9


@dataclass(frozen=True)
class Quantity:
    start: int
    end: int
    number: float
    side: int
    """1 for "more than", and -1 for "under"."""
    seconds: float | None
    """The length of its unit, if it is a duration."""

    def answer(self, probe: Probe) -> str:
        wanted = _seconds(fold(f"{probe.unit} {label(probe)}"))
        number = self.number * (self.seconds / wanted if self.seconds and wanted else 1)
        number += self.side * NUDGE * max(abs(number), 1)
        return list(probe.answers)[bisect_right(probe.bounds, number)]


def find(sentence: Sentence) -> Iterator[Quantity]:
    folded = _with_counts(sentence.folded)
    for found in without_overlap(numbers.find(folded)):
        if found.readings and math.isfinite(number := float(found.readings[0])):
            before, after = sentence.before(found.start), sentence.after(found.end, REACH)
            more = re.search(rf"{source('above')}\W*$", before) or lexicon.has(after, "above_after")
            less = re.search(rf"{source('below')}\W*$", before) or lexicon.has(after, "below_after")
            side = -1 if less else 1 if more else 0
            yield Quantity(found.start, found.end, number, side, _seconds(after))


def _seconds(folded: str) -> float | None:
    first = min(hits("duration", folded), key=lambda hit: hit.match.start(), default=None)
    return float(first["duration"]) if first else None


def _with_counts(folded: str) -> str:
    """With "a year" as 1 year, and "a few weeks" as 3."""
    for hit in hits("duration", folded):
        for name, count in (("a_few", "3"), ("an", "1")):
            unit = hit.match.start()
            if word := re.compile(rf"{source(name)} ?$").search(folded, max(unit - REACH, 0), unit):
                folded = folded[: word.start()] + count.ljust(len(word[0])) + folded[unit:]
    return folded
