"""Considers a ghost after each turn, in a task that no turn ever waits for."""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import replace

from towpath.core import steering
from towpath.core.ledger import Showing
from towpath.core.plan import Scene
from towpath.core.steering import Silence
from towpath.core.turn import Turn
from towpath.runtime import policy
from towpath.runtime.editions import Edition
from towpath.store import ghosts
from towpath.store.database import Database, DatabaseError

SECONDS = 20

log = logging.getLogger(__name__)


class Ghosts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tasks: set[asyncio.Task[None]] = set()
        self._latest: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}

    def consider(self, edition: Edition, conversation: str, scene: Scene, turn: Turn) -> None:
        """`scene` is the one that the turn was decided in."""
        self.overtake(conversation)
        if not (scene.grant.snapshot.waypoints or scene.grant.snapshot.opener):
            return
        running = policy.Policy(edition, replace(scene, state=turn.state), turn)
        overtaken = asyncio.Event()
        task = asyncio.create_task(self._run(conversation, running, overtaken))
        self._latest[conversation] = task, overtaken
        self._tasks.add(task)
        task.add_done_callback(lambda _: self._forget(conversation, task))

    def overtake(self, conversation: str) -> None:
        """The next message has come, so a ghost that is still on its way is dropped."""
        if conversation in self._latest:
            self._latest[conversation][1].set()

    async def settled(self, conversation: str, seconds: float | None = None) -> None:
        if conversation in self._latest:
            await asyncio.wait([self._latest[conversation][0]], timeout=seconds)

    async def close(self, seconds: float) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for conversation in self._latest:
            self.overtake(conversation)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, conversation: str, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if conversation in self._latest and self._latest[conversation][0] is task:
            del self._latest[conversation]

    async def _run(
        self, conversation: str, running: policy.Policy, overtaken: asyncio.Event
    ) -> None:
        deciding = asyncio.create_task(_outcome(running))
        waiting = asyncio.create_task(overtaken.wait())
        await asyncio.wait([deciding, waiting], timeout=SECONDS, return_when="FIRST_COMPLETED")
        outcome = deciding.result() if deciding.done() else Silence("the policy took too long")
        deciding.cancel()
        waiting.cancel()
        if overtaken.is_set() and not (deciding.done() and isinstance(outcome, Silence)):
            outcome = ghosts.LATE
        if isinstance(outcome, Showing):
            outcome = outcome.but(id=f"g{running.turn.number}-{secrets.token_hex(4)}")
        with suppress(DatabaseError):
            number = running.turn.number
            await self._database.run(ghosts.record, conversation, number, outcome, running.trace)


async def _outcome(running: policy.Policy) -> Showing | Silence:
    scene, turn = running.scene, running.turn
    try:
        if turn.number == 0:
            return policy.opening(scene) or Silence("nothing has been said")
        candidates = steering.candidates(scene.app, scene.grant, turn)
        return candidates if isinstance(candidates, Silence) else await running.decide(candidates)
    except Exception:
        log.exception("The ghost policy failed")
        return Silence("the policy failed")
