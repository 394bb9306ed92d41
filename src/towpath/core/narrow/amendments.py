"""Tasks that change or cancel a result that stands. Which one is their first slot, STANDING."""

from collections.abc import Sequence

from towpath.core.model.app import Task
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import Facts, LoadStanding, Unavailable
from towpath.core.model.plan import Plan
from towpath.core.model.slots import Option
from towpath.core.model.spec import STANDING, Spec
from towpath.core.model.state import Draft
from towpath.core.model.voice import Voice
from towpath.core.narrow import drafts

LONGEST_VALUE, MOST_SHOWN = 60, 3


def options(
    context: TurnContext, task: str, specs: Sequence[Spec]
) -> tuple[Option, ...] | Unavailable:
    own = context.app.tasks.get(task)
    if not (own and specs):
        return Unavailable(context.voice.say("nothing_stands"))
    return tuple(Option(str(e.key), {"": _summary(own, e, context.voice)}) for e in specs)


def with_previous(
    plan: Plan, context: TurnContext, draft: Draft, task: Task, facts: Facts
) -> Draft:
    """Read afresh in each turn, since another device may have changed it."""
    assert task.amends
    standing, seen = facts.get(LoadStanding(task.amends)), draft.spec.previous
    previous = next((each for each in standing if each.key == draft.spec.get(STANDING)), None)
    if seen and seen.key == draft.spec.get(STANDING) and seen != previous:
        plan.tell("standing_changed")
    if previous is None:
        draft = drafts.put(draft, {STANDING: None})
    return draft.but(spec=draft.spec.but(previous=previous))


def changes_nothing(draft: Draft, task: Task) -> bool:
    if not task.changes or (previous := draft.spec.previous) is None:
        return False
    return all(previous.get(name) == value for name, value in draft.spec.without_standing.items())


def _summary(task: Task, spec: Spec, voice: Voice) -> str:
    """A value whose slot has changed since may no longer be one that can be shown."""
    shown = []
    for name, slot in task.slots.items():
        if name in spec and not slot.sensitive:
            try:
                shown.append(voice.show(slot, spec[name])[:LONGEST_VALUE])
            except (ValueError, TypeError, ArithmeticError):
                shown.append(str(spec[name])[:LONGEST_VALUE])
    return " · ".join(shown[:MOST_SHOWN]) or voice.text(task.label)
