"""`towpath serve`, which also reloads the app when its files change."""

import asyncio
import logging
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import uvicorn
from watchfiles import awatch

from towpath.authoring.folder import load
from towpath.authoring.mistakes import AppError
from towpath.cli import options
from towpath.cli.options import option
from towpath.core.text import pick
from towpath.language.encoder import DEFAULT
from towpath.runtime.engine import Engine
from towpath.web.server import asgi

SHUTDOWN_SECONDS = 20
SOURCES = (".yaml", ".yml", ".py", ".csv", ".tsv", ".txt")
NOT_SOURCES = ("scenarios", "node_modules", "site-packages")

log = logging.getLogger(__name__)


def serve(
    app: options.AppName,
    host: Annotated[str, option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, option("port", "The port to listen on.", min=0, max=65535)] = 8000,
    db: options.Db = None,
    model: options.Model = None,
    understanding_model: options.UnderstandingModel = None,
    wording_model: options.WordingModel = None,
    stem_model: options.StemModel = None,
    model_url: options.ModelUrl = None,
    model_timeout: options.ModelTimeout = 10,
    encoder: options.EncoderName = DEFAULT,
    now: options.Now = None,
) -> None:
    """Serve the chat page and the API."""
    loaded = load(app)
    models = options.models(
        model, understanding_model, wording_model, stem_model, model_url, model_timeout
    )
    # Before the engine, so that a port in use is known before an encoder is downloaded.
    with _listen(host, port) as listener:
        engine = Engine(
            loaded, db=db or options.default_db(app), models=models, encoder=encoder, now=now
        )
        address = f"[{host}]" if ":" in host else host
        name = pick(loaded.name, loaded.languages[0])
        print(f"{name} is at http://{address}:{listener.getsockname()[1]}", flush=True)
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
    folders = [Path(engine.app.folder)] if engine.app.folder else []
    watchers = [asyncio.create_task(_reload(engine, folder, stopped)) for folder in folders]
    try:
        await server.serve([listener])
    finally:
        stopped.set()
        await asyncio.gather(*watchers, return_exceptions=True)


def _is_source(folder: Path, path: str) -> bool:
    """Not the database, an editor's lock file or a virtual environment, nor the scenarios."""
    parts = Path(path).relative_to(folder).parts
    aside = any(part.startswith((".", "~$")) or part in NOT_SOURCES for part in parts)
    return path.lower().endswith(SOURCES) and not aside


async def _reload(engine: Engine, folder: Path, stopped: asyncio.Event) -> None:
    async for _ in awatch(
        folder,
        watch_filter=lambda _, path: _is_source(folder, path),
        stop_event=stopped,
        ignore_permission_denied=True,
    ):
        try:
            await engine.reload(await asyncio.to_thread(load, folder))
        except AppError as error:
            log.warning("%s\nThe last good version of the app is still being served.", error)
        except Exception:
            # Otherwise the watcher would end, and later edits would silently do nothing.
            log.exception("The app could not be reloaded. The last good version is being served.")
        else:
            log.info("Reloaded the app.")
