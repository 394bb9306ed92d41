"""An amount as the answer to a probe whose labels are amounts: "Under 2 years", "Twice a day"."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from towpath.language.grammar import numbers
from towpath.language.local.interview import quantities
from towpath.language.local.interview.quantities import NUDGE, REACH, Quantity
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold, source
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import root, roots_of

COUNTS = {"once": 1, "twice": 2}
A_FEW = (2, 6)


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    kind: Literal["number", "duration", "frequency"]
    """The last two are in seconds, and in times a second."""


def fits(sentence: Sentence, labels: Mapping[str, str]) -> dict[str, bool]:
    """For each option that is an amount of the same kind, whether the one that is said is in it."""
    ranges = {name: each for name, shown in labels.items() if (each := _range(Sentence(shown)))}
    for span in sentence.clauses if len(ranges) > 1 else ():
        clause = Sentence(sentence.text[slice(*span)])
        said = _range(clause, is_label=False)
        if said and (said.kind != "number" or _has_their_unit(clause, labels)):
            middle = (said.low + said.high) / 2
            if said.kind == "number" and len(units := _units(labels)) == 1:
                said, middle = Range(0, 0, "duration"), middle * units.pop()
            alike = {name: each for name, each in ranges.items() if each.kind == said.kind}
            if alike:
                return {name: each.low <= middle <= each.high for name, each in alike.items()}
    return {}


def _range(sentence: Sentence, *, is_label: bool = True) -> Range | None:
    counts, rest = _times(sentence)
    found = [*quantities.find(rest, 0)]
    seconds = next((each.seconds for each in reversed(found) if each.seconds), None)
    kind: Literal["number", "duration", "frequency"] = "duration" if seconds else "number"
    period = quantities.seconds_in(rest.folded)
    if counts or (period and lexicon.has(rest.folded, "every")):
        if period is None:
            return None
        period *= 2 if lexicon.has(rest.folded, "every_other") else found[0].number if found else 1
        side = _side(sentence.folded)
        ends, kind = [each / (period or 1) for each in counts or [1]], "frequency"
    elif found:
        ends = [each.number * (each.seconds or seconds or 1) for each in found]
        side = found[0].side or is_label * _side(sentence.folded)
        if is_label and len(ends) == 1 and lexicon.has(sentence.folded, "a_few"):
            ends = [each * (seconds or 1) for each in A_FEW]
    else:
        return None
    if len(ends) > 2:
        return None
    low, high = min(ends), max(ends)
    if not side or len(ends) == 2:
        return Range(low, high, kind)
    # "Two or more" has the two in it, and "over two" has not.
    is_open = lexicon.has(sentence.folded, "above", "below")
    edge = low * (1 + side * NUDGE * is_open)
    if not is_label:
        return Range(edge, edge, kind)
    return Range(edge, math.inf, kind) if side > 0 else Range(-math.inf, edge, kind)


def _times(sentence: Sentence) -> tuple[list[float], Sentence]:
    """The counts of "once or twice" and "4 or 5 times", and the sentence without them."""
    folded, found = sentence.folded, []
    for name, count in COUNTS.items():
        found += [Quantity(*each.span(), count) for each in lexicon.words(name).finditer(folded)]
    for times in lexicon.words("times").finditer(folded):
        before = [each for each in numbers.find(folded[: times.start()]) if each.readings]
        # The "one day" of "one day, three times" is the period.
        counts = [e for e in before if quantities.seconds_in(folded[e.end : times.start()]) is None]
        if counts:
            found = [each for each in found if each.end != times.end()]
        found += [Quantity(e.start, times.end(), float(n)) for e in counts for n in e.readings]
    spans = [(each.start, each.end) for each in found]
    return sorted({each.number for each in found}), sentence.without(spans)


def _side(folded: str) -> int:
    if lexicon.has(folded, "below", "below_after"):
        return -1
    return int(bool(re.search(source("above", "above_after"), folded)))


def _units(labels: Mapping[str, str]) -> set[float]:
    return {each for shown in labels.values() if (each := quantities.seconds_in(fold(shown)))}


def _has_their_unit(sentence: Sentence, labels: Mapping[str, str]) -> bool:
    """A number in another unit, or of other things, says nothing about these options."""
    *_, last = quantities.find(sentence, 0)
    after = lexicon.blank(sentence.after(last.end, REACH), lexicon.words("about_when"))
    known = roots_of(fold(" ".join(labels.values())))
    return all(root(unit) in known for unit in lexicon.content(after)[:1])
