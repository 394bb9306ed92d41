"""The engine: conversations with one app, with or without a server in front."""

import asyncio
import os
import secrets
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Self

from towpath.core import view as views
from towpath.core.model.app import App
from towpath.core.model.notices import Notice
from towpath.core.model.spec import Upload
from towpath.core.settle import write_body
from towpath.core.turn import Input, Rating
from towpath.core.view import Ghost, View
from towpath.corpus import render
from towpath.corpus.render import Page
from towpath.language.encoder.model import DEFAULT
from towpath.language.fallback import Models
from towpath.runtime import access, opening, reads, uploads, visitors
from towpath.runtime import identity as identities
from towpath.runtime.agents.desk import AgentDesk, admitted
from towpath.runtime.answer import consult
from towpath.runtime.channels.worker import ChatWorker, configured
from towpath.runtime.jobs.worker import Worker
from towpath.runtime.maintenance import Maintenance
from towpath.runtime.opening import Earlier
from towpath.runtime.owner import Owner
from towpath.runtime.services import Services
from towpath.runtime.turn.in_flight import TurnsInFlight
from towpath.runtime.turn.sources import FromVisitor
from towpath.runtime.turn.stream import TurnStream, Watch
from towpath.store import conversations
from towpath.store.conversations import NotFound

POLL_SECONDS = 0.05
GHOST_MOMENT = 1.0


class Opened(View):
    token: str
    """Shown only here. Send it as `Authorization: Bearer TOKEN`."""
    earlier: list[Earlier] = []
    """A signed-in visitor's other conversations, the latest first."""


