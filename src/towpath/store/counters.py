"""Counts that start again after a while. Every process adds to the same ones."""

import time

from sqlalchemy import Connection, case, delete, update

from towpath.store.backends import upsert
from towpath.store.schema import counters


def add(connection: Connection, name: str, amount: int, resets_at: float) -> tuple[int, float]:
    """The count so far, and when it resets. `resets_at` holds only for one that starts now."""
    is_over = counters.c.resets_at <= time.time()
    changes = {
        "count": case((is_over, amount), else_=counters.c["count"] + amount),
        "resets_at": case((is_over, resets_at), else_=counters.c.resets_at),
    }
    added = upsert(connection, counters).values(name=name, count=amount, resets_at=resets_at)
    added = added.on_conflict_do_update(index_elements=["name"], set_=changes)
    count, until = connection.execute(
        added.returning(counters.c["count"], counters.c.resets_at)
    ).one()
    return count, until


def correct(connection: Connection, name: str, amount: int, resets_at: float) -> None:
    """Changes what was added, unless that count has been reset since."""
    own = (counters.c.name == name, counters.c.resets_at == resets_at)
    connection.execute(update(counters).where(*own).values(count=counters.c["count"] + amount))


def sweep(connection: Connection) -> None:
    connection.execute(delete(counters).where(counters.c.resets_at <= time.time()))
