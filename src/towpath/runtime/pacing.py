"""Long messages take turns to start, so that a few of them cannot keep a short one waiting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from towpath.runtime.pools import LONG_FROM

GAP_SECONDS, MOST_WAIT = 0.5, 3


class Pacer:
    def __init__(self) -> None:
        self._under_way, self._last_start = 0, 0.0

    @asynccontextmanager
    async def turn(self, text: str) -> AsyncIterator[None]:
        """Only the start waits, so one that hangs on a model or a handler holds up no other."""
        if len(text) < LONG_FROM:
            yield
            return
        due = self._last_start + GAP_SECONDS - monotonic()
        # However many one client sends, another's waits only so long.
        wait = min(max(due, 0), MOST_WAIT) if self._under_way else 0
        self._last_start = monotonic() + wait
        self._under_way += 1
        try:
            await asyncio.sleep(wait)
            yield
        finally:
            self._under_way -= 1
