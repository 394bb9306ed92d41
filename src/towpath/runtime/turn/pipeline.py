"""Takes a visitor's turn exactly once: admits it, has it decided, and stores it with its jobs."""

import asyncio
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from towpath.core import view as views
from towpath.core.handoff import overlay, payload
from towpath.core.model.plan import TurnContext
from towpath.core.model.spec import Spec
from towpath.core.model.state import Draft
from towpath.core.turn import Input, Turn
from towpath.core.view import View
from towpath.runtime import access, reads, refusals, telemetry
from towpath.runtime.loaded_app import LoadedApp
from towpath.runtime.reads import LoadedConversation
from towpath.runtime.services import Services
from towpath.runtime.turn.stream import Watch
from towpath.store import conversations, jobs
from towpath.store.conversations import Conflict


class Intake:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._keys: dict[tuple[str, str], Input] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def take(
        self, conversation: str, given: Input, key: str | None, watch: Watch
    ) -> asyncio.Task[View]:
        """The turn is a task of its own, so a caller who goes away cancels nothing."""
        refusals.check_size(given, key)
        if key and (running := self._keys.get((conversation, key))):
            refusals.check_same(given, running)
            raise refusals.Busy("The request with this idempotency key is still running.")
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
        lock = self._services.lock(conversation)
        # A "yes" that waited behind another turn was not said to the card that that turn showed.
        seen = given.question is not None or not lock.locked()
        with telemetry.observed("turn", conversation=conversation) as facts:
            async with lock:
                while True:
                    try:
                        view = await self._attempt(conversation, given, key, watch, seen=seen)
                    except Conflict:
                        self._services.recent.forget(conversation)
                        seen = given.question is not None
                    else:
                        facts.update(turn=view.revision, outcome=view.state.phase)
                        return view

    async def _attempt(
        self, conversation: str, given: Input, key: str | None, watch: Watch, *, seen: bool
    ) -> View:
        services, database, loaded_app = (
            self._services,
            self._services.database,
            self._services.loaded_app,
        )
        guessed = self._guess(loaded_app, conversation, given)
        if (loaded := guessed) is None:
            loaded, replayed = await database.run(reads.before_turn, loaded_app, conversation, key)
            if replayed:
                refusals.check_same(given, replayed[-1].input)
                return views.changes(conversation, *replayed)
        last = loaded.last
        if refusals.is_stale(given, last):
            whole = await asyncio.to_thread(
                database.read_snapshot, reads.whole, loaded_app, conversation
            )
            raise refusals.Stale(whole)
        refusals.check_length(last, loaded_app.app)
        refusals.check_answer(given, last, loaded_app.app)
        if not guessed:
            # A guess may yet prove stale, and that is a refusal too.
            watch.admitted.set()
        services.ghosts.overtake(conversation)

        context = services.context(loaded_app, loaded.conversation, last, given.said)
        turning = services.turning(loaded_app, conversation, replace(context, ghost=loaded.ghost))
        turning.emit = watch.emit
        commands = await turning.understand(given, seen=seen)
        turn, confirmed = await turning.finish(commands, last.number + 1, given)
        if loaded.conversation.code:
            # It may have been revoked while a model was writing.
            await services.load(conversation)
        handoff = _handoff(context, turn)
        await database.run(_store, conversation, turn, key, confirmed, handoff, guessed)
        services.recent.keep(loaded.conversation, turn)
        if confirmed or handoff:
            services.job_added.set()
        services.ghosts.consider(loaded_app, conversation, context, turn)
        return views.changes(conversation, loaded.censored([last])[0], turn)

    def _guess(
        self, loaded_app: LoadedApp, conversation: str, given: Input
    ) -> LoadedConversation | None:
        """Only for a click that is on offer. While a question is open, there is no ghost."""
        if given.option is None or not (
            kept := self._services.recent.asking(conversation, given.question)
        ):
            return None
        found, last = kept
        if not (last.reply.question and last.reply.question.offers(given.option)):
            return None
        grant = access.check(loaded_app.app, found, last.state.language)
        return LoadedConversation(found, grant, last, None, loaded_app.index.note_set.notes)


def _store(
    connection: Connection,
    conversation: str,
    turn: Turn,
    key: str | None,
    confirmed: Draft | None,
    handoff: Spec | None,
    guessed: LoadedConversation | None,
) -> None:
    if guessed and conversations.is_amended(connection, conversation, guessed.last):
        raise Conflict
    conversations.append(connection, conversation, turn, key)
    if confirmed:
        jobs.confirm(connection, conversation, turn, confirmed)
    if handoff:
        jobs.hand_off(connection, conversation, turn, handoff)


def _handoff(context: TurnContext, turn: Turn) -> Spec | None:
    handoff_config, handoff = context.app.handoff, turn.state.handoff
    if (
        handoff_config
        and handoff_config.action
        and handoff
        and overlay.was_passed(context.state, turn.state)
    ):
        return payload.request(handoff, context.now)
    return None
