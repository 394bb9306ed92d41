"""Copies a whole database as it stands at one moment, to either kind."""

from sqlalchemy import Connection, insert, select

from towpath.store.database import Database, DatabaseError
from towpath.store.schema import conversations, metadata

BATCH = 500


def copy(source: Database, target: Database) -> int:
    """It is one transaction, so the target gets all of it or nothing. Counts the conversations."""
    return source.read_snapshot(lambda reading: target.run_here(_fill, reading))


def _fill(writing: Connection, reading: Connection) -> int:
    if any(writing.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
        raise DatabaseError("The target is not empty, and is left as it is. Name a new database.")
    copied = 0
    for table in metadata.sorted_tables:
        rows = reading.execute(select(table).execution_options(yield_per=BATCH))
        for batch in rows.mappings().partitions():
            writing.execute(insert(table), [dict(row) for row in batch])
            copied += len(batch) * (table is conversations)
    return copied
