"""Names that only one confirmation can hold."""

import time

from sqlalchemy import Connection, delete, select, update

from towpath.store.backends import upsert
from towpath.store.schema import claims


def take(connection: Connection, name: str, key: str, previous: str | None = None) -> bool:
    """True for the first key to ask, however often it does, and for a change to its holder."""
    kept = update(claims).where(claims.c.name == name, claims.c.key == previous)
    if previous and connection.execute(kept.values(kept_by=key)).rowcount:
        return True
    claimed = upsert(connection, claims).values(name=name, key=key, created_at=time.time())
    connection.execute(claimed.on_conflict_do_nothing())
    return bool(
        connection.execute(select(claims.c.key).where(claims.c.name == name)).scalar() == key
    )


def held(connection: Connection, prefix: str, but_by: str = "") -> set[str]:
    wanted = (claims.c.name.startswith(prefix, autoescape=True), claims.c.key != but_by)
    names = connection.execute(select(claims.c.name).where(*wanted)).scalars()
    # SQLite's LIKE ignores letter case.
    return {name for name in names if name.startswith(prefix)}


def free(connection: Connection, name: str) -> None:
    connection.execute(delete(claims).where(claims.c.name == name))


def release(connection: Connection, key: str) -> None:
    connection.execute(delete(claims).where(claims.c.key == key))


def hand_over(connection: Connection, change: str, previous: str) -> None:
    """What a change has claimed takes the place of what was held. If that is nothing, all stays."""
    own = (claims.c.key == change) | (claims.c.kept_by == change)
    if connection.execute(select(claims.c.name).where(own).limit(1)).first():
        given_up = (claims.c.key == previous, claims.c.kept_by.is_distinct_from(change))
        connection.execute(delete(claims).where(*given_up))
        connection.execute(update(claims).where(own).values(key=previous, kept_by=None))
