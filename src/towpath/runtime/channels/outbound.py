"""Sends one row of a chat's outbox, from the part at which it was left."""

import logging
from contextlib import suppress

from towpath import locales
from towpath.runtime.channels import plain
from towpath.runtime.channels.interface import (
    Channel,
    ChannelFailure,
    FilePart,
    HandOver,
    Part,
    TextPart,
)
from towpath.runtime.refusals import Denied
from towpath.runtime.services import Services
from towpath.store import chats, conversations, jobs
from towpath.store.chats import Outbound
from towpath.store.conversations import NotFound

GHOST_SECONDS = 2

log = logging.getLogger(__name__)


async def send(services: Services, channel: Channel, row: Outbound) -> None:
    """Raises `ChannelFailure` if it is to be tried again."""
    address = chats.address_of(row.chat)
    if row.text:
        await _send_parts(services, channel, row, [TextPart(row.text)], None)
    elif row.conversation and row.turn is not None:
        # It may have been erased, or its visitor have lost their access.
        with suppress(NotFound, Denied):
            await services.ghosts.settled(row.conversation, GHOST_SECONDS)
            now = await services.load(row.conversation)
            (turn,) = now.without_withdrawn_notes(
                await services.database.run(
                    conversations.between, row.conversation, *[row.turn] * 2
                )
            )
            ghost = now.shown if turn.number == now.last.number else None
            voice = locales.of(services.app, turn.state.language).voice
            parts: list[Part] = [*plain.parts(turn, ghost, voice, channel.limits(address))]
            question = turn.reply.question and turn.reply.question.id
            is_told = await _send_parts(services, channel, row, parts, question or None)
            if is_told and turn.reply.is_staff_reply:
                await services.database.run(jobs.withdraw_replies, row.conversation)
    if row.hands_over:
        await _is_taken(services, channel, address, HandOver())
    await services.database.run(chats.remove, row)


async def _send_parts(
    services: Services, channel: Channel, row: Outbound, parts: list[Part], question: str | None
) -> bool:
    """False if some text was refused. A card's buttons never go without the whole card."""
    database, address = services.database, chats.address_of(row.chat)
    for count, part in enumerate(parts[row.sent :], row.sent + 1):
        asks, is_taken = question and count == len(parts), False
        await channel.pace(address)
        if asks:
            # An answer can come before the service has said that it took the question.
            await database.run(chats.note_asked, row.chat, question)
        try:
            is_taken = await _is_taken(services, channel, address, part)
        finally:
            if asks and not is_taken:
                database.run_later(chats.note_asked, row.chat, None)
        if not (is_taken or isinstance(part, FilePart)):
            return False
        await database.run(chats.note_sent, row, count)
    return True


async def _is_taken(services: Services, channel: Channel, address: str, part: Part) -> bool:
    try:
        await channel.send(address, part)
    except ChannelFailure as failure:
        if failure.kind != "refused":
            raise
        log.warning("%s", told := f"A message was not sent: {failure}.")
        services.troubles.note(told)
        return False
    return True
