"""The ASGI app. Its page uses relative addresses only, so it can be mounted under any path."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, HTTPException
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from towpath.runtime.engine import Engine
from towpath.web import api, openapi, problems, widget
from towpath.web.console import console, results
from towpath.web.guesses import Guesses

STATIC = Path(__file__).with_name("static")
LARGEST_BODY = 100_000
"""Room for the longest message, even with every character escaped."""
POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'"


def asgi(engine: Engine) -> FastAPI:
    """The chat page, the API and the console of an engine, to serve or to mount."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with engine:
            yield

    # The usual documentation pages load from a CDN.
    server = FastAPI(version=version("towpath"), lifespan=lifespan, docs_url=None, redoc_url=None)
    server.state.engine, server.state.guesses = engine, Guesses()
    server.openapi = lambda: openapi.document(server, engine.app)  # type: ignore[method-assign]
    for error in (*problems.EXPECTED, Exception):
        server.add_exception_handler(error, problems.respond)
    server.add_middleware(_guarded)
    for router in (api.router, widget.router, results.public):
        server.include_router(router)
    server.mount("/static", StaticFiles(directory=STATIC))

    @server.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        policy = f"{POLICY}; frame-ancestors 'self' {' '.join(widget.origins(engine.app))}"
        return FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": policy})

    @server.get("/console", include_in_schema=False)
    async def to_console() -> RedirectResponse:
        return RedirectResponse("console/", 303)

    server.mount("/console", console(engine))

    @server.get("/healthz")
    async def health(_: api.Running) -> dict[str, str]:
        return {"status": "ok"}

    return server


def _guarded(app: ASGIApp) -> ASGIApp:
    """Stops reading a body at the limit, and keeps browsers from guessing types or caching."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > LARGEST_BODY:
                raise HTTPException(
                    413, "The request is too large. A message has at most 4,000 characters."
                )
            return message

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", "private, no-cache")
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        await app(scope, counted, marked)

    return guarded
