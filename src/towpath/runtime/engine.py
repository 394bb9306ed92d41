"""The engine: conversations with one app, with or without a server in front."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import datetime
from typing import Self

from towpath.core import view as views
from towpath.core.app import App
from towpath.core.decide import greet
from towpath.core.state import State
from towpath.core.turn import Input, Rating, Wording, only_acknowledges, settle, write_body
from towpath.core.view import Ghost, View
from towpath.corpus import pages
from towpath.corpus.pages import Page
from towpath.language.encoder import DEFAULT
from towpath.language.fallback import Models
from towpath.language.protocol import Brief, ignore
from towpath.runtime import access, admission, answers, readings, visitors
from towpath.runtime.clerk import Clerk
from towpath.runtime.host import Host
from towpath.runtime.intake import Intake
from towpath.runtime.streaming import Watch
from towpath.runtime.worker import Worker
from towpath.store import conversations
from towpath.store.conversations import Conversation, NotFound

POLL_SECONDS = 0.05
GHOST_MOMENT = 1.0


class Opened(View):
    token: str
    """Shown only here. Send it as `Authorization: Bearer TOKEN`."""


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
        self._host = Host(app, db, models, encoder, now)
        self._database, self._ghosts = self._host.database, self._host.ghosts
        self._intake = Intake(self._host)
        self._background: tuple[Worker, Clerk] | None = None

    @property
    def app(self) -> App:
        return self._host.app

    @property
    def now(self) -> datetime | None:
        return self._host.now

    @now.setter
    def now(self, moment: datetime | None) -> None:
        self._host.now = moment

    async def __aenter__(self) -> Self:
        self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def start(self) -> None:
        """Starts running jobs, those left by an earlier process included."""
        self._background = self._background or (Worker(self._host), Clerk(self._host))

    async def close(self) -> None:
        """Finishes the turns under way. A job that needs longer runs again at the next start."""
        await self._intake.close()
        for each in self._background or ():
            await each.close()
        await self._ghosts.close(GHOST_MOMENT)
        self._database.close()

    async def reload(self, app: App) -> None:
        await self._host.reload(app)

    async def open(
        self,
        *,
        language: str | None = None,
        timezone: str | None = None,
        code: str | None = None,
        role: str | None = None,
    ) -> Opened:
        """Raises `Denied`. `role` is for a host that has signed the visitor in itself."""
        edition = self._host.edition
        app, zone = edition.app, visitors.zone_named(timezone or edition.app.timezone)
        if zone is None:
            raise admission.Refused("The time zone is not known. Use a name such as Asia/Kolkata.")
        spoken, region = visitors.preferences(app, language)
        references = edition.index.references
        admitted = await self._database.run(access.admit, app, references, code, role, spoken)
        token = secrets.token_urlsafe(32)
        found = Conversation(secrets.token_hex(12), access.hashed(token), zone, region, *admitted)
        found = replace(found, held_out=access.held_out(app, admitted[0]))
        grant = access.check(app, found, spoken)
        scene = visitors.scene_of(app, found, grant, State(language=spoken), None, self.now, 0)
        greeting = settle(scene, greet(scene), Wording(), 0, "", None)
        await self._database.run(access.begin, found, greeting)
        self._host.recent.keep(found, greeting)
        self._ghosts.consider(edition, found.id, scene, greeting)
        return Opened(**dict(await self.view(found.id)), token=token)

    async def admits(self, conversation: str, token: str) -> bool:
        if (known := self._host.recent.token_hash(conversation)) is None:
            known = (await self._database.run(conversations.find, conversation)).token_hash
        return secrets.compare_digest(known, access.hashed(token))

    async def view(self, conversation: str) -> View:
        """The whole of it. A ghost that is on its way is given a moment."""
        await self._ghosts.settled(conversation, GHOST_MOMENT)
        # Another process may have taken the turn.
        while await self._database.run(readings.awaits_ghost, conversation, GHOST_MOMENT):  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        # A long one takes a while, and no turn should wait for that.
        edition = self._host.edition
        return await asyncio.to_thread(self._database.read, readings.whole, edition, conversation)

    async def ghost(self, conversation: str, revision: int | None = None) -> Ghost | None:
        """Waits for the policy. None if it is silent, or `revision` is no longer the last."""
        await self._ghosts.settled(conversation)
        standing = await self._host.standing(conversation)
        return standing.shown if revision in (None, standing.last.number) else None

    async def cited(self, conversation: str, message: str, number: int = 0) -> Page:
        """A message's citation, marked in its note."""
        edition = self._host.edition
        view = await self._database.run(readings.message, edition, conversation, _number(message))
        citation = dict(enumerate(view.messages[0].citations)).get(number)
        if citation is None or citation.note not in edition.index.shelf.notes:
            raise NotFound(message)
        grant = (await self._host.standing(conversation)).grant
        note = edition.index.shelf.notes[citation.note]
        return await asyncio.to_thread(pages.draw, note, citation, grant)

    async def send(self, conversation: str, given: Input | str, *, key: str | None = None) -> View:
        """Takes one turn, and returns the messages that it added or changed."""
        return await asyncio.shield(self._take(conversation, given, key, Watch()))

    async def stream(
        self, conversation: str, given: Input | str, *, key: str | None = None
    ) -> AsyncIterator[str | View]:
        """Like `send`, as the pieces of the body and then the view."""
        watch = Watch()
        return await watch.follow(self._take(conversation, given, key, watch))

    async def wait(self, conversation: str) -> View:
        """The whole view, once no action is running."""
        while (await self._host.scene_now(conversation)).state.phase == "running":  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        return await self.view(conversation)

    async def rate(self, conversation: str, message: str, rating: Rating | None) -> View:
        await self._host.standing(conversation)
        await self._database.run(conversations.rate, conversation, _number(message), rating)
        return await self._database.run(
            readings.message, self._host.edition, conversation, _number(message)
        )

    async def regenerate(self, conversation: str, message: str) -> View:
        """Says one body in other words. Its question stays, and no state changes."""
        number, edition, database = _number(message), self._host.edition, self._database
        standing = await self._host.standing(conversation)
        (turn,) = await database.run(conversations.between, conversation, number, number)
        if standing.censored([turn]) != [turn]:
            return await database.run(readings.message, edition, conversation, number)
        rewrites, said = turn.body.rewrites + 1, turn.input.said if turn.input else ""
        found, grant = standing.conversation, standing.grant
        scene = visitors.scene_of(
            edition.app, found, grant, turn.state, None, self.now, number + rewrites, said
        )
        wording = Wording()
        if turn.reply.citations:
            wording = Wording(await answers.reworded(edition, scene, turn.reply))
        elif only_acknowledges(turn.reply.notices):
            wording = await edition.language.word(
                scene, Brief(turn.reply.notices, None), ignore, {}
            )
        body = write_body(turn.reply.notices, scene.voice, wording.body).but(rewrites=rewrites)
        await database.run(conversations.rewrite, conversation, number, body)
        return await database.run(readings.message, edition, conversation, number)

    async def erase(self, conversation: str) -> None:
        await self._host.erase(conversation)

    def _take(
        self, conversation: str, given: Input | str, key: str | None, watch: Watch
    ) -> asyncio.Task[View]:
        self.start()
        given = Input(text=given) if isinstance(given, str) else given
        return self._intake.take(conversation, given, key, watch)


def host_of(engine: Engine) -> Host:
    """For the console and the command line. It is no part of the public API."""
    return engine._host


def _number(message: str) -> int:
    if (number := views.turn_of(message)) is None:
        raise NotFound(message)
    return number
