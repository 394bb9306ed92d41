"""What an engine's turns, its jobs and its console share."""

import asyncio
import os
from collections.abc import Callable
from datetime import datetime
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from towpath.core.app import App
from towpath.core.commands import Signal
from towpath.core.plan import Scene
from towpath.core.turn import Turn
from towpath.language.encoder import load_encoder
from towpath.language.fallback import Models, connect
from towpath.runtime import access, handlers, readings, visitors, webhooks
from towpath.runtime.budget import within_budget
from towpath.runtime.editions import Edition, fit
from towpath.runtime.ghosts import Ghosts
from towpath.runtime.recent import Recent
from towpath.runtime.turns import Turning
from towpath.store import conversations
from towpath.store.conversations import Conversation, Overtaken
from towpath.store.database import Database


class Host:
    def __init__(
        self,
        app: App,
        db: str | os.PathLike[str],
        models: Models | None,
        encoder: str,
        now: datetime | None,
    ) -> None:
        self.database = Database(db)
        self.secret = webhooks.secret_of(self.database)
        llm = models and connect(models)
        self.llm = within_budget(llm, self.database, models.budget) if models and llm else None
        self.encoder, self.now = load_encoder(encoder), now
        self.edition = fit(app, self.encoder, self.llm)
        self.ghosts = Ghosts(self.database)
        self.recent = Recent()
        self.job_added = asyncio.Event()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def app(self) -> App:
        return self.edition.app

    async def reload(self, app: App) -> None:
        self.edition = await asyncio.to_thread(fit, app, self.encoder, self.llm)

    def lock(self, conversation: str) -> asyncio.Lock:
        return self._locks.setdefault(conversation, asyncio.Lock())

    async def standing(self, conversation: str) -> readings.Standing:
        return await self.database.run(readings.standing, self.edition, conversation)

    def turning(self, edition: Edition, conversation: str, scene: Scene) -> Turning:
        return Turning(edition, handlers.context(scene, conversation, self.database), scene)

    def scene(self, edition: Edition, found: Conversation, last: Turn, said: str = "") -> Scene:
        question, number = last.reply.question, last.number + 1
        grant = access.grant_of(edition.app, found)
        return visitors.scene_of(
            edition.app, found, grant, last.state, question, self.now, number, said
        )

    async def scene_now(self, conversation: str) -> Scene:
        found, last = await self.database.run(conversations.latest, conversation)
        return self.scene(self.edition, found, last)

    async def interject(
        self,
        conversation: str,
        signal: Callable[[Scene], Signal | None],
        store: Callable[[Connection, Turn], bool],
    ) -> None:
        """A turn that no visitor asked for. `signal` sees where the conversation then stands."""
        async with self.lock(conversation):
            while True:
                edition = self.edition
                found, last = await self.database.run(conversations.latest, conversation)
                scene = self.scene(edition, found, last)
                if (command := signal(scene)) is None:
                    return
                turning = self.turning(edition, conversation, scene)
                turn, _ = await turning.finish([command], last.number + 1, None)
                try:
                    stored = await self.database.run(store, turn)
                except Overtaken:
                    continue
                if stored:
                    self.ghosts.consider(edition, conversation, scene, turn)
                return

    async def erase(self, conversation: str) -> None:
        self.ghosts.overtake(conversation)
        self.recent.forget(conversation)
        await self.database.run(conversations.erase, conversation)
        await asyncio.to_thread(self.database.purge)
