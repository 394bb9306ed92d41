"""Stands around every request: a limit on its body, and the headers that browsers obey."""

import re

from fastapi import HTTPException, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from towpath.runtime import uploads
from towpath.web import problems

LARGEST_BODY = 100_000
"""Room for the longest message, even with every character escaped."""
UPLOAD = re.compile("/api/conversations/[^/]+/files$")
UPDATE, LARGEST_UPDATE = re.compile("/channels/[^/]+$"), 2_000_000
"""Chatwoot's holds a whole email, several times over."""
HEADERS = {
    b"cache-control": b"private, no-cache",
    b"content-security-policy": b"default-src 'none'; frame-ancestors 'none'",
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
}
"""For a response that has none of its own."""


def guarded(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        size, has_begun = 0, False

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > LARGEST_BODY:
                _check_size(scope, size)
            return message

        async def marked(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun, own = True, dict(message["headers"])
                message["headers"] = [
                    *message["headers"],
                    *(h for h in HEADERS.items() if h[0] not in own),
                ]
            await send(message)

        try:
            await app(scope, counted, marked)
        except Exception as error:
            if has_begun or scope["type"] != "http":
                raise
            # It is not raised on, since the server would log a message that may be sensitive.
            response = await problems.respond(Request(scope), error)
            await response(scope, receive, marked)

    return guard


def _check_size(scope: Scope, size: int) -> None:
    detail = f"The request is larger than {LARGEST_BODY // 1000} kB, which is the limit."
    if UPLOAD.search(scope["path"]):
        if size <= uploads.LARGEST + LARGEST_BODY:
            return
        detail = f"The file is larger than {uploads.LARGEST // uploads.MB} MB, which is the limit."
    elif UPDATE.search(scope["path"]):
        if size <= LARGEST_UPDATE:
            return
        detail = f"The update is larger than {LARGEST_UPDATE // 10**6} MB, which is the limit."
    raise HTTPException(413, detail, {"Connection": "close"})
