"""What a clock's reading meant in UTC. `zoneinfo` accepts skipped and repeated times silently."""

import re
from datetime import datetime, timedelta, tzinfo

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)
EARLIEST, LATEST = timedelta(hours=-12), timedelta(hours=14)
WRITTEN = re.compile(r"(?:UTC|GMT) ?([+−-]) ?(\d\d?)(?::?([0-5]\d))?", re.IGNORECASE)


def offset_of(moment: datetime) -> timedelta:
    """To the minute. The local mean times of the past have seconds, which no record kept."""
    return round((moment.utcoffset() or timedelta()) / MINUTE) * MINUTE


def folds(reading: datetime, zone: tzinfo) -> tuple[timedelta, timedelta]:
    """The offsets before and after a change of the clocks at this reading.

    They are equal if there was none. If the first is less, the reading was skipped, and if it is
    more, repeated.
    """
    before, after = (offset_of(reading.replace(tzinfo=zone, fold=fold)) for fold in (0, 1))
    return before, after


def standard(reading: datetime, zone: tzinfo) -> timedelta:
    """The offset without summer time."""
    moment = reading.replace(tzinfo=zone)
    return offset_of(moment) - _saving(moment)


def summer(reading: datetime, zone: tzinfo) -> timedelta | None:
    """The offset with summer time. None unless it was in force, or began or ended just then."""
    moments = (reading.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    return next((offset_of(moment) for moment in moments if _saving(moment)), None)


def _saving(moment: datetime) -> timedelta:
    # Ireland's winter may be recorded as a negative summer time, and its summer as none.
    winter = min(moment.replace(month=1, day=15).dst() or timedelta(), timedelta())
    return max((moment.dst() or timedelta()) - winter, timedelta())


def show(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // MINUTE, 60)
    return f"UTC{'-' if offset < timedelta() else '+'}{hours:02}:{minutes:02}"


def read(text: str) -> timedelta | None:
    """None unless it is an offset that clocks keep somewhere."""
    if not (match := WRITTEN.fullmatch(text.strip())):
        return None
    size = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
    offset = size if match[1] == "+" else -size
    return offset if EARLIEST <= offset <= LATEST else None
