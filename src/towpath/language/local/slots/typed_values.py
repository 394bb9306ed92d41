"""Offers what the grammar found to the slots that can take it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from itertools import chain, product

from babel import localedata
from babel.numbers import get_currency_symbol

from towpath import locales
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Item, Value
from towpath.core.model.state import Draft
from towpath.core.model.text import CAPITAL
from towpath.core.model.values import NUMERIC, has_time_options, is_valid, resolve
from towpath.core.narrow import time_options
from towpath.language import grammar
from towpath.language.grammar import Found, Setting, quantities, without_overlap, zones
from towpath.language.grammar.rules import pattern
from towpath.language.grammar.times import moments
from towpath.language.local.slots import time_ranges
from towpath.language.local.slots.tagger import Tagged
from towpath.language.text import lexicon
from towpath.language.text.mentions import Mention, Offer, Sentence
from towpath.locales import scope
from towpath.locales.patterns import tables

NEAR_DAYS = 6


@dataclass(frozen=True)
class Wanted:
    """A slot, with what is known about it that can settle a reading."""

    slot: Slot
    held: Value | None = None
    known: str | None = None
    """The day or the time that was given without the other."""
    asked: bool = False
    offered: tuple[Item, ...] = ()
    """The readings that the visitor was given to choose from."""
    confirmed: bool = False
    tagged: tuple[Tagged, ...] = ()
    """Where the examples suggest that its value stands."""

    @classmethod
    def of(cls, slot: Slot, draft: Draft | None, *, asked: bool) -> "Wanted":
        if draft is None:
            return cls(slot, asked=asked)
        held = draft.spec.get(slot.name)
        for doubt in draft.doubts:
            if doubt.slot == slot.name:
                return cls(slot, held, doubt.known, asked, doubt.readings)
        return cls(slot, held, asked=asked, confirmed=bool(draft.spec.confirmed_at))


def mentions(sentence: Sentence, wanted: Sequence[Wanted], setting: Setting) -> Iterator[Mention]:
    """A slot that looks back or is being asked reads the sentence in its own way."""
    types = {each.slot.type for each in wanted}
    days = [each for each in wanted if each.slot.type.startswith("date")]
    readings: dict[Setting, list[Found]] = {}

    def found_in(own: Setting) -> list[Found]:
        if own not in readings:
            readings[own] = grammar.find(sentence.text, sentence.folded, own, types)
        return readings[own]

    for each in (one for one in wanted if one.slot.type not in ("text", "choice", "boolean")):
        own = _setting(each, setting)
        finds = found_in(replace(own, changed=None))
        # Of two days, either may be the one that changes.
        if own.changed and len(days) == 1:
            finds = [_in_week(found, found_in(own), own.changed) for found in finds]
        if each.slot.type == "datetime":
            yield from _moments(sentence, finds, each, setting.now)
            continue
        if unit := quantities.unit_of(each.slot):
            amounts = quantities.find(sentence.folded, setting, unit, asked=each.asked)
            finds = without_overlap([*amounts, *finds])
            # An amount of another kind, such as "nine years old", is left to other slots.
            finds = [found for found in finds if each.asked or found.cause != "unit"]
        for found in finds:
            if found.type == "time" and found.unit:
                found = _on_own_clock(found, _day(finds, days, setting.now), setting.now)
            if offer := _offer(sentence, found, each, setting.now):
                is_year = (found.type, each.slot.type) == ("number", "date")
                end = found.end + (is_year and _is_year_sign(sentence.after(found.end)[:1]))
                yield Mention(found.start, end, {each.slot.name: offer})
    yield from (
        Mention(each.start, each.end) for each in found_in(setting) if each.type != "number"
    )


def _in_week(coming: Found, in_week: Sequence[Found], held: date) -> Found:
    """A weekday is in the week of the day that it changes, unless the coming one is near too."""
    same = next((each for each in in_week if each.start == coming.start), coming)
    if same == coming or coming.type != "date" or len(coming.readings) != 1:
        return same
    if abs(date.fromisoformat(str(coming.readings[0])) - held).days > NEAR_DAYS:
        return same
    return replace(same, readings=(*coming.readings, *same.readings), cause="several")


def _setting(wanted: Wanted, setting: Setting) -> Setting:
    slot = wanted.slot
    asked: str | None = None
    if wanted.asked and slot.type in ("date", "time"):
        asked = slot.type
    elif wanted.asked and wanted.known:
        asked = "date" if ":" in wanted.known else "time"
    elif wanted.asked:
        asked = {"number": "number", "integer": "number", "datetime": "datetime"}.get(slot.type)
    is_dated = slot.type.startswith("date") and isinstance(wanted.held, str)
    changed = date.fromisoformat(str(wanted.held)[:10]) if is_dated else None
    return replace(setting, looks_back=_looks_back(slot, setting.now), asked=asked, changed=changed)


def _looks_back(slot: Slot, now: datetime) -> bool:
    if not (slot.type.startswith("date") and slot.max):
        return False
    return str(resolve(slot, slot.max, now))[:10] <= now.date().isoformat()


def _offer(sentence: Sentence, found: Found, wanted: Wanted, now: datetime) -> Offer | None:
    slot = wanted.slot
    if found.type == "datetime" and slot.type in ("date", "time"):
        day, clock = str(found.readings[0])[:10], str(found.readings[0])[11:16]
        return Offer((day if slot.type == "date" else clock,))
    if found.type == "number" and slot.type == "time" and isinstance(wanted.held, str):
        return _bare_hour(found, wanted, now)
    if found.type == "number" and slot.type == "date" and isinstance(wanted.held, str):
        return _bare_year(found, wanted, now)
    if found.type in ("number", "money") and slot.type in NUMERIC:
        return _counted_on(sentence, found, wanted.held) or _amount(sentence, found, slot)
    if found.type != slot.type:
        return None
    readings, cause = found.readings, found.cause
    if cause in ("half_of_day", "day_or_month"):
        readings = _settled(readings, wanted, now)
        cause = cause if len(readings) > 1 else None
    return Offer(readings, cause, weak=found.weak)


def _day(finds: Sequence[Found], days: Sequence[Wanted], now: datetime) -> date:
    """Of a time in another zone. Two zones seldom change their clocks on the same day."""
    said = (each.readings[0] for each in finds if each.type == "date" and each.readings)
    held = (each.held for each in days if isinstance(each.held, str))
    return date.fromisoformat(str(next(chain(said, held), now))[:10])


def _on_own_clock(found: Found, day: date, now: datetime) -> Found:
    zone = zones.named(found.unit or "")
    there = (datetime.combine(day, time.fromisoformat(str(e)), zone) for e in found.readings)
    return replace(found, readings=tuple(f"{e.astimezone(now.tzinfo):%H:%M}" for e in there))


def _counted_on(sentence: Sentence, found: Found, held: Value | None) -> Offer | None:
    """Reads "one more" and "two fewer", once there is a number to change."""
    if found.cause or not isinstance(held, int | float):
        return None
    before, after = sentence.before(found.start), sentence.after(found.end)
    for sign, name in ((1, "more"), (-1, "fewer")):
        leads = re.search(rf"{lexicon.source(f'{name}_before')}\s*$", before)
        if leads or lexicon.words(f"{name}_after").match(after.lstrip()):
            counts_another = bool(leads and lexicon.content(after))
            return Offer((held + sign * float(found.readings[0]),), weak=counts_another)
    return None


def _amount(sentence: Sentence, found: Found, slot: Slot) -> Offer:
    if found.type == "number" and (found.unit or found.cause == "unit"):
        return Offer(found.readings, found.cause, weak=found.weak)
    if found.unit and slot.currency:
        # A peso is $ at home, and a currency's code starts with its country.
        home = f"{scope.profile_for('alphabet').language}_{slot.currency[:2]}"
        own = filter(localedata.exists, (locales.DEFAULT, home))
        symbols = [get_currency_symbol(slot.currency, each)[-1] for each in own]
        if found.unit not in symbols and slot.currency not in found.unit.split():
            return Offer((), "currency")
    # A number that counts something else, as in "my 16 year old", needs a cue to be taken.
    following = lexicon.TOKEN.search(sentence.after(found.end))
    word = following[0] if following else ""
    counts = bool(lexicon.content(word) or pattern("counter").fullmatch(word) or word == "%")
    counts |= bool(re.search(rf"{lexicon.source('numbered')}\s*$", sentence.before(found.start)))
    if scope.profile_of(sentence.text).number_after_street:
        named = re.search(rf"\S [{CAPITAL}]\w+ $", sentence.text[: found.start][-40:])
        counts |= bool(named) or word == "°"
    plain = slot.type != "integer" if found.type == "money" else not (counts or found.weak)
    return Offer(found.readings, found.cause, weak=not plain)


def _bare_hour(found: Found, wanted: Wanted, now: datetime) -> Offer | None:
    """Reads "make it 8", once there is a time to change."""
    hour = found.readings[0] if found.readings else 0
    if hour not in range(1, 24):
        return None
    hours = sorted({int(hour), int(hour) % 12 + 12})
    return Offer(_settled([f"{each:02}:00" for each in hours], wanted, now), weak=True)


def _bare_year(found: Found, wanted: Wanted, now: datetime) -> Offer | None:
    """Reads "no, 1991", for a day in the past. After the card, a year is an event's."""
    year = found.readings[0] if found.readings else 0
    is_open = not wanted.confirmed and _looks_back(wanted.slot, now)
    if not is_open or year not in range(1900, now.year + 1):
        return None
    return Offer((f"{int(year)}{str(wanted.held)[4:]}",), weak=True)


