"""A booked call as an iCalendar file."""

from datetime import datetime
from urllib.parse import quote

from icalendar import Calendar, Event, vCalAddress

from .diary import Settings


def invitation(
    settings: Settings,
    *,
    key: str,
    start: datetime,
    now: datetime,
    summary: str,
    email: str,
    amended_at: datetime | None = None,
    is_cancelled: bool = False,
) -> bytes:
    """Its times are in UTC, which every calendar shows in its reader's own zone."""
    event = Event()
    # With the same UID, a calendar updates its event rather than adding a second.
    event.add("uid", f"{key}@{settings.host.rpartition('@')[2]}")
    if amended_at:
        # A calendar takes the highest number, which must fit in 31 bits.
        event.add("sequence", int(amended_at.timestamp()) // 4)
    if is_cancelled:
        event.add("status", "CANCELLED")
    event.add("dtstamp", now)
    event.add("dtstart", start)
    event.add("dtend", start + settings.length)
    event.add("summary", summary)
    event.add("organizer", vCalAddress(f"mailto:{settings.host}"))
    event.add("attendee", vCalAddress(f"mailto:{quote(email, safe='@+')}"))

    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Towpath//Concierge//EN")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
