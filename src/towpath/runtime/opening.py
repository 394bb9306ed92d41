"""Begins a conversation, or leads a signed-in visitor back to theirs."""

import secrets
from dataclasses import replace

from sqlalchemy import Connection

from towpath.core.decide import greet
from towpath.core.model.access import Visitor
from towpath.core.model.spec import Record
from towpath.core.model.state import State
from towpath.core.settle import make_turn
from towpath.runtime import access, identity, visitors
from towpath.runtime.refusals import Refused
from towpath.runtime.services import Services
from towpath.store import conversations
from towpath.store import visitors as stored
from towpath.store.conversations import Conversation

MOST_EARLIER, LONGEST_TITLE = 30, 80


class Earlier(Record):
    id: str
    token: str
    title: str
    at: float
    """When it was last active, in seconds since 1970."""


async def begin(
    services: Services,
    language: str | None,
    timezone: str | None,
    code: str | None,
    role: str | None,
    visitor: Visitor | None,
    *,
    resumes: bool = False,
    channel: str | None = None,
    chat: str | None = None,
) -> tuple[str, str, list[Earlier]]:
    """The conversation, its token, and the visitor's others."""
    loaded_app, database = services.loaded_app, services.database
    app, zone = loaded_app.app, visitors.zone_named(timezone or loaded_app.app.timezone)
    if zone is None:
        raise Refused("The time zone is not known. Use a name such as Asia/Kolkata.")
    spoken, region = visitors.preferences(app, language)
    if visitor and not (role or code) and (role := visitor.get("role")) and role not in app.roles:
        raise access.denial("role", app, spoken)
    if visitor and role:
        visitor = {**visitor, "role": role}
    references = loaded_app.index.references
    admitted = await database.run(access.role_for, app, references, code, role or None, spoken)
    token = secrets.token_urlsafe(32)
    found = Conversation(secrets.token_hex(12), access.hashed(token), zone, region, *admitted)
    found = replace(found, held_out=access.held_out(app, admitted[0]), visitor=visitor)
    found = replace(found, channel=channel, chat=chat)
    grant, key = access.check(app, found, spoken), services.access_key
    visits = await database.run(_renewed, found) if visitor else []
    if resumes and visits:
        own = visits.pop(0).id
    else:
        state, own = State(language=spoken), found.id
        context = visitors.context_of(app, found, grant, state, None, services.now, 0)
        plan = greet(context, lacks_language=visitors.is_unserved(app, language))
        greeting = make_turn(context, plan, None, 0, "", None)
        await database.run(access.begin, app, found, greeting)
        services.click_cache.keep(found, greeting)
        services.ghosts.consider(loaded_app, own, context, greeting)
    earlier = [
        Earlier(id=id, token=identity.access_token(key, id), title=opening[:LONGEST_TITLE], at=at)
        for id, at, opening in visits
        if opening
    ]
    return own, identity.access_token(key, own) if visitor else token, earlier


def _renewed(connection: Connection, new: Conversation) -> list[stored.Listed]:
    """Only those of the same role, code and channel. Another may show what the visitor has lost."""
    assert new.visitor
    stored.renew(connection, new.visitor)

    def terms(each: Conversation) -> tuple[str, str | None, str | None]:
        return each.snapshot.name, each.code.hash if each.code else None, each.channel

    visits = stored.visits(connection, new.visitor["sub"], MOST_EARLIER)
    return [each for each in visits if terms(conversations.find(connection, each.id)) == terms(new)]
