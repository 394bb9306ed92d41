"""`towpath serve`."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from multiprocessing import parent_process
from threading import Thread
from typing import Annotated

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from towpath.authoring.folder import load
from towpath.authoring.schema.mistakes import AppError
from towpath.cli import logs, options, reloading
from towpath.cli.console import sign_in_help
from towpath.cli.header_limit import HeaderLimit
from towpath.cli.options import option
from towpath.core.model.app import App
from towpath.core.model.text import pick
from towpath.language.encoder.model import DEFAULT, EncoderError, check_encoder
from towpath.language.fallback import Models, connect
from towpath.runtime.access import AccessError, check_exclusions
from towpath.runtime.channels.worker import configured
from towpath.runtime.engine import Engine, owner_of
from towpath.runtime.loaded_app import read_notes
from towpath.runtime.owner import DatabaseError, Records, file_of
from towpath.web import mcp_route
from towpath.web.server import asgi

SHUTDOWN_SECONDS = 20
UNRESPONSIVE_SECONDS = 120
"""After these a worker is replaced. Loading a model can hold one for a long time."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServerSettings:
    """All that a process needs to serve."""

    app: str
    db: str
    models: Models
    encoder: str
    now: datetime | None
    log_format: logs.LogFormat

    def engine(self, app: App) -> Engine:
        return Engine(app, db=self.db, models=self.models, encoder=self.encoder, now=self.now)

    def worker(self) -> FastAPI:
        logs.configure(self.log_format)
        Thread(target=_end_with_the_supervisor, name="towpath-orphan", daemon=True).start()
        try:
            return _watched(self.engine(load(self.app)))
        except (AccessError, AppError, DatabaseError, EncoderError) as error:
            log.error("A worker cannot start, and another will try: %s", error)
            sys.exit(1)


def _end_with_the_supervisor() -> None:
    """After its `kill -9`, a worker would otherwise keep the port."""
    if supervisor := parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)


class _Workers(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        # While this end is open here too, a worker that dies as it is asked how it is only seems
        # slow, and for UNRESPONSIVE_SECONDS nothing is replaced and no signal is obeyed.
        for worker in self.processes:
            worker.child_conn.close()
        super().keep_subprocess_alive()


@options.with_models
def serve(
    app: options.AppName,
    models: Models,
    host: Annotated[str, option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, option("port", "The port to listen on.", min=0, max=65535)] = 8000,
    db: options.Db = None,
    workers: Annotated[int, option("workers", "How many processes.", min=1, max=64)] = 1,
    proxies: Annotated[
        str, option("proxies", "The addresses or networks whose X-Forwarded-For is believed.")
    ] = "127.0.0.1,::1",
    log_format: Annotated[
        logs.LogFormat, option("log-format", "JSON also has a line for each turn and job.")
    ] = logs.LogFormat.text,
    encoder: options.EncoderName = DEFAULT,
    now: options.Now = None,
) -> None:
    """Serve the chat page, the API and the console."""
    logs.configure(log_format)
    logs.export_telemetry()
    loaded = load(app)
    if loaded.mcp and not mcp_route.is_installed():
        sys.exit(mcp_route.NOT_INSTALLED)
    channels = [each.capitalize() for each in configured()]
    settings = ServerSettings(
        app, db or str(options.default_db(app)), models, encoder, now, log_format
    )
    # Before the engine, so that a port in use is known before an encoder is downloaded.
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        if workers == 1:
            engine = settings.engine(loaded)
            _announce(loaded, owner_of(engine), url, log_format, channels)
            uvicorn.Server(_config(lambda: _watched(engine), 1, proxies)).run([listener])
            return
        if str(file_of(settings.db)) == ":memory:":
            sys.exit("Workers cannot share a database in memory. Name a file or a URL with --db.")
        # A mistake is told once and here, and not by each worker as it is started again.
        connect(models)
        check_encoder(encoder)
        check_exclusions(loaded, read_notes(loaded))
        with Records.open(settings.db) as records:
            records.webhook_secret()
            _announce(loaded, records, url, log_format, channels)
        _Workers(_config(settings.worker, workers, proxies), sockets=[listener]).run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        sys.exit(f"Cannot listen on {host}:{port}: {reason}. Try another --port or --host.")


def _announce(
    app: App, records: Records, url: str, log_format: logs.LogFormat, channels: list[str]
) -> None:
    # A collector would keep the link's key, and show it to whoever reads the logs.
    if log_format is logs.LogFormat.json and not records.auth.has_password:
        way_in = "For a link to the console, run `towpath console`."
    else:
        way_in = sign_in_help(records, url)
    lines = [f"{pick(app.name, app.languages[0])} is at {url}", way_in]
    lines += [f"Agents connect to {url}/mcp"] * app.mcp
    lines += [f"It also answers on {' and '.join(channels)}."] * bool(channels)
    print("\n".join(lines), flush=True)


def _config(factory: Callable[[], FastAPI], workers: int, proxies: str) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        forwarded_allow_ips=proxies,
        log_config=None,
        access_log=False,
        server_header=False,
        http=HeaderLimit,
        ws="none",
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=UNRESPONSIVE_SECONDS,
    )


def _watched(engine: Engine) -> FastAPI:
    """The web app, which reloads while it runs."""
    server = asgi(engine)
    usual = server.router.lifespan_context

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with usual(server):
            # What is loaded by now stays, so the collector need not walk it again.
            gc.freeze()
            stopped = asyncio.Event()
            watcher = asyncio.create_task(reloading.watch(engine, stopped))
            yield
            stopped.set()
            await asyncio.gather(watcher, return_exceptions=True)

    server.router.lifespan_context = lifespan
    return server
