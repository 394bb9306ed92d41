"""A turn as server-sent events."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress

from sse_starlette import EventSourceResponse

from towpath.core.view import Ghost, View
from towpath.runtime.engine import Engine
from towpath.web.problems import problem

HEARTBEAT_SECONDS = 10
"""Well inside the minute after which a default proxy gives up."""
SHUTDOWN_SECONDS = 15


def as_events(parts: AsyncIterator[str | View], engine: Engine) -> EventSourceResponse:
    return EventSourceResponse(
        _events(parts, engine),
        headers={"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"},
        ping=HEARTBEAT_SECONDS,
        sep="\n",
        shutdown_grace_period=SHUTDOWN_SECONDS,
    )


async def _events(
    parts: AsyncIterator[str | View], engine: Engine
) -> AsyncIterator[dict[str, str]]:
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
    if done.messages[-1].question:
        return None
    with suppress(Exception):
        return await engine.ghost(done.id, done.revision)
    return None
