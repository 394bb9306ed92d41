"""Each ghost that was shown, and each silence."""

import json
import time
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, exists, func, insert, select, update

from towpath.core.model.waypoint_progress import OfferedGhost
from towpath.core.steer.policy import LATE, Silence
from towpath.store.schema import ghosts, turns


def record(
    connection: Connection,
    conversation: str,
    number: int,
    outcome: OfferedGhost | Silence,
    trace: Mapping[str, Any],
) -> None:
    latest = select(func.max(turns.c.number)).where(turns.c.conversation == conversation)
    if (last := connection.execute(latest).scalar()) is None:
        return
    outcome = LATE if last != number and isinstance(outcome, OfferedGhost) else outcome
    row = dict(outcome) if isinstance(outcome, OfferedGhost) else {"silence": outcome.reason}
    place = {"conversation": conversation, "turn": number, "created_at": time.time()}
    connection.execute(insert(ghosts), {**row, **place, "trace": json.dumps(trace)})


def pending(connection: Connection, conversation: str, number: int) -> OfferedGhost | None:
    columns = [ghosts.c[name] for name in OfferedGhost.model_fields]
    place = (ghosts.c.conversation == conversation, ghosts.c.turn == number)
    row = connection.execute(select(*columns).where(*place, ghosts.c.silence.is_(None))).first()
    return OfferedGhost(**row._asdict()) if row else None


def is_due(connection: Connection, conversation: str, number: int, seconds: float) -> bool:
    """Whether the turn is that fresh, and has neither a ghost nor a silence yet."""
    settled = exists().where(ghosts.c.conversation == conversation, ghosts.c.turn == number)
    own = (turns.c.conversation == conversation, turns.c.number == number)
    fresh = turns.c.created_at > time.time() - seconds
    return connection.scalar(select(turns.c.number).where(*own, fresh, ~settled)) is not None


def of(connection: Connection, conversation: str) -> dict[int, dict[str, Any]]:
    """By turn."""
    rows = connection.execute(select(ghosts).where(ghosts.c.conversation == conversation))
    return {row.turn: row._asdict() | {"trace": json.loads(row.trace)} for row in rows}


def accept(connection: Connection, conversation: str, number: int, ghost: str) -> None:
    place = (ghosts.c.conversation == conversation, ghosts.c.turn == number, ghosts.c.id == ghost)
    connection.execute(update(ghosts).where(*place).values(accepted_at=time.time()))
