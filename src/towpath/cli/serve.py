"""`towpath serve`."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Annotated

import uvicorn

from towpath.authoring.folder import load
from towpath.cli import options, reloading
from towpath.cli.console import entrance
from towpath.cli.options import option
from towpath.core.text import pick
from towpath.language.encoder import DEFAULT
from towpath.language.fallback import Models
from towpath.runtime.engine import Engine, host_of
from towpath.web.server import asgi

SHUTDOWN_SECONDS = 20


@options.with_models
def serve(
    app: options.AppName,
    models: Models,
    host: Annotated[str, option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, option("port", "The port to listen on.", min=0, max=65535)] = 8000,
    db: options.Db = None,
    encoder: options.EncoderName = DEFAULT,
    now: options.Now = None,
) -> None:
    """Serve the chat page, the API and the console."""
    loaded = load(app)
    # Before the engine, so that a port in use is known before an encoder is downloaded.
    with _listen(host, port) as listener:
        engine = Engine(
            loaded, db=db or options.default_db(app), models=models, encoder=encoder, now=now
        )
        address = f"[{host}]" if ":" in host else host
        name = pick(loaded.name, loaded.languages[0])
        url = f"http://{address}:{listener.getsockname()[1]}"
        print(f"{name} is at {url}\n{entrance(host_of(engine).database, url)}", flush=True)
        _run(engine, listener)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        sys.exit(f"Cannot listen on {host}:{port}: {reason}. Try another --port or --host.")


def _run(engine: Engine, listener: socket.socket) -> None:
    config = uvicorn.Config(
        asgi(engine), log_level="warning", timeout_graceful_shutdown=SHUTDOWN_SECONDS
    )
    with (
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=config.get_loop_factory()) as runner,
    ):
        runner.run(_serve(uvicorn.Server(config), listener, engine))


async def _serve(server: uvicorn.Server, listener: socket.socket, engine: Engine) -> None:
    stopped = asyncio.Event()
    watcher = asyncio.create_task(reloading.watch(engine, stopped))
    try:
        await server.serve([listener])
    finally:
        stopped.set()
        await asyncio.gather(watcher, return_exceptions=True)
