"""Secrets that are made once and kept, and the console's sessions and one-time links."""

import time
from typing import Literal, TypeAlias

from sqlalchemy import Connection, delete, insert, select

from towpath.store.backends import upsert
from towpath.store.schema import console_tokens, secrets

TokenKind: TypeAlias = Literal["link", "session"]


def kept(connection: Connection, name: str, fresh: str) -> str:
    """The first value that was ever offered under this name."""
    offered = upsert(connection, secrets).values(name=name, value=fresh)
    connection.execute(offered.on_conflict_do_nothing())
    return str(connection.scalar(select(secrets.c.value).where(secrets.c.name == name)))


def grant(connection: Connection, kind: TokenKind, hashed: str, seconds: float) -> None:
    connection.execute(delete(console_tokens).where(console_tokens.c.expires_at <= time.time()))
    row = {"hash": hashed, "kind": kind, "expires_at": time.time() + seconds}
    connection.execute(insert(console_tokens), row)


def holds(connection: Connection, kind: TokenKind, hashed: str) -> bool:
    live = (
        console_tokens.c.hash == hashed,
        console_tokens.c.kind == kind,
        console_tokens.c.expires_at > time.time(),
    )
    return connection.scalar(select(console_tokens.c.hash).where(*live)) is not None


def spend(connection: Connection, kind: TokenKind, hashed: str) -> bool:
    """True once."""
    live = (
        console_tokens.c.hash == hashed,
        console_tokens.c.kind == kind,
        console_tokens.c.expires_at > time.time(),
    )
    return bool(connection.execute(delete(console_tokens).where(*live)).rowcount)
