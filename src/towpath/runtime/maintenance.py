"""Background work: brings summaries up to date, and erases conversations past retention."""

import asyncio
import logging
import math
import time
from contextlib import suppress

from towpath.runtime import redact
from towpath.runtime.services import Services
from towpath.store import chats, conversations, counters, summaries
from towpath.store.database import Database

PAUSE_SECONDS = 30
ROUND_SECONDS = 3
BATCH = 50
DAY = 86400

log = logging.getLogger(__name__)


def catch_up(database: Database, seconds: float = math.inf) -> int:
    """Returns how many conversations are still to be counted when the time is up."""
    deadline, stale = time.monotonic() + seconds, database.read_snapshot(summaries.stale)
    while stale and time.monotonic() < deadline:
        database.run_blocking(
            summaries.keep, database.read_snapshot(summaries.derive, stale[:BATCH])
        )
        del stale[:BATCH]
    return len(stale)


class Maintenance:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._closing = asyncio.Event()
        self._loop = asyncio.create_task(self._work())

    async def close(self) -> None:
        self._closing.set()
        await self._loop

    async def _work(self) -> None:
        left, counts = 0, False
        while not self._closing.is_set():
            try:
                await self._expire()
                if not self._services.database.is_purged:
                    await asyncio.to_thread(self._services.database.purge)
                if counts:
                    await self._services.database.run(counters.sweep)
                    await self._services.database.run(chats.sweep)
                    left = await asyncio.to_thread(catch_up, self._services.database, ROUND_SECONDS)
            except Exception as error:
                redact.failure(
                    log, "Maintenance failed, and will be tried again", error, self._services.app
                )
            # The first round counts nothing, so that a short-lived engine pays nothing for it.
            counts = True
            with suppress(TimeoutError):
                async with asyncio.timeout(ROUND_SECONDS if left else PAUSE_SECONDS):
                    await self._closing.wait()

    async def _expire(self) -> None:
        if (days := self._services.app.retention_days) is None:
            return
        database, total = self._services.database, 0
        while erased := await database.run(conversations.expire, time.time() - days * DAY, BATCH):
            total += erased
        if total:
            await asyncio.to_thread(database.purge)
            log.info("Erased %d conversations that were older than %g days.", total, days)
