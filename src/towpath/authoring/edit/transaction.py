"""An edit to app.yaml. It is made on the text, and saved only if the file has not changed."""

import difflib
import hashlib
import os
import shutil
import stat
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from towpath.authoring.edit import yaml_patch
from towpath.authoring.folder import BUNDLED
from towpath.authoring.schema import yaml_file
from towpath.authoring.schema.mistakes import AppError, Mistake
from towpath.authoring.schema.mistakes import Path as Keys

ABSENT: Any = object()


class Outdated(Exception):
    """The file has changed since the edit was begun."""


class Unwritable(Exception):
    pass


@dataclass
class AppEdit:
    file: Path
    original: str
    text: str

    @classmethod
    def of(cls, folder: Path) -> "AppEdit":
        file = folder / "app.yaml"
        try:
            text = file.read_text("utf-8")
        except (OSError, ValueError) as error:
            raise AppError([Mistake(str(file), None, f"It cannot be read: {error}.")]) from None
        return cls(file, text, text)

    @property
    def version(self) -> str:
        return hashlib.sha256(self.original.encode()).hexdigest()[:16]

    @property
    def data(self) -> Any:
        return yaml_file.parse(self.text, str(self.file))[0]

    @property
    def patch(self) -> str:
        before, after = (
            f"{each.removesuffix(chr(10))}\n".splitlines(True)
            for each in (self.original, self.text)
        )
        return "".join(difflib.unified_diff(before, after, "app.yaml", "app.yaml"))

    def at(self, path: Keys) -> Any:
        node = self.data
        for step in path:
            node = _child(node, step)
        return None if node is ABSENT else node

    def put(self, path: Keys, value: Any) -> None:
        """`ABSENT` removes it. The text is read back, to be sure that nothing else has changed."""
        wanted = _with(self.data, path, value)
        try:
            text = (
                yaml_patch.remove(self.text, path)
                if value is ABSENT
                else yaml_patch.put(self.text, path, value)
            )
            made = yaml_file.with_numbers(yaml_file.parse(text, "")[0])
        except (AppError, ValueError):
            made = None
        if made != yaml_file.with_numbers(wanted):
            message = "It cannot be changed alone, as with an anchor or alias. Edit it in the file."
            raise AppError(
                [Mistake(str(self.file), None, f"{'.'.join(map(str, path))}: {message}")]
            )
        self.text = text

    def save(self) -> None:
        if AppEdit.of(self.file.parent).version != self.version:
            raise Outdated
        write(self.file, self.text)


def write(file: Path, text: str) -> None:
    """All of it or none, with the line ends and the permissions that the file had."""
    file = file.resolve()
    check_writable(file)
    like = file if file.exists() else file.with_name("app.yaml")
    try:
        newline = "\r\n" if b"\r\n" in like.read_bytes() else "\n"
        with NamedTemporaryFile(
            "w", encoding="utf-8", newline=newline, dir=file.parent, suffix=".tmp", delete=False
        ) as fresh:
            fresh.write(text)
            fresh.flush()
            os.fsync(fresh.fileno())
        shutil.copymode(like, fresh.name)
        Path(fresh.name).replace(file)
    except OSError as error:
        raise Unwritable(f"{file.name} cannot be written: {error.strerror}.") from None


def check_writable(path: Path) -> None:
    if path.is_relative_to(BUNDLED.resolve()):
        raise Unwritable("This app comes with Towpath, and an upgrade would undo the change.")
    path = path if path.exists() else path.parent
    if not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise Unwritable(f"{path.name} is read-only.")


def _key(node: Mapping[str, Any], step: str) -> str:
    return step if step in node else next((key for key in node if key.lower() == step), step)


def _child(node: Any, step: str | int) -> Any:
    if isinstance(step, int):
        return node[step] if isinstance(node, list) and step < len(node) else ABSENT
    return node.get(_key(node, step), ABSENT) if isinstance(node, Mapping) else ABSENT


def _with(node: Any, path: Keys, value: Any) -> Any:
    if not path:
        return value
    step = path[0]
    if value is ABSENT and _child(node, step) is ABSENT:
        return node
    child = _with(_child(node, step), path[1:], value)
    if isinstance(step, int):
        items = node if isinstance(node, list) else []
        return [*items[:step], *([] if child is ABSENT else [child]), *items[step + 1 :]]
    entries = node if isinstance(node, Mapping) else {}
    changed = {**entries, _key(entries, step): child}
    return {key: each for key, each in changed.items() if each is not ABSENT}
