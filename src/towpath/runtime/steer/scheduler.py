"""Considers a ghost after each turn, in a task that no turn ever waits for."""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import replace

from towpath.core.model.context import TurnContext
from towpath.core.model.waypoint_progress import OfferedGhost
from towpath.core.steer import policy
from towpath.core.steer.policy import Silence
from towpath.core.turn import Turn
from towpath.locales import scope
from towpath.runtime import redact
from towpath.runtime.loaded_app import LoadedApp
from towpath.runtime.pools import Pool
from towpath.runtime.steer import choose
from towpath.store import ghosts
from towpath.store.database import Database, DatabaseError

SECONDS = 20

log = logging.getLogger(__name__)


class GhostScheduler:
    def __init__(self, database: Database, threads: Pool) -> None:
        self._database, self._threads = database, threads
        self._tasks: set[asyncio.Task[None]] = set()
        self._latest: dict[
            str, tuple[asyncio.Task[None], asyncio.Task[OfferedGhost | Silence]]
        ] = {}
        self._interruption = policy.LATE

    def consider(
        self, loaded_app: LoadedApp, conversation: str, context: TurnContext, turn: Turn
    ) -> None:
        """`context` is the one that the turn was decided in."""
        self.cancel(conversation)
        if context.grant.snapshot.steers:
            chooser = choose.GhostChooser(
                loaded_app, replace(context, state=turn.state), turn, self._threads
            )
            deciding = asyncio.create_task(_outcome(chooser))
            task = asyncio.create_task(self._record(conversation, chooser, deciding))
            self._latest[conversation] = task, deciding
            self._tasks.add(task)
            task.add_done_callback(lambda _: self._forget(conversation, task))

    def cancel(self, conversation: str) -> None:
        """The next message has come, so a ghost that is still on its way is dropped."""
        if conversation in self._latest:
            self._latest[conversation][1].cancel()

    async def settled(self, conversation: str, seconds: float | None = None) -> None:
        if conversation in self._latest:
            await asyncio.wait([self._latest[conversation][0]], timeout=seconds)

    async def close(self, seconds: float) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        self._interruption = policy.STOPPED
        for conversation in self._latest:
            self.cancel(conversation)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, conversation: str, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if conversation in self._latest and self._latest[conversation][0] is task:
            del self._latest[conversation]

    async def _record(
        self,
        conversation: str,
        chooser: choose.GhostChooser,
        deciding: asyncio.Task[OfferedGhost | Silence],
    ) -> None:
        await asyncio.wait([deciding])
        number = chooser.turn.number
        outcome = self._interruption if deciding.cancelled() else deciding.result()
        hook = outcome.hook if isinstance(outcome, OfferedGhost) else ""
        hook, trace = redact.masked([hook, {**chooser.trace}], chooser.context, chooser.turn.state)
        if isinstance(outcome, OfferedGhost):
            outcome = outcome.but(id=f"g{number}-{secrets.token_hex(4)}", hook=hook)
        with suppress(DatabaseError):
            await self._database.run(ghosts.record, conversation, number, outcome, trace)


async def _outcome(chooser: choose.GhostChooser) -> OfferedGhost | Silence:
    context, turn = chooser.context, chooser.turn
    if context.grant.held_out:
        return policy.HELD_OUT
    try:
        with scope.reading(context.app, context.state.language):
            if turn.number == 0:
                return choose.opening(context) or policy.NOTHING_SAID
            candidates = policy.candidates(context.app, context.grant, turn)
            if isinstance(candidates, Silence):
                return candidates
            return await asyncio.wait_for(chooser.decide(candidates), SECONDS)
    except TimeoutError:
        return Silence("the policy took too long")
    except Exception as error:
        redact.failure(log, "The ghost policy failed", error, context.app)
        return Silence("the policy failed")
