"""The notes in a folder. One that cannot be read is reported, and does not stop the rest."""

import os
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from towpath.corpus import formats
from towpath.corpus.cache import Cache, digest
from towpath.corpus.notes import Note, Unreadable

READER_VERSION = "1"
MOST_NOTES = 20_000
UNREAD_FOLDERS = ("_drafts", "node_modules", "__pycache__")
OFFICE = (".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx")


@dataclass(frozen=True)
class Shelf:
    folder: Path = Path()
    notes: Mapping[str, Note] = field(default_factory=dict)
    """By their paths within the folder."""
    skipped: Mapping[str, str] = field(default_factory=dict)
    """Why each of these was left out."""


def read(folder: Path) -> Shelf:
    folder = folder.resolve()
    notes: dict[str, Note] = {}
    cache, skipped = Cache(folder, "text"), {}
    for file in _files(folder):
        # A Mac writes é as two characters in a file's name, and app.yaml has one.
        written = os.fsencode(file.relative_to(folder).as_posix()).decode(errors="replace")
        path = unicodedata.normalize("NFC", written)
        try:
            if len(notes) >= MOST_NOTES:
                raise Unreadable(f"a corpus has at most {MOST_NOTES:,} notes, so reading ends here")
            note = _note(file, path, folder, cache)
        except (Unreadable, OSError) as error:
            skipped[path] = getattr(error, "strerror", None) or str(error)
            if len(notes) >= MOST_NOTES:
                break
        else:
            if note and note.blocks and not note.draft:
                notes[path] = note
    cache.prune()
    return Shelf(folder, notes, skipped)


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(f for f in folders if not f.startswith(".") and f not in UNREAD_FOLDERS)
        links = [name for name in folders if Path(parent, name).is_symlink()]
        names = sorted(name for name in (*files, *links) if not name.startswith((".", "~$")))
        yield from (Path(parent, name) for name in names)


def _note(file: Path, path: str, folder: Path, cache: Cache) -> Note | None:
    suffix = file.suffix.lower()
    if file.is_symlink() and (suffix in formats.READERS or file.is_dir()):
        # Even within the folder, a link would let one role's globs read another's notes.
        inside = Path(os.path.realpath(file)).is_relative_to(folder)
        raise Unreadable("it is a link" + ("" if inside else " that leaves the corpus folder"))
    if suffix in OFFICE:
        raise Unreadable("this format is not read. Save it as PDF, HTML or Markdown")
    if suffix not in formats.READERS or not file.is_file():
        return None
    if file.stat().st_size > formats.LARGEST_FILE:
        raise Unreadable(f"it is over {formats.LARGEST_FILE // 10**6} MB")
    content = file.read_bytes()
    parsed = cache.get(
        digest(READER_VERSION, path, content),
        lambda: formats.read(Path(path), content).model_dump_json().encode(),
    )
    return Note.model_validate_json(parsed)
