"""One decision: commands are followed in order, and then the next question is found."""

from collections.abc import Sequence
from typing import assert_never

from towpath.core import (
    answering,
    drafts,
    endings,
    faults,
    handovers,
    interviewing,
    progress,
    questions,
    reloads,
    routing,
    stages,
)
from towpath.core.commands import (
    Adopt,
    Answer,
    Belated,
    Cancel,
    Chat,
    Choose,
    Command,
    Confirm,
    Deferred,
    Doubt,
    Edit,
    Failed,
    Fill,
    Forbidden,
    Handoff,
    Lookup,
    Pass,
    Reach,
    Relay,
    Release,
    Reopened,
    Replied,
    Report,
    Signal,
    Skip,
    SlotCommand,
    Start,
    Stop,
    Succeeded,
    Undo,
    Unsupported,
    Urgent,
    Withdraw,
)
from towpath.core.narrowing import narrow
from towpath.core.needs import Facts, Missing, Need
from towpath.core.plan import AUTHORED, Notice, Plan, Scene
from towpath.core.state import TRANSITIONS, Draft
from towpath.core.values import from_option

MISSES_BEFORE_HELP = 2


def decide(scene: Scene, commands: Sequence[Command | Signal], facts: Facts) -> Plan | Need:
    try:
        plan = _decide(scene.beneath, commands, facts)
    except Missing as missing:
        return missing.need
    handovers.overlay(plan, scene, commands)
    assert plan.state.phase in TRANSITIONS[scene.state.phase]
    return plan


def greet(scene: Scene) -> Plan:
    plan = Plan(scene.state)
    if scene.app.greeting:
        plan.tell(AUTHORED, text=scene.voice.text(scene.app.greeting))
    else:
        plan.tell("chat.hello")
        endings.list_tasks(plan, scene)
    return plan


def _decide(scene: Scene, commands: Sequence[Command | Signal], facts: Facts) -> Plan:
    plan = Plan(scene.state.but(misses=0))
    if scene.state.phase in ("completed", "rejected"):
        plan.set(phase="idle", draft=None, rejected=None, ended=scene.ended)
    interviewing.resume(plan, scene, commands)
    unchanged = reloads.catch_up(plan, scene)

    if Confirm() in commands and unchanged and scene.state.phase == "awaiting_confirmation":
        return _confirm(plan, scene, facts)
    commands = [interviewing.meant(scene, command) for command in commands]
    if len(commands) == 1:
        commands = [interviewing.recognise(scene, commands[0], facts)]
    followed = [command for command in commands if _follow(plan, scene, command, facts)]
    # An interview that failed has no question to miss. Any message has it tried again.
    if not followed and unchanged and (scene.question or scene.state.phase != "interviewing"):
        _miss(plan, scene)
    _ask_next(plan, scene, facts)
    progress.report(plan, scene, followed)
    interviewing.linger(plan, scene)
    return plan


def _confirm(plan: Plan, scene: Scene, facts: Facts) -> Plan:
    """Look-ups and the check run once more, since the world may have moved while the card stood."""
    shown = plan.state.draft
    assert shown
    ready = narrow(plan, scene, shown, facts)
    assert plan.state.draft
    if ready and plan.state.draft.spec.slots == shown.spec.slots:
        endings.confirm(plan, scene, shown)
        _ask_next(plan, scene, facts)
    elif not plan.notices:
        plan.tell("task_changed")
    return plan


def _ask_next(plan: Plan, scene: Scene, facts: Facts) -> None:
    state, tasks = plan.state, scene.app.tasks
    if state.phase in ("running", "completed", "rejected"):
        return
    if state.draft and stages.is_due(tasks[state.draft.spec.task], state.draft):
        stages.proceed(plan, scene, state.draft, facts)
        if plan.state.phase == "narrowing":
            # The interview has ended, and another task has begun.
            plan.ending = None
            _ask_next(plan, scene, facts)
        elif state.proposed and plan.state.phase == "interviewing":
            _ask_to_switch(plan, scene, state.draft, state.proposed)
            plan.notices, plan.probe = [Notice(phrase="interview.another_task")], None
    elif state.draft:
        narrow(plan, scene, state.draft, facts)
        if state.proposed:
            _ask_to_switch(plan, scene, state.draft, state.proposed)
            plan.set(phase="narrowing")
    elif state.candidates:
        offered = [tasks[draft.spec.task] for draft in state.candidates]
        plan.question = questions.which_task(offered, scene.voice)
        plan.set(phase="narrowing")
    elif state.waiting:
        routing.move_on(plan, scene)
        _ask_next(plan, scene, facts)
    else:
        plan.set(phase="idle")


def _ask_to_switch(plan: Plan, scene: Scene, live: Draft, proposed: Draft) -> None:
    current, other = (scene.app.tasks[each.spec.task] for each in (live, proposed))
    plan.question = questions.switch(current, other, scene.voice)


