"""Limits on what one client may do in a minute. They are counted in the database."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from towpath.runtime import telemetry
from towpath.runtime.access import hashed
from towpath.runtime.refusals import Denied, TooFast
from towpath.runtime.troubles import HOUR, Troubles
from towpath.store import counters
from towpath.store.database import Database

SWITCH = "TOWPATH_RATE_LIMITS"
MINUTE = 60
SHARED = (
    "All visitors share one rate limit, because a proxy does not name them. "
    "Have it send X-Forwarded-For, and give its address with --proxies."
)
MOST_GUESSES = 10
MOST_REMEMBERED = 10_000
PREPAID = 0.05
"""The share of a limit that a process counts in advance, at a client's first request of a minute.

Most visitors send no more than that, so they cost one write a minute. No client ever gets more
than the limit. One that moves to another process may get up to this share less.
"""

log = logging.getLogger(__name__)


def are_off() -> bool:
    return os.environ.get(SWITCH, "").strip().lower() == "off"


class RateLimits:
    """A client is named by its address. One that is None has no limit."""

    def __init__(self, database: Database, troubles: Troubles) -> None:
        self._database, self._troubles = database, troubles
        self._shared_until = 0.0
        self._barred: dict[str, float] = {}
        self._prepaid: dict[str, tuple[int, float]] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def count(self, client: str | None, what: str, most: int) -> None:
        """Raises `TooFast`."""
        if (name := _name(client, what)) is None:
            return
        # One at a time, so that requests that come together use what the first has prepaid.
        async with self._locks.setdefault(name, asyncio.Lock()):
            left, until = self._prepaid.pop(name, (0, 0))
            if left and time.time() < until:
                self._prepaid[name] = left - 1, until
            else:
                await self._count(name, what, most, int(PREPAID * most))

    @asynccontextmanager
    async def guessing(self, client: str | None, what: str) -> AsyncIterator[None]:
        """Only a wrong code or password counts. Each is counted first, so a burst gains nothing."""
        if (name := _name(client, what)) is None:
            yield
            return
        # One at a time, or a roomful of people with right codes would look like a burst.
        async with self._locks.setdefault(name, asyncio.Lock()):
            until, is_wrong = await self._count(name, f"wrong {what}", MOST_GUESSES), False
            try:
                yield
            except Denied as denied:
                is_wrong = denied.cause == "unknown"
                raise
            finally:
                if not is_wrong:
                    await self._database.run(counters.correct, name, -1, until)

    def note_shared(self) -> None:
        """Every visitor seems to be one client. The log says so once an hour, and the console."""
        if time.time() >= self._shared_until:
            self._shared_until = time.time() + HOUR
            log.warning("%s", SHARED)
            self._troubles.note(SHARED)

    async def _count(self, name: str, what: str, most: int, extra: int = 0) -> float:
        # A flood is refused from memory, and costs the database nothing.
        if (until := self._barred.get(name, 0)) <= time.time():
            ends = time.time() + MINUTE
            count, until = await self._database.run(counters.add, name, 1, ends, extra)
            if extra and until == ends:
                _remember(self._prepaid, name, (extra, until))
            if count <= most:
                return until
            _remember(self._barred, name, until)
        telemetry.refusals.add(1, {"towpath.limit": what})
        message = f"Too many {what}: the limit is {most} a minute. Wait, and try again."
        raise TooFast(message, until - time.time())


def _remember(known: dict[str, Any], name: str, value: object) -> None:
    if len(known) >= MOST_REMEMBERED:
        known.clear()
    known[name] = value


def _name(client: str | None, what: str) -> str | None:
    return client and hashed(f"{what}:{client}")
