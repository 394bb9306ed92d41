"""One decision: commands are followed in order, and then the next question is found."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from towpath.core import applicable
from towpath.core.answer import from_notes
from towpath.core.handoff import overlay
from towpath.core.interview import dispatch, next_question
from towpath.core.model.commands import (
    Adopt,
    Answer,
    AskNotes,
    Cancel,
    CardEdit,
    Chat,
    Choose,
    ChooseSection,
    Command,
    Confirm,
    Deferred,
    Doubt,
    EditLine,
    EndHandoff,
    Failed,
    Fill,
    Forbidden,
    GiveContact,
    Handoff,
    LateSuccess,
    MessageToStaff,
    Pass,
    Reopened,
    ReportEvent,
    Signal,
    Skip,
    SlotCommand,
    StaffReply,
    Start,
    Stop,
    Succeeded,
    Undo,
    Unsupported,
    Urgent,
    Withdraw,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import AnyNeed, Facts, Missing
from towpath.core.model.notices import fact
from towpath.core.model.plan import Plan
from towpath.core.model.state import Draft
from towpath.core.model.values import from_option
from towpath.core.narrow import (
    acknowledge,
    amendments,
    app_changes,
    drafts,
    finish,
    questions,
    signed_in,
    task_choice,
)
from towpath.core.narrow.next_question import narrow

MISSES_BEFORE_HELP = 2


def decide(
    context: TurnContext, commands: Sequence[Command | Signal], facts: Facts
) -> Plan | AnyNeed:
    """The plan, or else the first fact that is lacking. Add that to `facts`, and call again."""
    rest = [each for each in commands if each != Chat("long")]
    try:
        plan = _decide(context.without_handoff.without_offer, rest or commands, facts)
    except Missing as missing:
        return missing.need
    if rest and len(rest) < len(commands):
        plan.notices.insert(0, fact("chat.in_part"))
    from_notes.put_offer(plan, context.without_handoff, commands)
    overlay.overlay(plan, context, commands)
    return plan


def greet(context: TurnContext, *, lacks_language: bool = False) -> Plan:
    plan = Plan(context.state)
    if lacks_language:
        _name_the_languages(plan, context)
    if context.app.greeting:
        plan.show("markdown", context.voice.text(context.app.greeting))
    else:
        plan.tell("chat.hello")
        finish.list_tasks(plan, context)
    return plan


def _decide(context: TurnContext, commands: Sequence[Command | Signal], facts: Facts) -> Plan:
    plan = Plan(context.state)
    plan.start_over(context)
    dispatch.resume(plan, context, commands)
    unchanged = app_changes.catch_up(plan, context)

    if Confirm() in commands and unchanged and context.state.phase == "awaiting_confirmation":
        return _confirm(plan, context, facts)
    commands = [dispatch.meant(context, command) for command in commands]
    if len(commands) == 1:
        commands = [dispatch.recognise(context, commands[0], facts)]
    followed = [command for command in commands if _follow(plan, context, command, facts)]
    # An interview that failed has no question to miss. Any message has it tried again.
    if not followed and unchanged and (context.question or context.state.phase != "interviewing"):
        _miss(plan, context)
    _ask_next(plan, context, facts)
    acknowledge.acknowledge(plan, context, followed)
    dispatch.keep_revisable(plan, context)
    if plan.state.dropped == context.state.dropped and (plan.state.draft or plan.state.candidates):
        plan.set(dropped=None)
    return plan


def _confirm(plan: Plan, context: TurnContext, facts: Facts) -> Plan:
    """Look-ups and the check run once more, since the world may have moved while the card stood."""
    shown = plan.state.draft
    assert shown
    plan.set(dropped=None)
    ready = narrow(plan, context, shown, facts)
    now = plan.state.draft.spec if plan.state.draft else None
    if ready and now and (now.slots, now.previous) == (shown.spec.slots, shown.spec.previous):
        finish.confirm(plan, context, shown)
        _ask_next(plan, context, facts)
    elif now is None:
        _ask_next(plan, context, facts)
    elif not plan.notices:
        is_idle = amendments.changes_nothing(shown, context.app.tasks[shown.spec.task])
        plan.tell("card.disagree" if is_idle else "task_changed")
    return plan


def _ask_next(plan: Plan, context: TurnContext, facts: Facts) -> None:
    if plan.state.phase in ("running", "completed", "rejected"):
        return
    tasks, draft = context.app.tasks, plan.state.draft
    # Before any of its functions can run.
    if draft and signed_in.turns_away(plan, context, tasks[draft.spec.task]):
        plan.advance("task_dropped", draft=None, proposed=None)
    state = plan.state
    if state.draft and next_question.is_due(tasks[state.draft.spec.task], state.draft):
        next_question.proceed(plan, context, state.draft, facts)
        if plan.state.phase == "narrowing":
            # The interview has ended, and another task has begun.
            plan.ending = None
            _ask_next(plan, context, facts)
        elif state.proposed and plan.state.phase == "interviewing":
            _ask_to_switch(plan, context, state.draft, state.proposed)
            plan.notices, plan.probe = [fact("interview.another_task")], None
    elif state.draft:
        if state.phase == "interviewing":
            # The app was reloaded, and the task is no longer the one that was confirmed.
            plan.advance("spec_changed")
        ready = narrow(plan, context, state.draft, facts)
        if plan.state.draft is None:
            if tasks[state.draft.spec.task].amends:
                finish.point_to_people(plan, context)
            plan.set(proposed=None, waiting=(*filter(None, [state.proposed]), *state.waiting))
            _ask_next(plan, context, facts)
        elif state.proposed:
            _ask_to_switch(plan, context, state.draft, state.proposed)
            plan.advance("question_asked")
        elif ready:
            finish.run_if_read_only(plan, context, plan.state.draft)
    elif state.candidates:
        offered = [tasks[draft.spec.task] for draft in state.candidates]
        plan.question = questions.which_task(offered, context.voice)
        plan.advance("question_asked")
    elif state.waiting:
        task_choice.move_on(plan, context)
        _ask_next(plan, context, facts)


def _ask_to_switch(plan: Plan, context: TurnContext, live: Draft, proposed: Draft) -> None:
    current, other = (context.app.tasks[each.spec.task] for each in (live, proposed))
    plan.question = questions.switch(current, other, context.voice)


def _follow(plan: Plan, context: TurnContext, command: Command | Signal, facts: Facts) -> bool:
    """False if the command makes no sense here. It is then dropped, never repaired."""
    if reason := applicable.why_not(plan, context, command):
        plan.dropped.append(f"{type(command).__name__}: {reason}")
        return False
    match command:
        case Start():
            if plan.state.phase == "rejected":
                plan.clear_ending()
            task_choice.start(plan, context, command, facts)
        case Fill() | Doubt() | Skip() | EditLine():
            _refine(plan, context, command, facts, own=False)
        case CardEdit():
            _refine(plan, context, command.command, facts, own=True)
        case Answer() | ReportEvent() | Withdraw() | Pass() | Stop() | Adopt():
            if reason := dispatch.follow(plan, context, command, facts):
                plan.dropped.append(f"{type(command).__name__}: {reason}")
                return False
        case Choose(option):
            _choose(plan, context, option, facts)
        case Undo():
            _undo(plan, context)
        case Cancel(everything):
            finish.cancel(plan, context, everything=everything)
        case AskNotes():
            return _ask_notes(plan, context, command, facts)
        case ChooseSection(option):
            from_notes.choose(plan, context, option, facts)
        case Unsupported(kind, amends=True):
            finish.cannot_amend(plan, context, kind)
        case Unsupported(kind):
            finish.reject(plan, context, kind)
        case Forbidden():
            finish.reject(plan, context, "forbidden")
        case Handoff() | Urgent() | GiveContact() | MessageToStaff() | StaffReply() | EndHandoff():
            overlay.follow(plan, context, command)
        case Chat():
            _chat(plan, context, command)
        case Confirm() if context.question and context.question.kind == "confirm":
            plan.ending, plan.answered = "consented", True
        case Confirm():
            plan.tell("still_running" if plan.state.phase == "running" else "nothing_to_confirm")
        case Succeeded() | Deferred() | Reopened() | Failed():
            finish.deliver(plan, context, command)
        case LateSuccess():
            finish.deliver_late(plan, context, command)
        case _:
            assert_never(command)
    return True


def _ask_notes(plan: Plan, context: TurnContext, ask: AskNotes, facts: Facts) -> bool:
    if from_notes.answer(plan, context, ask, facts):
        if ask.otherwise == Unsupported(amends=True):
            finish.name_what_stands(plan, context)
        return True
    if ask.otherwise == Unsupported(amends=True):
        finish.cannot_amend(plan, context, "unsupported")
        ask = replace(ask, besides=True)
    if from_notes.offer(plan, context, ask, facts) or ask.besides:
        return True
    if ask.otherwise:
        return _follow(plan, context, dispatch.recognise(context, ask.otherwise, facts), facts)
    if context.app.corpus:
        from_notes.say_so(plan, context, ask, facts)
    else:
        finish.reject(plan, context, "unsupported", aside="no_answer")
    return True


def _refine(
    plan: Plan, context: TurnContext, command: SlotCommand, facts: Facts, *, own: bool
) -> None:
    assert plan.state.draft
    slot = context.app.tasks[plan.state.draft.spec.task].slots[command.slot]
    asked = context.asked_slot
    if asked and not plan.answered and not _outlasts(plan.state.draft, asked, slot.name):
        # The visitor has moved on from a doubt. If the slot is required, it is asked for anyway.
        plan.set(draft=drafts.resolved(plan.state.draft, asked))
    task_choice.refine(plan, context, [command], facts, own=own)
    if plan.state.proposed:
        # Going on with this task answers "switch?". The other one is not lost.
        task_choice.wait(plan, context, plan.state.proposed)
    if isinstance(command, Skip) and slot.name == asked and slot.tier == "required":
        plan.tell("needed", slot=context.voice.name(slot))
    elif slot.name == asked and (isinstance(command, Skip) or asked in plan.state.draft.spec):
        plan.answered = True


def _outlasts(draft: Draft, asked: str, answered: str) -> bool:
    """The day of "Tuesday afternoon" is remembered while the visitor gives another detail.

    So is an edit to a line, which is given up only in so many words.
    """
    own = [each for each in draft.doubts if each.slot == asked]
    is_known = any(each.known and not each.stated for each in own)
    is_half_given = is_known and answered != asked and asked not in draft.spec
    return is_half_given or any(each.edit for each in own)


def _choose(plan: Plan, context: TurnContext, option: str, facts: Facts) -> None:
    assert context.question
    state = plan.state
    match context.question.kind:
        case "task" if option == questions.NONE_OF_THESE:
            finish.reject(plan, context, "unsupported", chosen=True)
        case "task":
            task_choice.choose(plan, context, context.app.tasks[option], facts)
        case "switch":
            assert state.proposed
            plan.set(proposed=None)
            if option == "instead":
                task_choice.switch(plan, context, state.proposed)
            elif option == "also":
                task_choice.wait(plan, context, state.proposed)
        case "slot":
            assert state.draft and context.question.subject
            slot = context.app.tasks[state.draft.spec.task].slots[context.question.subject]
            fill = Fill(slot.name, from_option(slot, option), context.said or None, "add")
            _refine(plan, context, fill, facts, own=True)
            return
        case "confirm":
            finish.cancel(plan, context, everything=False)
        case "outcome":
            dispatch.follow_up(plan, context, option, facts)
        case "collect" | "choice" | "adopt" | "verify" | "contact" | "person" | "note":
            raise AssertionError("these options are other commands")
        case _:
            assert_never(context.question.kind)
    plan.answered = True


def _undo(plan: Plan, context: TurnContext) -> None:
    draft, dropped = plan.state.draft, plan.state.dropped
    if dropped and dropped.spec.task in context.app.tasks:
        finish.bring_back(plan, context, dropped)
        plan.took_back = True
        return
    is_just_doubted = draft and any(not (e.edit and draft.steps) for e in draft.doubts)
    if draft and (is_just_doubted or plan.state.proposed):
        plan.set(draft=draft.but(doubts=()), proposed=None)
    elif draft and plan.state.phase == "interviewing":
        if (earlier := draft.interview_log and draft.interview_log.undone()) is None:
            plan.tell("nothing_to_undo")
            return
        plan.set(draft=draft.but(interview_log=earlier))
    elif draft and draft.steps and (task := context.app.tasks.get(draft.steps[-1].task)):
        plan.set(draft=drafts.undo(draft, task, context.now))
    else:
        plan.tell("nothing_to_undo")
        return
    plan.tell("undone")
    plan.took_back = True


def _chat(plan: Plan, context: TurnContext, chat: Chat) -> None:
    state = plan.state
    if chat.kind == "complaint":
        overlay.complaint(plan, context)
    elif state.phase == "running":
        plan.tell("still_running")
    elif chat.kind == "keep" and state.draft and context.asked_slot:
        plan.set(draft=drafts.resolved(state.draft, context.asked_slot))
        plan.tell("chat.keep")
    elif chat.kind in ("keep", "disagree") and _is_asked_whether_to_cancel(context):
        finish.cancel(plan, context, everything=False)
    elif chat.kind in ("agree", "disagree") and context.state.phase == "awaiting_confirmation":
        plan.tell(f"card.{chat.kind}")
    elif chat.kind == "spoken":
        plan.tell("chat.agree")
    elif chat.kind == "language":
        _name_the_languages(plan, context)
    elif chat.kind == "help" and state.draft:
        plan.hint(_ways_out(plan))
    else:
        plan.tell(f"chat.{chat.kind}")
        if chat.kind == "bot" and context.has_people:
            plan.hint("offer_person")
        if chat.kind in ("hello", "help") and not state.draft and not state.candidates:
            finish.list_tasks(plan, context)


def _is_asked_whether_to_cancel(context: TurnContext) -> bool:
    """Such a card has nothing to put right, so a no is to the whole of it."""
    draft = context.state.draft
    task = context.app.tasks.get(draft.spec.task) if draft else None
    return bool(task and task.cancels) and context.state.phase == "awaiting_confirmation"


def _name_the_languages(plan: Plan, context: TurnContext) -> None:
    plan.tell("chat.language", languages=context.voice.languages(context.app.languages))


def _miss(plan: Plan, context: TurnContext) -> None:
    if plan.state.phase == "running":
        plan.tell("still_running")
    elif plan.state.draft or plan.state.candidates:
        plan.set(misses=context.state.misses + 1)
        plan.tell("card.unclear" if context.state.phase == "awaiting_confirmation" else "unclear")
        if plan.state.misses >= MISSES_BEFORE_HELP:
            plan.hint(_ways_out(plan))
    else:
        finish.reject(plan, context, "unsupported")


def _ways_out(plan: Plan) -> str:
    return "interview.ways_out" if plan.state.phase == "interviewing" else "ways_out"
