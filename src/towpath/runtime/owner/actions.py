"""What an owner does to a conversation: answers a handoff, closes it, or retries a job."""

from collections.abc import Callable

from sqlalchemy import Connection

from towpath.core.handoff import overlay
from towpath.core.model.commands import EndHandoff, Signal, StaffReply
from towpath.core.model.plan import TurnContext
from towpath.core.turn import Input, Turn
from towpath.runtime import refusals
from towpath.runtime.services import Services
from towpath.store import conversations, jobs


async def reply(services: Services, conversation: str, text: str) -> None:
    """Raises `Refused`."""
    if not (text := text.replace("\r\n", "\n").strip()):
        raise refusals.Refused("The reply is empty.")
    refusals.check_size(Input(text=text), None)

    def signal(context: TurnContext) -> Signal:
        if context.state.handoff is None:
            raise refusals.Refused("This visitor has not asked for a person.")
        return StaffReply(text)

    await _interject(services, conversation, signal)


async def close(services: Services, conversation: str) -> None:
    await _interject(
        services,
        conversation,
        lambda context: EndHandoff() if overlay.is_open(context.state) else None,
    )


async def retry(services: Services, key: str) -> bool:
    """False if the job is not one that has failed or is waiting for its next try."""
    retried = await services.database.run(jobs.retry, key)
    services.job_added.set()
    return retried


async def _interject(
    services: Services, conversation: str, signal: Callable[[TurnContext], Signal | None]
) -> None:
    def store(connection: Connection, turn: Turn) -> bool:
        conversations.append(connection, conversation, turn, None)
        return True

    await services.interject(conversation, signal, store)
