"""What an owner does through a running engine."""

import asyncio
from collections.abc import Sequence
from datetime import datetime

from towpath.core.handoff import overlay
from towpath.core.model.app import App
from towpath.core.model.commands import EndHandoff, SlotCommand, StaffReply
from towpath.core.model.context import TurnContext
from towpath.core.turn import Input, Turn
from towpath.corpus.search.index import Index
from towpath.locales import scope
from towpath.runtime.insights.report import InsightsReport, report
from towpath.runtime.owner.records import Records
from towpath.runtime.refusals import Denied, Refused
from towpath.runtime.services import Services
from towpath.runtime.smtp import MailServer
from towpath.runtime.turn import input_checks
from towpath.runtime.turn.pipeline import take_turn
from towpath.runtime.turn.sources import FromServer
from towpath.store import jobs
from towpath.store.conversations import Conversation
from towpath.store.database import DatabaseError
from towpath.store.summaries import Filter

HEALTH_SECONDS = 2


class Owner(Records):
    def __init__(self, services: Services) -> None:
        super().__init__(services.database)
        self._services, self.rate_limits = services, services.rate_limits
        self.troubles = services.troubles

    @property
    def app(self) -> App:
        return self._services.app

    @property
    def index(self) -> Index:
        return self._services.loaded_app.index

    @property
    def now(self) -> datetime | None:
        """The pinned moment, if there is one."""
        return self._services.now

    @property
    def mail_server(self) -> MailServer | None:
        return self._services.mail_server

    def insights(self, wanted: Filter) -> InsightsReport:
        return report(self._services, wanted)

    async def reply(self, conversation: str, text: str, site: str = "") -> None:
        """To a visitor who asked for a person. Raises `Refused`."""
        if not (text := text.replace("\r\n", "\n").strip()):
            raise Refused("The reply is empty.")
        input_checks.check_size(Input(text=text), None)
        try:
            await self._services.load(conversation)
        except Denied:
            raise Refused("This visitor's access has ended, so they could not read it.") from None

        def has_asked(context: TurnContext) -> bool:
            if context.state.handoff is None:
                raise Refused("This visitor has not asked for a person.")
            return True

        await take_turn(
            self._services, conversation, FromServer(StaffReply(text), has_asked, site=site)
        )

    async def end_handoff(self, conversation: str, *, is_pushed: bool = True) -> None:
        def is_due(context: TurnContext) -> bool:
            handoff = context.state.handoff
            return overlay.is_open(context.state) or bool(handoff and handoff.unread)

        source = FromServer(EndHandoff(by_staff=True), is_due, is_pushed=is_pushed)
        await take_turn(self._services, conversation, source)

    async def retry(self, key: str) -> bool:
        """False if the job is not one that has failed or is waiting for its next try."""
        retried = await self._database.run(jobs.retry, key)
        self._services.job_added.set()
        return retried

    async def erase(self, conversation: str) -> None:
        await self._services.erase(conversation)

    async def reload(self, app: App) -> None:
        await self._services.reload(app)

    async def not_reloaded(self, cause: str) -> None:
        await self._services.not_reloaded(cause)

    async def check_database(self) -> None:
        """Raises `DatabaseError`."""
        try:
            async with asyncio.timeout(HEALTH_SECONDS):
                await self._database.run(lambda own: own.exec_driver_sql("SELECT 1").all())
        except TimeoutError:
            raise DatabaseError("it is locked, or does not answer") from None

    async def read_values(
        self, found: Conversation, greeting: Turn, task: str, text: str
    ) -> Sequence[SlotCommand]:
        """What this text would give a task's slots, as the conversation's first message."""
        loaded_app = self._services.loaded_app
        context = self._services.context(loaded_app, found, greeting, text)
        if task not in context.app.tasks:
            return ()
        with scope.reading(context.app, context.state.language):
            return await loaded_app.local.read(context, task, text)
