"""All that differs between SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Dialect,
    Engine,
    Pool,
    QueuePool,
    StaticPool,
    Table,
    Text,
    TypeDecorator,
    create_engine,
    event,
    func,
)
from sqlalchemy.dialects import postgresql, sqlite

BUSY_SECONDS = 10
"""How long a statement waits for another's lock."""
OWNER_ALONE = 0o600
PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Sqlite:
    THREADS = 1
    """It has one writer, so one thread with one connection never waits on itself."""
    LOCK = "BEGIN IMMEDIATE"

    def __init__(self, url: URL) -> None:
        self._writer, self.reader = self._engine(url, StaticPool), None
        if url.database and url.database != ":memory:":
            Path(url.database).parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                Path(url.database).touch(OWNER_ALONE, exist_ok=False)
            self.reader = self._engine(url, QueuePool)
            event.listen(self.reader, "begin", lambda own: own.exec_driver_sql("BEGIN"))

    @cached_property
    def _connection(self) -> Connection:
        return self._writer.connect()

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        with self._connection.begin():
            yield self._connection

    def close(self) -> None:
        self._connection.close()
        for engine in filter(None, (self.reader, self._writer)):
            engine.dispose()

    @staticmethod
    def adopt(connection: Connection) -> None:
        """What changes the file itself, once it is known to be Towpath's."""
        if file := connection.exec_driver_sql("PRAGMA database_list").all()[0].file:
            for each in map(Path, (file, f"{file}-wal", f"{file}-shm")):
                # Only its owner may change a file's mode.
                with suppress(FileNotFoundError, PermissionError):
                    each.chmod(OWNER_ALONE)
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    @staticmethod
    def purge(connection: Connection) -> bool:
        """Empties the write-ahead log. It waits for no reader, since every turn would wait too."""
        connection.exec_driver_sql("PRAGMA busy_timeout=0")
        try:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")

    @staticmethod
    def _engine(url: URL, pool: type[Pool]) -> Engine:
        # The driver takes the lock at the first write. A read before it must hold no snapshot, or
        # the write would fail at once if another process had committed since.
        options = {
            "check_same_thread": False,
            "timeout": BUSY_SECONDS,
            "isolation_level": "IMMEDIATE",
        }
        engine = create_engine(url, poolclass=pool, connect_args=options, hide_parameters=True)

        @event.listens_for(engine, "connect")
        def prepare(connection: sqlite3.Connection, _: object) -> None:
            for pragma in PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")

        return engine


class Postgres:
    THREADS = 6
    LOCK = "SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('towpath'))"

    def __init__(self, url: URL) -> None:
        self._writer = self._engine(url, pool_size=self.THREADS, max_overflow=0)
        self.begin = self._writer.begin
        self.reader = self._engine(
            url, pool_size=1, max_overflow=3, isolation_level="REPEATABLE READ"
        )

    def close(self) -> None:
        self.reader.dispose()
        self._writer.dispose()

    @staticmethod
    def adopt(_: Connection) -> None:
        """Its server decides who may read it."""

    @staticmethod
    def purge(_: Connection) -> bool:
        """That is autovacuum's work."""
        return True

    @staticmethod
    def _engine(url: URL, **options: Any) -> Engine:
        timeouts = {"connect_timeout": BUSY_SECONDS, "tcp_user_timeout": 2000 * BUSY_SECONDS}
        # PgBouncer lends a connection for one transaction, so nothing may be set up to outlast it.
        arguments = {**timeouts, "client_encoding": "utf8", "prepare_threshold": None}
        # The ping finds a connection that died in a restart, before a turn does.
        engine = create_engine(
            url, connect_args=arguments, pool_pre_ping=True, hide_parameters=True, **options
        )
        patience = f"SET LOCAL lock_timeout = '{BUSY_SECONDS}s'"
        event.listen(engine, "begin", lambda own: own.exec_driver_sql(patience))
        return engine


class _WithoutNul(TypeDecorator[str]):
    """PostgreSQL's text cannot hold one. What visitors write is kept as JSON, which escapes it."""

    impl, cache_ok = Text, True

    def process_bind_param(self, value: str | None, _: Dialect) -> str | None:
        return value and value.replace("\0", "\ufffd")


TEXT = Text().with_variant(_WithoutNul(), "postgresql")


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def says(connection: Connection, column: ColumnElement[str], spelled: str) -> ColumnElement[bool]:
    """Whether the `text` in a column of JSON has these characters, as JSON spells them."""
    if connection.dialect.name == "sqlite":
        # The whole is searched first, since that is far quicker than parsing it.
        text = func.json_quote(func.json_extract(column, "$.text"))
        return column.contains(spelled, autoescape=True) & text.contains(spelled, autoescape=True)
    # Its own parser refuses JSON with an escaped NUL.
    text = func.substring(column, r'"text":"((?:[^"\\]|\\.)*)"')
    return column.icontains(spelled, autoescape=True) & text.icontains(spelled, autoescape=True)
