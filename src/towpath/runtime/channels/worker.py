"""Serves the chats that have something to read or to send, each in order and apart from the rest.

A chat is leased, like a job. If the process dies, the lease runs out and another takes over.
"""

import asyncio
import json
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from towpath.runtime import redact
from towpath.runtime.channels import chatwoot, outbound, telegram
from towpath.runtime.channels.inbound import Handling
from towpath.runtime.channels.interface import Channel, ChannelFailure, Update
from towpath.runtime.refusals import Stale, TooFast
from towpath.runtime.services import Services
from towpath.runtime.turn.in_flight import TurnsInFlight
from towpath.store import chats, counters
from towpath.store.chats import Inbound, LeasedChat, Outbound
from towpath.store.database import DatabaseError

LEASE_SECONDS = 6.0
POLL_SECONDS = 0.5
GRACE_SECONDS = 3
AT_ONCE = 500
BACKOFF_SECONDS = (1, 2, 5, 10, 30, 60, 120)
MOST_READINGS = 3
"""An update that has failed so often is given up, and the visitor is told."""

log = logging.getLogger(__name__)


def configured() -> dict[str, Channel]:
    """Raises `ChannelSettingError`."""
    found = (telegram.from_environment(), chatwoot.from_environment())
    return {each.name: each for each in found if each}


class ChatWorker:
    def __init__(
        self, services: Services, turns: TurnsInFlight, channels: Mapping[str, Channel]
    ) -> None:
        self.channels, self._services, self._turns = channels, services, turns
        self._database, self._wake = services.database, services.chat_changed
        self._loops: list[asyncio.Task[None]] = []
        self._serving: set[asyncio.Task[bool]] = set()

    def start(self) -> None:
        if not self._loops:
            loops = [self._work(), *map(self._listen, self.channels.values())]
            self._loops = [*map(asyncio.create_task, loops)]

    async def close(self) -> None:
        for each in self._loops:
            each.cancel()
        if self._serving:
            await asyncio.wait(self._serving, timeout=GRACE_SECONDS)
        for task in self._serving:
            task.cancel()
        await asyncio.gather(*self._loops, *self._serving, return_exceptions=True)
        for channel in self.channels.values():
            await channel.close()

    async def receive(self, channel: Channel, updates: Sequence[Update]) -> None:
        """Once it returns, they are on disk."""
        rows = [
            Inbound(chats.key_of(channel.name, e.address), e.id, e.number, _stored(e))
            for e in updates
        ]
        await self._database.run(chats.receive, rows)
        self._wake.set()

    async def _work(self) -> None:
        while True:
            self._wake.clear()
            wanted = [*self.channels], secrets.token_hex(8), AT_ONCE - len(self._serving)
            try:
                for chat in await self._database.run(chats.lease, *wanted, LEASE_SECONDS):
                    renew = partial(self._database.run, chats.renew, chat, LEASE_SECONDS)
                    task = asyncio.create_task(_while_held(renew, partial(self._serve, chat)))
                    self._serving.add(task)
                    task.add_done_callback(self._serving.discard)
            except DatabaseError as error:
                log.warning("Cannot look for chats: %s", error)
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._wake.wait()

    async def _serve(self, chat: LeasedChat) -> None:
        channel, failures = self.channels[chat.channel], chat.failures
        delay, is_blocked = 0.0, False
        try:
            while row := await self._database.run(chats.next_of, chat.key):
                await self._handle(channel, row, failures)
                failures = 0
        except Stale:
            pass  # A job's result came between. The update is read again, against that.
        except TooFast as refusal:
            delay = refusal.seconds
        except Exception as error:
            known = error if isinstance(error, ChannelFailure) else ChannelFailure("")
            is_blocked, delay = known.kind == "blocked", self._failed(channel, error, failures)
            failures += not is_blocked and known.seconds is None
        finally:
            with suppress(DatabaseError):
                await self._database.run(
                    chats.release, chat, delay, failures, is_blocked=is_blocked
                )
            self._wake.set()

    async def _handle(self, channel: Channel, row: Outbound | Inbound, failures: int) -> None:
        if isinstance(row, Outbound):
            await outbound.send(self._services, channel, row)
        else:
            handling = Handling(self._services, self._turns, channel, row)
            await (handling.run() if failures < MOST_READINGS else handling.give_up())

    async def _listen(self, channel: Channel) -> None:
        name, failures = f"listens {channel.name}", 0
        holder = secrets.randbits(62)

        async def hold() -> bool:
            return await self._database.run(counters.hold, name, holder, LEASE_SECONDS)

        async def deliver(updates: Sequence[Update]) -> None:
            nonlocal failures
            await self.receive(channel, updates)
            failures = 0

        while True:
            try:
                if await hold() and await _while_held(hold, partial(channel.listen, deliver)):
                    return
                await asyncio.sleep(LEASE_SECONDS / 6)
            except Exception as error:
                failures = min(failures + 1, len(BACKOFF_SECONDS) - 2)
                await asyncio.sleep(max(self._failed(channel, error, failures - 1), 1))

    def _failed(self, channel: Channel, error: Exception, failures: int) -> float:
        """Tells the owner, and returns how long to wait."""
        delay = BACKOFF_SECONDS[min(failures, len(BACKOFF_SECONDS) - 1)]
        if not isinstance(error, ChannelFailure):
            redact.failure(log, f"Serving {channel.name} failed", error, self._services.app)
            self._services.troubles.note(f"Serving {channel.name} failed. The log says why.")
            return delay
        if error.seconds is not None:
            return max(error.seconds, 1)
        is_blocked = error.kind == "blocked"
        then = (
            "That chat is sent nothing until it writes again"
            if is_blocked
            else "It will be tried again"
        )
        log.warning("%s", told := f"{error}. {then}.")
        self._services.troubles.note(told)
        return 0 if is_blocked else delay


async def _while_held(
    renew: Callable[[], Awaitable[bool]], work: Callable[[], Awaitable[None]]
) -> bool:
    """Renews a lease while the work runs. False if it was lost, which ends the work."""
    task = asyncio.ensure_future(work())
    try:
        while not (await asyncio.wait([task], timeout=LEASE_SECONDS / 3))[0]:
            with suppress(DatabaseError):
                if not await renew():
                    return False
        task.result()
        return True
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


def _stored(update: Update) -> str:
    """JSON can hold half a character, and a database cannot."""
    own = json.dumps(update.model_dump(), ensure_ascii=False)
    return own.encode(errors="replace").decode()
