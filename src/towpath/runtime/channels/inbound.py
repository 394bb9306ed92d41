"""Makes turns from one update. If it is cut short it is run again, and repeats no turn."""

import asyncio
from contextlib import nullcontext
from dataclasses import dataclass, field

from sqlalchemy import Connection

from towpath import locales
from towpath.core.turn import Input, Turn
from towpath.runtime import access, opening, rate_limits, uploads, visitors
from towpath.runtime.channels.interface import Channel, ChannelFailure, SentFile, Update
from towpath.runtime.channels.outbound import suggestions
from towpath.runtime.owner import Owner
from towpath.runtime.reads import LoadedConversation
from towpath.runtime.refusals import Denied, Refused, Stale, TooFast
from towpath.runtime.services import Services
from towpath.runtime.turn.in_flight import TurnsInFlight
from towpath.runtime.turn.input_checks import LONGEST_TEXT
from towpath.runtime.turn.sources import FromVisitor
from towpath.runtime.turn.stream import Watch
from towpath.store import chats, conversations
from towpath.store.chats import Inbound
from towpath.store.conversations import NotFound

START = "/start"
MOST_FILES = 10


@dataclass
class Handling:
    services: Services
    turns: TurnsInFlight
    channel: Channel
    row: Inbound
    _told: list[str] = field(default_factory=list)
    _repeated: tuple[str, int] | None = None
    """A stored turn to send besides, by its conversation and number."""
    _language: str = ""

    def __post_init__(self) -> None:
        self._update = Update.model_validate_json(self.row.content)
        self._language, _ = visitors.preferences(self.services.app, self._update.language)
        self._client = None if rate_limits.are_off() else self.row.chat

    async def run(self) -> None:
        """Raises `TooFast` or `ChannelFailure` if it is to be tried again."""
        services, most = self.services, self.services.app.limits.turns_a_minute
        own = await services.database.run(chats.conversation_of, self.row.chat)
        try:
            if not self._update.ends_handoff:
                await services.rate_limits.count(self._client, "messages", most)
                await self._converse(own)
            elif own:
                await Owner(services).end_handoff(own, is_pushed=False)
        except (TooFast, Stale):
            raise
        except Refused as refusal:
            self._told.append(str(refusal))
        except NotFound:
            self._tell_on_page("chat_gone")
        await services.database.run(self._finish)

    async def give_up(self) -> None:
        self._tell_on_page("failed")
        await self.services.database.run(self._finish)

    async def _converse(self, own: str | None) -> None:
        text = self._update.text.strip()
        command, _, rest = text.partition(" ")
        starts = command.lower() == START
        now = await self._usable(own)
        code = rest if starts else text if now is None else ""
        code = code if _is_a_code(code, self.services, is_asked=starts) else ""
        if now and code and _is_its_code(now, code):
            # A new conversation would count against the code's quota.
            self._repeated = now.conversation.id, now.last.number
        elif starts or code:
            self._repeated = (await self._open(code)).conversation.id, 0
        elif self._update.button:
            await self._press(now)
        elif len(text) > LONGEST_TEXT:
            self._tell_on_page("too_long")
        elif text or self._update.files:
            await self._message((now or await self._open("")).conversation.id, text)
        else:
            self._tell("channel.unreadable")

    async def _usable(self, own: str | None) -> LoadedConversation | None:
        """None if the chat needs a new one."""
        app = self.services.app
        try:
            now = await self.services.load(own) if own else None
        except Denied as denied:
            self._told += [str(denied)] * (not self._update.text.startswith(START))
            return None
        self._language = now.last.state.language if now else self._language
        if now and now.last.number >= app.limits.turns:
            self._tell("channel.full")
            return None
        return now

    async def _open(self, code: str) -> LoadedConversation:
        services, limits = self.services, self.services.rate_limits
        await limits.count(
            self._client, "conversations", services.app.limits.conversations_a_minute
        )
        # What was said of the last conversation goes out before the new one's first reply.
        await services.database.run(self._push_told)
        async with limits.guessing(self._client, "codes") if code else nullcontext():
            own, _, _ = await opening.begin(
                services,
                self._language,
                None,
                code or None,
                None,
                None,
                channel=self.channel.name,
                chat=self.row.chat,
            )
        return await services.load(own)

    async def _press(self, now: LoadedConversation | None) -> None:
        if now and await self._was_taken(now.conversation.id, ""):
            return
        if now and (given := _pressed(self._update.button, now)):
            await self._take(now.conversation.id, given, "")
            return
        self._tell("channel.old_button")
        if now and now.last.reply.question:
            self._repeated = now.conversation.id, now.last.number

    async def _message(self, own: str, text: str) -> None:
        """Files go first if they can, so that a "yes" beside them confirms nothing without them."""
        is_due = text and not (self._update.files and _takes_a_file(await self._last(own)))
        if is_due:
            await self._say(own, text)
        files = enumerate(self._update.files[:MOST_FILES])
        arrived = [await self._attach(own, file, f" {number}") for number, file in files]
        if text and not is_due:
            await self._say(own, text, may_confirm=all(arrived))

    async def _say(self, own: str, text: str, *, may_confirm: bool = True) -> None:
        if await self._was_taken(own, ""):
            return
        now = await self.services.load(own)
        question, sent_at = now.last.reply.question, self._update.sent_at
        # It may have come after the question was sent, and still have been typed before.
        is_early = sent_at and sent_at < await self.services.database.run(
            chats.asked_at, self.row.chat
        )
        has_seen = question and question.id == self.row.seen and may_confirm and not is_early
        ghost = now.shown.id if now.shown and now.shown.text == text else None
        await self._take(
            own, Input(text=text, question=self.row.seen if has_seen else None, ghost=ghost), ""
        )

    async def _attach(self, own: str, file: SentFile, mark: str) -> bool:
        if await self._was_taken(own, mark):
            return True
        if not _takes_a_file(last := await self._last(own)):
            self._tell("channel.no_file" if self.services.app.takes_files else "upload.none")
            return False
        try:
            content = await self.channel.download(file, uploads.LARGEST)
            upload = await uploads.take(self.services, own, file.name, content, self._client)
        except ChannelFailure as failure:
            if failure.kind == "passing":
                raise
            self._tell("channel.lost_file")
            return False
        except Refused as refusal:
            self._told.append(str(refusal))
            return False
        assert last.reply.question
        await self._take(own, Input(question=last.reply.question.id, file=upload.id), mark)
        return True

    async def _last(self, own: str) -> Turn:
        return (await self.services.load(own)).last

    async def _was_taken(self, own: str, mark: str) -> bool:
        return bool(await self.services.database.run(conversations.keyed, own, self.row.id + mark))

    async def _take(self, own: str, given: Input, mark: str) -> None:
        saw = given.question is not None
        source = FromVisitor(given, self.row.id + mark, Watch(), saw_question=saw)
        await asyncio.shield(self.turns.start(own, source))

    def _tell(self, phrase: str) -> None:
        self._told.append(locales.of(self.services.app, self._language).voice.say(phrase))

    def _tell_on_page(self, phrase: str) -> None:
        self._told.append(locales.of(self.services.app, self._language).phrasebook.page[phrase])

    def _push_told(self, connection: Connection) -> None:
        told, self._told = self._told, []
        for text in dict.fromkeys(told):
            chats.push(connection, self.row.chat, text=text)

    def _finish(self, connection: Connection) -> None:
        self._push_told(connection)
        if self._repeated:
            chats.push(connection, self.row.chat, *self._repeated)
        chats.handled(connection, self.row.chat, self.row.id)


def _is_a_code(text: str, services: Services, *, is_asked: bool) -> bool:
    """A link may give /start any word. Where anyone may talk, a bare message is never a code."""
    fits = len(access.spelled(text)) == access.GROUP * access.GROUPS
    return fits and (is_asked or (services.app.public_role is None and text.count(" ") in (0, 4)))


def _is_its_code(now: LoadedConversation, code: str) -> bool:
    own = now.conversation.code
    return own is not None and own.hash == access.hashed(access.spelled(code))


def _takes_a_file(last: Turn) -> bool:
    return bool(last.reply.question and last.reply.question.takes_file)


def _pressed(value: str, now: LoadedConversation) -> Input | None:
    """None unless the button is on the question that is open, or is the ghost that stands."""
    if text := suggestions(now).get(value):
        return Input(
            text=text, ghost=now.shown.id if now.shown and now.shown.text == text else None
        )
    question = now.last.reply.question
    for number, option in enumerate(question.options if question else ()):
        if question and value == f"{question.id}:{number}":
            return Input(question=question.id, option=option.id)
    return None
