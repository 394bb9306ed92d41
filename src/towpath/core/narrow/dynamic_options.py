"""Slots whose options come from an author's function."""

from collections.abc import Iterator

from towpath.core.model.app import Task
from towpath.core.model.needs import Facts, LoadOptions, Unavailable
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Filled
from towpath.core.model.state import Draft
from towpath.core.narrow import drafts


def due(task: Task, draft: Draft) -> Iterator[Slot]:
    """The looked-up slots that apply, and that no required slot before them holds up."""
    blocking = drafts.missing(draft, task)
    for slot in task.slots.values():
        if slot.lookup and drafts.applies(task, slot, draft.spec):
            yield slot
        if slot in blocking:
            return


def need_for(task: Task, slot: Slot, draft: Draft) -> LoadOptions:
    """The function sees the earlier slots only, so a later answer never calls it again."""
    earlier = list(task.slots)[: list(task.slots).index(slot.name)]
    slots: dict[str, Filled] = {k: v for k, v in draft.spec.slots.items() if k in earlier}
    return LoadOptions(slot.name, draft.spec.but(slots=slots, assumptions=[]))


def with_options(task: Task, draft: Draft, facts: Facts) -> Task:
    offering = task
    for slot in due(task, draft):
        options = facts.get(need_for(task, slot, draft))
        if not isinstance(options, Unavailable):
            offering = offering.offering(slot.name, options)
    return offering