def _follow(plan: Plan, scene: Scene, command: Command | Signal, facts: Facts) -> bool:
    """False if the command makes no sense here. It is then dropped, never repaired."""
    if fault := faults.fault(plan, scene, command):
        plan.dropped.append(f"{type(command).__name__}: {fault}")
        return False
    match command:
        case Start():
            if plan.state.phase == "rejected":
                plan.set(phase="idle", rejected=None)
            routing.start(plan, scene, command, facts)
        case Fill() | Doubt() | Skip():
            _refine(plan, scene, command, facts, own=False)
        case Edit():
            _refine(plan, scene, command.command, facts, own=True)
        case Answer() | Report() | Withdraw() | Pass() | Stop() | Adopt():
            if fault := interviewing.follow(plan, scene, command, facts):
                plan.dropped.append(f"{type(command).__name__}: {fault}")
                return False
        case Choose(option):
            _choose(plan, scene, option, facts)
        case Undo():
            _undo(plan, scene)
        case Cancel(everything):
            endings.cancel(plan, scene, everything=everything)
        case Lookup():
            return _look_up(plan, scene, command, facts)
        case Unsupported(kind):
            endings.reject(plan, scene, kind)
        case Forbidden():
            endings.reject(plan, scene, "forbidden")
        case Handoff() | Urgent() | Reach() | Relay() | Replied() | Release():
            handovers.follow(plan, scene, command)
        case Chat():
            _chat(plan, scene, command)
        case Confirm() if scene.question and scene.question.kind == "confirm":
            plan.ending, plan.answered = "consented", True
        case Confirm():
            plan.tell("still_running" if plan.state.phase == "running" else "nothing_to_confirm")
        case Succeeded() | Deferred() | Reopened() | Failed():
            endings.deliver(plan, scene, command)
        case Belated():
            endings.deliver_late(plan, scene, command)
        case _:
            assert_never(command)
    return True


def _look_up(plan: Plan, scene: Scene, lookup: Lookup, facts: Facts) -> bool:
    if answering.answer(plan, scene, lookup, facts):
        return True
    if lookup.otherwise:
        return _follow(plan, scene, interviewing.recognise(scene, lookup.otherwise, facts), facts)
    if scene.app.corpus:
        answering.say_so(plan, scene, lookup)
    else:
        endings.reject(plan, scene, "unsupported", aside="no_answer")
    return True


def _refine(plan: Plan, scene: Scene, command: SlotCommand, facts: Facts, *, own: bool) -> None:
    assert plan.state.draft
    slot = scene.app.tasks[plan.state.draft.spec.task].slots[command.slot]
    asked = scene.asked_slot
    if asked and not plan.answered:
        # The visitor has moved on from a doubt. If the slot is required, it is asked for anyway.
        plan.set(draft=drafts.resolved(plan.state.draft, asked))
    routing.refine(plan, scene, [command], facts, own=own)
    if plan.state.proposed:
        # Going on with this task answers "switch?". The other one is not lost.
        routing.wait(plan, scene, plan.state.proposed)
    if isinstance(command, Skip) and slot.name == asked and slot.tier == "required":
        plan.tell("needed", slot=scene.voice.name(slot))
    elif slot.name == asked and (isinstance(command, Skip) or asked in plan.state.draft.spec):
        plan.answered = True


def _choose(plan: Plan, scene: Scene, option: str, facts: Facts) -> None:
    assert scene.question
    state = plan.state
    match scene.question.kind:
        case "task" if option == questions.NONE_OF_THESE:
            endings.reject(plan, scene, "unsupported", chosen=True)
        case "task":
            routing.choose(plan, scene, scene.app.tasks[option], facts)
        case "switch":
            assert state.proposed
            plan.set(proposed=None)
            if option == "instead":
                routing.switch(plan, scene, state.proposed)
            elif option == "also":
                routing.wait(plan, scene, state.proposed)
        case "slot":
            assert state.draft and scene.question.subject
            slot = scene.app.tasks[state.draft.spec.task].slots[scene.question.subject]
            fill = Fill(slot.name, from_option(slot, option), scene.said or None, "add")
            _refine(plan, scene, fill, facts, own=True)
            return
        case "confirm":
            endings.cancel(plan, scene, everything=False)
        case "outcome":
            interviewing.follow_up(plan, scene, option, facts)
    plan.answered = True


def _undo(plan: Plan, scene: Scene) -> None:
    draft = plan.state.draft
    if draft and (draft.doubts or plan.state.proposed):
        plan.set(draft=draft.but(doubts=()), proposed=None)
    elif draft and plan.state.phase == "interviewing":
        if (earlier := draft.dossier and draft.dossier.undone()) is None:
            plan.tell("nothing_to_undo")
            return
        plan.set(draft=draft.but(dossier=earlier))
    elif draft and draft.steps and (task := scene.app.tasks.get(draft.steps[-1].task)):
        plan.set(draft=drafts.undo(draft, task, scene.now))
    else:
        plan.tell("nothing_to_undo")
        return
    plan.tell("undone")


def _chat(plan: Plan, scene: Scene, chat: Chat) -> None:
    state = plan.state
    if state.phase == "running":
        plan.tell("still_running")
    elif chat.kind == "keep" and state.draft and scene.asked_slot:
        plan.set(draft=drafts.resolved(state.draft, scene.asked_slot))
        plan.tell("chat.keep")
    elif chat.kind in ("agree", "disagree") and scene.state.phase == "awaiting_confirmation":
        plan.tell(f"card.{chat.kind}")
    elif chat.kind == "help" and state.draft:
        plan.tell(_ways_out(plan))
    else:
        plan.tell(f"chat.{chat.kind}")
        if chat.kind in ("hello", "help") and not state.draft and not state.candidates:
            endings.list_tasks(plan, scene)


def _miss(plan: Plan, scene: Scene) -> None:
    if plan.state.phase == "running":
        plan.tell("still_running")
    elif plan.state.draft or plan.state.candidates:
        plan.set(misses=scene.state.misses + 1)
        plan.tell("card.unclear" if scene.state.phase == "awaiting_confirmation" else "unclear")
        if plan.state.misses >= MISSES_BEFORE_HELP:
            plan.tell(_ways_out(plan))
    else:
        endings.reject(plan, scene, "unsupported")


def _ways_out(plan: Plan) -> str:
    return "interview.ways_out" if plan.state.phase == "interviewing" else "ways_out"
