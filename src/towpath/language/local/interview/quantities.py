"""A number as the answer to a probe whose answers are ranges."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from towpath.core.interview.questions import label
from towpath.core.model.interview_api import Probe
from towpath.core.model.stem_checks import YEAR
from towpath.language.grammar import numbers, without_overlap
from towpath.language.grammar.rules import hits, pattern
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold, source
from towpath.language.text.mentions import Sentence
from towpath.locales import scope, units

REACH = 12
NUDGE = 1e-9
A_YEAR = 365.25 * 24 * 3600
COUNTS = {"half_a": 0.5, "a_few": 3, "an": 1}
"""The words that count a unit of time without a number."""


@dataclass(frozen=True)
class Quantity:
    start: int
    end: int
    number: float
    side: int = 0
    """1 for "more than", and -1 for "under"."""
    seconds: float | None = None
    """The length of its unit, if it is a duration."""
    years_ago: int | None = None
    """If it looks like a year."""
    measures: tuple[str, ...] = ()
    """The units other than of time that it may be in, or "money"."""
    is_a_rate: bool = False
    """It is a number of times, in that many `seconds`."""

    def answer(self, probe: Probe) -> str | None:
        wanted, number, seconds = (
            seconds_in(fold(f"{probe.unit} {label(probe)}")),
            self.number,
            self.seconds,
        )
        if not self._suits(probe, wanted):
            return None
        if self.is_a_rate and seconds and wanted:
            number, seconds = number * wanted / seconds, None
        if self.years_ago is not None and probe.bounds[-1] < number / 2:
            # "Bought in 2019" gives an age, and no other small number.
            if not wanted or self.years_ago < 0:
                return None
            number, seconds = self.years_ago, A_YEAR
        number *= seconds / wanted if seconds and wanted else 1
        number += self.side * NUDGE * max(abs(number), 1)
        return list(probe.answers)[bisect_right(probe.bounds, number)]

    def _suits(self, probe: Probe, wanted: float | None) -> bool:
        """No price is an age, and no Fahrenheit is Celsius."""
        named = fold(f"{probe.unit} {label(probe)}")
        if self.is_a_rate and wanted:
            return any(_uncounted(named))
        if "money" in self.measures:
            return not wanted
        own = _measures(named)
        return not (self.measures and (own or wanted)) or bool({*own} & {*self.measures})


def _measures(folded: str) -> tuple[str, ...]:
    words = re.findall(r"°?[^\W\d]+", folded)
    words += [word[:size] for word in words if not lexicon.is_spaced(word) for size in (1, 2)]
    known = (units.names(each).get(word, ()) for each in scope.applying() for word in words)
    return tuple(each[0] for each in known if each and not {*each} & {*units.CLDR["duration"]})


def find(sentence: Sentence, this_year: int) -> Iterator[Quantity]:
    # In "once a week", the week is the answer.
    folded = lexicon.blank(sentence.folded, lexicon.words("once"))
    joined = (each for each in numbers.before_units(folded) if folded[each.start].isdigit())
    found = [
        Quantity(each.start, each.end, fmean(map(float, each.readings)))
        for each in (*numbers.find(folded), *joined)
        if each.readings
    ]
    found += [Quantity(*each.span(), 2) for each in lexicon.words("twice").finditer(folded)]
    prices = {each.start for each in numbers.find(folded) if each.type == "money"}
    is_a_rate = lexicon.has(folded, "twice", "times")
    for each in without_overlap([*(() if is_a_rate else _uncounted(folded)), *found]):
        if math.isfinite(each.number):
            before, after = sentence.before(each.start), sentence.after(each.end, REACH)
            more = re.search(rf"{source('above')}\W*$", before) or lexicon.has(after, "above_after")
            less = re.search(rf"{source('below')}\W*$", before) or lexicon.has(after, "below_after")
            is_year = YEAR.fullmatch(folded, each.start, each.end)
            years_ago = this_year - int(each.number) if is_year else None
            side = -1 if less else 1 if more else 0
            number = each.number + 0.5 * _has_a_half(sentence.after(each.end))
            following = " ".join(sentence.after(each.end).split()[:2])
            measures = ("money",) if each.start in prices else _measures(following)
            seconds = seconds_in(sentence.after(each.end) if is_a_rate else after)
            yield Quantity(
                each.start, each.end, number, side, seconds, years_ago, measures, is_a_rate
            )


def _has_a_half(after: str) -> bool:
    """As in "a year and a half"."""
    ends = (hit.match.end() for hit in hits("duration", after[:REACH]))
    return any(pattern("unit_half").match(after, each) for each in (1, *ends))


def seconds_in(folded: str) -> float | None:
    first = min(hits("duration", folded), key=lambda hit: hit.match.start(), default=None)
    return float(first["duration"]) if first else None


def _uncounted(folded: str) -> Iterator[Quantity]:
    for hit in hits("duration", folded):
        unit = hit.match.start()
        for name, count in COUNTS.items():
            if word := re.compile(rf"{source(name)} ?$").search(folded, max(unit - REACH, 0), unit):
                yield Quantity(*word.span(), count)
                break
