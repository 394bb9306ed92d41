"""Reads "tomorrow morning", "next week" or "3pm" as the times on offer that lie within it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from towpath.core.model.spec import Item
from towpath.core.narrow import time_options
from towpath.language.grammar import Found
from towpath.language.grammar.rules import RuleMatch, hits
from towpath.language.text import lexicon
from towpath.language.text.mentions import Offer, Sentence
from towpath.locales import scope
from towpath.locales.patterns import tables

WHOLE_DAY = (0, 24)


def with_part_of_day(sentence: Sentence, finds: list[Found], *, expected: bool) -> list[Found]:
    """The grammar finds "morning" only where it was told to expect a time."""
    if any(each.type != "date" for each in finds) or not (finds or expected):
        return finds
    parts = [hit.found("time", cause="vague") for hit in _hints(sentence)[:1]]
    return sorted([*finds, *parts], key=lambda each: (each.start, each.end))


def among_shown(sentence: Sentence, found: Found, shown: Sequence[Item]) -> Found:
    """While next week's times are shown, a bare "Wednesday" is next week's."""
    word = sentence.folded[found.start : found.end]
    if not (found.readings and any(word in tables(each)["weekday"] for each in scope.applying())):
        return found
    weekday = date.fromisoformat(str(found.readings[0])).weekday()
    days = {str(each)[:10] for each in shown}
    same = [day for day in days if date.fromisoformat(day).weekday() == weekday]
    return replace(found, readings=(same[0],)) if len(same) == 1 else found


def within(
    sentence: Sentence,
    parts: Sequence[Found],
    about: str | None,
    on_offer: Sequence[str],
    now: datetime,
) -> Offer | None:
    """`about` is the day, time or moment under discussion. None if the words narrow nothing."""
    said = {part.type: [str(each) for each in part.readings] for part in parts}
    days = said.get("date", [about[:10]] if about and "-" in about else [])
    clocks, (early, late) = said.get("time"), _hours(sentence)
    if not (days or clocks or (early, late) != WHOLE_DAY):
        return None
    inside = [
        each
        for each in on_offer
        if (each[:10] in days or not days)
        and (each[11:16] in clocks if clocks else early <= int(each[11:13]) < late)
    ]
    if not inside:
        return _stand_in(days, clocks[-1] if clocks else f"{(early + late) // 2:02}:00", now)
    shown = time_options.sample(inside)
    if len(days) == 1:
        return Offer(shown, "needs_time", known=days[0])
    if len(offered := {each[11:16] for each in inside}) == 1:
        return Offer(shown, "needs_day", known=offered.pop())
    return Offer(shown, "vague")


def _hints(sentence: Sentence) -> list[RuleMatch]:
    return list(hits("hint", lexicon.blank(sentence.folded, lexicon.words("idiom"))))


def _hours(sentence: Sentence) -> tuple[int, int]:
    hints = {tuple(hit["hint"]) for hit in _hints(sentence)}
    early, late = hints.pop() if len(hints) == 1 else WHOLE_DAY
    return early, min(late, 24)


def _stand_in(days: Sequence[str], clock: str, now: datetime) -> Offer:
    """One moment of a range with nothing on offer. The check refuses it, and says why."""
    day = datetime.fromisoformat(days[0]) if days else now + timedelta(days=1)
    moment = datetime.combine(day.date(), time.fromisoformat(clock), now.tzinfo)
    if moment.date() == now.date():
        moment = max(moment, now + timedelta(minutes=1))
    return Offer((moment.isoformat(timespec="minutes"),))
