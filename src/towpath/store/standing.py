"""Results that still stand, and what an amendment (a change or a cancellation) does to one.

A result keeps the row, the key and the claims of the job that made it, however often it is changed.
"""

import json
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, exists, select, update

from towpath.core.model.spec import Spec
from towpath.store import claims
from towpath.store.schema import conversations, jobs

MOST = 50
_other = jobs.alias()


def of_task(task: str) -> ColumnElement[bool]:
    begins = f'{{"task":{json.dumps(task, ensure_ascii=False)},'
    return jobs.c.spec.startswith(begins, autoescape=True)


def own(
    connection: Connection, task: str, conversation: str, subject: str | None, but_for: str
) -> list[Spec]:
    """A visitor's, the latest first. One that is being amended is left out."""
    theirs = select(conversations.c.id).where(conversations.c.subject == subject)
    whose = jobs.c.conversation.in_(theirs) if subject else jobs.c.conversation == conversation
    query = (
        select(jobs)
        .where(whose, of_task(task), *_stands(but_for))
        .order_by(jobs.c.created_at.desc())
    )
    return [spec for spec in map(_spec, connection.execute(query.limit(MOST))) if spec.task == task]


def hold(connection: Connection, previous: Spec, amendment: str = "") -> bool:
    """Whether it stands just as it was seen, and no other amendment is under way.

    Its row is locked first, so of two amendments that race, the second sees the first.
    """
    row = jobs.c.key == previous.key
    connection.execute(update(jobs).where(row).values(cancelled=jobs.c.cancelled))
    found = connection.execute(select(jobs).where(row, *_stands(amendment))).first()
    return found is not None and _spec(found).slots == previous.slots


def amend(connection: Connection, amendment: str, spec: Spec, *, cancels: bool) -> None:
    """In the transaction that records the amendment as done."""
    previous = spec.previous
    assert previous and previous.key
    row = update(jobs).where(jobs.c.key == previous.key)
    if cancels:
        connection.execute(row.values(cancelled=True))
        claims.release(connection, previous.key)
    else:
        new = {name: e for name, e in spec.slots.items() if e.value != previous.get(name)}
        changed = previous.but(slots=previous.slots | new, key=None)
        connection.execute(row.values(changed=changed.model_dump_json()))
        claims.hand_over(connection, amendment, previous.key)


def _stands(but_for: str) -> list[ColumnElement[bool]]:
    amending = (_other.c.previous == jobs.c.key, _other.c.status == "pending")
    is_free = ~exists().where(*amending, _other.c.key != but_for)
    return [jobs.c.kind == "spec", jobs.c.status == "done", ~jobs.c.cancelled, is_free]


def _spec(row: Row[Any]) -> Spec:
    return Spec.model_validate_json(row.changed or row.spec).but(key=row.key)
