"""The open question as the classifier knows it: its kind, and its words."""

from towpath.core.model.app import Task
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import Probe
from towpath.core.model.slots import Slot
from towpath.core.model.values import has_time_options
from towpath.language.local.kinds.network import Asked


def asked(context: TurnContext, task: Task | None, probe: Probe | None) -> tuple[Asked, str]:
    question = context.question
    if question is None:
        return "opening", ""
    if probe:
        return "yes_no" if probe.is_polar else "typed" if probe.bounds else "options", question.stem
    match question.kind:
        case "slot" if task and (slot := task.slots.get(question.subject or "")):
            return _asked_for(slot), context.voice.stem(slot)
        case "confirm" if task:
            return "card", context.voice.text(task.label)
        case "collect":
            return "event", question.stem
        case "outcome":
            return "outcome", question.stem
        case "contact":
            return "typed", question.stem
        case _:
            return "options", question.stem


def _asked_for(slot: Slot) -> Asked:
    if slot.type == "boolean":
        return "yes_no"
    if slot.type == "text":
        return "text"
    return "options" if slot.options and not has_time_options(slot) else "typed"
