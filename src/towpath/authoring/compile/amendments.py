"""Ties each task that changes or cancels a result to the task that makes it."""

from collections.abc import Mapping
from dataclasses import replace

from towpath.authoring.schema.mistakes import Report, suggest
from towpath.core.model.app import Task
from towpath.core.model.slots import OptionLookup, Slot
from towpath.core.model.spec import STANDING
from towpath.locales import scope


def tied(task: Task, tasks: Mapping[str, Task], report: Report) -> Task:
    if task.amends is None:
        return task
    path = ("tasks", task.name, "changes" if task.changes else "cancels")
    if (target := tasks.get(task.amends)) is None:
        if not report.left_out(("tasks", task.amends)):
            report.add(path, f"There is no task '{task.amends}'. {suggest(task.amends, tasks)}")
        return task
    if (task.changes and task.cancels) or task.read_only or task.interview:
        report.add(path, "Keep one of `changes`, `cancels`, `read_only` and `interview`.")
    elif target.amends or target.read_only:
        report.add(path, f"'{target.name}' makes no result of its own. Name the task that does.")
    elif task.changes and not (task.slots or target.slots):
        report.add(path, f"'{target.name}' has no slots, so there is nothing to change.")
    slots = dict(task.slots)
    if task.changes:
        task = replace(task, check=task.check or target.check)
        slots = slots or {
            name: replace(each, from_visitor=None, from_query=False)
            for name, each in target.slots.items()
        }
    slots |= {
        name: replace(slots[name], sensitive=True) for name in target.sensitive & slots.keys()
    }
    return replace(
        task,
        slots={STANDING: _standing_slot(), **slots},
        signed_in=task.signed_in or target.signed_in,
    )


def _standing_slot() -> Slot:
    def in_each_language(phrase: str) -> dict[str, str]:
        return {each.language: each.voice.say(phrase) for each in scope.current().served}

    label, ask = in_each_language("standing_label"), in_each_language("stem.standing")
    return Slot(STANDING, "choice", label=label, ask=ask, lookup=OptionLookup(None, tuple))
