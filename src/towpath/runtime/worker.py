"""Runs confirmed specs, at least once each.

A job is leased, and the lease is renewed while its action runs. If the process dies, the lease runs
out and the job is taken again, with the same key.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from towpath.core.commands import Delivery, Failed, Succeeded
from towpath.core.plan import Scene
from towpath.core.results import Outcome, present
from towpath.runtime import handlers
from towpath.store import jobs
from towpath.store.conversations import NotFound
from towpath.store.database import Database, DatabaseError
from towpath.store.jobs import Job

AT_ONCE = 32
LEASE_SECONDS = 9.0
POLL_SECONDS = 0.5
ACTION_SECONDS = 600
BACKOFF_SECONDS = (0.5, 2.0)
"""An action that raises is tried once more after each of these."""
MOST_ATTEMPTS = 6
"""Counts the attempts that died with their process, so that one job cannot kill it for ever."""
GRACE_SECONDS = 5

log = logging.getLogger(__name__)


class Worker:
    def __init__(
        self,
        database: Database,
        scene_of: Callable[[str], Awaitable[Scene]],
        deliver: Callable[[Job, Delivery, str | None], Awaitable[None]],
    ) -> None:
        self._database, self._scene_of, self._deliver = database, scene_of, deliver
        self._threads = ThreadPoolExecutor(AT_ONCE, "towpath-action")
        self._running: dict[str, asyncio.Task[None]] = {}
        self._wake = asyncio.Event()
        self._loop = asyncio.create_task(self._work())

    def wake(self) -> None:
        self._wake.set()

    async def close(self) -> None:
        self._loop.cancel()
        if running := list(self._running.values()):
            await asyncio.wait(running, timeout=GRACE_SECONDS)
        for task in running:
            task.cancel()
        await asyncio.gather(self._loop, *running, return_exceptions=True)
        self._threads.shutdown(wait=False)

    async def _work(self) -> None:
        while True:
            self._wake.clear()
            try:
                free = AT_ONCE - len(self._running)
                for job in await self._database.run(jobs.lease, free, LEASE_SECONDS):
                    if job.key not in self._running:
                        self._running[job.key] = asyncio.create_task(self._run(job))
            except DatabaseError as error:
                log.warning("Cannot look for jobs: %s", error)
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._wake.wait()

    async def _run(self, job: Job) -> None:
        renewing = asyncio.create_task(self._renew(job))
        try:
            delivery, error = await self._attempt(job)
            if delivery is None:
                renewing.cancel()
                await self._database.run(jobs.postpone, job.key, BACKOFF_SECONDS[job.attempt - 1])
            else:
                await self._deliver(job, delivery, error)
        except NotFound:
            log.info("The conversation of job %s was erased", job.key)
        except Exception:
            log.exception("Job %s was not delivered, and will run again", job.key)
        finally:
            renewing.cancel()
            del self._running[job.key]
            self.wake()

    async def _attempt(self, job: Job) -> tuple[Delivery | None, str | None]:
        """What to deliver, or None to try again; and the error to record."""
        scene = await self._scene_of(job.conversation)
        task, draft = scene.app.tasks.get(job.spec.task), scene.state.draft
        if not (task and task.action and draft and draft.fingerprint == task.fingerprint):
            return Failed(), "the task changed after it was confirmed"
        if job.attempt > MOST_ATTEMPTS:
            return Failed(), "the action never finished"
        context = handlers.context(scene, job.conversation, self._database, job.key)
        try:
            returned = await handlers.call(
                task.action, job.spec, context, self._threads, ACTION_SECONDS
            )
        except handlers.Reopen as reopen:
            return handlers.reopened(reopen, context.language), None
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if self._running[job.key].cancelling():
                raise
            log.exception("The action of %s failed on attempt %d", task.name, job.attempt)
            return Failed() if job.attempt > len(BACKOFF_SECONDS) else None, repr(error)
        try:
            outcome = present(returned)
            outcome.model_dump_json()
        except Exception as error:
            # The work is done. Running it again would not make its result any easier to show.
            log.exception("The result of %s cannot be shown", task.name)
            return Succeeded(Outcome()), repr(error)
        return Succeeded(outcome), None

    async def _renew(self, job: Job) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 3)
            with suppress(DatabaseError):
                await self._database.run(jobs.postpone, job.key, LEASE_SECONDS)
