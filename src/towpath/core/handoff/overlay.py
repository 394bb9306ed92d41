"""Handing a visitor to a person.

A handoff lies over the conversation and changes nothing beneath it. Its question stands in for
the assistant's own, which comes back when the handoff is done or the visitor talks past it.
"""

from collections.abc import Sequence
from typing import assert_never

from towpath.core.model.commands import (
    Command,
    EndHandoff,
    GiveContact,
    Handoff,
    HandoffSignal,
    MessageToStaff,
    Signal,
    StaffReply,
    Urgent,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.notices import fact
from towpath.core.model.plan import Plan, Rejection
from towpath.core.model.question import Question
from towpath.core.model.state import HandoffState, State
from towpath.core.narrow import questions

ASKS = ("offered", "asking")
OPEN = ("asking", "waiting", "attended")


def is_open(state: State) -> bool:
    return state.handoff is not None and state.handoff.stage in OPEN


def needs_a_person(handoff: HandoffState) -> bool:
    return handoff.unread or (handoff.stage in OPEN and not handoff.answered)


def was_passed(before: State, after: State) -> bool:
    """Whether the app's action is due."""
    earlier = before.handoff.passes if before.handoff else 0
    return after.handoff is not None and after.handoff.passes > earlier


def follow(plan: Plan, context: TurnContext, command: Handoff | HandoffSignal) -> None:
    handoff = plan.state.handoff
    match command:
        case Handoff():
            _requested(plan, context)
        case Urgent():
            _urgent(plan, context)
        case GiveContact(email, phone) if handoff:
            _change(plan, email=email or handoff.email, phone=phone or handoff.phone)
            if handoff.cause == "urgent" and not (email or phone):
                _change(plan, stage="waiting")
            else:
                _pass_on(plan)
            _promise(plan)
        case MessageToStaff():
            _change(plan, answered=False, unread=True)
            plan.tell("handoff.relayed")
        case StaffReply(text):
            _change(plan, stage="attended", answered=True, unread=False)
            plan.show("staff_reply", text)
        case EndHandoff(by_staff=True):
            _change(plan, stage="closed", unread=False)
            plan.tell("handoff.closed")
        case GiveContact() | EndHandoff():
            _change(plan, stage="closed")
            plan.tell("handoff.closed")
        case _:
            assert_never(command)


def offer(plan: Plan, context: TurnContext, cause: str = "stuck") -> None:
    if context.app.handoff and not is_open(plan.state):
        _begin(plan, context, cause=cause, stage="offered")


def complaint(plan: Plan, context: TurnContext) -> None:
    """Nothing is passed on unless the visitor wants that."""
    plan.tell("chat.complaint")
    offer(plan, context, "complaint")
    if context.app.contact:
        plan.show("markdown", context.voice.text(context.app.contact))
    if not context.app.handoff:
        plan.rejection = Rejection(kind="complaint", query=context.said)
    if not context.has_people:
        plan.tell("complaint_recorded")


def overlay(plan: Plan, context: TurnContext, commands: Sequence[Command | Signal]) -> None:
    """Runs last, once the assistant has decided what it would say and ask."""
    own = any(isinstance(command, Handoff | HandoffSignal) for command in commands)
    before, handoff_config = context.state.handoff, context.app.handoff
    if before and before.stage in ASKS and context.said and not own:
        _talked_past(plan, context, before)
    is_stuck = handoff_config and plan.state.misses >= handoff_config.after_misses > 0
    if is_stuck and not plan.state.offer:
        offer(plan, context)
    if context.without_handoff is not context:
        plan.answered = own and not any(isinstance(command, StaffReply) for command in commands)
    if (handoff := plan.state.handoff) is None:
        return
    question = _question(handoff, context)
    _change(plan, suspended=plan.question if question else None)
    if question:
        personal = [notice for notice in plan.notices if notice.kind == "staff_reply"]
        plan.notices = personal or [each for each in plan.notices if each.kind != "hint"]
        plan.question, plan.task, plan.probe, plan.picture = question, None, None, None


def _requested(plan: Plan, context: TurnContext) -> None:
    app, handoff = context.app, plan.state.handoff
    if app.contact:
        plan.show("markdown", context.voice.text(app.contact))
    if app.handoff is None:
        _begin(plan, context, cause="asked", stage="waiting")
        if not app.contact:
            plan.rejection = Rejection(kind="handoff", query=context.said)
            plan.tell("no_person")
    elif context.is_staffed:
        _begin(plan, context, cause="asked", stage="waiting")
        _pass_on(plan)
        _promise(plan)
    elif handoff and handoff.stage == "waiting" and (handoff.email or handoff.phone):
        _promise(plan)
    elif handoff and handoff.stage in ("asking", "waiting"):
        _change(plan, stage="asking")
        plan.tell("handoff.asked")
    elif email := context.email:
        _begin(plan, context, cause="asked", stage="waiting", email=email)
        _pass_on(plan)
        _promise(plan)
    else:
        _begin(plan, context, cause="asked", stage="asking")
        plan.tell("handoff.asked")


def _urgent(plan: Plan, context: TurnContext) -> None:
    assert context.app.handoff
    handoff, reply = plan.state.handoff, context.app.handoff.urgent_reply
    if reply:
        plan.show("markdown", context.voice.text(reply))
    plan.tell("handoff.urgent")
    # One alarm is enough, however often the visitor repeats it.
    if not (handoff and handoff.cause == "urgent" and is_open(plan.state)):
        _begin(plan, context, cause="urgent", stage="waiting")
        _pass_on(plan)
    if not (context.is_staffed or (handoff and (handoff.email or handoff.phone))):
        _change(plan, stage="asking")


def _talked_past(plan: Plan, context: TurnContext, before: HandoffState) -> None:
    if before.stage == "offered":
        if plan.state.handoff == before:
            _change(plan, stage="closed")
    elif plan.state.misses and not context.state.misses:
        # It meant nothing to the assistant either, so it was probably a mistyped address.
        plan.start_over(context)
        plan.set(misses=1)
        plan.question, plan.notices = before.suspended, [fact("handoff.unclear")]
    elif before.cause == "urgent":
        _change(plan, stage="waiting")
    else:
        _pass_on(plan)
        plan.notices.insert(0, fact("handoff.here"))


def _begin(plan: Plan, context: TurnContext, **fields: str) -> None:
    """What is known from an earlier handoff is kept."""
    earlier = dict(plan.state.handoff or {})
    query = context.said or (context.ended.spec.query if context.ended else "")
    plan.set(handoff=HandoffState(**{**earlier, "query": query, "answered": False, **fields}))


def _pass_on(plan: Plan) -> None:
    assert plan.state.handoff
    _change(plan, stage="waiting", passes=plan.state.handoff.passes + 1)


def _promise(plan: Plan) -> None:
    assert plan.state.handoff
    if contact := plan.state.handoff.email or plan.state.handoff.phone:
        plan.tell("handoff.passed", contact=contact)
    else:
        plan.tell("handoff.here")


def _change(plan: Plan, **changes: object) -> None:
    if plan.state.handoff:
        plan.set(handoff=plan.state.handoff.but(**changes))


def _question(handoff: HandoffState, context: TurnContext) -> Question | None:
    voice = context.voice
    if handoff.stage == "attended":
        options = questions.fixed(voice, "assistant")
        stem, files = voice.say("stem.person"), context.app.takes_files
        return Question(id="", kind="person", stem=stem, options=options, takes_file=files)
    if handoff.stage in ASKS:
        stem = voice.say(f"stem.contact_{handoff.stage}")
        options = questions.fixed(voice, "here", "no_person")
        return Question(id="", kind="contact", stem=stem, options=options)
    return None
