"""What an owner does to a conversation: answers a handoff, closes it, or retries a job."""

from collections.abc import Callable

from sqlalchemy import Connection

from towpath.core import handovers
from towpath.core.commands import Release, Replied, Signal
from towpath.core.plan import Scene
from towpath.core.turn import Input, Turn
from towpath.runtime import admission
from towpath.runtime.host import Host
from towpath.store import conversations, jobs


async def reply(host: Host, conversation: str, text: str) -> None:
    """Raises `Refused`."""
    if not (text := text.replace("\r\n", "\n").strip()):
        raise admission.Refused("The reply is empty.")
    admission.check_size(Input(text=text), None)

    def signal(scene: Scene) -> Signal:
        if scene.state.handover is None:
            raise admission.Refused("This visitor has not asked for a person.")
        return Replied(text)

    await _interject(host, conversation, signal)


async def close(host: Host, conversation: str) -> None:
    await _interject(
        host, conversation, lambda scene: Release() if handovers.is_open(scene.state) else None
    )


async def retry(host: Host, key: str) -> bool:
    """False if the job is not one that has failed or is waiting for its next try."""
    retried = await host.database.run(jobs.retry, key)
    host.job_added.set()
    return retried


async def _interject(
    host: Host, conversation: str, signal: Callable[[Scene], Signal | None]
) -> None:
    def store(connection: Connection, turn: Turn) -> bool:
        conversations.append(connection, conversation, turn, None)
        return True

    await host.interject(conversation, signal, store)
