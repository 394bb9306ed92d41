"""What an engine's turns, its jobs and its console share."""

import asyncio
import os
from collections.abc import Callable
from datetime import datetime
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from towpath.core.model.app import App
from towpath.core.model.commands import Signal
from towpath.core.model.plan import TurnContext
from towpath.core.turn import Turn
from towpath.language.encoder.model import load_encoder
from towpath.language.fallback import Models, connect
from towpath.runtime import access, handlers, reads, visitors
from towpath.runtime.jobs import webhooks
from towpath.runtime.llm_budget import within_budget
from towpath.runtime.loaded_app import LoadedApp, load_app
from towpath.runtime.steer.scheduler import GhostScheduler
from towpath.runtime.turn.click_cache import ClickCache
from towpath.runtime.turn.runner import TurnRunner
from towpath.store import conversations
from towpath.store.conversations import Conflict, Conversation
from towpath.store.database import Database


class Services:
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
        self.loaded_app = load_app(app, self.encoder, self.llm)
        self.ghosts = GhostScheduler(self.database)
        self.recent = ClickCache()
        self.job_added = asyncio.Event()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def app(self) -> App:
        return self.loaded_app.app

    async def reload(self, app: App) -> None:
        self.loaded_app = await asyncio.to_thread(load_app, app, self.encoder, self.llm)

    def lock(self, conversation: str) -> asyncio.Lock:
        return self._locks.setdefault(conversation, asyncio.Lock())

    async def load(self, conversation: str) -> reads.LoadedConversation:
        return await self.database.run(reads.load, self.loaded_app, conversation)

    def turning(self, loaded_app: LoadedApp, conversation: str, context: TurnContext) -> TurnRunner:
        return TurnRunner(
            loaded_app, handlers.new_context(context, conversation, self.database), context
        )

    def context(
        self, loaded_app: LoadedApp, found: Conversation, last: Turn, said: str = ""
    ) -> TurnContext:
        question, number = last.reply.question, last.number + 1
        grant = access.grant_of(loaded_app.app, found)
        return visitors.context_of(
            loaded_app.app, found, grant, last.state, question, self.now, number, said
        )

    async def context_now(self, conversation: str) -> TurnContext:
        found, last = await self.database.run(conversations.latest, conversation)
        return self.context(self.loaded_app, found, last)

    async def interject(
        self,
        conversation: str,
        signal: Callable[[TurnContext], Signal | None],
        store: Callable[[Connection, Turn], bool],
    ) -> None:
        """A turn that no visitor asked for. `signal` sees where the conversation then stands."""
        async with self.lock(conversation):
            while True:
                loaded_app = self.loaded_app
                found, last = await self.database.run(conversations.latest, conversation)
                context = self.context(loaded_app, found, last)
                if (command := signal(context)) is None:
                    return
                turning = self.turning(loaded_app, conversation, context)
                turn, _ = await turning.finish([command], last.number + 1, None)
                try:
                    stored = await self.database.run(store, turn)
                except Conflict:
                    continue
                if stored:
                    self.ghosts.consider(loaded_app, conversation, context, turn)
                return

    async def erase(self, conversation: str) -> None:
        self.ghosts.overtake(conversation)
        self.recent.forget(conversation)
        await self.database.run(conversations.erase, conversation)
        await asyncio.to_thread(self.database.purge)
