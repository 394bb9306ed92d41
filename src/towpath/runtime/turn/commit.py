"""Step 6: stores the turn and its jobs in one transaction."""

from sqlalchemy import Connection

from towpath.core.handoff import overlay, payload
from towpath.core.model.context import TurnContext
from towpath.core.model.plan import Plan
from towpath.core.model.results import Outcome
from towpath.core.model.spec import Spec
from towpath.core.model.state import Draft, HandoffState
from towpath.core.turn import Turn
from towpath.runtime.mail import recipients
from towpath.runtime.turn.sources import FromServer, FromVisitor
from towpath.runtime.turn.work import TurnWork
from towpath.store import chats, conversations, jobs
from towpath.store.conversations import Conflict

REPLY_SECONDS = 20
"""A reply is mailed unless the visitor's chat has shown it by then."""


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
    if (chat := work.conversation.chat) and (isinstance(source, FromVisitor) or source.is_pushed):
        passes = work.context.is_staffed and overlay.was_passed(work.context.state, turn.state)
        chats.push(connection, chat, conversation, turn.number, hands_over=passes)
    if confirmed:
        task = work.context.app.tasks[confirmed.spec.task]
        names = work.claims.get((task.name, confirmed.spec.query), ())
        is_done = not (task.actions or task.interview)
        receipt = is_done and recipients.receipt(work.services, work.context, confirmed.spec)
        jobs.confirm(connection, conversation, turn, confirmed, task, names, receipt or None)
    if handoff:
        jobs.hand_off(connection, conversation, turn, handoff)
    if isinstance(source, FromServer) and turn.state.handoff and turn.reply.is_staff_reply:
        _mail_the_reply(connection, work, turn, turn.state.handoff, source.site)


def _mail_the_reply(
    connection: Connection, work: TurnWork, turn: Turn, handoff: HandoffState, site: str
) -> None:
    if mail := recipients.reply(work.services, work.context, handoff, site):
        own, spec = work.conversation.id, payload.request(handoff, work.context.now)
        said, cause = Outcome(text=turn.body.text), f"{own} {turn.number}"
        jobs.add_mail(connection, own, turn.number, spec, mail, cause, said, REPLY_SECONDS)


def _handoff_spec(context: TurnContext, turn: Turn) -> Spec | None:
    config, handoff = context.app.handoff, turn.state.handoff
    if config and config.actions and handoff and overlay.was_passed(context.state, turn.state):
        return payload.request(handoff, context.now)
    return None
