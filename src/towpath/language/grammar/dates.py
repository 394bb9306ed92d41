"""Days. Each rule captures some named parts, and this module works out the day that they mean."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from babel import Locale, UnknownLocaleError
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from towpath.language.grammar.numerals import numeral
from towpath.language.grammar.rules import (
    Found,
    RuleMatch,
    Setting,
    hits,
    pattern,
    without_overlap,
)
from towpath.language.text.lexicon import blank
from towpath.locales import names, scope

SATURDAY = 5
LEAP_CYCLE = 8
MOST_STAYS = 20


def find(folded: str, setting: Setting) -> list[Found]:
    found = []
    folded = blank(folded, pattern("not_a_date"))
    rules = ["date", "date_answer"] if setting.asked == "date" else ["date"]
    for hit in (hit for name in rules for hit in hits(name, folded)):
        try:
            days, cause = _read(hit, setting)
        except (ValueError, OverflowError):
            days, cause = [], "date"
        found.append(hit.found("date", *(day.isoformat() for day in days), cause=cause))
    found = without_overlap(found)
    found += _moved(folded, found)
    starts = [each for hit in hits("first_day", folded) if (each := _start_of_stay(hit, found))]
    ends = [end for each in found[:MOST_STAYS] if (end := _end_of_stay(folded, each, found))]
    ends += [end for pair in pairwise(found) if (end := _same_month(folded, *pair))]
    return [*starts, *ends, *found]


def _moved(folded: str, found: list[Found]) -> list[Found]:
    """Reads "two days before 20 March" and "the day after Friday"."""
    by_start, by_end = {each.start: each for each in found}, {each.end: each for each in found}
    pairs = [(hit, by_start.get(hit.match.end())) for hit in hits("offset_before", folded)]
    pairs += [(hit, by_end.get(hit.match.start())) for hit in hits("offset_after", folded)]
    moved = []
    for hit, day in pairs:
        with suppress(ValueError, OverflowError):
            if day and (count := hit.get("count", 1)) % 1 == 0:
                offset = _span(hit.get("unit", "days"), int(count) * hit.get("way", 1))
                days = (str(date.fromisoformat(str(each)) + offset) for each in day.readings)
                start, end = min(day.start, hit.match.start()), max(day.end, hit.match.end())
                moved.append(Found("date", start, end, tuple(days), day.cause))
    return moved


def _start_of_stay(hit: RuleMatch, found: list[Found]) -> Found | None:
    """In "4 to 7 June", the first day has the month of the second."""
    for last in (each for each in found if not each.cause):
        end = date.fromisoformat(str(last.readings[0]))
        if hit.match.end("day") < last.start <= hit.match.end() and 0 < hit["day"] < end.day:
            if any(each.start < hit.match.start() < each.end for each in found):
                return None
            first = end.replace(day=int(hit["day"]))
            return Found("date", hit.match.start(), hit.match.end("day"), (str(first),))
    return None


def _end_of_stay(folded: str, first: Found, found: list[Found]) -> Found | None:
    """In "12 March to 15" and "Friday to Monday", the second day counts from the first."""
    joint = None if first.cause else pattern("through").match(folded, first.end)
    if joint is None:
        return None
    start = date.fromisoformat(str(first.readings[0]))
    for second in found:
        if second.start == joint.end() and not second.cause:
            end = date.fromisoformat(str(second.readings[0]))
            if pattern("day_alone").fullmatch(folded, second.start, second.end):
                return replace(second, readings=(str(_next_with_day(start, end.day)),))
            if 0 < (start - end).days < 7 and not re.search(
                r"\d", folded[second.start : second.end]
            ):
                return replace(second, readings=((end + timedelta(7)).isoformat(),))
    if (day := pattern("last_day").match(folded, joint.end())) and start.day < int(day["day"]):
        with suppress(ValueError):
            return Found("date", *day.span(), (start.replace(day=int(day["day"])).isoformat(),))
    return None


def _same_month(folded: str, first: Found, second: Found) -> Found | None:
    """In "out on 23 April, back on the 26th", the day alone is not this month's."""
    if first.cause or second.cause:
        return None
    start, end = (date.fromisoformat(str(each.readings[0])) for each in (first, second))
    is_alone = pattern("day_alone").fullmatch(folded, second.start, second.end)
    if not is_alone or not (end < start and start.day < end.day):
        return None
    return replace(second, readings=(str(_next_with_day(start, end.day)),))


def _next_with_day(start: date, day: int) -> date:
    following = (start + timedelta(n) for n in range(1, 93))
    return next(each for each in following if each.day == day)


def _read(hit: RuleMatch, setting: Setting) -> tuple[list[date], str | None]:
    today = setting.now.date()
    if "vague" in hit or hit.get("count", 0) % 1:
        return [], "vague"
    if "week" in hit or "weekend" in hit:
        monday = _monday(today, hit.get("week_shift", 0))
        days = [monday + timedelta(n) for n in range(SATURDAY if "weekend" in hit else 0, 7)]
        return [day for day in days if day >= today or monday + timedelta(6) < today], "vague"
    if "upcoming" in hit:
        # On a Monday, some mean this week's Friday by "the next", and some the one after.
        days = sorted({_weekday(hit, setting), _monday(today, 1) + timedelta(hit["weekday"])})
        return days, "several" if days[1:] else None
    if "first" in hit:
        days = _either_order(hit, setting)
    elif "day" in hit:
        days = [_calendar_day(hit, setting, hit.get("month"), hit["day"])]
    else:
        return [_relative_day(hit, setting)], None
    if "weekday" in hit:
        agreeing = [day for day in days if day.weekday() == hit["weekday"]]
        if not agreeing:
            return [*days, _monday(days[0], 0) + timedelta(hit["weekday"])], "weekday"
        days = agreeing
    return days, "day_or_month" if len(days) > 1 else None


