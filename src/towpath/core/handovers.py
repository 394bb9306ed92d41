"""Handing a visitor to a person.

A handover lies over the conversation and changes nothing beneath it. Its question stands in for
the assistant's own, which comes back when the handover is done or the visitor talks past it.
"""

from collections.abc import Sequence
from typing import assert_never

from towpath.core import questions
from towpath.core.commands import (
    Command,
    Handoff,
    Personal,
    Reach,
    Relay,
    Release,
    Replied,
    Signal,
    Urgent,
)
from towpath.core.plan import AUTHORED, PERSONAL, Notice, Plan, Rejection, Scene
from towpath.core.state import Handover, Question, State

ASKS = ("offered", "asking")
OPEN = ("asking", "waiting", "attended")


def is_open(state: State) -> bool:
    return state.handover is not None and state.handover.stage in OPEN


def was_passed(before: State, after: State) -> bool:
    """Whether the app's action is due."""
    earlier = before.handover.passes if before.handover else 0
    return after.handover is not None and after.handover.passes > earlier


def follow(plan: Plan, scene: Scene, command: Handoff | Personal) -> None:
    handover = plan.state.handover
    match command:
        case Handoff():
            _requested(plan, scene)
        case Urgent():
            _urgent(plan, scene)
        case Reach(email, phone) if handover:
            _change(plan, email=email or handover.email, phone=phone or handover.phone)
            if handover.cause == "urgent" and not (email or phone):
                _change(plan, stage="waiting")
            else:
                _pass_on(plan)
            _promise(plan)
        case Relay():
            _change(plan, answered=False)
            plan.tell("handoff.relayed")
        case Replied(text):
            _change(plan, stage="attended", answered=True)
            plan.tell(PERSONAL, text=text)
        case Reach() | Release():
            _change(plan, stage="closed")
            plan.tell("handoff.closed")
        case _:
            assert_never(command)


def offer(plan: Plan, scene: Scene) -> None:
    if scene.app.staff and not is_open(plan.state):
        _begin(plan, scene, cause="stuck", stage="offered")


def overlay(plan: Plan, scene: Scene, commands: Sequence[Command | Signal]) -> None:
    """Runs last, once the assistant has decided what it would say and ask."""
    own = any(isinstance(command, Handoff | Personal) for command in commands)
    before, staff = scene.state.handover, scene.app.staff
    if before and before.stage in ASKS and scene.said and not own:
        _talked_past(plan, scene, before)
    if staff and plan.state.misses >= staff.after_misses > 0:
        offer(plan, scene)
    if scene.beneath is not scene:
        plan.answered = own and not any(isinstance(command, Replied) for command in commands)
    if (handover := plan.state.handover) is None:
        return
    question = _question(handover, scene)
    _change(plan, suspended=plan.question if question else None)
    if question:
        personal = [notice for notice in plan.notices if notice.phrase == PERSONAL]
        hints = ("offer_person", "ways_out", "interview.ways_out")
        plan.notices = personal or [each for each in plan.notices if each.phrase not in hints]
        plan.question, plan.task, plan.probe, plan.picture = question, None, None, None


def _requested(plan: Plan, scene: Scene) -> None:
    app, handover = scene.app, plan.state.handover
    if app.contact:
        plan.tell(AUTHORED, text=scene.voice.text(app.contact))
    if app.staff is None:
        _begin(plan, scene, cause="asked", stage="waiting")
        if not app.contact:
            plan.rejection = Rejection(kind="handoff", query=scene.said)
            plan.tell("no_person")
    elif handover and handover.stage == "waiting" and (handover.email or handover.phone):
        _promise(plan)
    elif handover and handover.stage in ("asking", "waiting"):
        _change(plan, stage="asking")
        plan.tell("handoff.asked")
    else:
        _begin(plan, scene, cause="asked", stage="asking")
        plan.tell("handoff.asked")


def _urgent(plan: Plan, scene: Scene) -> None:
    assert scene.app.staff
    handover, reply = plan.state.handover, scene.app.staff.urgent_reply
    if reply:
        plan.tell(AUTHORED, text=scene.voice.text(reply))
    plan.tell("handoff.urgent")
    # One alarm is enough, however often the visitor repeats it.
    if not (handover and handover.cause == "urgent" and is_open(plan.state)):
        _begin(plan, scene, cause="urgent", stage="waiting")
        _pass_on(plan)
    if not (handover and (handover.email or handover.phone)):
        _change(plan, stage="asking")


def _talked_past(plan: Plan, scene: Scene, before: Handover) -> None:
    if before.stage == "offered":
        if plan.state.handover == before:
            _change(plan, stage="closed")
    elif plan.state.misses and not scene.state.misses:
        # It meant nothing to the assistant either, so it was probably a mistyped address.
        plan.state, plan.rejection = scene.state.but(misses=1), None
        plan.question, plan.notices = before.suspended, [Notice(phrase="handoff.unclear")]
    elif before.cause == "urgent":
        _change(plan, stage="waiting")
    else:
        _pass_on(plan)
        plan.notices.insert(0, Notice(phrase="handoff.here"))


def _begin(plan: Plan, scene: Scene, **fields: str) -> None:
    """What is known from an earlier handover is kept."""
    earlier = dict(plan.state.handover or {})
    query = scene.said or (scene.ended.spec.query if scene.ended else "")
    plan.set(handover=Handover(**{**earlier, "query": query, "answered": False, **fields}))


def _pass_on(plan: Plan) -> None:
    assert plan.state.handover
    _change(plan, stage="waiting", passes=plan.state.handover.passes + 1)


def _promise(plan: Plan) -> None:
    assert plan.state.handover
    if contact := plan.state.handover.email or plan.state.handover.phone:
        plan.tell("handoff.passed", contact=contact)
    else:
        plan.tell("handoff.here")


def _change(plan: Plan, **changes: object) -> None:
    if plan.state.handover:
        plan.set(handover=plan.state.handover.but(**changes))


def _question(handover: Handover, scene: Scene) -> Question | None:
    voice = scene.voice
    if handover.stage == "attended":
        options = questions.fixed(voice, "assistant")
        return Question(id="", kind="person", stem=voice.say("stem.person"), options=options)
    if handover.stage in ASKS:
        stem = voice.say(f"stem.contact_{handover.stage}")
        options = questions.fixed(voice, "here", "no_person")
        return Question(id="", kind="contact", stem=stem, options=options)
    return None
