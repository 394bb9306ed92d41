"""Opens the database, brings it up to date, and runs transactions off the event loop.

A transaction sees what others have committed, on either database. So whatever must happen only
once is one statement, or rests on a primary key.
"""

import asyncio
import os
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import URL, Connection, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolExhausted

from towpath.store.backends import BUSY_SECONDS, Postgres, Sqlite

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

DRIVERS = {
    **dict.fromkeys(("sqlite", "sqlite+pysqlite"), "sqlite"),
    **dict.fromkeys(("postgres", "postgresql", "postgresql+psycopg"), "postgresql+psycopg"),
}
MIGRATIONS = str(Path(__file__).with_name("migrations"))
OWN_TABLES = {"alembic_version", "conversations", "turns"}
FORMS = "a path, sqlite:///PATH or postgresql://USER@HOST/NAME"


class DatabaseError(Exception):
    """The database cannot be opened or written."""


def url_of(location: str | os.PathLike[str]) -> URL:
    text = os.fspath(location)
    if "://" not in text and re.search(r"(?:^|\s)(?:host|dbname|user|password) ?=", text):
        raise DatabaseError(f"The database should be {FORMS}, and not a list of settings.")
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        raise DatabaseError(f"The database should be {FORMS}.") from None
    if url.drivername not in DRIVERS:
        raise DatabaseError(f"{url.drivername} is not supported. Use {FORMS}.")
    return url.set(drivername=DRIVERS[url.drivername])


def file_of(location: str | os.PathLike[str]) -> Path | None:
    """None for PostgreSQL."""
    url = url_of(location)
    return Path(url.database or ":memory:") if url.drivername == "sqlite" else None


class Database:
    def __init__(self, location: str | os.PathLike[str], *, revision: str | None = "head") -> None:
        """With "head" it is brought up to date.

        With another `revision`, only a blank one is migrated, to that. With None, nothing is.
        """
        url, file = url_of(location), file_of(location)
        name = file or url.set(drivername="postgresql", query={})
        self.is_purged, self._gave_up_at = True, 0.0
        try:
            self._backend: Sqlite | Postgres = Sqlite(url) if file else Postgres(url)
            self.run_here(_check_owner)
            if revision:
                self.run_here(self._backend.adopt)
                self.run_here(self._migrate, revision)
            self.revision = self.run_here(_revision)
        except ImportError:
            raise DatabaseError("PostgreSQL needs `pip install 'towpath[postgres]'`.") from None
        except CommandError:
            raise DatabaseError(f"{name} was written by a newer Towpath. Upgrade.") from None
        except (OSError, DatabaseError) as error:
            raise DatabaseError(f"Cannot open {name}: {error}") from None
        self._threads = ThreadPoolExecutor(self._backend.THREADS, "towpath-store")

    @property
    def is_current(self) -> bool:
        return self.revision == ScriptDirectory(MIGRATIONS).get_current_head()

    def run_here(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], Returned],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Returned:
        """In this thread, so only while nothing else uses the database."""
        with _transaction(self._backend.begin) as connection:
            return transaction(connection, *arguments, **keywords)

    async def run(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], Returned],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Returned:
        work = partial(self.run_here, transaction, *arguments, **keywords)
        return await asyncio.wrap_future(self._queue(work))

    def run_blocking(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], Returned],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Returned:
        """Like `run`, for code that is not async. It may be in any thread."""
        return self._queue(partial(self.run_here, transaction, *arguments, **keywords)).result()

    def run_later(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], object],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> None:
        """For what may be lost, as it is if the database fails or has been closed."""
        with suppress(RuntimeError):
            self._queue(partial(self.run_here, transaction, *arguments, **keywords))

    def _queue(self, work: Callable[[], Returned]) -> Future[Returned]:
        """When one gives up on a lock, so do those behind it, and none waits its own turn too."""
        queued_at = time.monotonic()

        def in_turn() -> Returned:
            if queued_at < self._gave_up_at:
                raise DatabaseError("it is locked, or does not answer")
            began = time.monotonic()
            try:
                return work()
            except DatabaseError:
                if time.monotonic() - began > BUSY_SECONDS / 2:
                    self._gave_up_at = time.monotonic()
                raise

        return self._threads.submit(in_turn)

    def read_snapshot(
        self,
        transaction: Callable[Concatenate[Connection, Arguments], Returned],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Returned:
        """Blocks too, for a long report. It sees one moment, and no turn waits for it."""
        if self._backend.reader is None:
            return self.run_blocking(transaction, *arguments, **keywords)
        with _transaction(self._backend.reader.begin) as connection:
            return transaction(connection, *arguments, **keywords)

    def purge(self) -> None:
        """Clears erased rows out of the files. If it cannot yet, maintenance tries again."""
        self.is_purged = False
        self.is_purged = self.run_blocking(self._backend.purge)

    def close(self) -> None:
        self._threads.shutdown()
        self._backend.close()

    def _migrate(self, connection: Connection, revision: str) -> None:
        # Processes that start together take turns.
        connection.exec_driver_sql(self._backend.LOCK)
        if revision != "head" and MigrationContext.configure(connection).get_current_revision():
            return
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", MIGRATIONS.replace("%", "%%"))
        command.upgrade(config, revision)


def _check_owner(connection: Connection) -> None:
    """Another program may use Alembic too."""
    tables = set(inspect(connection).get_table_names())
    if tables and not tables >= OWN_TABLES:
        raise DatabaseError("it has tables that Towpath did not write. Name a new database.")


def _revision(connection: Connection) -> str:
    if (written := MigrationContext.configure(connection).get_current_revision()) is None:
        raise DatabaseError("Towpath did not write it.")
    # This raises for one that is not known.
    return str(ScriptDirectory(MIGRATIONS).get_revision(written).revision)


@contextmanager
def _transaction(begin: Callable[[], AbstractContextManager[Connection]]) -> Iterator[Connection]:
    try:
        with begin() as connection:
            yield connection
    except PoolExhausted:
        raise DatabaseError("every connection is busy") from None
    except DBAPIError as error:
        # The lines after the first may quote a row.
        raise DatabaseError(str(error.orig).partition("\n")[0]) from None
