"""Counts that start again after a while. Every process adds to the same ones."""

import time

from sqlalchemy import Connection, delete, select, text, update

from towpath.store.schema import counters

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


def is_running(connection: Connection, name: str) -> bool:
    own = (counters.c.name == name, counters.c.resets_at > time.time())
    return connection.execute(select(counters.c.name).where(*own)).first() is not None


def sweep(connection: Connection) -> None:
    connection.execute(delete(counters).where(counters.c.resets_at <= time.time()))
