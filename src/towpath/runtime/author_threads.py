"""Threads for an author's functions, any of which may never return."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from threading import Thread
from typing import TypeVar

Returned = TypeVar("Returned")

AT_ONCE = 32
"""Of one function. Further calls wait for one of those to end, until their own time is up."""


class AuthorThreads:
    """A function that hangs holds up only its own callers, and not the end of the process."""

    def __init__(self) -> None:
        self._room: dict[Hashable, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(AT_ONCE)
        )

    def room(self, function: Hashable) -> asyncio.Semaphore:
        return self._room[function]

    async def run(self, function: Hashable, work: Callable[[], Returned]) -> Returned:
        room, loop, context = self.room(function), asyncio.get_running_loop(), copy_context()
        outcome: Future[Returned] = Future()

        def in_thread() -> None:
            try:
                outcome.set_result(context.run(work))
            except BaseException as error:
                outcome.set_exception(error)
            finally:
                # The loop may have closed by now.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(room.release)

        await room.acquire()
        outcome.set_running_or_notify_cancel()
        Thread(target=in_thread, name="towpath-handler", daemon=True).start()
        return await asyncio.wrap_future(outcome)
