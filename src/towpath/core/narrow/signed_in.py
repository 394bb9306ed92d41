"""What a visitor's sign-in means for a draft: whether it may go on, and what it starts with."""

from towpath.core.model.app import Task
from towpath.core.model.context import TurnContext
from towpath.core.model.plan import Plan
from towpath.core.model.spec import Filled, Item
from towpath.core.model.state import Draft
from towpath.core.model.values import is_valid, validate
from towpath.core.narrow import drafts

ANNOUNCEMENTS = ("switched", "next", "waiting")


def turn_away(plan: Plan, context: TurnContext) -> None:
    """Drops each request that needs a sign-in, before any of its functions can run."""

    def is_barred(draft: Draft) -> bool:
        task = context.app.tasks.get(draft.spec.task)
        if task is None or not task.signed_in or context.visitor:
            return False
        name = context.voice.name(task)
        plan.notices = [
            each
            for each in plan.notices
            if each.phrase not in ANNOUNCEMENTS or each.words["task"] != name
        ]
        plan.tell("sign_in", task=name)
        return True

    state, earlier, notices = plan.state, context.state.draft, plan.notices
    plan.set(waiting=tuple(each for each in state.waiting if not is_barred(each)))
    if state.proposed and is_barred(state.proposed):
        plan.set(proposed=None)
    if state.draft and is_barred(state.draft):
        # A request that it was to replace goes on.
        if earlier and any(each.phrase == "switched" for each in notices):
            plan.set(draft=earlier)
        else:
            plan.advance("task_dropped", draft=None)


def with_claims(context: TurnContext, draft: Draft, task: Task) -> Draft:
    """Once for a draft, so that the visitor can change a value or clear it."""
    if draft.has_claims or not context.visitor:
        return draft
    given = {*drafts.said(draft), *(each.slot for each in draft.doubts)}
    for name, slot in task.slots.items():
        value = context.visitor.get(slot.from_visitor) if slot.from_visitor else None
        if name in given or not isinstance(value, Item | list):
            continue
        if is_valid(slot, value, context.now):
            filled = Filled(value=validate(slot, value, context.now), source="inferred")
            draft = drafts.put(draft, {name: filled})
    return draft.but(has_claims=True)
