"""Secrets that are made once and kept, and the console's sessions and one-time links."""

import time
from typing import Literal, TypeAlias

from sqlalchemy import Connection, delete, insert, select

from towpath.store.backends import upsert
from towpath.store.schema import keys, passes

Kind: TypeAlias = Literal["link", "session"]


def kept(connection: Connection, name: str, fresh: str) -> str:
    """The first value that was ever offered under this name."""
    offered = upsert(connection, keys).values(name=name, value=fresh)
    connection.execute(offered.on_conflict_do_nothing())
    return str(connection.scalar(select(keys.c.value).where(keys.c.name == name)))


def grant(connection: Connection, kind: Kind, hashed: str, seconds: float) -> None:
    connection.execute(delete(passes).where(passes.c.expires_at <= time.time()))
    row = {"hash": hashed, "kind": kind, "expires_at": time.time() + seconds}
    connection.execute(insert(passes), row)


def holds(connection: Connection, kind: Kind, hashed: str) -> bool:
    live = (passes.c.hash == hashed, passes.c.kind == kind, passes.c.expires_at > time.time())
    return connection.scalar(select(passes.c.hash).where(*live)) is not None


def spend(connection: Connection, kind: Kind, hashed: str) -> bool:
    """True once."""
    live = (passes.c.hash == hashed, passes.c.kind == kind, passes.c.expires_at > time.time())
    return bool(connection.execute(delete(passes).where(*live)).rowcount)
