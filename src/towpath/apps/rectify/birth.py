"""Reads a birth from a spec, and asks again about whatever does not give one window of minutes."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_date
from dateutil.relativedelta import relativedelta

from towpath import Reopen, Spec

from . import clocks, places, window
from .gazetteer import Place
from .window import MARGINS, Window
from .words import Words

YOUNGEST = 16
POLAR = 66
"""Beyond it some signs never rise, and the ascendant jumps."""
XINJIANG, BEIJING = "Asia/Urumqi", "Asia/Shanghai"
ZONES_RELIABLE_FROM = 1970
"""The tz database tells places apart only where their clocks have differed since then."""
LONGEST_QUOTE = 60
NIGHT_ENDS = time(4)


@dataclass(frozen=True)
class Birth:
    place: Place
    place_name: str
    window: Window
    offset: timedelta
    zone_is_certain: bool
    is_summer_time: bool = False


def read(spec: Spec, today: date, words: Words) -> Birth:
    """Raises `Reopen`."""
    day, known = _day(spec, today, words), spec["known"]
    place, name = _place(spec["place"], words)
    clock = time.fromisoformat(spec["time"]) if known in MARGINS else None
    clock_day = _day_of_the_time(spec, day, clock, words) if clock is not None else day
    centre, zone = window.middle(clock_day, known, clock), ZoneInfo(place.zone)
    own = _own_offset(spec, centre, zone, words)
    if own is None:
        _ask_which_clock(centre, place, words)
    kept = _said(spec, "summer_time")
    own = _with_summer_time(kept, own, centre, zone, words)
    if own is None and clock is not None:
        _ask_about_a_change(centre, zone, words)
    span = replace(window.around(clock_day, known, clock, zone, own), day=day)
    if span.minutes <= 0:
        raise Reopen("birth_date", words("day.skipped"))
    on_record = bool(place.name) and span.is_steady and day.year >= ZONES_RELIABLE_FROM
    offset = clocks.folds(centre, zone)[0] if own is None else own
    is_summer_time = offset == clocks.summer(centre, zone) or (
        kept == "summer" and offset != clocks.standard(centre, zone)
    )
    return Birth(place, name, span, offset, on_record or own is not None, is_summer_time)


def _said(spec: Spec, slot: str) -> str | None:
    """A confirmed spec also holds what the check worked out, which is not the person's word."""
    filled = spec.slots.get(slot)
    return None if filled is None or filled.source == "default" else str(filled.value)


def _day(spec: Spec, today: date, words: Words) -> date:
    day = date.fromisoformat(spec["birth_date"])
    age, is_lunar = relativedelta(today, day).years, spec.get("calendar") == "lunar"
    # A date with no year is read as the latest such day.
    if age < 1 and str(day.year) not in (spec.slots["birth_date"].quote or str(day)):
        raise Reopen("birth_date", words("day.lunar" if is_lunar else "day.no_year"))
    if age < YOUNGEST:
        raise Reopen("birth_date", words("day.too_recent", year=day.year, age=YOUNGEST))
    if is_lunar:
        shown = format_date(day, "long", words.language)
        options = {"gregorian": words("day.gregorian", day=shown)}
        raise Reopen("calendar", words("day.lunar"), options)
    return day


def _day_of_the_time(spec: Spec, day: date, clock: time, words: Words) -> date:
    """Two nights touch a date, and "12 at night" may be in either."""
    if clock >= NIGHT_ENDS:
        return day
    days = {"same_day": day, "next_day": day + timedelta(days=1)}
    if "night" in spec:
        return days[spec["night"]]
    quote = spec.slots["time"].quote or ""
    is_night = clock == time() or words.found_in(quote, "night.either")
    if not is_night or words.found_in(quote, "night.same_day"):
        return day

    def shown(day: date) -> str:
        return format_date(day, words("night.date_format"), words.language)

    options = {
        name: words("night.option", evening=shown(each - timedelta(days=1)), morning=shown(each))
        for name, each in days.items()
    }
    raise Reopen("night", words("night.two", time=f"{clock:%H:%M}", day=shown(day)), options)


