"""The notes that a waypoint's evidence names, however an owner writes it."""

import re
import unicodedata
from collections import defaultdict
from pathlib import PurePosixPath

from towpath.core.access import glob
from towpath.corpus.folder import Shelf


def _key(name: str) -> str:
    return re.sub(r"[^\w/]+|_", "", unicodedata.normalize("NFC", name).casefold())


class References:
    """A path, with or without its suffix; a folder or a glob; a file's name; or a title."""

    def __init__(self, shelf: Shelf) -> None:
        self._notes = shelf.notes
        self._named: dict[str, list[str]] = defaultdict(list)
        for path, note in shelf.notes.items():
            file = PurePosixPath(path)
            for name in {
                _key(each)
                for each in (path, str(file.with_suffix("")), file.name, file.stem, note.title)
            }:
                self._named[name].append(path)

    def resolve(self, reference: str) -> list[str]:
        """`note#heading` is that section alone."""
        written = re.sub(r"^\[\[|\|.*|\]\]$", "", reference.strip()).replace("\\", "/")
        if paths := self._paths(written, loosely="#" not in written):
            return paths
        name, _, heading = written.rpartition("#")
        return [
            f"{path}#{text}"
            for path in self._paths(name, loosely=True)
            for text in {b.text for b in self._notes[path].blocks if b.kind == "heading"}
            if _key(text) == _key(heading)
        ]

    def _paths(self, name: str, *, loosely: bool) -> list[str]:
        name = name.removeprefix("./").lstrip("/")
        if name in self._notes:
            return [name]
        if loosely and "*" not in name and (named := self._named.get(_key(name))):
            return named
        pattern = re.compile(glob(name))
        return [path for path in self._notes if name and pattern.fullmatch(path)]
