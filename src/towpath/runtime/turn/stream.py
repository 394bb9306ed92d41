"""Watches a turn from outside. The turn runs on whether or not anyone reads."""

import asyncio
from collections.abc import AsyncIterator

from towpath.core.view import View


class Watch:
    def __init__(self) -> None:
        self.admitted = asyncio.Event()
        self._pieces: asyncio.Queue[str | None] = asyncio.Queue()

    def emit(self, piece: str) -> None:
        self._pieces.put_nowait(piece)

    async def follow(self, turn: asyncio.Task[View]) -> "TurnStream":
        """Waits for admission, so that a refusal is raised here and not inside the stream."""

        def end(_: object) -> None:
            self._pieces.put_nowait(None)
            self.admitted.set()

        turn.add_done_callback(end)
        await self.admitted.wait()
        if turn.done():
            turn.result()
        return TurnStream(turn, self._pieces)


class TurnStream(AsyncIterator[str | View]):
    """The pieces of the body, and then the view."""

    def __init__(self, turn: asyncio.Task[View], pieces: asyncio.Queue[str | None]) -> None:
        self._turn, self._parts = turn, _parts(turn, pieces)

    @property
    def view(self) -> View | None:
        """If the turn is already done. Reading the stream then waits for nothing."""
        return self._turn.result() if self._turn.done() else None

    async def __anext__(self) -> str | View:
        return await anext(self._parts)


async def _parts(
    turn: asyncio.Task[View], pieces: asyncio.Queue[str | None]
) -> AsyncIterator[str | View]:
    streamed = False
    while (piece := await pieces.get()) is not None:
        streamed = True
        yield piece
    view = turn.result()
    if not streamed:
        yield view.messages[-1].text
    yield view
