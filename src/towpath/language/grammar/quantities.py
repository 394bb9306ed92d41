"""Amounts with units, converted to the unit that a slot wants: "1 hour 15 minutes" as 75."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from towpath.core.model.slots import Slot
from towpath.core.model.text import spell_out
from towpath.language.grammar import numbers
from towpath.language.grammar.rules import Found, Setting, pattern
from towpath.language.text.lexicon import either, fold
from towpath.locales import scope, units

if TYPE_CHECKING:
    from pint import UnitRegistry

IN_PINT = {
    "celsius": (1, "degC"),
    "fahrenheit": (1, "degF"),
    "jin": (500, "g"),
    "quarter-hour": (15, "min"),
}
"""The units that Pint has under another name, or as a multiple."""
IMPERIAL = ("GB", "IE")
"""Their pints and gallons are larger."""
REMAINDERS = {
    "foot": "inch",
    "stone": "pound",
    "pound": "ounce",
    "hour": "minute",
    "meter": "centimeter",
}
"""The unit of a bare number that follows one of these, as in "5 foot 10"."""
FARTHEST = 1000
"""An amount in a unit that is more times the slot's, as years are to minutes, must be asked for."""
SHORTEST_PLAIN = 2
"""A shorter name, such as "m", is a unit only for a slot of its kind."""


@dataclass(frozen=True)
class _Part:
    start: int
    end: int
    count: float
    unit: str | None
    """None if it is of another kind than the slot's."""


def unit_of(slot: Slot) -> str | None:
    """The author's `unit`, or else the only one that the slot's name or question asks for."""
    if slot.unit or slot.type not in ("integer", "number"):
        return slot.unit and units.named(slot.unit)
    names = (spell_out(slot.name), *slot.label.values())
    return _implied(names, (*slot.ask.values(), *slot.about.values()))


def find(folded: str, setting: Setting, unit: str, *, asked: bool) -> Iterator[Found]:
    """An amount of another kind, such as a length for a weight, has no reading."""
    counts = {each.start: each for each in numbers.before_units(folded)}
    for word in _unit_word().finditer(folded):
        # "Kilo y medio" has no count of its own.
        is_a_word = word[0][2:] and not folded[: word.start()][-1:].strip()
        if is_a_word and pattern("unit_half").match(folded, word.end()):
            counts.setdefault(word.start(), Found("number", word.start(), word.start(), (1,)))
    read_to = 0
    for start in sorted(counts):
        if start < read_to or (first := _part(folded, counts[start], unit)) is None:
            continue
        parts = [first]
        while first.unit and (following := _following(folded, counts, parts[-1], unit)):
            parts.append(following)
        read_to = parts[-1].end
        if first.unit is None:
            yield Found("number", start, read_to, (), "unit", weak=True)
        elif asked or _convert(1, first.unit, unit, None) <= FARTHEST:
            total = sum(_convert(e.count, e.unit or unit, unit, setting.region) for e in parts)
            # 22 lb is 9.98 kg. Its further digits say more than the visitor did.
            is_inexact = first.unit != unit and total >= 1 and round(total, 6) != round(total, 4)
            total = round(total, 2 if is_inexact else 6)
            yield Found("number", start, read_to, (total,), unit=unit)


def _part(folded: str, count: Found, wanted: str) -> _Part | None:
    places = range(count.end, count.end + 3)
    starts = (at for at in places if pattern("unit_gap").fullmatch(folded, count.end, at))
    if not (word := next(filter(None, (_unit_word().match(folded, at) for at in starts)), None)):
        return None
    unit = next((each for each in _names()[word[0]] if _is_like(each, wanted)), None)
    if unit is None and word[0].isascii() and len(word[0]) < SHORTEST_PLAIN:
        return None
    half = pattern("unit_half").match(folded, word.end())
    return _Part(
        count.start, (half or word).end(), float(count.readings[0]) + 0.5 * bool(half), unit
    )


def _following(folded: str, counts: dict[int, Found], last: _Part, wanted: str) -> _Part | None:
    """The next part of a compound amount, in a smaller unit."""
    assert last.unit
    places = range(last.end, min(last.end + 7, len(folded)))
    joined = (
        at
        for at in places
        if at == last.end or pattern("unit_joint").fullmatch(folded, last.end, at)
    )
    if (count := next((counts[at] for at in joined if at in counts), None)) is None:
        return None
    if part := _part(folded, count, wanted):
        return part if part.unit and _convert(1, part.unit, last.unit, None) < 1 else None
    rest, smaller = float(count.readings[0]), REMAINDERS.get(last.unit)
    is_glued = count.start == last.end and folded[count.start].isdigit()
    is_last = is_glued or not (
        re.match(r"\s*\w", folded[count.end :]) or "," in folded[last.end : count.start]
    )
    # "1米8" is 1.8, and not 1.08.
    rest *= 10 if smaller == "centimeter" and count.end - count.start == 1 else 1
    is_less = smaller and _convert(rest, smaller, last.unit, None) < 1
    return _Part(count.start, count.end, rest, smaller) if is_last and is_less else None


@scope.cache(1024)
def _implied(names: tuple[str, ...], questions: tuple[str, ...]) -> str | None:
    texts = [fold(each) for each in (*names, *questions)]
    words = [
        found[0]
        for text in texts
        for lead in pattern("asks_in").finditer(text)
        if (found := _unit_word().match(text, lead.end()))
    ]
    endings = (text.rpartition(" ")[2] for text in texts[: len(names)])
    # "Minutes" and "weight kg" name a unit. "Birth year" and "time in" do not.
    words += [e for e in endings if e in _names() and e not in ("in", *units.CLDR["duration"])]
    meant = {_names()[word][0] for word in words}
    return meant.pop() if len(meant) == 1 else None


@scope.cache()
def _names() -> dict[str, tuple[str, ...]]:
    return {word: meant for each in scope.applying() for word, meant in units.names(each).items()}


@scope.cache()
def _unit_word() -> re.Pattern[str]:
    longest_first = sorted(_names(), key=len, reverse=True)
    return re.compile(either(re.escape(e) + "(?![a-z])" * e[-1].isascii() for e in longest_first))


@cache
def _is_like(one: str, other: str) -> bool:
    return one == other or bool(
        _quantity(1, one, None).is_compatible_with(_quantity(1, other, None))
    )


def _convert(count: float, unit: str, wanted: str, region: str | None) -> float:
    if unit == wanted:
        return count
    one = _quantity(1, wanted, region)
    return float(_quantity(count, unit, region).to(one.units).magnitude / one.magnitude)


def _quantity(count: float, unit: str, region: str | None) -> Any:
    size, name = IN_PINT.get(unit, (1, unit.replace("-", " ")))
    if name in ("pint", "gallon") and region in IMPERIAL:
        name = f"imperial_{name}"
    return _registry().Quantity(count * size, name)


@cache
def _registry() -> "UnitRegistry[float]":
    # It takes half a second to load, and most apps never convert anything.
    from pint import UnitRegistry

    return UnitRegistry()