def _is_year_sign(character: str) -> bool:
    return any(tables(each)["unit"].get(character) == "years" for each in scope.applying())


def _settled(readings: Sequence[Item], wanted: Wanted, now: datetime) -> tuple[Item, ...]:
    """The slot's bounds may leave one reading. So may the time that is being corrected."""
    allowed = [each for each in readings if is_valid(wanted.slot, each, now)]
    if not allowed and wanted.slot.type == "time" and wanted.slot.min and wanted.slot.max:
        # Before opening time, "at 8" is too early, and not too late.
        ends = [
            _minutes(str(resolve(wanted.slot, e, now))) for e in (wanted.slot.min, wanted.slot.max)
        ]
        allowed = sorted(readings, key=lambda e: min(abs(_minutes(e) - end) for end in ends))[:1]
    allowed = allowed or list(readings[-1:])
    if has_time_options(wanted.slot):
        on_offer = time_options.times(wanted.slot, now)
        allowed = [each for each in allowed if each in on_offer] or allowed
    if isinstance(wanted.held, str) and ":" in wanted.held and ":" in str(allowed[0]):
        return (min(allowed, key=lambda each: abs(_minutes(each) - _minutes(str(wanted.held)))),)
    return tuple(allowed)


def _minutes(written: Item) -> int:
    hours, minutes = re.findall(r"(\d\d):(\d\d)", str(written))[0]
    return int(hours) * 60 + int(minutes)


