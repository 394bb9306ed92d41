"""Counts that start again after a while. Every process adds to the same ones."""

import time

from sqlalchemy import Connection, delete, select, text, update

from towpath.store.backends import upsert
from towpath.store.schema import counters

DAY = 86400

# As text, which both databases take. SQLAlchemy does not cache the SQL of a built upsert.
_ADD = text(
    """INSERT INTO counters (name, count, resets_at) VALUES (:name, :first, :resets_at)
    ON CONFLICT (name) DO UPDATE SET
        count = CASE WHEN counters.resets_at <= :now THEN :first ELSE counters.count + :amount END,
        resets_at = CASE WHEN counters.resets_at <= :now THEN :resets_at ELSE counters.resets_at END
    RETURNING count, resets_at"""
)


def add(
    connection: Connection, name: str, amount: int, resets_at: float, extra: int = 0
) -> tuple[int, float]:
    """The count so far, and when it resets.

    `resets_at` and `extra` hold only for a count that starts now.
    """
    values = {"name": name, "amount": amount, "first": amount + extra, "resets_at": resets_at}
    count, until = connection.execute(_ADD, values | {"now": time.time()}).one()
    return count, until


def correct(connection: Connection, name: str, amount: int, resets_at: float) -> None:
    """Changes what was added, unless that count has been reset since."""
    own = (counters.c.name == name, counters.c.resets_at == resets_at)
    connection.execute(update(counters).where(*own).values(count=counters.c["count"] + amount))


def hold(connection: Connection, name: str, holder: int, seconds: float) -> bool:
    """Takes or renews what only one process may have at a time."""
    now = time.time()
    values = {"count": holder, "resets_at": now + seconds}
    is_free = (counters.c.resets_at <= now) | (counters.c["count"] == holder)
    own = upsert(connection, counters).values(name=name, **values)
    taken = own.on_conflict_do_update(index_elements=["name"], set_=values, where=is_free)
    return connection.execute(taken.returning(counters.c.name)).first() is not None


def running(connection: Connection, prefix: str, most: int) -> list[tuple[str, int]]:
    own = (counters.c.name.startswith(prefix, autoescape=True), counters.c.resets_at > time.time())
    found = select(counters.c.name, counters.c["count"]).where(*own)
    rows = connection.execute(found.order_by(counters.c.resets_at.desc()).limit(most))
    return [(name, count) for name, count in rows]


def end(connection: Connection, prefix: str) -> None:
    connection.execute(delete(counters).where(counters.c.name.startswith(prefix, autoescape=True)))


def sweep(connection: Connection) -> None:
    connection.execute(delete(counters).where(counters.c.resets_at <= time.time()))
