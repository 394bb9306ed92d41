"""Conversations and their turns."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from towpath.core.model.access import Snapshot, Visitor
from towpath.core.turn import Body, Rating, Turn
from towpath.store import codes, ghosts, turn_codec
from towpath.store.codes import Code
from towpath.store.schema import claims, conversations, jobs, summaries, turns

_CONVERSATION = select(conversations).where(conversations.c.id == bindparam("id"))
_TURNS = select(turns).where(turns.c.conversation == bindparam("id"))
_LAST = _TURNS.order_by(turns.c.number.desc()).limit(1)
_KEYED = _TURNS.where(turns.c.key == bindparam("key"))
_AMENDABLE = select(turns.c.body, turns.c.rating).where(
    turns.c.conversation == bindparam("id"), turns.c.number == bindparam("number")
)
_APPEND = insert(turns)
_BETWEEN = _TURNS.where(turns.c.number.between(bindparam("first"), bindparam("last")))


class NotFound(LookupError):
    """There is no such conversation, or no such message in it."""


class Conflict(Exception):
    """Another process stored a turn first."""


@dataclass(frozen=True)
class Conversation:
    id: str
    token_hash: str
    timezone: str
    region: str | None
    snapshot: Snapshot
    code: Code | None = None
    held_out: bool | None = None
    visitor: Visitor | None = None
    channel: str | None = None
    """None for the web."""
    chat: str | None = None
    """The key of the chat that its replies are pushed to."""


def begin(connection: Connection, conversation: Conversation, greeting: Turn) -> None:
    code, snapshot = conversation.code, conversation.snapshot
    own = snapshot.model_dump_json() if code is None else None
    row = {**vars(conversation), "snapshot": own, "code": code.hash if code else None}
    visitor = conversation.visitor
    row |= {
        "subject": visitor and visitor["sub"],
        "visitor": visitor and json.dumps(visitor, ensure_ascii=False),
    }
    connection.execute(insert(conversations), {**row, "created_at": time.time()})
    append(connection, conversation.id, greeting, None)


def find(connection: Connection, conversation: str) -> Conversation:
    row = connection.execute(_CONVERSATION, {"id": conversation}).first()
    if row is None:
        raise NotFound(conversation)
    code = codes.find(connection, row.code) if row.code else None
    snapshot = code.snapshot if code else _snapshot(row.snapshot)
    visitor = json.loads(row.visitor) if row.visitor else None
    own = row.id, row.token_hash, row.timezone, row.region, snapshot, code, row.held_out, visitor
    return Conversation(*own, row.channel, row.chat)


def channels(connection: Connection, ids: Sequence[str]) -> dict[str, str | None]:
    wanted = select(conversations.c.id, conversations.c.channel).where(conversations.c.id.in_(ids))
    return {row.id: row.channel for row in connection.execute(wanted)}


def latest(connection: Connection, conversation: str) -> tuple[Conversation, Turn]:
    found = find(connection, conversation)
    return found, turn_codec.turn(connection.execute(_LAST, {"id": conversation}).one())


def keyed(connection: Connection, conversation: str, key: str) -> list[Turn]:
    """The turn that had this idempotency key, after the one before it. Empty if none had."""
    row = connection.execute(_KEYED, {"id": conversation, "key": key}).first()
    return between(connection, conversation, row.number - 1, row.number) if row else []


def between(
    connection: Connection, conversation: str, first: int = 0, last: int = 2**31 - 1
) -> list[Turn]:
    wanted = {"id": conversation, "first": first, "last": last}
    found = [
        turn_codec.turn(row)
        for row in connection.execute(_BETWEEN.order_by(turns.c.number), wanted)
    ]
    if not found:
        raise NotFound(conversation)
    return found


def dated(connection: Connection, conversation: str) -> list[tuple[Turn, float]]:
    found = connection.execute(_TURNS.order_by(turns.c.number), {"id": conversation})
    return [(turn_codec.turn(row), row.created_at) for row in found]


def append(connection: Connection, conversation: str, turn: Turn, key: str | None) -> None:
    place = {"conversation": conversation, "key": key, "created_at": time.time()}
    try:
        connection.execute(_APPEND, turn_codec.columns(turn) | place)
    except IntegrityError as error:
        raise Conflict from error
    if turn.input and turn.input.ghost:
        ghosts.accept(connection, conversation, turn.number - 1, turn.input.ghost)


def is_amended(connection: Connection, conversation: str, turn: Turn) -> bool:
    """Whether it has been reworded, rated or erased since it stood so."""
    row = connection.execute(_AMENDABLE, {"id": conversation, "number": turn.number}).first()
    return row != (turn_codec.body(turn.body, turn.reply.notices), turn.rating)


def rewrite(connection: Connection, conversation: str, number: int, body: Body) -> None:
    _amend(connection, conversation, number, body=turn_codec.body(body, ()))


def rate(connection: Connection, conversation: str, number: int, rating: Rating | None) -> None:
    _amend(connection, conversation, number, rating=rating)
    connection.execute(delete(summaries).where(summaries.c.conversation == conversation))


def erase(connection: Connection, conversation: str) -> None:
    """What its results had claimed is free again, but for a booking that a webhook has taken."""
    keys = select(jobs.c.key).where(jobs.c.conversation == conversation, jobs.c.receipt.is_(None))
    connection.execute(delete(claims).where(claims.c.key.in_(keys)))
    # Otherwise its chat would fall back to the conversation before it.
    own = select(conversations.c.chat, conversations.c.created_at).where(
        conversations.c.id == conversation
    )
    if (row := connection.execute(own).first()) and row.chat:
        earlier = (conversations.c.chat == row.chat, conversations.c.created_at < row.created_at)
        connection.execute(update(conversations).where(*earlier).values(chat=None))
    connection.execute(delete(conversations).where(conversations.c.id == conversation))


def expire(connection: Connection, before: float, most: int) -> int:
    """Erases those that have been silent since then, unless a job is still being tried."""
    own = conversations.c.id
    active = exists().where(turns.c.conversation == own, turns.c.created_at >= before)
    pending = select(jobs.c.conversation).where(jobs.c.status == "pending")
    later = jobs.alias()
    amended = select(jobs.c.conversation).join(later, later.c.previous == jobs.c.key)
    amended = amended.where((later.c.created_at >= before) | (later.c.status == "pending"))
    old = select(own).where(conversations.c.created_at < before, ~active, own.not_in(pending))
    old = old.where(own.not_in(amended))
    expired = connection.scalars(old.limit(most)).all()
    return connection.execute(delete(conversations).where(own.in_(expired))).rowcount


def _amend(connection: Connection, conversation: str, number: int, **values: str | None) -> None:
    place = (turns.c.conversation == conversation, turns.c.number == number)
    if not connection.execute(update(turns).where(*place).values(values)).rowcount:
        raise NotFound(conversation)


@lru_cache(maxsize=64)
def _snapshot(text: str) -> Snapshot:
    """Most conversations have the same one."""
    return Snapshot.model_validate_json(text)