class Engine:
    """Use it as `async with Engine(app) as engine`, on one event loop.

    `db` is a SQLite file or a PostgreSQL URL, and without one nothing outlives the engine. `now`
    pins the moment that relative dates count from. `encoder` is a folder, a model's name, or
    "none".
    """

    def __init__(
        self,
        app: App,
        *,
        db: str | os.PathLike[str] = ":memory:",
        models: Models | None = None,
        encoder: str = DEFAULT,
        now: datetime | None = None,
    ) -> None:
        self._services = Services(app, db, models, encoder, now)
        self._database, self._ghosts = self._services.database, self._services.ghosts
        self._turns = TurnsInFlight(self._services)
        self._chats: ChatWorker | None = None
        self._background: tuple[Worker, Maintenance] | None = None

    @property
    def app(self) -> App:
        return self._services.app

    @property
    def now(self) -> datetime | None:
        return self._services.now

    @now.setter
    def now(self, moment: datetime | None) -> None:
        self._services.now = moment

    async def __aenter__(self) -> Self:
        self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def start(self) -> None:
        """Starts running jobs, those left by an earlier process included."""
        self._background = self._background or (Worker(self._services), Maintenance(self._services))
        if self._chats:
            self._chats.start()

    async def close(self) -> None:
        """Finishes the turns under way. A job that needs longer runs again at the next start."""
        if self._chats:
            await self._chats.close()
        await self._turns.close()
        for each in self._background or ():
            await each.close()
        await self._ghosts.close(GHOST_MOMENT)
        self._services.close()

    async def reload(self, app: App) -> None:
        await self._services.reload(app)

    async def open(
        self,
        *,
        language: str | None = None,
        timezone: str | None = None,
        code: str | None = None,
        role: str | None = None,
        visitor: Mapping[str, Any] | None = None,
        identity: str | None = None,
        resume: bool = False,
    ) -> Opened:
        """Raises `Denied` or `NotSignedIn`.

        `role` and `visitor` are for a host that has signed the visitor in itself, and `identity`
        is the same as a JWT. With `resume`, they get their latest conversation if they have one.
        """
        if identity is not None:
            visitor = identities.verified(identity)
        elif visitor is not None:
            visitor = identities.checked(visitor)
        conversation, token, earlier = await opening.begin(
            self._services, language, timezone, code, role, visitor, resumes=resume
        )
        return Opened(**dict(await self.view(conversation)), token=token, earlier=earlier)

    async def admits(self, conversation: str, token: str) -> bool:
        if "." in token:
            return identities.opens(self._services.access_key, conversation, token)
        if (known := self._services.click_cache.token_hash(conversation)) is None:
            known = (await self._database.run(conversations.find, conversation)).token_hash
        return secrets.compare_digest(known, access.hashed(token))

    async def view(self, conversation: str) -> View:
        """The whole of it. A ghost that is on its way is given a moment."""
        await self._ghosts.settled(conversation, GHOST_MOMENT)
        # Another process may have taken the turn.
        while await self._database.run(reads.awaits_ghost, conversation, GHOST_MOMENT):  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        # A long one takes a while, and no turn should wait for that.
        loaded_app = self._services.loaded_app
        return await asyncio.to_thread(
            self._database.read_snapshot, reads.whole, loaded_app, conversation
        )

    async def ghost(self, conversation: str, revision: int | None = None) -> Ghost | None:
        """Waits for the policy. None if it is silent, or `revision` is no longer the last."""
        await self._ghosts.settled(conversation)
        loaded = await self._services.load(conversation)
        return loaded.shown if revision in (None, loaded.last.number) else None

    async def cited(self, conversation: str, message: str, number: int = 0) -> Page:
        """A message's citation, marked in its note."""
        loaded_app = self._services.loaded_app
        view = await self._database.run(reads.message, loaded_app, conversation, _number(message))
        citation = dict(enumerate(view.messages[0].citations)).get(number)
        if citation is None or citation.note not in loaded_app.index.note_set.notes:
            raise NotFound(message)
        grant = (await self._services.load(conversation)).grant
        note = loaded_app.index.note_set.notes[citation.note]
        return await asyncio.to_thread(render.draw, note, citation, grant)

    async def send(self, conversation: str, given: Input | str, *, key: str | None = None) -> View:
        """Takes one turn, and returns the messages that it added or changed."""
        return await asyncio.shield(self._take(conversation, given, key, Watch()))

    async def stream(
        self, conversation: str, given: Input | str, *, key: str | None = None
    ) -> TurnStream:
        """Like `send`, as the pieces of the body and then the view."""
        watch = Watch()
        return await watch.follow(self._take(conversation, given, key, watch))

    async def upload(self, conversation: str, name: str, content: bytes) -> Upload:
        """Stores a file, which `Input(question=…, file=id)` then sends. Raises `Refused`."""
        return await uploads.take(self._services, conversation, name, content)

    async def wait(self, conversation: str) -> View:
        """The whole view, once no action is running."""
        while (await self._services.context_now(conversation)).state.phase == "running":  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        return await self.view(conversation)

    async def rate(self, conversation: str, message: str, rating: Rating | None) -> View:
        await self._services.load(conversation)
        await self._database.run(conversations.rate, conversation, _number(message), rating)
        return await self._database.run(
            reads.message, self._services.loaded_app, conversation, _number(message)
        )

    async def regenerate(self, conversation: str, message: str) -> View:
        """Says one body in other words. Its question stays, and no state changes."""
        number, loaded_app, database = _number(message), self._services.loaded_app, self._database
        loaded = await self._services.load(conversation)
        (turn,) = await database.run(conversations.between, conversation, number, number)
        if loaded.without_withdrawn_notes([turn]) != [turn]:
            return await database.run(reads.message, loaded_app, conversation, number)
        rewrites, said = turn.body.rewrites + 1, turn.input.said if turn.input else ""
        found, grant = loaded.conversation, loaded.grant
        context = visitors.context_of(
            loaded_app.app, found, grant, turn.state, None, self.now, number + rewrites, said
        )
        worded = await consult.reworded(loaded_app, context, turn.reply)
        notices = [Notice(kind="quote", text=worded)] if worded else turn.reply.notices
        body = write_body(notices, context.voice).but(rewrites=rewrites)
        await database.run(conversations.rewrite, conversation, number, body)
        return await database.run(reads.message, loaded_app, conversation, number)

    async def erase(self, conversation: str) -> None:
        await self._services.erase(conversation)

    def _take(
        self, conversation: str, given: Input | str, key: str | None, watch: Watch
    ) -> asyncio.Task[View]:
        self.start()
        given = Input(text=given) if isinstance(given, str) else given
        return self._turns.start(conversation, FromVisitor(given, key, watch))


def services_of(engine: Engine) -> Services:
    """For the web app and the proving tools. It is no part of the public API."""
    return engine._services


def chats_of(engine: Engine) -> ChatWorker | None:
    """Connects the chat apps that the environment names. Only the web app calls it."""
    if engine._chats is None and (channels := configured()):
        engine._chats = ChatWorker(engine._services, engine._turns, channels)
    return engine._chats


async def desk_of(engine: Engine, bearer: str | None, client: str | None, site: str) -> AgentDesk:
    """For the MCP route. It is no part of the public API."""
    return await admitted(engine._services, engine._turns, bearer, client, site)


def owner_of(engine: Engine) -> Owner:
    """For the console and the command line. It is no part of the public API."""
    return Owner(engine._services)


def _number(message: str) -> int:
    if (number := views.turn_of(message)) is None:
        raise NotFound(message)
    return number