def _place(text: str, words: Words) -> tuple[Place, str]:
    found = places.find(text)
    names = [places.full_name(place, found.name, words.language) for place in found.places[:1]]
    if found.doubt:
        names += [places.full_name(place, found.name, words.language) for place in found.places[1:]]
        quote = re.sub(r"[][*_`<>\\]", "", text)[:LONGEST_QUOTE]
        raise Reopen("place", words(f"place.{found.doubt}", place=quote), names)
    place = found.places[0]
    if abs(place.latitude) > POLAR:
        reason = words("place.polar", place=names[0], latitude=f"{abs(place.latitude):.1f}")
        raise Reopen("place", reason)
    # A change of language must not change a spec that is about to be confirmed.
    is_full = any(text == places.full_name(place, found.name, each) for each in ("en", "zh"))
    return place, text if is_full else names[0]


def _own_offset(spec: Spec, centre: datetime, zone: ZoneInfo, words: Words) -> timedelta | None:
    if (written := _said(spec, "utc_offset")) is None:
        return None
    if (offset := clocks.read(written)) is None:
        usual = clocks.show(clocks.folds(centre, zone)[0])
        raise Reopen("utc_offset", words("clocks.no_such_offset"), [usual])
    return offset


def _with_summer_time(
    said: str | None, own: timedelta | None, centre: datetime, zone: ZoneInfo, words: Words
) -> timedelta | None:
    """The person's offset, or else the one that follows from what they said of summer time."""
    if said is None:
        return own
    summer, standard = clocks.summer(centre, zone), clocks.standard(centre, zone)
    meant = summer if said == "summer" else standard
    if meant is None and own is None:
        usual, ahead = clocks.show(standard), clocks.show(standard + clocks.HOUR)
        options = {
            usual: words("clocks.usual", offset=usual),
            ahead: words("clocks.hour_ahead", offset=ahead),
        }
        raise Reopen("utc_offset", words("clocks.no_summer_time"), options)
    if meant is not None and own is not None and own != meant and own in (summer, standard):
        reason = words(f"clocks.not_{said}", offset=clocks.show(own))
        raise Reopen("utc_offset", reason, [clocks.show(meant)])
    return meant if own is None else own


def _ask_which_clock(centre: datetime, place: Place, words: Words) -> None:
    if place.zone != XINJIANG and (place.country, place.region) != ("CN", "13"):
        return
    options = {}
    for name, zone in (("beijing", BEIJING), ("xinjiang", XINJIANG)):
        for offset in map(clocks.show, clocks.folds(centre, ZoneInfo(zone))):
            options[offset] = words(f"clocks.{name}", offset=offset)
    raise Reopen("utc_offset", words("clocks.two_clocks"), options)


def _ask_about_a_change(reading: datetime, zone: ZoneInfo, words: Words) -> None:
    before, after = clocks.folds(reading, zone)
    said = {"time": f"{reading:%H:%M}", "minutes": abs(after - before) // clocks.MINUTE}
    if before > after:
        options = {
            clocks.show(offset): words(f"clocks.{name}", offset=clocks.show(offset))
            for name, offset in (("first", before), ("second", after))
        }
        raise Reopen("utc_offset", words("clocks.repeated", **said), options)
    if before < after:
        meant = {"behind": reading + (after - before), "ahead": reading - (after - before)}
        options = {
            f"{each:%H:%M}": words(f"clocks.{name}", time=f"{each:%H:%M}")
            for name, each in meant.items()
            if each.date() == reading.date()
        }
        if not options:
            raise Reopen("birth_date", words("day.skipped"))
        raise Reopen("time", words("clocks.skipped", **said), options)
