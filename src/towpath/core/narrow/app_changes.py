"""The app changed under a live conversation."""

from collections.abc import Iterable

from towpath.core.model.context import TurnContext
from towpath.core.model.plan import Plan
from towpath.core.model.state import Draft
from towpath.core.narrow import drafts, task_choice


def catch_up(plan: Plan, context: TurnContext) -> bool:
    """Holds every draft to today's app. False if the one that the visitor saw has changed."""
    state = plan.state
    plan.set(
        candidates=_current(context, state.candidates),
        waiting=_current(context, state.waiting),
        proposed=next(iter(_current(context, filter(None, [state.proposed]))), None),
    )
    if len(plan.state.waiting) < len(state.waiting):
        plan.tell_dropped("task_removed")
    if state.candidates and not (plan.state.candidates or state.draft):
        plan.advance("task_dropped")
    if state.draft is None or state.phase == "running":
        return True
    return hold(plan, context, state.draft)


def hold(plan: Plan, context: TurnContext, draft: Draft) -> bool:
    """Makes this the live draft, as far as today's app allows. False if that changed it."""
    match _current(context, [draft]):
        case (current,):
            plan.set(draft=current)
            if current != draft:
                plan.tell("task_changed")
            return current == draft
    plan.advance("task_dropped", draft=None, proposed=None)
    plan.tell_dropped("task_removed")
    task_choice.move_on(plan, context)
    return False


def _current(context: TurnContext, old: Iterable[Draft]) -> tuple[Draft, ...]:
    return tuple(
        draft
        if draft.fingerprint == task.fingerprint
        else drafts.carry(draft, task, context.now).but(steps=())
        for draft in old
        if (task := context.app.tasks.get(draft.spec.task))
    )
