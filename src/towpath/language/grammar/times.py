"""Times of day, and the moment that a day and a time make together."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta

from towpath.core.model.spec import Item
from towpath.language.grammar import zones
from towpath.language.grammar.numerals import numeral
from towpath.language.grammar.rules import Found, RuleMatch, Setting, hits, pattern
from towpath.language.text.lexicon import blank, is_spaced, words

DAY, NOON = 24 * 60, 12 * 60
PLAIN_FROM = 9
"""From this hour on, people who write minutes and no "pm" mean the 24-hour clock."""


def find(folded: str, setting: Setting) -> Iterator[Found]:
    hints = {tuple(hit["hint"]) for hit in hits("hint", blank(folded, words("idiom")))}
    hint = hints.pop() if len(hints) == 1 else None
    for hit in hits("timestamp", folded):
        yield hit.found("datetime", hit.match[0].upper())
    for hit in hits("moment_answer", folded) if setting.asked == "datetime" else ():
        yield hit.found("datetime", setting.now.isoformat("T", "minutes"))
    names = ["time", "time_answer"] if setting.asked == "time" else ["time"]
    found, clocks = [], blank(folded, pattern("not_a_time"))
    for hit in (hit for name in names for hit in hits(name, clocks)):
        try:
            found.append(_from_now(hit, setting) if "clock_unit" in hit else _read(hit, hint))
        except ValueError:
            found.append(hit.found("time", cause="time"))
    yield from zones.attach(folded, found)


def _from_now(hit: RuleMatch, setting: Setting) -> Found:
    halves = sum(each in hit for each in ("half", "half_only", "half_more"))
    minutes = (hit.get("count", 0) + halves / 2) * hit["clock_unit"] + hit.get("more_minutes", 0)
    moment = setting.now.astimezone(UTC) + timedelta(minutes=-minutes if "ago" in hit else minutes)
    return hit.found("datetime", moment.astimezone(setting.now.tzinfo).isoformat("T", "minutes"))


def _read(hit: RuleMatch, hint: Sequence[int] | None) -> Found:
    if "vague" in hit:
        return hit.found("time", cause="vague")
    if "named_time" in hit:
        return hit.found("time", _clock(hit["named_time"] * 60 + _minutes_on(hit)))
    if pair := _pair_of_hours(hit):
        either = [each for hour in pair for each in _at(hit, hour, hint).readings]
        return hit.found("time", *either, cause="several")
    return _at(hit, int(hit["hour"]), hint)


def _pair_of_hours(hit: RuleMatch) -> tuple[int, int] | None:
    """两三点 is two or three o'clock, though its digits would spell 23."""
    written = hit.match["hour"]
    if len(written) != 2 or is_spaced(written):
        return None
    first, second = (int(numeral(digit, hit.locale)) for digit in written)
    return (first, second) if first and second == first + 1 else None


def _at(hit: RuleMatch, hour: int, hint: Sequence[int] | None) -> Found:
    minute = int(hit.get("minute", 0))
    if hour > 24 or minute > 59 or (hour == 24 and minute):
        raise ValueError(hit.match[0])
    minutes = hour * 60 + _minutes_on(hit)
    halves = [minutes % NOON, minutes % NOON + NOON]
    # A word elsewhere in the sentence settles only what the time itself leaves open.
    settled = hit.match["hour"].startswith("0") or (hour == 12 and hint and hint[1] <= 24)

    if hour > 12 or hour == 0:
        readings = [minutes]
    elif window := hit.get("part", None if settled else hint):
        early, late = (edge * 60 for edge in window)
        readings = [m for m in halves if early <= m < late or m + DAY < late] or halves
    elif settled or hour == 12 or _reads_as_written(hit, hour):
        readings = [minutes]
    else:
        readings = halves
    cause = "half_of_day" if len(readings) > 1 else None
    return hit.found("time", *map(_clock, readings), cause=cause)


def _minutes_on(hit: RuleMatch) -> int:
    """From the hour that is named. Those of "halb drei" count back, as those of "ten to" do."""
    offset = hit.get("fraction", 0) + hit.get("offset_minutes", 0)
    way = hit.get("direction", hit.get("onwards", 1))
    return int(hit.get("minute", 0) + offset * way + hit.get("short_of", 0))


def _reads_as_written(hit: RuleMatch, hour: int) -> bool:
    is_marked = "clock" in hit and hit.match["hour"].isdigit()
    return hour >= PLAIN_FROM and (":" in hit.match[0] or is_marked)


def _clock(minutes: int) -> str:
    return f"{minutes % DAY // 60:02}:{minutes % 60:02}"


def moments(
    day: Item, clock: Item, zone: str | None, now: datetime
) -> tuple[tuple[str, ...], str | None]:
    """`zoneinfo` accepts a time that the clocks skip or repeat, so both folds are compared."""
    naive = datetime.combine(date.fromisoformat(str(day)), time.fromisoformat(str(clock)))
    first = naive.replace(tzinfo=zones.named(zone) if zone else now.tzinfo)
    second = first.replace(fold=1)
    if first.utcoffset() == second.utcoffset():
        return (first.isoformat(),), None
    if first.timestamp() > second.timestamp():
        return (), "skipped_time"
    return (first.isoformat(), second.isoformat()), "repeated_time"
