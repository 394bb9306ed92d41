"""The notes in a folder. One that cannot be read is reported, and does not stop the rest."""

import os
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from towpath.corpus.cache import Cache, digest
from towpath.corpus.read import formats
from towpath.corpus.read.notes import Note, Unreadable

READER_VERSION = "2"
MOST_NOTES = 20_000
MOST_TEXT = 50_000_000
"""In characters. The vectors of all its sentences are held in memory."""
DEEPEST = 50
UNREAD = {
    *("_drafts", "_includes", "_layouts", "_site", "archetypes", "robots.txt"),
    *("node_modules", "__pycache__", "site-packages", "requirements.txt"),
}
OFFICE = (".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".epub", ".mht", ".mhtml")
REFUSED = b"!"
"""Starts a cached cause, so that a file which failed is not parsed again until it changes."""


@dataclass(frozen=True)
class NoteSet:
    folder: Path = Path()
    notes: Mapping[str, Note] = field(default_factory=dict)
    """By their paths within the folder."""
    skipped: Mapping[str, str] = field(default_factory=dict)
    """Why each of these was left out."""


def read(folder: Path) -> NoteSet:
    folder = folder.resolve()
    notes: dict[str, Note] = {}
    skipped: dict[str, str] = {}
    cache, length = Cache(folder, "text"), 0

    def skip(file: Path, cause: Exception | str) -> None:
        skipped[_path(file, folder)] = getattr(cause, "strerror", None) or str(cause)

    for file in _files(folder, skip):
        try:
            note = _note(file, path := _path(file, folder), folder, cache)
        except (Unreadable, OSError) as error:
            skip(file, error)
            continue
        if not note or not note.blocks or note.draft:
            continue
        length += sum(len(block.text) for block in note.blocks)
        if len(notes) >= MOST_NOTES or length > MOST_TEXT:
            limits = f"{MOST_NOTES:,} notes and {MOST_TEXT:,} characters"
            skip(file, f"a corpus has at most {limits}, so reading ends here")
            break
        if notes.setdefault(path, note) is not note:
            skip(file, "another file's name reads the same. Rename one of them")
    cache.prune()
    return NoteSet(folder, notes, skipped)


def is_read(name: str) -> bool:
    """Not what is hidden, an editor's lock file, or a site's or a program's machinery."""
    return not name.startswith((".", "~$")) and name not in UNREAD


def _path(file: Path, folder: Path) -> str:
    """A Mac writes é as two characters in a file's name, and app.yaml has one."""
    written = os.fsencode(file.relative_to(folder).as_posix()).decode(errors="replace")
    return unicodedata.normalize("NFC", written)


def _files(folder: Path, skip: Callable[[Path, Exception | str], None]) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder, onerror=lambda e: skip(Path(e.filename), e)):
        if len(Path(parent).parts) - len(folder.parts) > DEEPEST:
            skip(Path(parent), f"it is over {DEEPEST} folders deep")
            folders.clear()
            continue
        # A browser saves a page's frames and adverts in a folder beside it.
        saved = {f"{Path(name).stem}_files" for name in files if name.endswith((".html", ".htm"))}
        folders[:] = sorted(filter(is_read, set(folders) - saved))
        links = [name for name in folders if os.path.islink(Path(parent, name))]  # noqa: PTH114
        yield from (Path(parent, name) for name in sorted(filter(is_read, (*files, *links))))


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
    parsed = cache.get(digest(READER_VERSION, path, content), lambda: _parsed(path, content))
    if parsed.startswith(REFUSED):
        raise Unreadable(parsed.removeprefix(REFUSED).decode())
    return Note.model_validate_json(parsed)


def _parsed(path: str, content: bytes) -> bytes:
    try:
        return formats.read(Path(path), content).model_dump_json().encode()
    except (Unreadable, ValueError) as error:
        return REFUSED + str(error).encode(errors="replace")
