"""All that belongs to one signed-in visitor."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from towpath.core.model.access import Visitor
from towpath.store.schema import conversations, turns


class Listed(NamedTuple):
    id: str
    active_at: float
    opening: str
    """The first thing that was typed. Empty if there is none."""


def visits(connection: Connection, subject: str, most: int | None = None) -> list[Listed]:
    """The one that was last active comes first."""
    own = turns.c.conversation == conversations.c.id
    last = select(func.max(turns.c.created_at)).where(own).scalar_subquery()
    first = select(turns.c.input).where(own, turns.c.number == 1).scalar_subquery()
    query = select(conversations.c.id, last, first).where(conversations.c.subject == subject)
    return [
        Listed(id, at, json.loads(given or "{}").get("text", ""))
        for id, at, given in connection.execute(query.order_by(last.desc()).limit(most))
    ]


def renew(connection: Connection, visitor: Visitor) -> None:
    """Their latest claims hold in all their conversations."""
    own = update(conversations).where(conversations.c.subject == visitor["sub"])
    connection.execute(own.values(visitor=json.dumps(visitor, ensure_ascii=False)))
