"""Where commands meet an interview: which of them belong to it, and what starts or resumes one."""

from collections.abc import Sequence
from dataclasses import replace

from towpath.core.interview import finish, record
from towpath.core.model.commands import (
    Adopt,
    Choose,
    Command,
    Doubt,
    Fill,
    InterviewCommand,
    Signal,
    Start,
    Undo,
    Unsupported,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import Facts, LoadCatalog, ReadOpening, Unavailable
from towpath.core.model.plan import Plan
from towpath.core.model.results import Outcome
from towpath.core.model.state import Draft
from towpath.core.narrow import drafts, task_choice
from towpath.core.narrow.questions import UNSOLVED, ask_outcome

DESCRIBED = 0.9
"""The confidence in a task whose probes the opening words answer."""
RIVALLING = 0.5
TURNS_REVISABLE = 4


def active_interview(context: TurnContext) -> Draft | None:
    """The interview that is live, or that ended a few turns ago."""
    draft = context.state.draft if context.state.phase == "interviewing" else context.ended
    task = context.app.tasks.get(draft.spec.task) if draft else None
    current = draft and task and task.interview and task.fingerprint == draft.fingerprint
    return draft if current else None


def resume(plan: Plan, context: TurnContext, commands: Sequence[Command | Signal]) -> None:
    draft = context.ended and active_interview(context)
    if not (draft and draft.interview_log):
        return
    spec, log = draft.spec.but(finding=None), draft.interview_log.but(since_end=0)
    reopened, slots = draft.but(spec=spec, interview_log=log), context.app.tasks[spec.task].slots
    if any(isinstance(each, Fill | Doubt) and each.slot in slots for each in commands):
        # The card must be confirmed anew, so this is safe even if the action has run.
        plan.advance("interview_reopened")
        plan.advance("spec_changed", draft=drafts.unconfirmed(reopened))
    elif any(isinstance(each, InterviewCommand | Undo) for each in commands) and not log.acted:
        plan.advance("interview_reopened", draft=reopened)


def keep_revisable(plan: Plan, context: TurnContext) -> None:
    """People say "hold on" and "thanks" before they report back, so an ended interview stays."""
    ended, state = plan.state.ended, plan.state
    if not (ended and ended.interview_log):
        return
    if state.draft or state.candidates or ended.interview_log.since_end >= TURNS_REVISABLE:
        plan.set(ended=None)
        return
    plan.set(
        ended=ended.but(
            interview_log=ended.interview_log.but(since_end=ended.interview_log.since_end + 1)
        )
    )
    if context.question and context.question.kind == "outcome" and not plan.answered:
        plan.question = ask_outcome(context.voice)


def recognise(context: TurnContext, command: Command | Signal, facts: Facts) -> Command | Signal:
    """People open with their symptoms, which no example of the task need have mentioned."""
    unsure = isinstance(command, Start) and command.confidence < context.app.threshold
    if context.state.phase not in ("idle", "completed", "rejected") or not context.said:
        return command
    if not (unsure or command == Unsupported()):
        return command
    told = {
        name: len(facts.get(ReadOpening(drafts.begin(task, context.said, 0).spec, by_rule=True)))
        for name, task in context.app.tasks.items()
        if task.interview and not task.slots
    }
    best = [name for name, count in told.items() if count and count == max(told.values())]
    if isinstance(command, Start) and command.task in best:
        return replace(command, confidence=DESCRIBED)
    if not best or (isinstance(command, Start) and command.confidence >= RIVALLING):
        return command
    return Start(best[0], DESCRIBED / len(best), context.said, rivals=tuple(best[1:]))


def follow(
    plan: Plan, context: TurnContext, command: InterviewCommand | Adopt, facts: Facts
) -> str | None:
    """Returns why the command was not followed, if it was not."""
    draft = plan.state.draft
    if not (draft and draft.interview_log and plan.state.phase == "interviewing"):
        return "no interview is open"
    catalog = facts.get(LoadCatalog(draft.spec))
    if isinstance(catalog, Unavailable):
        return "the interview failed"
    if reason := record.why_not(command, draft.interview_log, catalog):
        return reason
    if plan.state.proposed:
        task_choice.wait(plan, context, plan.state.proposed)
    log = record.follow(plan, context, command, draft.interview_log, catalog)
    plan.set(draft=draft.but(interview_log=log))
    return None


def meant(context: TurnContext, command: Command | Signal) -> Command | Signal:
    if isinstance(command, Choose) and context.state.phase == "interviewing":
        return record.meant_by(command, context) or command
    return command


def follow_up(plan: Plan, context: TurnContext, option: str, facts: Facts) -> None:
    """The answer to "did that help?"."""
    ended = context.ended
    assert ended
    if option == UNSOLVED:
        finish.fall_back(plan, context, ended.spec, facts)
        return
    plan.tell("interview.solved")
    plan.outcome = Outcome(text=context.voice.say("interview.solved"))
    plan.advance("advice_helped", draft=ended)
    task_choice.move_on(plan, context)
