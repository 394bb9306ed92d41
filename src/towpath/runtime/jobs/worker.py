"""Runs confirmed specs, at least once each.

A job is leased, and the lease is renewed while its action runs. If the process dies, the lease runs
out and the job is taken again, with the same key.
"""

import asyncio
import logging
import time
from contextlib import suppress

from towpath.core.model.context import TurnContext
from towpath.runtime import redact, telemetry
from towpath.runtime.jobs.attempt import Attempt, attempt
from towpath.runtime.services import Services
from towpath.runtime.turn.commit import AlreadyRecorded
from towpath.runtime.turn.pipeline import take_turn
from towpath.runtime.turn.sources import FromServer
from towpath.store import jobs
from towpath.store.conversations import NotFound
from towpath.store.database import DatabaseError
from towpath.store.jobs import Job

LEASE_SECONDS = 9.0
POLL_SECONDS = 0.5
GRACE_SECONDS = 5
AT_ONCE, SLOW_SECONDS = 32, 2
"""A job that has run for longer no longer counts, or hung ones would keep all others waiting."""

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, services: Services) -> None:
        self._services, self._database, self._wake = services, services.database, services.job_added
        self._running: dict[str, asyncio.Task[None]] = {}
        self._began: dict[str, float] = {}
        self._loop = asyncio.create_task(self._work())

    async def close(self) -> None:
        self._loop.cancel()
        if running := list(self._running.values()):
            await asyncio.wait(running, timeout=GRACE_SECONDS)
        for task in running:
            task.cancel()
        await asyncio.gather(self._loop, *running, return_exceptions=True)

    async def _work(self) -> None:
        while True:
            self._wake.clear()
            try:
                recent = time.monotonic() - SLOW_SECONDS
                free = max(AT_ONCE - sum(each > recent for each in self._began.values()), 0)
                for job in await self._database.run(jobs.lease, free, LEASE_SECONDS):
                    if job.key not in self._running:
                        self._began[job.key] = time.monotonic()
                        self._running[job.key] = asyncio.create_task(self._run(job))
            except DatabaseError as error:
                log.warning("Cannot look for jobs: %s", error)
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._wake.wait()

    async def _run(self, job: Job) -> None:
        renewing = asyncio.create_task(self._renew(job))
        try:
            known = {"conversation": job.conversation, "key": job.key, "task": job.spec.task}
            with telemetry.observed("job", **known, attempt=job.attempts) as facts:
                made = await attempt(self._services, job)
                facts["outcome"] = made.change.status
            if made.change.status == "pending":
                # A renewal would overwrite the moment of the next try.
                renewing.cancel()
            await self._record(job, made)
        except NotFound:
            log.info("The conversation of job %s was erased", job.key)
        except Exception as error:
            what = f"Job {job.key} was not delivered, and will run again"
            redact.failure(log, what, error, self._services.app)
        finally:
            renewing.cancel()
            del self._running[job.key], self._began[job.key]
            self._wake.set()

    async def _record(self, job: Job, made: Attempt) -> None:
        def is_untold(context: TurnContext) -> bool:
            # Another process may have told the visitor already.
            return context.state.phase == "running" or not job.awaited

        if made.result is None:
            await self._database.run(jobs.record, job, made.change)
            return
        source = FromServer(made.result, is_untold, (job, made.change))
        with suppress(AlreadyRecorded):
            await take_turn(self._services, job.conversation, source)

    async def _renew(self, job: Job) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 3)
            with suppress(DatabaseError):
                await self._database.run(jobs.postpone, job.key, LEASE_SECONDS)
