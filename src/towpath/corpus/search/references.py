"""The notes that a waypoint's evidence names, however an owner writes it."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import unquote

from towpath.core.model.access import Resolve, Role, glob
from towpath.corpus.read.folder import NoteSet

LINK = re.compile(r"!?\[\[([^|]*?)(?:\|.*)?\]\]|\[[^\]]*\]\(<?(.*?)>?\)")


def _key(name: str) -> str:
    """Without case, spaces or punctuation, but C, C# and C++ stay apart."""
    return re.sub(r"[^\w/#+]+|_", "", unicodedata.normalize("NFC", name).casefold())


class References:
    """A path, with or without its suffix; a folder or a glob; a file's name; or a title."""

    def __init__(self, note_set: NoteSet) -> None:
        self._note_set = note_set
        self._readable: dict[tuple[str, ...], References] = {}
        self._notes, self._corpus = note_set.notes, note_set.folder.name
        self._files: dict[str, list[str]] = defaultdict(list)
        self._folders: dict[str, list[str]] = defaultdict(list)
        self._titles: dict[str, list[str]] = defaultdict(list)
        for path, note in note_set.notes.items():
            file = PurePosixPath(path)
            endings = ["/".join(file.parts[start:]) for start in range(len(file.parts))]
            for name in {_key(e) for end in endings for e in (end, end.removesuffix(file.suffix))}:
                self._files[name].append(path)
            for folder in file.parents[:-1]:
                self._folders[_key(str(folder))].append(path)
            self._titles[_key(note.title)].append(path)

    @property
    def paths(self) -> list[str]:
        return list(self._notes)

    def for_role(self, role: Role) -> Resolve:
        """A bare name is looked for first among the role's own notes, so no other can shadow it."""
        if role.reads not in self._readable:
            notes = {path: note for path, note in self._notes.items() if role.may_read(path)}
            self._readable[role.reads] = References(replace(self._note_set, notes=notes))
        own = self._readable[role.reads]
        return lambda name: (
            (not re.search("[/*]", name) and own.resolve(name)) or self.resolve(name)
        )

    def resolve(self, reference: str) -> list[str]:
        """`note#heading` is that section alone."""
        written = unicodedata.normalize("NFC", reference).strip().replace("\\", "/")
        if written not in self._notes and (link := LINK.fullmatch(written)):
            written = link[1] or link[2] or ""
        spellings = (written, unquote(written), written.removeprefix(f"{self._corpus}/"))
        return next(filter(None, map(self._places, dict.fromkeys(spellings))), [])

    def _places(self, written: str) -> list[str]:
        if paths := self._paths(written):
            return paths
        for mark in re.finditer("#", written):
            headings = {_key(written[mark.end() :]), _key(written.rpartition("#")[2])}
            paths = self._paths(written[: mark.start()])
            if places := [place for path in paths for place in self._sections(path, headings)]:
                return places
        return []

    def _sections(self, path: str, headings: set[str]) -> list[str]:
        note = self._notes[path]
        texts = dict.fromkeys(each.text for each in note.blocks if each.kind == "heading")
        sections = [f"{path}#{text}" for text in texts if _key(text) in headings]
        return sections or [path] * (_key(note.title) in headings)

    def _paths(self, written: str) -> list[str]:
        name = written.removeprefix("./").lstrip("/")
        if name in self._notes:
            return [name]
        if "*" not in name and (key := _key(name.rstrip("/"))):
            files = self._files.get(key, [])
            if "/" in name:
                files = [each for each in files if each.startswith(f"{name}.")] or files
            folder = self._folders.get(key, [])
            # A closing slash is a folder's, or that of a page's address.
            named = (folder or files) if name.endswith("/") else (files or folder)
            if named := named or self._titles.get(key, []):
                return named
        if not re.search(r"[*?]", name):
            return []
        return list(filter(re.compile(glob(name)).fullmatch, self._notes))
