"""Visitors' turns that are under way. Each is a task, so a caller who leaves cancels nothing."""

import asyncio

from towpath.core.turn import Input
from towpath.core.view import View
from towpath.runtime import telemetry
from towpath.runtime.refusals import Busy
from towpath.runtime.services import Services
from towpath.runtime.turn import input_checks
from towpath.runtime.turn.pipeline import take_turn
from towpath.runtime.turn.sources import FromVisitor


class TurnsInFlight:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._keys: dict[tuple[str, str], Input] = {}
        self._tasks: set[asyncio.Task[View]] = set()

    def start(self, conversation: str, source: FromVisitor) -> asyncio.Task[View]:
        given, key = source.input, source.key
        input_checks.check_size(given, key)
        if key and (running := self._keys.get((conversation, key))):
            input_checks.check_same(given, running)
            raise Busy("The request with this idempotency key is still running.")
        task = asyncio.create_task(self._observed(conversation, source))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        if key:
            self._keys[conversation, key] = given
            task.add_done_callback(lambda _: self._keys.pop((conversation, key)))
        return task

    async def close(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _observed(self, conversation: str, source: FromVisitor) -> View:
        if self._services.lock(conversation).locked():
            source = source.after_waiting()
        with telemetry.observed("turn", conversation=conversation) as facts:
            view = await take_turn(self._services, conversation, source)
            facts.update(turn=view.revision, outcome=view.state.phase)
            return view