def _moments(
    sentence: Sentence, finds: Sequence[Found], wanted: Wanted, now: datetime
) -> Iterator[Mention]:
    name = wanted.slot.name
    pending = [each for each in finds if each.type in ("date", "time", "datetime")]
    if has_time_options(wanted.slot):
        pending = time_ranges.with_part_of_day(sentence, pending, expected=wanted.asked)
    one_of_each = sorted(each.type for each in pending) == ["date", "time"]
    while pending:
        first, *pending = pending
        if first.type == "datetime":
            yield Mention(first.start, first.end, {name: Offer(first.readings, weak=first.weak)})
            continue
        parts = [first]
        if pending and {first.type, pending[0].type} == {"date", "time"}:
            between = sentence.folded[first.end : pending[0].start]
            if one_of_each or pattern("between").fullmatch(between):
                parts.append(pending.pop(0))
        if has_time_options(wanted.slot):
            offer = _among_times(sentence, parts, wanted, now)
        else:
            offer = _moment(parts, wanted, now)
        yield Mention(first.start, parts[-1].end, {name: offer})


def _among_times(
    sentence: Sentence, parts: Sequence[Found], wanted: Wanted, now: datetime
) -> Offer:
    parts = [time_ranges.among_shown(sentence, part, wanted.offered) for part in parts]
    offer = _moment(parts, wanted, now)
    if offer.cause not in time_options.RANGES:
        return offer
    about = wanted.known or (wanted.held if isinstance(wanted.held, str) else None)
    on_offer = time_options.times(wanted.slot, now)
    return time_ranges.within(sentence, parts, about, on_offer, now) or offer


def _moment(parts: Sequence[Found], wanted: Wanted, now: datetime) -> Offer:
    """The half that is not said comes from the last message, or from the value being changed."""
    said = {part.type: part for part in parts}
    halves: dict[str, Sequence[Item]] = {}
    if isinstance(wanted.held, str):
        halves = {"date": [wanted.held[:10]], "time": [wanted.held[11:16]]}
    if wanted.known:
        halves["time" if ":" in wanted.known else "date"] = [wanted.known]
    halves |= {kind: part.readings for kind, part in said.items()}
    cause = next((part.cause for part in parts if part.cause), None)
    if len(halves) == 1:
        if cause and (not parts[0].readings or "date" in said):
            return Offer((), cause)
        missing = "needs_time" if "date" in said else "needs_day"
        return Offer((), missing, known=None if cause else str(parts[0].readings[0]))

    zone = said["time"].unit if "time" in said else None
    made = [
        moments(day, clock, zone, now) for day, clock in product(halves["date"], halves["time"])
    ]
    readings: Sequence[Item] = [moment for each, _ in made for moment in each]
    if cause in ("half_of_day", "day_or_month") and readings:
        readings = _settled(readings, wanted, now)
        cause = cause if len(readings) > 1 else None
    return Offer(tuple(readings), cause or next((why for _, why in made if why), None))
