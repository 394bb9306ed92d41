"""Reloads a served app when its files or its notes change."""

import asyncio
import logging
import os
import re
from pathlib import Path

from watchfiles import awatch

from towpath.authoring.folder import load
from towpath.authoring.schema.mistakes import AppError
from towpath.core.model.app import App
from towpath.corpus.read import fetched
from towpath.corpus.read.folder import is_read
from towpath.corpus.read.formats import READERS
from towpath.runtime.access import AccessError
from towpath.runtime.engine import Engine, owner_of

SOURCES = (".yaml", ".yml", ".py", ".csv", ".tsv", ".txt")
NOT_SOURCES = ("scenarios", "node_modules", "site-packages")
FLEETING = re.compile(r"(?:-journal|-wal|-shm|\.tmp|~)$")

log = logging.getLogger(__name__)


async def watch(engine: Engine, stopped: asyncio.Event) -> None:
    while (folders := _folders(engine.app)) and not stopped.is_set():
        async for _ in awatch(
            *folders,
            watch_filter=lambda _, path: _is_source(engine.app, Path(path)),
            stop_event=stopped,
            ignore_permission_denied=True,
        ):
            await _reload(engine)
            if _folders(engine.app) != folders:
                break


def _folders(app: App) -> list[Path]:
    return [Path(each) for each in (app.folder, app.corpus) if each]


def _is_source(app: App, path: Path) -> bool:
    """Not the database, an editor's lock file or a virtual environment, nor the scenarios."""
    suffix = path.suffix.lower()
    if app.corpus and path.is_relative_to(app.corpus):
        # A folder that is moved reports only itself, and once it is gone it looks like a file.
        is_folder = os.path.isdir(path) or not (os.path.exists(path) or FLEETING.search(path.name))  # noqa: PTH110, PTH112
        if path.name == fetched.FILE:
            return True
        if (suffix in (*READERS, ".css") or is_folder) and all(
            map(is_read, path.relative_to(app.corpus).parts)
        ):
            return True
    if app.folder and path.is_relative_to(app.folder) and suffix in SOURCES:
        parts = path.relative_to(app.folder).parts
        return not any(part.startswith((".", "~$")) or part in NOT_SOURCES for part in parts)
    return False


async def _reload(engine: Engine) -> None:
    app = engine.app
    try:
        await engine.reload(await asyncio.to_thread(load, app.folder) if app.folder else app)
    except (AppError, AccessError) as error:
        log.warning("%s\nThe last good version of the app is still being served.", error)
        await owner_of(engine).not_reloaded(str(error))
    except Exception:
        # Otherwise the watcher would end, and later edits would silently do nothing.
        log.exception("The app could not be reloaded. The last good version is being served.")
        await owner_of(engine).not_reloaded("The log says why.")
    else:
        log.info("Reloaded the app.")
