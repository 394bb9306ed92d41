"""The ASGI app. Its page uses relative addresses only, so it can be mounted under any path."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.routing import Route

from towpath.runtime.engine import Engine, chats_of, owner_of
from towpath.web import api, channels, files, openapi, problems, widget
from towpath.web.console import console
from towpath.web.console.pages import results
from towpath.web.mcp_route import McpRoute
from towpath.web.middleware import guarded

STATIC = Path(__file__).with_name("static")
POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'"


def asgi(engine: Engine) -> FastAPI:
    """The chat page, the API and the console of an engine, to serve or to mount."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with engine:
            yield

    # The usual documentation pages load from a CDN.
    server = FastAPI(
        version=version("towpath"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        # Its records quote requests, and the console's addresses and shared links hold secrets.
        telemetry={
            "logs": False,
            "operation_spans": False,
            "exclude": lambda scope: "/api/" not in scope["path"] or "/api/files/" in scope["path"],
        },
    )
    server.state.engine, server.state.chats = engine, chats_of(engine)
    server.openapi = lambda: openapi.document(server, engine.app)  # type: ignore[method-assign]
    for error in problems.EXPECTED:
        server.add_exception_handler(error, problems.respond)
    server.add_middleware(guarded)
    for router in (api.router, channels.router, files.router, widget.router, results.public):
        server.include_router(router)
    for path in ("/mcp", "/mcp/"):
        server.router.routes.append(Route(path, McpRoute(), methods=["POST"]))
    # Windows' registry may call these plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    server.mount("/static", StaticFiles(directory=STATIC))

    @server.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        policy = f"{POLICY}; frame-ancestors 'self' {' '.join(widget.origins(engine.app))}"
        return FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": policy})

    @server.get("/console", include_in_schema=False)
    async def to_console() -> RedirectResponse:
        return RedirectResponse("console/", 303)

    server.mount("/console", console(engine))

    @server.get("/healthz", responses=problems.documented(503))
    async def health(_: api.Running) -> dict[str, str]:
        await owner_of(engine).check_database()
        return {"status": "ok"}

    return server
