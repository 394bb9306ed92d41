"""The address /mcp: who is calling. The SDK is imported only if an app turns it on."""

from importlib.util import find_spec
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from starlette.types import Receive, Scope, Send

from towpath.core.model.hosts import LOOPBACK
from towpath.runtime import file_links
from towpath.runtime.engine import Engine, desk_of, services_of
from towpath.runtime.refusals import Denied, NotSignedIn
from towpath.web.api import READS_A_TURN
from towpath.web.clients import client_of

NOT_INSTALLED = "`mcp: true` needs `pip install 'towpath[mcp]'`."


def is_installed() -> bool:
    return find_spec("mcp") is not None


class McpRoute:
    """An ASGI app, since the SDK writes the response itself."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        engine: Engine = request.app.state.engine
        engine.start()
        if not engine.app.mcp:
            raise HTTPException(404, "This app serves no MCP. Add `mcp: true` to its app.yaml.")
        if not is_installed():
            raise HTTPException(501, NOT_INSTALLED)
        if not _is_trusted(request.headers.get("origin"), engine):
            raise HTTPException(403, "A page on that site may not call this server.")
        scheme, _, bearer = request.headers.get("authorization", "").strip().partition(" ")
        if scheme and not (scheme.lower() == "bearer" and bearer):
            raise NotSignedIn("Send an identity or an access code as `Authorization: Bearer …`.")
        client, most = await client_of(request), READS_A_TURN * engine.app.limits.turns_a_minute
        await services_of(engine).rate_limits.count(client, "reads", most)
        root = request.url.replace(path=scope.get("root_path", "") + "/", query="")
        try:
            desk = await desk_of(
                engine, bearer.strip() or None, client, file_links.site() or str(root)
            )
        except Denied as denied:
            raise NotSignedIn(str(denied)) if denied.cause == "needed" else denied from None

        from towpath.web import mcp_tools

        await mcp_tools.respond(desk, scope, receive, send)


def _is_trusted(origin: str | None, engine: Engine) -> bool:
    """Otherwise any page could reach a server on the reader's own network, by DNS rebinding."""
    if origin is None or origin in engine.app.widget.origins:
        return True
    try:
        return urlsplit(origin).hostname in LOOPBACK or file_links.site().startswith(f"{origin}/")
    except ValueError:
        return False
