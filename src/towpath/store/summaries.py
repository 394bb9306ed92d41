"""Each conversation's summary, kept beside it so that the console never reads every turn."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    delete,
    exists,
    func,
    or_,
    select,
)

from towpath.core.insights.summary import Summary, Tag, summarise
from towpath.store import conversations as stored
from towpath.store.backends import says, upsert
from towpath.store.schema import conversations, ghosts, summaries, turns


@dataclass(frozen=True)
class StoredSummary:
    conversation: str
    revision: int
    role: str
    started_at: float
    updated_at: float
    summary: Summary


@dataclass(frozen=True)
class Filter:
    text: str = ""
    tag: Tag | None = None
    role: str = ""
    since: float = 0
    visitor: str = ""


def stale(connection: Connection) -> list[str]:
    """Those with turns that their summary has not taken in, the newest first."""
    own = conversations.c.id
    seen = select(summaries.c.revision).where(summaries.c.conversation == own)
    last = select(func.max(turns.c.number)).where(turns.c.conversation == own)
    behind = func.coalesce(seen.scalar_subquery(), -1) < last.scalar_subquery()
    found = connection.execute(select(own, conversations.c.created_at).where(behind))
    return [row.id for row in sorted(found, key=lambda row: -row.created_at)]


def derive(connection: Connection, ids: Sequence[str]) -> list[StoredSummary]:
    entries = []
    wanted = select(conversations.c.id).where(conversations.c.id.in_(ids))
    for each in connection.scalars(wanted.order_by(conversations.c.id)).all():
        found = stored.find(connection, each)
        history, moments = zip(*stored.dated(connection, each), strict=True)
        role = found.snapshot.name
        made = summarise(history, found.snapshot, found.held_out)
        entries.append(StoredSummary(each, history[-1].number, role, moments[0], moments[-1], made))
    return entries


def keep(connection: Connection, entries: Sequence[StoredSummary]) -> None:
    ids = [each.conversation for each in entries]
    connection.execute(delete(summaries).where(summaries.c.conversation.in_(ids)))
    # One may have been erased since it was read, and another process may be keeping the same.
    existing = select(conversations.c.id).where(conversations.c.id.in_(ids))
    alive = set(connection.scalars(existing.with_for_update(read=True, key_share=True)))
    rows = [
        vars(each)
        | {
            "summary": each.summary.model_dump_json(exclude_defaults=True),
            "tags": f" {' '.join(each.summary.tags)} ",
        }
        for each in entries
        if each.conversation in alive
    ]
    if rows:
        connection.execute(upsert(connection, summaries).on_conflict_do_nothing(), rows)


def page(connection: Connection, wanted: Filter, offset: int, most: int) -> list[StoredSummary]:
    """The latest first."""
    query = (
        select(summaries)
        .where(*_conditions(connection, wanted))
        .order_by(summaries.c.updated_at.desc())
    )
    return [_entry(row) for row in connection.execute(query.offset(offset).limit(most))]


def count(connection: Connection, wanted: Filter) -> int:
    query = select(func.count()).select_from(summaries).where(*_conditions(connection, wanted))
    return connection.scalar(query) or 0


def every(connection: Connection, wanted: Filter) -> Iterator[tuple[str, float, Summary]]:
    columns = (summaries.c.conversation, summaries.c.started_at, summaries.c.summary)
    for conversation, at, text in connection.execute(
        select(*columns).where(*_conditions(connection, wanted))
    ):
        yield conversation, at, Summary.model_validate_json(text)


def ghost_counts(connection: Connection, wanted: Filter) -> Sequence[Sequence[Any]]:
    """How often each role's policy showed each target or kept each silence, and what was taken."""
    kinds = (summaries.c.role, ghosts.c.target, ghosts.c.silence)
    counts = (func.count().label("times"), func.count(ghosts.c.accepted_at).label("accepted"))
    query = select(*kinds, *counts).join(ghosts, ghosts.c.conversation == summaries.c.conversation)
    query = query.where(
        *_conditions(connection, wanted), ghosts.c.source.is_distinct_from("static")
    )
    return connection.execute(query.group_by(*kinds)).all()


def _conditions(connection: Connection, wanted: Filter) -> Iterator[ColumnElement[bool]]:
    if wanted.since:
        yield summaries.c.started_at >= wanted.since
    if wanted.role:
        yield summaries.c.role == wanted.role
    own = conversations.c.id == summaries.c.conversation
    if wanted.visitor:
        yield exists().where(own, conversations.c.subject == wanted.visitor)
    if wanted.tag:
        yield summaries.c.tags.contains(f" {wanted.tag} ")
    for word in wanted.text.split():
        # The database folds the case of ASCII alone.
        cases = {word} if word.isascii() else {word, word.lower(), word.upper(), word.capitalize()}
        spellings = [json.dumps(each, ensure_ascii=False)[1:-1] for each in cases]
        columns = (turns.c.input, turns.c.body)
        holds = or_(*(says(connection, column, each) for column in columns for each in spellings))
        said = exists().where(turns.c.conversation == summaries.c.conversation, holds)
        claims = (conversations.c.visitor.icontains(e, autoescape=True) for e in spellings)
        yield or_(summaries.c.conversation == word, said, exists().where(own, or_(*claims)))


def _entry(row: Row[Any]) -> StoredSummary:
    parsed = Summary.model_validate_json(row.summary)
    return StoredSummary(
        row.conversation, row.revision, row.role, row.started_at, row.updated_at, parsed
    )
