"""What a visitor's sign-in means for a draft: whether it may go on, and what it starts with."""

from towpath.core.model.app import Task
from towpath.core.model.context import TurnContext
from towpath.core.model.plan import Plan
from towpath.core.model.spec import Filled, Item
from towpath.core.model.state import Draft
from towpath.core.model.values import is_valid, validate
from towpath.core.narrow import drafts


def turns_away(plan: Plan, context: TurnContext, task: Task) -> bool:
    """Asks for a sign-in, if the task needs one that the visitor lacks."""
    if is_barred := task.signed_in and not context.visitor:
        plan.tell("sign_in", task=context.voice.name(task))
    return is_barred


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
