"""A `datetime` slot with looked-up options: too many to list, and typed rather than named."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby, islice

from towpath.core.model.slots import Slot
from towpath.core.model.values import canonical

MOST_SHOWN, MOST_DAYS = 6, 3
RANGES = ("needs_time", "needs_day", "vague")
"""Doubts that are no mistake here: "tomorrow morning" says which times to show."""


def times(slot: Slot, now: datetime) -> list[str]:
    """Those on offer, earliest first, as the visitor's clock shows them."""
    offered = {str(canonical(slot, option.id, now)) for option in slot.options}
    return sorted(offered, key=datetime.fromisoformat)


def sample(offered: Sequence[str]) -> tuple[str, ...]:
    """A few, spread over the first days. The first six alone would all be in one morning."""
    by_day = groupby(offered, lambda moment: moment[:10])
    days = [list(own) for _, own in islice(by_day, MOST_DAYS)]
    each = MOST_SHOWN // max(len(days), 1)
    spread = (day[len(day) * (2 * n + 1) // (2 * each)] for day in days for n in range(each))
    return tuple(dict.fromkeys(spread))
