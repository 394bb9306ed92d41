"""A turn as server-sent events. The response only watches the turn, which runs on without it."""

import asyncio
import json
from collections.abc import AsyncIterator

from sse_starlette import EventSourceResponse

from towpath.core.turn import Input
from towpath.core.view import View
from towpath.runtime.engine import Engine
from towpath.web.problems import problem

Event = dict[str, str]

HEARTBEAT_SECONDS = 10
"""Well inside the minute after which a default proxy gives up."""
SHUTDOWN_SECONDS = 15


async def stream(
    engine: Engine, conversation: str, given: Input, key: str | None
) -> EventSourceResponse:
    pieces: asyncio.Queue[str | None] = asyncio.Queue()
    turn = engine._take(conversation, given, key, pieces.put_nowait)
    turn.add_done_callback(lambda _: pieces.put_nowait(None))
    # An empty piece says that the input was admitted. Until then a refusal can still be a status.
    if await pieces.get() is None:
        turn.result()
        pieces.put_nowait(None)
    return EventSourceResponse(
        _events(turn, pieces),
        headers={"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"},
        ping=HEARTBEAT_SECONDS,
        sep="\n",
        shutdown_grace_period=SHUTDOWN_SECONDS,
    )


async def _events(
    turn: asyncio.Task[View], pieces: asyncio.Queue[str | None]
) -> AsyncIterator[Event]:
    streamed = False
    while (piece := await pieces.get()) is not None:
        streamed = streamed or bool(piece)
        if piece:
            yield _delta(piece)
    try:
        view = turn.result()
    except Exception as error:
        yield {"event": "error", "data": problem(error).body()}
        return
    if not streamed:
        yield _delta(view.messages[-1].text)
    yield {"event": "done", "data": view.model_dump_json()}


def _delta(text: str) -> Event:
    return {"event": "delta", "data": json.dumps({"text": text}, ensure_ascii=False)}
