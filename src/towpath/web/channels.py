"""The webhooks of chat apps."""

from fastapi import APIRouter, HTTPException, Request, Response

from towpath.runtime.channels.interface import Unsigned
from towpath.web.api import Running

router = APIRouter(include_in_schema=False)


@router.post("/channels/{name}")
async def receive_update(request: Request, engine: Running, name: str) -> Response:
    """It answers once the update is stored. The reply is pushed later."""
    chats = request.app.state.chats
    if not (chats and name in chats.channels):
        raise HTTPException(404, "There is no such channel, or it is not set up.")
    try:
        updates = chats.channels[name].read(request.headers, await request.body())
    except Unsigned:
        raise HTTPException(401, "The signature is wrong, missing or out of date.") from None
    except (ValueError, RecursionError):
        raise HTTPException(400, "This is not an update that this channel sends.") from None
    await chats.receive(chats.channels[name], updates)
    return Response()
