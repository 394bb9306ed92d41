"""The minutes in which the birth may lie. They are counted in UTC, and shown in local time."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cached_property

from .clocks import MINUTE, folds, offset_of

MARGINS = {"record": 2, "family": 15, "roughly": 60}
"""Minutes on either side of a stated time."""
PARTS = {
    "small_hours": (-1, 4),
    "early_morning": (4, 8),
    "morning": (8, 12),
    "midday": (11, 13),
    "afternoon": (12, 18),
    "evening": (18, 23),
    "night": (23, 28),
    "daytime": (6, 18),
    "nothing": (0, 24),
}
"""Hours from the start of the birth date. Two nights touch that date, so each has a name."""


@dataclass(frozen=True)
class Window:
    day: date
    """The birth date, by the local calendar."""
    start: datetime
    minutes: int
    zone: tzinfo

    def utc(self, minute: int) -> datetime:
        return self.start + minute * MINUTE

    def offset(self, minute: int) -> timedelta:
        return offset_of(self.utc(minute).astimezone(self.zone))

    def local(self, minute: int) -> datetime:
        return self.utc(minute).astimezone(timezone(self.offset(minute)))

    @cached_property
    def is_steady(self) -> bool:
        """Whether the clocks ran through it without a change."""
        return self.offset(0) == self.offset(self.minutes - 1)


def middle(day: date, known: str, clock: time | None) -> datetime:
    """The clock's reading at the centre of the window."""
    if known in MARGINS and clock is not None:
        return datetime.combine(day, clock)
    return datetime.combine(day, time()) + timedelta(hours=sum(PARTS[known]) / 2)


def around(
    day: date, known: str, clock: time | None, zone: tzinfo, offset: timedelta | None = None
) -> Window:
    """`offset` is the person's own. It picks one of the zone's folds, or overrules the zone."""
    centre = middle(day, known, clock)
    if offset is not None and offset not in folds(centre, zone):
        zone = timezone(offset)
    if known in MARGINS:
        stated = centre - (folds(centre, zone)[0] if offset is None else offset)
        start, end = stated - MARGINS[known] * MINUTE, stated + (MARGINS[known] + 1) * MINUTE
    else:
        edges = (datetime.combine(day, time()) + timedelta(hours=hour) for hour in PARTS[known])
        start, end = (edge - folds(edge, zone)[0] for edge in edges)
    return Window(day, start.replace(tzinfo=UTC), (end - start) // MINUTE, zone)
