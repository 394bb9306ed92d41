"""Reads a conversation for its visitor, each in one transaction. Any of them may raise `Denied`."""

from dataclasses import dataclass

from sqlalchemy import Connection

from towpath.core import view as views
from towpath.core.access import Grant
from towpath.core.app import App
from towpath.core.ledger import Showing
from towpath.core.turn import Turn
from towpath.core.view import Ghost, View
from towpath.runtime import access, visitors
from towpath.store import conversations, ghosts
from towpath.store.conversations import Conversation


@dataclass(frozen=True)
class Standing:
    conversation: Conversation
    grant: Grant
    last: Turn
    ghost: Showing | None

    @property
    def shown(self) -> Ghost | None:
        return Ghost(id=self.ghost.id, text=self.ghost.text) if self.ghost else None


def standing(connection: Connection, app: App, conversation: str) -> Standing:
    found, last = conversations.latest(connection, conversation)
    grant = access.check(app, found, last.state.language)
    steers = grant.snapshot.waypoints or grant.snapshot.opener
    ghost = ghosts.pending(connection, conversation, last.number) if steers else None
    # Its target may have left the grant since.
    allowed = ghost and ghost.target in (None, *(each.id for each in grant.waypoints))
    return Standing(found, grant, access.censored(last, grant), ghost if allowed else None)


def whole(connection: Connection, app: App, conversation: str) -> View:
    now = standing(connection, app, conversation)
    turns = _censored(conversations.between(connection, conversation), now)
    language = now.last.state.language
    starters = [] if now.last.number else visitors.starters(app.within(now.grant), language)
    return views.whole(conversation, turns).but(ghost=now.shown, starters=starters)


def message(connection: Connection, app: App, conversation: str, number: int) -> View:
    now = standing(connection, app, conversation)
    turn, *following = _censored(
        conversations.between(connection, conversation, number, number + 1), now
    )
    shown = views.assistant(turn, next(iter(following), None))
    return views.show(conversation, now.last, [shown]).but(ghost=now.shown)


def replay(connection: Connection, app: App, conversation: str, key: str) -> list[Turn]:
    turns = conversations.keyed(connection, conversation, key)
    return _censored(turns, standing(connection, app, conversation)) if turns else []


def _censored(turns: list[Turn], now: Standing) -> list[Turn]:
    return [access.censored(each, now.grant) for each in turns]
