"""What a scenario can expect of an interview, beside what the interview holds."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date
from typing import Any

from towpath.core.model.spec import Event, Finding, Leader, Spec
from towpath.core.view import Message
from towpath.proving.scenarios import Expected


def compared(
    expected: Expected, spec: Spec | None, message: Message
) -> Iterator[tuple[str, Any, Any]]:
    """Each key that is given, with what it expects and what happened."""
    held = _held(spec, message)
    for key, leader in (("leader", next(iter(held.leaders), None)), ("adopted", held.adopted)):
        if key in expected.model_fields_set:
            wanted = getattr(expected, key)
            yield key, wanted, leader and _name(leader, wanted)
    for key, given, count in (
        ("answers", expected.answers, len(held.answers)),
        ("events", expected.events, len(held.events)),
    ):
        if isinstance(given, int):
            yield key, given, count
    if isinstance(expected.answers, dict):
        for probe, answer in expected.answers.items():
            yield f"answers.{probe}", answer, held.answers.get(probe)
    if isinstance(expected.events, dict):
        events = sorted(held.events, key=lambda event: event.start)
        for topic, periods in expected.events.items():
            told = [_period(event) for event in events if event.topic == topic]
            yield f"events.{topic}", periods, told or None


def _held(spec: Spec | None, message: Message) -> Finding:
    """The finding, or what it would be if the interview ended here."""
    picture = message.picture
    if spec and spec.finding:
        return spec.finding
    if picture is None:
        return Finding()
    return Finding(
        adopted=picture.adopted,
        leaders=picture.leaders,
        answers={line.id: line.answer for line in picture.answers if line.answer},
        events=[line.event for line in picture.events if line.event],
    )


def _name(leader: Leader, wanted: str | None) -> str:
    """An id may be a moment or a number, so the label serves as well."""
    return leader.label if wanted == leader.label else leader.id


def _period(event: Event) -> str:
    """As exact as it was told: 2016, 2016-09, 2016-09-05, or two of them around `..`."""
    start, end = event.start, event.end
    whole_months = start.day == 1 and end.day == monthrange(end.year, end.month)[1]
    whole_years = whole_months and (start.month, end.month) == (1, 12)
    shape = "%Y" if whole_years else "%Y-%m" if whole_months else "%Y-%m-%d"
    return "..".join(dict.fromkeys(date.strftime(day, shape) for day in (start, end)))
