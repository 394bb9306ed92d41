"""Chats in chat apps: what has come from each, and what is still to be sent to it."""

import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from towpath.store.backends import upsert
from towpath.store.counters import DAY
from towpath.store.schema import chats, conversations, inbox, outbox

MOST_WAITING = 100
"""Updates of one chat. More are a flood, and are dropped."""
REMEMBERED_SECONDS = 2 * DAY
"""Telegram repeats an update for a day at most."""
PATIENCE_SECONDS = 7 * DAY
ENDS_HANDOFF = 0
"""The number of such an update, which is read before any message."""

_HAS_WORK = chats.c.key.in_(select(outbox.c.chat).union(select(inbox.c.chat).where(inbox.c.waits)))


@dataclass(frozen=True)
class Inbound:
    chat: str
    id: str
    number: int
    """The order in which the chat app made it."""
    content: str
    seen: str | None = None
    """The last question that had been sent when it came."""


@dataclass(frozen=True)
class Outbound:
    chat: str
    number: int
    conversation: str | None
    turn: int | None
    text: str | None
    hands_over: bool
    sent: int


@dataclass(frozen=True)
class LeasedChat:
    key: str
    channel: str
    holder: str
    failures: int


def key_of(channel: str, address: str) -> str:
    return f"{channel} {address}"


def address_of(chat: str) -> str:
    return chat.partition(" ")[2]


def conversation_of(connection: Connection, chat: str) -> str | None:
    own = select(conversations.c.id).where(conversations.c.chat == chat)
    found: str | None = connection.scalar(own.order_by(conversations.c.created_at.desc()).limit(1))
    return found


def receive(connection: Connection, updates: Iterable[Inbound]) -> None:
    """One that has come before changes nothing."""
    for each in sorted(updates, key=lambda each: each.chat):
        _, seen = _touch(connection, each.chat)
        waiting = select(func.count()).where(inbox.c.chat == each.chat, inbox.c.waits)
        row = vars(each) | {"seen": seen, "waits": True, "created_at": time.time()}
        added = upsert(connection, inbox).on_conflict_do_nothing().returning(inbox.c.id)
        if (connection.scalar(waiting) or 0) >= MOST_WAITING or connection.scalar(added, row):
            _change(connection, each.chat, blocked=False)


def push(
    connection: Connection,
    chat: str,
    conversation: str | None = None,
    turn: int | None = None,
    *,
    text: str | None = None,
    hands_over: bool = False,
) -> None:
    number, _ = _touch(connection, chat, added=1)
    own = Outbound(chat, number, conversation, turn, text, hands_over, 0)
    connection.execute(insert(outbox), vars(own) | {"created_at": time.time()})


def lease(
    connection: Connection, channels: Collection[str], holder: str, most: int, seconds: float
) -> list[LeasedChat]:
    due = (chats.c.free_at <= time.time(), ~chats.c.blocked, chats.c.channel.in_(channels))
    oldest = select(chats.c.key).where(*due, _HAS_WORK).order_by(chats.c.free_at).limit(most)
    if not (keys := connection.scalars(oldest.with_for_update(skip_locked=True)).all()):
        return []
    taken = update(chats).where(chats.c.key.in_(keys), *due)
    taken = taken.values(free_at=time.time() + seconds, holder=holder)
    rows = connection.execute(taken.returning(chats.c.key, chats.c.channel, chats.c.failures))
    return [LeasedChat(row.key, row.channel, holder, row.failures) for row in rows]


def renew(connection: Connection, chat: LeasedChat, seconds: float) -> bool:
    """False if another process has taken it."""
    return _change_held(connection, chat, free_at=time.time() + seconds)


def release(
    connection: Connection, chat: LeasedChat, delay: float, failures: int, *, is_blocked: bool
) -> None:
    free_at = time.time() + delay
    _change_held(
        connection, chat, holder=None, free_at=free_at, failures=failures, blocked=is_blocked
    )


def next_of(connection: Connection, chat: str) -> Outbound | Inbound | None:
    """Every reply goes out before the next message is read."""
    unsent = select(outbox).where(outbox.c.chat == chat).order_by(outbox.c.number)
    if row := connection.execute(unsent.limit(1)).first():
        return Outbound(**{name: getattr(row, name) for name in Outbound.__annotations__})
    unread = select(inbox).where(inbox.c.chat == chat, inbox.c.waits)
    row = connection.execute(unread.order_by(inbox.c.number, inbox.c.created_at).limit(1)).first()
    return Inbound(chat, row.id, row.number, row.content, row.seen) if row else None


def handled(connection: Connection, chat: str, id: str | None = None) -> None:
    """With no id, all that wait, but for the end of a handoff."""
    from_the_visitor = inbox.c.waits & (inbox.c.number != ENDS_HANDOFF)
    own = update(inbox).where(
        inbox.c.chat == chat, from_the_visitor if id is None else inbox.c.id == id
    )
    connection.execute(own.values(content=None, seen=None, waits=False))


def note_asked(connection: Connection, chat: str, question: str, at: float | None = None) -> None:
    _change(connection, chat, asked=question, asked_at=at)


def note_unasked(connection: Connection, chat: str) -> None:
    """The question did not arrive, so nothing that came meanwhile answers it."""
    _change(connection, chat, asked=None, asked_at=None)
    connection.execute(update(inbox).where(inbox.c.chat == chat, inbox.c.waits).values(seen=None))


def asked_at(connection: Connection, chat: str) -> float:
    return connection.scalar(select(chats.c.asked_at).where(chats.c.key == chat)) or 0


def note_sent(connection: Connection, own: Outbound, parts: int) -> None:
    connection.execute(update(outbox).where(*_place(own)).values(sent=parts))


def remove(connection: Connection, own: Outbound) -> None:
    connection.execute(delete(outbox).where(*_place(own)))


def sweep(connection: Connection) -> None:
    old, given_up = time.time() - REMEMBERED_SECONDS, time.time() - PATIENCE_SECONDS
    connection.execute(delete(outbox).where(outbox.c.created_at < given_up))
    is_past = (~inbox.c.waits & (inbox.c.created_at < old)) | (inbox.c.created_at < given_up)
    connection.execute(delete(inbox).where(is_past))
    connection.execute(delete(chats).where(chats.c.active_at < old, ~_HAS_WORK))


def _touch(connection: Connection, chat: str, added: int = 0) -> tuple[int, str | None]:
    """Its count and its last question. The row stays locked, which keeps the outbox in order."""
    now, channel = time.time(), chat.partition(" ")[0]
    fresh = {"count": added, "free_at": 0, "failures": 0, "blocked": False, "active_at": now}
    own = upsert(connection, chats).values(key=chat, channel=channel, **fresh)
    changes = {"count": chats.c["count"] + added, "active_at": now}
    touched = own.on_conflict_do_update(index_elements=["key"], set_=changes)
    count, asked = connection.execute(touched.returning(chats.c["count"], chats.c.asked)).one()
    return count, asked


def _change(connection: Connection, chat: str, **values: Any) -> None:
    connection.execute(update(chats).where(chats.c.key == chat).values(values))


def _change_held(connection: Connection, chat: LeasedChat, **values: Any) -> bool:
    held = update(chats).where(chats.c.key == chat.key, chats.c.holder == chat.holder)
    return bool(connection.execute(held.values(values)).rowcount)


def _place(own: Outbound) -> tuple[ColumnElement[bool], ...]:
    return outbox.c.chat == own.chat, outbox.c.number == own.number
