"""Sends one row of a chat's outbox, from the part at which it was left."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from towpath import locales
from towpath.runtime import visitors
from towpath.runtime.channels import plain
from towpath.runtime.channels.interface import (
    Channel,
    ChannelFailure,
    FilePart,
    HandOver,
    Part,
    TextPart,
)
from towpath.runtime.reads import LoadedConversation
from towpath.runtime.refusals import Denied
from towpath.runtime.services import Services
from towpath.store import chats, conversations, jobs
from towpath.store.chats import Outbound
from towpath.store.conversations import NotFound

GHOST_SECONDS = 2

log = logging.getLogger(__name__)


async def send(services: Services, channel: Channel, row: Outbound) -> None:
    """Raises `ChannelFailure` if it is to be tried again."""
    if row.text:
        await _send_parts(services, channel, row, [TextPart(row.text)], None)
    elif row.conversation and row.turn is not None:
        # It may have been erased, or its visitor have lost their access.
        with suppress(NotFound, Denied):
            await _send_turn(services, channel, row, row.conversation, row.turn)
    await services.database.run(chats.remove, row)


def suggestions(now: LoadedConversation) -> dict[str, str]:
    """By their buttons' values: the ghost, or before the first message the starters."""
    own = (
        []
        if now.last.number
        else visitors.starters(now.app.within(now.grant), now.last.state.language)
    )
    starters = {f"s{now.conversation.id}:{number}": text for number, text in enumerate(own)}
    return starters or ({now.shown.id: now.shown.text} if now.shown else {})


async def _send_turn(
    services: Services, channel: Channel, row: Outbound, conversation: str, number: int
) -> None:
    database, limits = services.database, channel.limits(chats.address_of(row.chat))
    await services.ghosts.settled(conversation, GHOST_SECONDS)
    now = await services.load(conversation)
    stored = await database.run(conversations.between, conversation, number, number)
    (turn,) = now.without_withdrawn_notes(stored)
    if row.hands_over:
        # Nobody would read the answer.
        turn = turn.but(reply=turn.reply.but(question=None, card=None))
    suggested = suggestions(now) if number == now.last.number and not row.hands_over else {}
    voice = locales.of(services.app, turn.state.language).voice
    parts = [*plain.parts(turn, suggested, voice, limits), *[HandOver()] * row.hands_over]
    question = turn.reply.question.id if turn.reply.question else None
    if await _send_parts(services, channel, row, parts, question) and turn.reply.is_staff_reply:
        await database.run(jobs.withdraw_replies, conversation)
    if row.hands_over:
        await database.run(chats.handled, row.chat)


async def _send_parts(
    services: Services, channel: Channel, row: Outbound, parts: Sequence[Part], question: str | None
) -> bool:
    """False if some text was refused. A card's buttons never go without the whole card."""
    is_whole = True
    for count, part in enumerate(parts[row.sent :], row.sent + 1):
        try:
            if is_whole or isinstance(part, HandOver):
                asked = question if count == len(parts) else None
                await _send_part(services, channel, row, part, asked)
        except ChannelFailure as failure:
            if failure.kind != "refused":
                raise
            log.warning("%s", told := f"A message was not sent: {failure}.")
            services.troubles.note(told)
            is_whole &= isinstance(part, FilePart)
        if is_whole:
            await services.database.run(chats.note_sent, row, count)
    return is_whole


async def _send_part(
    services: Services, channel: Channel, row: Outbound, part: Part, question: str | None
) -> None:
    database, address = services.database, chats.address_of(row.chat)
    await channel.pace(address)
    if not question:
        await channel.send(address, part)
        return
    # An answer can come before the service has said that it took the question.
    await database.run(chats.note_asked, row.chat, question)
    try:
        at = await channel.send(address, part)
    except ChannelFailure:
        await database.run(chats.note_unasked, row.chat)
        raise
    await database.run(chats.note_asked, row.chat, question, at)
