"""Takes a visitor's turn exactly once: admits it, has it decided, and stores it with its jobs."""

import asyncio
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from towpath.core import handovers, transcripts
from towpath.core import view as views
from towpath.core.plan import Scene
from towpath.core.spec import Spec
from towpath.core.state import Draft
from towpath.core.turn import Input, Turn
from towpath.core.view import View
from towpath.runtime import access, admission, readings, telemetry
from towpath.runtime.editions import Edition
from towpath.runtime.host import Host
from towpath.runtime.readings import Standing
from towpath.runtime.streaming import Watch
from towpath.store import conversations, jobs
from towpath.store.conversations import Overtaken


class Intake:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._keys: dict[tuple[str, str], Input] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def take(
        self, conversation: str, given: Input, key: str | None, watch: Watch
    ) -> asyncio.Task[View]:
        """The turn is a task of its own, so a caller who goes away cancels nothing."""
        admission.check_size(given, key)
        if key and (running := self._keys.get((conversation, key))):
            admission.check_same(given, running)
            raise admission.Busy("The request with this idempotency key is still running.")
        task = asyncio.create_task(self._turn(conversation, given, key, watch))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        if key:
            self._keys[conversation, key] = given
            task.add_done_callback(lambda _: self._keys.pop((conversation, key)))
        return task

    async def close(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _turn(self, conversation: str, given: Input, key: str | None, watch: Watch) -> View:
        lock = self._host.lock(conversation)
        # A "yes" that waited behind another turn was not said to the card that that turn showed.
        seen = given.question is not None or not lock.locked()
        with telemetry.observed("turn", conversation=conversation) as facts:
            async with lock:
                while True:
                    try:
                        view = await self._attempt(conversation, given, key, watch, seen=seen)
                    except Overtaken:
                        self._host.recent.forget(conversation)
                        seen = given.question is not None
                    else:
                        facts.update(turn=view.revision, outcome=view.state.phase)
                        return view

    async def _attempt(
        self, conversation: str, given: Input, key: str | None, watch: Watch, *, seen: bool
    ) -> View:
        host, database, edition = self._host, self._host.database, self._host.edition
        guessed = self._guess(edition, conversation, given)
        if (standing := guessed) is None:
            standing, replayed = await database.run(
                readings.before_turn, edition, conversation, key
            )
            if replayed:
                admission.check_same(given, replayed[-1].input)
                return views.changes(conversation, *replayed)
        last = standing.last
        if admission.is_stale(given, last):
            whole = await asyncio.to_thread(database.read, readings.whole, edition, conversation)
            raise admission.Stale(whole)
        admission.check_length(last, edition.app)
        admission.check_answer(given, last, edition.app)
        if not guessed:
            # A guess may yet prove stale, and that is a refusal too.
            watch.admitted.set()
        host.ghosts.overtake(conversation)

        scene = host.scene(edition, standing.conversation, last, given.said)
        turning = host.turning(edition, conversation, replace(scene, ghost=standing.ghost))
        turning.emit = watch.emit
        commands = await turning.understand(given, seen=seen)
        turn, confirmed = await turning.finish(commands, last.number + 1, given)
        if standing.conversation.code:
            # It may have been revoked while a model was writing.
            await host.standing(conversation)
        handoff = _handoff(scene, turn)
        await database.run(_store, conversation, turn, key, confirmed, handoff, guessed)
        host.recent.keep(standing.conversation, turn)
        if confirmed or handoff:
            host.job_added.set()
        host.ghosts.consider(edition, conversation, scene, turn)
        return views.changes(conversation, standing.censored([last])[0], turn)

    def _guess(self, edition: Edition, conversation: str, given: Input) -> Standing | None:
        """Only for a click that is on offer. While a question is open, there is no ghost."""
        if given.option is None or not (
            kept := self._host.recent.asking(conversation, given.question)
        ):
            return None
        found, last = kept
        if not (last.reply.question and last.reply.question.offers(given.option)):
            return None
        grant = access.check(edition.app, found, last.state.language)
        return Standing(found, grant, last, None, edition.index.shelf.notes)


def _store(
    connection: Connection,
    conversation: str,
    turn: Turn,
    key: str | None,
    confirmed: Draft | None,
    handoff: Spec | None,
    guessed: Standing | None,
) -> None:
    if guessed and conversations.is_amended(connection, conversation, guessed.last):
        raise Overtaken
    conversations.append(connection, conversation, turn, key)
    if confirmed:
        jobs.confirm(connection, conversation, turn, confirmed)
    if handoff:
        jobs.hand_off(connection, conversation, turn, handoff)


def _handoff(scene: Scene, turn: Turn) -> Spec | None:
    staff, handover = scene.app.staff, turn.state.handover
    if staff and staff.action and handover and handovers.was_passed(scene.state, turn.state):
        return transcripts.request(handover, scene.now)
    return None
