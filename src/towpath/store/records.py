"""What an owner reads back: confirmed specs, and the requests that were turned down."""

import heapq
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, select

from towpath.store import turn_codec
from towpath.store.schema import jobs, turns

BATCH = 500


def records(connection: Connection) -> Iterator[dict[str, Any]]:
    """In the order in which they happened."""
    return heapq.merge(_specs(connection), _rejections(connection), key=lambda each: each["at"])


def _specs(connection: Connection) -> Iterator[dict[str, Any]]:
    confirmed = select(jobs).where(jobs.c.kind == "spec").order_by(jobs.c.created_at)
    for row in connection.execute(confirmed.execution_options(yield_per=BATCH)):
        yield {
            "type": "spec",
            "at": _moment(row.created_at),
            "conversation": row.conversation,
            **json.loads(row.changed or row.spec),
            **json.loads(row.tally),
            "key": row.key,
            "status": "cancelled" if row.cancelled else row.status,
            "error": row.error,
        }


def _rejections(connection: Connection) -> Iterator[dict[str, Any]]:
    rejected = select(turns).where(turns.c.rejection.is_not(None)).order_by(turns.c.created_at)
    for row in connection.execute(rejected.execution_options(yield_per=BATCH)):
        rejection = turn_codec.turn(row).reply.rejection
        yield {
            "type": "rejection",
            "at": _moment(row.created_at),
            "conversation": row.conversation,
            "kind": row.rejection,
            "query": rejection and rejection.query,
        }


def _moment(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="milliseconds")
