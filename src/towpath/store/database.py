"""Opens the database, brings it up to date, and runs transactions off the event loop."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Pool,
    QueuePool,
    StaticPool,
    create_engine,
    event,
    make_url,
)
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
        url, self.is_purged = url_of(location), True
        # SQLite has one writer, so one thread with one connection never waits on itself.
        self._thread = ThreadPoolExecutor(1, "towpath-store")
        self._engine = _engine(url, StaticPool)
        in_memory = url.database in (None, "", ":memory:")
        self._reader = None if in_memory else _engine(url, QueuePool)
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
        with _transaction(self._engine) as connection:
            return transaction(connection, *arguments, **keywords)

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

    def read(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], Returned],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Returned:
        """Like `wait`, for a long report. It has its own connection, so no turn waits for it."""
        if self._reader is None:
            return self.wait(transaction, *arguments, **keywords)
        with _transaction(self._reader) as connection:
            return transaction(connection, *arguments, **keywords)

    def purge(self) -> None:
        """Empties the write-ahead log, which still holds what has been erased.

        A reader prevents that. It does not wait for one, since every turn would wait as well:
        `is_purged` stays false, and the clerk tries again.
        """

        def checkpoint() -> None:
            self.is_purged = False
            with self._engine.connect() as connection, suppress(sqlite3.OperationalError):
                cursor = connection.connection.cursor()
                cursor.execute("PRAGMA busy_timeout=0")
                try:
                    cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                    self.is_purged = cursor.fetchall()[0][0] == 0
                finally:
                    cursor.execute(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")

        self._thread.submit(checkpoint).result()

    def close(self) -> None:
        self._thread.shutdown()
        for engine in filter(None, (self._reader, self._engine)):
            engine.dispose()


def _engine(url: URL, pool: type[Pool]) -> Engine:
    options = {"check_same_thread": False, "timeout": BUSY_SECONDS, "isolation_level": None}
    # An error's message would otherwise quote what visitors wrote.
    engine = create_engine(url, poolclass=pool, connect_args=options, hide_parameters=True)
    event.listen(engine, "connect", _prepare)
    event.listen(engine, "begin", _begin)
    return engine


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except OperationalError as error:
        raise DatabaseError(str(error.orig)) from error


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
