"""Adds a visitor's message to the examples of a task, or of a kind that the app declines."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from towpath.authoring.edit.transaction import AppEdit
from towpath.authoring.schema.locations import by_language, listed
from towpath.authoring.schema.mistakes import AppError, Mistake, Path
from towpath.core.model.app import App
from towpath.core.model.text import fold
from towpath.locales import scope


@dataclass(frozen=True)
class Target:
    """What has examples."""

    section: Literal["tasks", "unsupported"]
    name: str

    def __str__(self) -> str:
        return f"{self.section}.{self.name}"


def targets(app: App) -> list[Target]:
    tasks = [Target("tasks", name) for name in app.tasks]
    return [*tasks, *(Target("unsupported", name) for name in app.unsupported)]


def key(text: str) -> str:
    """The same for two sentences that differ only in case, spacing or their last punctuation."""
    return re.sub(r"\s", "", fold(text)).rstrip(".?!。")


def taught(app: App) -> dict[str, Target]:
    """Whose example each sentence is, by its key."""
    return {
        key(text): target
        for target in targets(app)
        for text in (
            [each.text for each in app.tasks[target.name].examples]
            if target.section == "tasks"
            else app.unsupported[target.name].examples
        )
    }


def add_example(edit: AppEdit, target: Target, text: str) -> None:
    """One that the target has already changes nothing."""
    if not isinstance(edit.at((target.section, target.name)), Mapping):
        raise _refusal(edit, f"app.yaml no longer has {target}.")
    holders = [each for each, example in _written(edit) if key(example) == key(text)]
    if target in holders:
        return
    if holders:
        raise _refusal(edit, f"It is already an example of {holders[0]}. Remove it there first.")
    path: Path = (target.section, target.name, "examples")
    if by_language(edit.at(path)):
        path = (*path, (scope.language_of(text) or scope.applying()[0]).language)
    written = edit.at(path)
    if isinstance(written, list):
        edit.put((*path, len(written)), text)
    else:
        edit.put(path, [text] if written is None else [written, text])


def _written(edit: AppEdit) -> Iterator[tuple[Target, str]]:
    for section in ("tasks", "unsupported"):
        entries = edit.at((section,))
        for name, entry in entries.items() if isinstance(entries, Mapping) else ():
            for example in listed(_under(entry, "examples")):
                texts = _under(example, "text") if isinstance(example, Mapping) else example
                yield from ((Target(section, name), str(each)) for each in listed(texts))


def _under(node: Any, name: str) -> Any:
    """A key of app.yaml may be written in any case."""
    entries = node.items() if isinstance(node, Mapping) else ()
    return next((value for written, value in entries if written.lower() == name), None)


def _refusal(edit: AppEdit, message: str) -> AppError:
    return AppError([Mistake(str(edit.file), None, message)])
