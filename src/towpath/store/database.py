"""Opens the database, brings it up to date, and runs transactions off the event loop."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
BUSY_SECONDS = 10


class DatabaseError(Exception):
    """The database cannot be opened or written. Nothing was changed."""


def url_of(location: str | os.PathLike[str]) -> URL:
    text = os.fspath(location)
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        raise DatabaseError("The database should be a path, or sqlite:///PATH.") from None
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise DatabaseError(f"{url.drivername} is not supported. Use a path, or sqlite:///PATH.")
    return url


class Database:
    def __init__(self, location: str | os.PathLike[str]) -> None:
        url = url_of(location)
        # SQLite has one writer, so one thread with one connection never waits on itself.
        self._thread = ThreadPoolExecutor(1, "towpath-store")
        options = {"check_same_thread": False, "timeout": BUSY_SECONDS, "isolation_level": None}
        self._engine = create_engine(url, poolclass=StaticPool, connect_args=options)
        event.listen(self._engine, "connect", _prepare)
        event.listen(self._engine, "begin", _begin)
        try:
            Path(url.database or ".").parent.mkdir(parents=True, exist_ok=True)
            self.call(_migrate)
        except CommandError:
            raise DatabaseError(
                f"{url.database} was written by a newer Towpath. Upgrade."
            ) from None
        except (OSError, DBAPIError, DatabaseError) as error:
            reason = getattr(error, "orig", error)
            raise DatabaseError(f"Cannot open {url.database}: {reason}") from None

    def call(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], Returned],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Returned:
        try:
            with self._engine.begin() as connection:
                return transaction(connection, *arguments, **keywords)
        except OperationalError as error:
            raise DatabaseError(str(error.orig)) from error

    async def run(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], Returned],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Returned:
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, lambda: self.call(transaction, *arguments, **keywords)
        )

    def wait(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], Returned],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Returned:
        """Like `run`, for an author's function, which may be in any thread."""
        return self._thread.submit(lambda: self.call(transaction, *arguments, **keywords)).result()

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # The driver would begin only at the first write, and never for a migration.
    connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    command.upgrade(config, "head")
