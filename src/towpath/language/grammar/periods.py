"""When something happened in a life: "September 2016", "the summer I turned 24", "三年前".

A period is as long as the words are vague. It is never narrowed to a day that was not said.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from towpath.language.grammar import dates, without_overlap
from towpath.language.grammar.rules import RuleMatch, Setting, Spanned, hits, pattern
from towpath.language.text.lexicon import words

MOST_PERIODS = 40
DAY = timedelta(1)

Days = tuple[date, date]


@dataclass(frozen=True)
class Period:
    start: int
    end: int
    days: Days
    """The first and the last."""


@dataclass(frozen=True)
class _Place:
    start: int
    end: int
    hit: RuleMatch


def find(
    folded: str, setting: Setting, born: date | None, latest: date | None = None
) -> list[Period]:
    """Ages count from `born`. "A year later" counts from the period before it, or from `latest`."""
    found = list(_days(folded, replace(setting, looks_back=True)))
    anchors = _places("period", folded, found)
    parts = _places("part_of_year", folded, [*found, *anchors])
    owners = {part.start: _owner(part, anchors, folded) for part in parts}
    for place in sorted([*anchors, *parts], key=lambda each: each.start):
        earlier = [each for each in found if each.end <= place.start]
        before = max(earlier, key=lambda each: each.end).days[0] if earlier else None
        with suppress(ValueError, OverflowError):
            if place.start not in owners:
                days = _read(place.hit, setting.now.date(), born, before or latest)
                own = [part for part in parts if owners[part.start] is place]
                found.append(_narrowed(place, days, own))
            elif before and owners[place.start] is None and "month" in place.hit:
                # "Graduated in June 2016, and started work in September".
                found.append(_narrowed(place, _year(before.year), [place]))
    return sorted(found, key=lambda each: each.start)


def joined(periods: list[Period], folded: str) -> list[Period]:
    """With "2015 or 2016" as one period."""
    merged: list[Period] = []
    for period in periods:
        last = merged[-1] if merged else None
        between = folded[last.end : period.start] if last else ""
        is_range = (
            last
            and words("and").fullmatch(between.strip())
            and pattern("opens_a_range").search(folded, 0, last.start)
        )
        if last and (is_range or pattern("period_range").fullmatch(between)):
            days = (*last.days, *period.days)
            merged[-1] = Period(last.start, period.end, (min(days), max(days)))
        else:
            merged.append(period)
    return merged


def _days(folded: str, setting: Setting) -> Iterator[Period]:
    """The dates that have a year. Where day and month may be either way round, the year is kept."""
    for each in without_overlap(dates.find(folded, setting))[:MOST_PERIODS]:
        written = folded[each.start : each.end]
        if each.readings and re.search(r"\d{4}|年.*[日号]|\d[/.-]\d+[/.-]\d", written):
            day = date.fromisoformat(str(each.readings[0]))
            if each.cause or not re.fullmatch(r".*(?:[年月][初底末前后]*|ago|later)", written):
                yield Period(each.start, each.end, _year(day.year) if each.cause else (day, day))


def _places(rule: str, folded: str, taken: Sequence[Spanned]) -> list[_Place]:
    used = {index for each in taken for index in range(each.start, each.end)}
    possible = (hit for hit in hits(rule, folded) if _has_a_real_month(hit))
    places = (_Place(*hit.match.span(), hit) for hit in possible)
    free = (each for each in places if used.isdisjoint(range(each.start, each.end)))
    return without_overlap(free)[:MOST_PERIODS]


def _has_a_real_month(hit: RuleMatch) -> bool:
    try:
        return 1 <= float(hit.get("month", 1)) <= 12
    except ValueError:
        return False


def _owner(part: _Place, anchors: list[_Place], folded: str) -> _Place | None:
    """The year that a month stands beside. In Chinese the year comes first."""
    gaps = [
        (each, folded[min(each.end, part.end) : max(each.start, part.start)]) for each in anchors
    ]
    near = [(each, gap) for each, gap in gaps if pattern("within_year").fullmatch(gap)]
    if part.hit.locale.profile.year_first:
        near = [(each, gap) for each, gap in near if each.start < part.start]
    return min(reversed(near), key=lambda each: len(each[1]))[0] if near else None


def _read(hit: RuleMatch, today: date, born: date | None, before: date | None) -> Days:
    if "year" in hit:
        year = int(hit["year"])
        if len(hit.match["year"]) == 2:
            earliest = born.year - 10 if born else today.year - 90
            year = earliest + (year - earliest) % 100
        return _months(year, hit) if "month" in hit else _year(year)
    if "age" in hit:
        if born is None:
            raise ValueError("there is no birth to count from")
        birthday = born + relativedelta(years=int(hit["age"]))
        whole = birthday, birthday + relativedelta(years=1) - DAY
        return _year(birthday.year) if "turned" in hit else whole
    if "month" in hit or "season" in hit:
        spans = [_months(today.year + shift, hit) for shift in (-2, -1, 0, 1)]
        if "latest" in hit:
            return max(each for each in spans if each[1] < today)
        return min(each for each in spans if each[0] > today) if "coming" in hit else spans[2]
    if "near_year" in hit:
        return _year(today.year + hit["near_year"])
    if "year_step" in hit:
        return _year((before or today).year + hit["year_step"])
    return _counted(hit, before or today if "later" in hit or "earlier" in hit else today)


def _counted(hit: RuleMatch, origin: date) -> Days:
    if "named_day" in hit:
        return (day := origin + timedelta(hit["named_day"])), day
    if "unit" in hit:
        unit, count = hit["unit"], hit["count"] * (-1 if "ago" in hit or "earlier" in hit else 1)
    else:
        unit = "months" if "month_shift" in hit else "weeks"
        count = hit.get("month_shift", hit.get("week_shift"))
    if unit == "years":
        return _year(origin.year + round(count))
    if unit == "months":
        first = origin + relativedelta(months=round(count), day=1)
        return first, first + relativedelta(day=31)
    day = origin + timedelta(count * {"days": 1, "weeks": 7, "fortnights": 14}[unit])
    return day, day


def _narrowed(place: _Place, days: Days, parts: list[_Place]) -> Period:
    start, end = min(each.start for each in (place, *parts)), max(e.end for e in (place, *parts))
    if part := max(parts, key=lambda each: "month" in each.hit, default=None):
        # A year of one's age has each month once, in one of two calendar years.
        spans = (_months(year, part.hit) for year in range(days[0].year, days[1].year + 1))
        days = max(spans, key=lambda each: min(each[1], days[1]) - max(each[0], days[0]))
    return Period(start, end, days)


def _year(year: int) -> Days:
    return date(year, 1, 1), date(year, 12, 31)


def _months(year: int, hit: RuleMatch) -> Days:
    first, last = hit["season"] if "season" in hit else [int(hit["month"])] * 2
    return date(year, first, 1), date(year, 1, 1) + relativedelta(months=last) - DAY
