"""Jobs. One is made with its confirmation and closed with its result, each in one transaction."""

import time
from dataclasses import dataclass
from typing import Literal, TypeAlias
from uuid import uuid4

from sqlalchemy import Connection, insert, select, update

from towpath.core.spec import Spec
from towpath.core.state import Draft
from towpath.core.turn import Turn
from towpath.store import claims, conversations
from towpath.store.schema import jobs

Status: TypeAlias = Literal["pending", "done", "reopened", "failed"]


@dataclass(frozen=True)
class Job:
    key: str
    conversation: str
    spec: Spec
    attempt: int


def confirm(
    connection: Connection, conversation: str, turn: Turn, key: str | None, confirmed: Draft
) -> None:
    conversations.append(connection, conversation, turn, key)
    row = {
        "key": str(uuid4()),
        "conversation": conversation,
        "turn": turn.number,
        "spec": confirmed.spec.model_dump_json(),
        "tally": confirmed.tally.model_dump_json(),
        "status": "pending" if turn.state.phase == "running" else "done",
        "attempts": 0,
    }
    connection.execute(insert(jobs), {**row, "due_at": time.time(), "created_at": time.time()})


def lease(connection: Connection, most: int, seconds: float) -> list[Job]:
    due = (jobs.c.status == "pending", jobs.c.due_at <= time.time())
    oldest = select(jobs.c.key).where(*due).order_by(jobs.c.due_at).limit(most)
    taken = update(jobs).where(jobs.c.key.in_(oldest), *due)
    taken = taken.values(due_at=time.time() + seconds, attempts=jobs.c.attempts + 1)
    return [
        Job(row.key, row.conversation, Spec.model_validate_json(row.spec), row.attempts)
        for row in connection.execute(taken.returning(jobs))
    ]


def postpone(connection: Connection, key: str, seconds: float) -> None:
    connection.execute(update(jobs).where(jobs.c.key == key).values(due_at=time.time() + seconds))


def close(connection: Connection, job: Job, turn: Turn, status: Status, error: str | None) -> None:
    """A job that ran twice delivers once."""
    pending = update(jobs).where(jobs.c.key == job.key, jobs.c.status == "pending")
    if connection.execute(pending.values(status=status, error=error)).rowcount:
        conversations.append(connection, job.conversation, turn, None)
        if status != "done":
            claims.release(connection, job.key)


def is_pending(connection: Connection, key: str) -> bool:
    return bool(connection.scalar(select(jobs.c.status == "pending").where(jobs.c.key == key)))