def _either_order(hit: RuleMatch, setting: Setting) -> list[date]:
    """03/04: the readings that exist, or the one that is usual in the language or country."""
    days = {}
    for order, (month, day) in {"md": ("first", "second"), "dm": ("second", "first")}.items():
        try:
            days[order] = _calendar_day(hit, setting, hit[month], hit[day])
        except ValueError:
            continue
    if not days:
        raise ValueError(hit.match[0])
    is_settled = names.writes_the_day_first(scope.profile_for("alphabet").language)
    usual = "dm" if is_settled else _usual_order(setting.region)
    return [days[usual]] if usual in days else sorted(set(days.values()))


def _usual_order(region: str | None) -> str:
    try:
        short = Locale.parse(f"und_{region}").date_formats["short"].pattern if region else ""
    except (UnknownLocaleError, ValueError):
        return ""
    return short and ("md" if short.index("M") < short.index("d") else "dm")


def _calendar_day(hit: RuleMatch, setting: Setting, month: float | None, day: float) -> date:
    """With no year or no month, the nearest one that has that day."""
    today, step = setting.now.date(), -1 if setting.looks_back else 1
    if "month_shift" in hit:
        return (today + relativedelta(months=hit["month_shift"])).replace(day=int(day))
    if month is not None and (year := _year(hit, setting)) is not None:
        return date(year, int(month), int(day))
    for n in range(0, step * (LEAP_CYCLE + 1), step):
        within = today + (relativedelta(months=n) if month is None else relativedelta(years=n))
        try:
            candidate = date(within.year, within.month if month is None else int(month), int(day))
        except ValueError:
            continue
        if (candidate - today).days * step >= 0:
            return candidate
    raise ValueError(hit.match[0])


def _year(hit: RuleMatch, setting: Setting) -> int | None:
    this_year = setting.now.year
    if "year_shift" in hit:
        return this_year + int(hit["year_shift"])
    if "year" not in hit:
        return None
    if " " in (written := hit.match["year"]) and not pattern("in_thousands").search(written):
        century, rest = (numeral(each, hit.locale) for each in written.split(" ", 1))
        return int(100 * century + rest)
    if len(written) > 2:
        return int(hit["year"])
    latest = this_year if setting.looks_back else this_year + 20
    return latest - (latest - int(hit["year"])) % 100


def _relative_day(hit: RuleMatch, setting: Setting) -> date:
    today = setting.now.date()
    if "easter" in hit:
        return _easter(hit, setting)
    if "in_week" in hit:
        return _monday(today, int(hit.get("count", hit.get("week_shift")))) + timedelta(
            hit["weekday"]
        )
    if "holiday" in hit:
        return _calendar_day(hit, setting, *hit["holiday"])
    if "edge" in hit:
        return _edge_of_month(hit, setting)
    day = _weekday(hit, setting) if "weekday" in hit else today + timedelta(hit.get("named_day", 0))
    if "unit" not in hit:
        return day
    return day + _span(hit["unit"], int(hit["count"]) * (-1 if "ago" in hit else 1))


def _span(unit: str, count: int) -> relativedelta:
    days = {"days": 1, "weeks": 7, "fortnights": 14}.get(unit, 0)
    months = {"months": 1, "years": 12}.get(unit, 0)
    return relativedelta(days=count * days, months=count * months)


def _easter(hit: RuleMatch, setting: Setting) -> date:
    today, step = setting.now.date(), -1 if setting.looks_back else 1
    years = [year] if (year := _year(hit, setting)) else [today.year, today.year + step]
    days = [easter(each) + timedelta(hit["easter"]) for each in years]
    return days[0] if (days[0] - today).days * step >= 0 else days[-1]


def _weekday(hit: RuleMatch, setting: Setting) -> date:
    """A bare "Friday" is never today, "this Friday" may be, and "next Friday" is in next week."""
    today, weekday, shift = setting.now.date(), hit["weekday"], hit.get("week_shift")
    behind = (today.weekday() - weekday) % 7
    if "latest" in hit:
        return today - timedelta(behind or 7)
    if shift:
        return _monday(today, shift) + timedelta(weekday)
    if setting.changed and shift is None and "after_next" not in hit and not setting.looks_back:
        same_week = _monday(setting.changed, 0) + timedelta(weekday)
        if same_week > today:
            return same_week
    at_least = 0 if shift == 0 else 7
    if setting.looks_back:
        return today - timedelta(behind or at_least)
    return today + timedelta((-behind % 7 or at_least) + 7 * ("after_next" in hit))


def _edge_of_month(hit: RuleMatch, setting: Setting) -> date:
    today, day = setting.now.date(), 31 if hit["edge"] == "last" else 1
    if "month" not in hit:
        shift = hit.get("month_shift", int(day < today.day and not setting.looks_back))
        return today + relativedelta(months=shift, day=day)
    if hit["month"] == today.month and _year(hit, setting) is None:
        return today + relativedelta(day=day)
    return _calendar_day(hit, setting, hit["month"], 1) + relativedelta(day=day)


def _monday(day: date, weeks_on: int) -> date:
    return day + timedelta(weeks=weeks_on, days=-day.weekday())
