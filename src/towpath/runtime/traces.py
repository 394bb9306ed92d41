"""A turn's commands, as an owner reads them in its trace."""

from collections.abc import Iterable, Iterator

from towpath.core.app import App
from towpath.core.commands import (
    Adopt,
    Answer,
    Chat,
    Choose,
    Command,
    Doubt,
    Edit,
    Fill,
    Signal,
    Skip,
    Start,
    Unsupported,
)
from towpath.core.plan import Scene
from towpath.core.spec import items
from towpath.runtime.privacy import MASK

LONGEST_VALUE = 60


def described(commands: Iterable[Command | Signal], scene: Scene) -> Iterator[str]:
    for command in commands:
        yield f"{type(command).__name__} {_details(command, scene)}".strip()
        if isinstance(command, Start):
            yield from described(command.values, scene)


def _details(command: Command | Signal, scene: Scene) -> str:
    match command:
        case Start(task, confidence):
            return f"{task} ({confidence:.2f})"
        case Fill(slot, value, _, change):
            shown = ", ".join(map(str, items(value)))[:LONGEST_VALUE]
            sign = {"set": "=", "add": "+", "remove": "-"}[change]
            return f"{slot} {sign} {MASK if _is_sensitive(scene.app, slot) else shown}"
        case Doubt(slot, _, cause):
            return f"{slot}: {cause}"
        case Edit(edit):
            return _details(edit, scene)
        case Answer(probe, option):
            return f"{probe} = {option}"
        case Choose() if _is_sensitive(scene.app, scene.asked_slot):
            return MASK
        case Skip(name) | Choose(name) | Adopt(name) | Chat(name) | Unsupported(name):
            return name
    return ""


def _is_sensitive(app: App, slot: str | None) -> bool:
    """In any task, since a value is carried from one to another by its slot's name."""
    return any(slot in task.sensitive for task in app.tasks.values())
