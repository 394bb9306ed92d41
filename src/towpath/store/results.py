"""Jobs as an owner looks them up: results, those in trouble, and links that share one."""

from dataclasses import replace

from sqlalchemy import ColumnElement, Connection, func, select, update

from towpath.core.model.results import Outcome
from towpath.store import conversations, standing
from towpath.store.conversations import NotFound
from towpath.store.jobs import Job, job_of
from towpath.store.schema import jobs

TROUBLED = (jobs.c.status == "failed") | ((jobs.c.status == "pending") & jobs.c.error.is_not(None))
_LATEST = select(jobs).order_by(jobs.c.created_at.desc())


def page(connection: Connection, task: str, offset: int, most: int) -> list[Job]:
    query = _LATEST.where(*_confirmed(task)).offset(offset).limit(most)
    return [job_of(row) for row in connection.execute(query)]


def troubled(connection: Connection, most: int) -> list[Job]:
    return [job_of(row) for row in connection.execute(_LATEST.where(TROUBLED).limit(most))]


def count_troubled(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(jobs).where(TROUBLED)) or 0


def of(connection: Connection, conversation: str) -> list[Job]:
    rows = connection.execute(_LATEST.where(jobs.c.conversation == conversation))
    return [job_of(row) for row in rows]


def find(connection: Connection, key: str) -> tuple[Job, Outcome | None, str]:
    """With its result, and the language that it is in."""
    return _found(connection, jobs.c.key == key)


def shared(connection: Connection, secret: str) -> tuple[Job, Outcome | None, str]:
    """A change is out of date once its result has been changed again, or cancelled."""
    job, outcome, language = _found(connection, jobs.c.share == secret)
    if (previous := job.spec.previous) and job.status == "done" and not job.cancels:
        row = connection.execute(select(jobs).where(jobs.c.key == previous.key)).first()
        if row and ((result := job_of(row)).cancelled or result.changed != job.spec.applied):
            job = replace(job, cancelled=result.cancelled, changed=result.changed)
    return job, outcome, language


def share(connection: Connection, key: str, secret: str | None) -> None:
    """A link that stands is kept, until None ends it."""
    kept = func.coalesce(jobs.c.share, secret) if secret else None
    connection.execute(update(jobs).where(jobs.c.key == key, *_confirmed("")).values(share=kept))


def _confirmed(task: str) -> list[ColumnElement[bool]]:
    return [jobs.c.kind == "spec", *([standing.of_task(task)] if task else [])]


def _found(connection: Connection, wanted: ColumnElement[bool]) -> tuple[Job, Outcome | None, str]:
    if (row := connection.execute(select(jobs).where(wanted)).first()) is None:
        raise NotFound
    job = job_of(row)
    number = job.turn if job.shown_in is None else job.shown_in
    (turn,) = conversations.between(connection, job.conversation, number, number)
    return job, turn.reply.result, turn.state.language
