"""The owner's diary: which times can be booked, and why another cannot.

Every moment here is in UTC, since Python adds and compares local times by the wall clock, which
is wrong on the days that the clocks change.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

TICK_MINUTES = 5
"""A call claims each tick that it covers, so no two overlap even after the hours are changed."""
TICK = timedelta(minutes=TICK_MINUTES)

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Obstacle = Literal["past", "too_soon", "too_far", "closed", "off_step", "taken"]


def _checked(span: tuple[time, time]) -> tuple[time, time]:
    if span[0] >= span[1] or span[0].minute % TICK_MINUTES:
        raise ValueError(f"hours start on a multiple of {TICK_MINUTES} minutes, and end later")
    return span


Span = Annotated[
    tuple[time, time],
    BeforeValidator(lambda written: [part.strip().zfill(5) for part in str(written).split("-")]),
    AfterValidator(_checked),
]


class Settings(BaseModel, frozen=True):
    """`settings` in app.yaml."""

    host: str
    timezone: ZoneInfo
    hours: dict[Weekday, list[Span]]
    call_minutes: int = Field(gt=0, multiple_of=TICK_MINUTES)
    notice_hours: float = Field(ge=0)
    horizon_days: int = Field(gt=0)

    @property
    def length(self) -> timedelta:
        return timedelta(minutes=self.call_minutes)

    def starts_on(self, day: date) -> Iterator[datetime]:
        """`day` is the owner's."""
        for span in self.hours.get(get_args(Weekday)[day.weekday()], []):
            start, end = (datetime.combine(day, at, self.timezone).astimezone(UTC) for at in span)
            while start + self.length <= end:
                yield start
                start += self.length

    def ticks(self, start: datetime) -> list[str]:
        """The names that a call claims, earliest first."""
        count = self.length // TICK
        return [f"call/{start + n * TICK:%Y-%m-%dT%H:%MZ}" for n in range(count)]


@dataclass(frozen=True)
class Diary:
    settings: Settings
    now: datetime
    claimed: Collection[str] = ()

    def free(self) -> list[datetime]:
        """Earliest first."""
        today = self.now.astimezone(self.settings.timezone).date()
        days = (today + timedelta(days=n) for n in range(self.settings.horizon_days + 1))
        starts = {start for day in days for start in self.settings.starts_on(day)}
        return sorted(start for start in starts if not self.obstacle(start))

    def obstacle(self, start: datetime) -> Obstacle | None:
        settings = self.settings
        if start < self.now:
            return "past"
        if start < self.now + timedelta(hours=settings.notice_hours):
            return "too_soon"
        if start > self.now + timedelta(days=settings.horizon_days):
            return "too_far"
        starts = list(settings.starts_on(start.astimezone(settings.timezone).date()))
        if start not in starts:
            in_hours = any(each < start < each + settings.length for each in starts)
            return "off_step" if in_hours else "closed"
        return "taken" if any(tick in self.claimed for tick in settings.ticks(start)) else None
