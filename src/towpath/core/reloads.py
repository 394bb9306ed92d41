"""The app changed under a live conversation."""

from collections.abc import Iterable

from towpath.core import drafts, routing
from towpath.core.plan import Plan, Scene
from towpath.core.state import Draft


def catch_up(plan: Plan, scene: Scene) -> bool:
    """Holds every draft to today's app. False if the one that the visitor saw has changed."""
    state = plan.state
    plan.set(
        candidates=_current(scene, state.candidates),
        waiting=_current(scene, state.waiting),
        proposed=next(iter(_current(scene, filter(None, [state.proposed]))), None),
    )
    if len(plan.state.waiting) < len(state.waiting):
        plan.tell("task_removed")
    if state.draft is None or state.phase == "running":
        return True
    return hold(plan, scene, state.draft)


def hold(plan: Plan, scene: Scene, draft: Draft) -> bool:
    """Makes this the live draft, as far as today's app allows. False if that changed it."""
    match _current(scene, [draft]):
        case (current,):
            plan.set(draft=current)
            if current != draft:
                plan.tell("task_changed")
            return current == draft
    plan.set(draft=None, proposed=None)
    plan.tell("task_removed")
    routing.move_on(plan, scene)
    return False


def _current(scene: Scene, old: Iterable[Draft]) -> tuple[Draft, ...]:
    return tuple(
        draft
        if draft.fingerprint == task.fingerprint
        else drafts.carry(draft, task, scene.now).but(steps=())
        for draft in old
        if (task := scene.app.tasks.get(draft.spec.task))
    )
