"""Reads a conversation for its visitor, each in one transaction. Any of them may raise `Denied`."""

from collections.abc import Container
from dataclasses import dataclass

from sqlalchemy import Connection

from towpath.core import view as views
from towpath.core.model.access import Grant
from towpath.core.model.app import App
from towpath.core.model.waypoint_progress import OfferedGhost
from towpath.core.turn import Turn
from towpath.core.view import Ghost, View
from towpath.runtime import access, visitors
from towpath.runtime.loaded_app import LoadedApp
from towpath.store import conversations, ghosts
from towpath.store.conversations import Conversation


@dataclass(frozen=True)
class LoadedConversation:
    conversation: Conversation
    grant: Grant
    last: Turn
    ghost: OfferedGhost | None
    notes: Container[str]
    app: App

    def without_withdrawn_notes(self, turns: list[Turn]) -> list[Turn]:
        return [
            access.without_withdrawn_notes(each, self.app, self.grant, self.notes) for each in turns
        ]

    @property
    def shown(self) -> Ghost | None:
        return Ghost(id=self.ghost.id, text=self.ghost.text) if self.ghost else None


def load(connection: Connection, loaded_app: LoadedApp, conversation: str) -> LoadedConversation:
    found, last = conversations.latest(connection, conversation)
    grant = access.check(loaded_app.app, found, last.state.language)
    steers = grant.snapshot.steers
    ghost = ghosts.pending(connection, conversation, last.number) if steers else None
    # Its target may have left the grant since.
    allowed = ghost and ghost.target in (None, *(each.id for each in grant.waypoints))
    shown = ghost if ghost and allowed and not grant.forbids(ghost.text) else None
    return LoadedConversation(
        found, grant, last, shown, loaded_app.index.note_set.notes, loaded_app.app
    )


def awaits_ghost(connection: Connection, conversation: str, seconds: float) -> bool:
    found, last = conversations.latest(connection, conversation)
    steers = found.snapshot.steers
    return steers and ghosts.is_due(connection, conversation, last.number, seconds)


def whole(connection: Connection, loaded_app: LoadedApp, conversation: str) -> View:
    now = load(connection, loaded_app, conversation)
    turns = now.without_withdrawn_notes(conversations.between(connection, conversation))
    language = now.last.state.language
    starters = (
        [] if now.last.number else visitors.starters(loaded_app.app.within(now.grant), language)
    )
    return views.whole(conversation, turns).but(ghost=now.shown, starters=starters)


def message(connection: Connection, loaded_app: LoadedApp, conversation: str, number: int) -> View:
    now = load(connection, loaded_app, conversation)
    turn, *following = now.without_withdrawn_notes(
        conversations.between(connection, conversation, number, number + 1)
    )
    shown = views.assistant(turn, next(iter(following), None))
    return views.show(conversation, now.last, [shown]).but(ghost=now.shown)


def before_turn(
    connection: Connection, loaded_app: LoadedApp, conversation: str, key: str | None
) -> tuple[LoadedConversation, list[Turn]]:
    """Also the turn that has already had this key, after the one before it."""
    now = load(connection, loaded_app, conversation)
    return now, now.without_withdrawn_notes(
        conversations.keyed(connection, conversation, key) if key else []
    )
