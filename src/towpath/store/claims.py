"""Names that only one confirmation can hold."""

import time

from sqlalchemy import Connection, delete, select

from towpath.store.backends import upsert
from towpath.store.schema import claims


def take(connection: Connection, name: str, key: str) -> bool:
    """True for the first key to ask, however often it does."""
    claimed = upsert(connection, claims).values(name=name, key=key, created_at=time.time())
    connection.execute(claimed.on_conflict_do_nothing())
    return bool(
        connection.execute(select(claims.c.key).where(claims.c.name == name)).scalar() == key
    )


def held(connection: Connection, prefix: str) -> set[str]:
    starts = claims.c.name.startswith(prefix, autoescape=True)
    names = connection.execute(select(claims.c.name).where(starts)).scalars()
    # SQLite's LIKE ignores letter case.
    return {name for name in names if name.startswith(prefix)}


def free(connection: Connection, name: str) -> None:
    connection.execute(delete(claims).where(claims.c.name == name))


def release(connection: Connection, key: str) -> None:
    connection.execute(delete(claims).where(claims.c.key == key))
