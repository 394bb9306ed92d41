"""What was understood of a long message's excerpt, made true of the whole."""

from collections.abc import Sequence
from dataclasses import replace

from towpath.core.model.app import Task
from towpath.core.model.commands import (
    AskNotes,
    Chat,
    Command,
    Fill,
    Handoff,
    SlotCommand,
    Start,
    Unsupported,
)
from towpath.core.model.context import TurnContext
from towpath.language.local.app_model import AppModel
from towpath.language.text import excerpts


def description(app_model: AppModel, context: TurnContext, task: Task | None) -> Fill | None:
    """Asked for a description, a visitor who writes at length is giving it."""
    slot = task.slots.get(context.asked_slot or "") if task else None
    if task is None or slot is None or slot.type != "text" or slot.pattern or slot.many:
        return None
    is_short = app_model.reader(task.name).cues[slot.name].short
    return None if is_short else Fill(slot.name, context.said, context.said)


def of_the_whole(
    app_model: AppModel, context: TurnContext, task: Task | None, commands: Sequence[Command]
) -> list[Command]:
    """Nothing is dropped, undone, chosen or told to an interview on the strength of a part."""
    said, kept = context.said, list[Command]()

    def whole(start: Start) -> Start:
        anew = app_model.start(context, start.task, start.confidence, said)
        return replace(start, words=said, values=anew.values)

    for command in commands:
        if isinstance(command, Start):
            kept.append(whole(command) if len(commands) == 1 else replace(command, values=()))
        elif isinstance(command, AskNotes) and isinstance(command.otherwise, Start):
            kept.append(replace(command, otherwise=whole(command.otherwise)))
        elif isinstance(command, SlotCommand) and task and excerpts.for_values(said):
            kept.append(app_model.with_whole_prose(task.name, command, said))
        elif isinstance(command, AskNotes | Unsupported | Handoff) or command == Chat("complaint"):
            kept.append(command)
    return [*kept, Chat("long")]
