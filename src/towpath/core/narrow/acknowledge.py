"""What a turn did to the draft: told to the visitor, counted, and kept for undo.

It is all derived by comparing the draft before and after, so the body cannot claim a change that
did not happen.
"""

from collections.abc import Sequence

from towpath.core.model.app import Task
from towpath.core.model.commands import (
    Cancel,
    Choose,
    Command,
    HandoffSignal,
    JobResult,
    LateSuccess,
    Signal,
    Undo,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.notices import Notice, acknowledgement
from towpath.core.model.plan import Plan
from towpath.core.model.spec import STANDING, Value
from towpath.core.model.state import Draft
from towpath.core.narrow import drafts

LONGEST_ECHO = 60


def acknowledge(plan: Plan, context: TurnContext, followed: Sequence[Command | Signal]) -> None:
    draft, task, question = plan.state.draft, plan.task, plan.question
    if draft is None or task is None or question is None:
        return
    if any(isinstance(command, JobResult | LateSuccess | HandoffSignal) for command in followed):
        return
    before = _same_request(context, followed)
    if (
        context.state.draft
        and context.state.draft.interview_log
        and not draft.interview_log
        and plan.notices
    ):
        # What took the interview's place has been announced, and is not a change to it.
        before = None
    elif before is None:
        # "Sure, I can do that" does not go before a refusal of what was asked for.
        if plan.needs_opening and not (draft.doubts and plan.notices):
            opening = acknowledgement("ready" if question.kind == "confirm" else "started")
            if context.said and question.kind != "confirm":
                # The request may be only like the task, so the reply says what it was taken for.
                opening = acknowledgement("begun", task=context.voice.text(task.about))
            plan.notices.insert(bool(plan.citations), opening)
    elif Undo() not in followed:
        draft = drafts.remember(before, draft)
        if before.spec.task == draft.spec.task:
            plan.notices[:0] = _changes(plan, context, task, before, draft)

    refined = (
        before and context.state.phase == "awaiting_confirmation" and draft.spec != before.spec
    )
    tally = draft.tally.but(
        turns=draft.tally.turns + 1, refinements=draft.tally.refinements + bool(refined)
    )
    plan.set(draft=draft.but(tally=tally))
    if question.kind == "switch":
        plan.tell("another_task")
    elif before and plan.answered and not draft.doubts and (left := drafts.missing(draft, task)):
        plan.acknowledge("remaining" if len(left) > 1 else "remaining_one", count=str(len(left)))
    elif before and plan.answered and question.kind == "confirm":
        plan.acknowledge("all_set")
    if not plan.notices:
        plan.acknowledge("unchanged")


def _same_request(context: TurnContext, followed: Sequence[Command | Signal]) -> Draft | None:
    """The draft as the turn found it, unless it has ended and another has begun."""
    state = context.state
    ended = any(isinstance(command, Cancel) for command in followed) or (
        state.phase == "awaiting_confirmation" and Choose("cancel") in followed
    )
    if ended or state.phase == "completed" or not state.draft:
        return None
    return state.draft if state.draft.spec.task in context.app.tasks else None


def _changes(
    plan: Plan, context: TurnContext, task: Task, before: Draft, after: Draft
) -> list[Notice]:
    voice = context.voice
    explained = {notice.words.get("slot") for notice in plan.notices}
    explained |= {voice.name(task.slots[doubt.slot]) for doubt in after.doubts}
    emptied = {*drafts.said(before), *({*after.spec.cleared} - {*before.spec.cleared})}
    noted, notices = [], []
    for name, slot in task.slots.items():
        old: Value | None = before.spec.get(name)
        new = drafts.said(after).get(name)
        if name == STANDING:
            continue
        if new and new.value != old:
            shown = voice.show(slot, new.value)
            if len(shown) > LONGEST_ECHO:
                notices.append(acknowledgement("taken", slot=voice.name(slot)))
            elif old is None and name == context.asked_slot and slot.type != "boolean":
                noted.append(shown)
            else:
                phrase = "flagged" if slot.type == "boolean" else "changed"
                notices.append(acknowledgement(phrase, slot=voice.name(slot), value=shown))
        elif not new and name in emptied and voice.name(slot) not in explained:
            notices.append(acknowledgement("cleared", slot=voice.name(slot)))
    return [*(acknowledgement("noted", value=value) for value in noted), *notices]
