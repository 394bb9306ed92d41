"""A turn as server-sent events."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi import Response
from sse_starlette import EventSourceResponse, ServerSentEvent

from towpath.core.view import Ghost, View
from towpath.runtime.engine import Engine
from towpath.runtime.turn.stream import TurnStream
from towpath.web.problems import problem

HEARTBEAT_SECONDS = 10
"""Well inside the minute after which a default proxy gives up."""
SHUTDOWN_SECONDS = 15
HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


async def as_events(parts: TurnStream, engine: Engine) -> Response:
    events = _events(parts, engine)
    if parts.view and not _may_get_a_ghost(parts.view):
        # As after most clicks, nothing is left to wait for, and a live stream is costly.
        body = b"".join([ServerSentEvent(**each, sep="\n").encode() async for each in events])
        return Response(body, headers=HEADERS, media_type="text/event-stream")
    return EventSourceResponse(
        events,
        headers=HEADERS,
        ping=HEARTBEAT_SECONDS,
        sep="\n",
        shutdown_grace_period=SHUTDOWN_SECONDS,
    )


def _may_get_a_ghost(done: View) -> bool:
    return done.messages[-1].question is None


async def _events(
    parts: AsyncIterator[str | View], engine: Engine
) -> AsyncIterator[dict[str, Any]]:
    try:
        async for part in parts:
            if isinstance(part, View):
                yield {"event": "done", "data": part.model_dump_json()}
                if ghost := await _ghost(engine, part):
                    yield {"event": "ghost", "data": ghost.model_dump_json()}
            else:
                yield {"event": "delta", "data": json.dumps({"text": part}, ensure_ascii=False)}
    except Exception as error:
        yield {"event": "error", "data": problem(error, engine.app).body()}


async def _ghost(engine: Engine, done: View) -> Ghost | None:
    """Nothing that goes wrong here is an error of the turn, which is done."""
    if not _may_get_a_ghost(done):
        return None
    with suppress(Exception):
        return await engine.ghost(done.id, done.revision)
    return None
