"""What an engine's turns, its jobs and its console share."""

import asyncio
import logging
import os
from datetime import datetime
from secrets import token_hex
from weakref import WeakValueDictionary

from towpath.core.model.app import App, Email
from towpath.core.model.context import TurnContext
from towpath.core.turn import Turn
from towpath.language.encoder.model import load_encoder
from towpath.language.fallback import Models, connect
from towpath.runtime import access, reads, smtp, visitors, webhooks
from towpath.runtime.click_cache import ClickCache
from towpath.runtime.llm_budget import within_budget
from towpath.runtime.loaded_app import LoadedApp, load_app, without_changed_notes
from towpath.runtime.pacing import Pacer
from towpath.runtime.pools import Pools
from towpath.runtime.rate_limits import RateLimits
from towpath.runtime.steer.scheduler import GhostScheduler
from towpath.runtime.troubles import Troubles
from towpath.store import codes, conversations, credentials
from towpath.store.conversations import Conversation
from towpath.store.counters import DAY
from towpath.store.database import Database

NO_ENCODER = "The encoder could not be loaded, so less is understood. The log says why."
NOT_RELOADED = (
    "The last edit was not loaded, and the version before it is still served, "
    "without any note that has changed since."
)

log = logging.getLogger(__name__)


class Services:
    def __init__(
        self,
        app: App,
        db: str | os.PathLike[str],
        models: Models | None,
        encoder: str,
        now: datetime | None,
    ) -> None:
        self.mail_server = smtp.from_environment()
        self.database = Database(db)
        self.webhook_secret = webhooks.secret_of(self.database)
        self.access_key = self.database.run_blocking(credentials.kept, "access", token_hex())
        self.troubles = Troubles(self.database)
        llm = models and connect(models)
        self.llm = (
            within_budget(llm, self.database, models.budget, self.troubles)
            if models and llm
            else None
        )
        self.now, self.pools = now, Pools()
        try:
            self.encoder = load_encoder(encoder)
            self.loaded_app = load_app(app, self.encoder, self.llm, self.pools)
            self.database.run_blocking(codes.revoke_unless_of, app.roles)
        except BaseException:
            self.close()
            raise
        if self.encoder is None and encoder != "none":
            self.troubles.note(NO_ENCODER, DAY)
        else:
            self.troubles.clear(NO_ENCODER)
        self.troubles.clear(NOT_RELOADED)
        if self.mail_server is None and any(isinstance(each, Email) for _, each in app.actions):
            log.warning("%s is not set, so mail waits until it is.", smtp.URL)
        self.ghosts = GhostScheduler(self.database, self.pools.ghosts)
        self.rate_limits = RateLimits(self.database, self.troubles)
        self.click_cache = ClickCache()
        self.pacer = Pacer()
        self.job_added, self.chat_changed = asyncio.Event(), asyncio.Event()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def app(self) -> App:
        return self.loaded_app.app

    async def reload(self, app: App) -> None:
        self.loaded_app = await asyncio.to_thread(load_app, app, self.encoder, self.llm, self.pools)
        await self.database.run(codes.revoke_unless_of, app.roles)
        self.troubles.clear(NOT_RELOADED)

    async def not_reloaded(self, cause: str) -> None:
        self.troubles.clear(NOT_RELOADED)
        self.troubles.note(f"{NOT_RELOADED} {cause}", DAY)
        before = self.loaded_app
        reduced = await asyncio.to_thread(without_changed_notes, before)
        if self.loaded_app is before:
            self.loaded_app = reduced

    def close(self) -> None:
        self.pools.close()
        self.database.close()

    def lock(self, conversation: str) -> asyncio.Lock:
        return self._locks.setdefault(conversation, asyncio.Lock())

    async def load(self, conversation: str) -> reads.LoadedConversation:
        return await self.database.run(reads.load, self.loaded_app, conversation)

    def context(
        self, loaded_app: LoadedApp, found: Conversation, last: Turn, said: str = ""
    ) -> TurnContext:
        """For the turn after `last`."""
        question, number = last.reply.question, last.number + 1
        grant = access.grant_of(loaded_app.app, found)
        return visitors.context_of(
            loaded_app.app, found, grant, last.state, question, self.now, number, said
        )

    async def context_now(self, conversation: str) -> TurnContext:
        found, last = await self.database.run(conversations.latest, conversation)
        return self.context(self.loaded_app, found, last)

    async def erase(self, conversation: str) -> None:
        self.ghosts.cancel(conversation)
        self.click_cache.forget(conversation)
        await self.database.run(conversations.erase, conversation)
        await asyncio.to_thread(self.database.purge)
