"""Step 6: stores the turn and its jobs in one transaction."""

from sqlalchemy import Connection

from towpath.core.handoff import overlay, payload
from towpath.core.model.context import TurnContext
from towpath.core.model.plan import Plan
from towpath.core.model.spec import Spec
from towpath.core.model.state import Draft
from towpath.core.turn import Turn
from towpath.runtime.turn.sources import FromVisitor
from towpath.runtime.turn.work import TurnWork
from towpath.store import conversations, jobs
from towpath.store.conversations import Conflict


class AlreadyRecorded(Exception):
    """The job ran twice, and the other attempt has told the visitor."""


async def commit(work: TurnWork, plan: Plan, turn: Turn) -> bool:
    """Whether there is a new job. Raises `Conflict` if another turn or claim came first."""
    if work.conversation.code and isinstance(work.source, FromVisitor):
        # It may have been revoked while a model was writing.
        await work.services.load(work.conversation.id)
    handoff = _handoff_spec(work.context, turn)
    await work.services.database.run(_store, work, turn, plan.confirmed, handoff)
    return bool(plan.confirmed or handoff)


def _store(
    connection: Connection,
    work: TurnWork,
    turn: Turn,
    confirmed: Draft | None,
    handoff: Spec | None,
) -> None:
    conversation, source = work.conversation.id, work.source
    if work.ending and not jobs.record(connection, *work.ending, turn.number):
        raise AlreadyRecorded
    if work.is_from_cache and conversations.is_amended(connection, conversation, work.last):
        raise Conflict
    key = source.key if isinstance(source, FromVisitor) else None
    conversations.append(connection, conversation, turn, key)
    if confirmed:
        task = work.context.app.tasks[confirmed.spec.task]
        names = work.claims.get((task.name, confirmed.spec.query), ())
        jobs.confirm(connection, conversation, turn, confirmed, task, names)
    if handoff:
        jobs.hand_off(connection, conversation, turn, handoff)


def _handoff_spec(context: TurnContext, turn: Turn) -> Spec | None:
    config, handoff = context.app.handoff, turn.state.handoff
    if config and config.action and handoff and overlay.was_passed(context.state, turn.state):
        return payload.request(handoff, context.now)
    return None
