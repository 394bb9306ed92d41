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

    async def follow(self, turn: asyncio.Task[View]) -> AsyncIterator[str | View]:
        """Waits for admission, so that a refusal is raised here and not inside the stream."""
        turn.add_done_callback(lambda _: self._pieces.put_nowait(None))
        turn.add_done_callback(lambda _: self.admitted.set())
        await self.admitted.wait()
        if turn.done():
            turn.result()
        return self._read(turn)

    async def _read(self, turn: asyncio.Task[View]) -> AsyncIterator[str | View]:
        streamed = False
        while (piece := await self._pieces.get()) is not None:
            streamed = True
            yield piece
        view = turn.result()
        if not streamed:
            yield view.messages[-1].text
        yield view
