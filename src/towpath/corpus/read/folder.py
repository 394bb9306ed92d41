"""The notes in a folder. One that cannot be read is reported, and does not stop the rest."""

import os
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path

from towpath.cache import Cache, digest
from towpath.corpus.read import appearance, fetched, formats
from towpath.corpus.read.notes import Note, Unreadable

READER_VERSION = "7"
MOST_NOTES = 20_000
MOST_TEXT = 50_000_000
"""In characters. The vectors of all its sentences are held in memory."""
DEEPEST = 50
MOST_NAMED = 20
MOST_SHEETS = 50
UNREAD = {
    *("_drafts", "_includes", "_layouts", "_site", "archetypes", "robots.txt"),
    *("node_modules", "__pycache__", "site-packages", "requirements.txt"),
}
DOCUMENTS = (
    *(".doc", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".odp", ".epub", ".mht", ".mhtml"),
    *(".xls", ".ods", ".numbers", ".adoc", ".org", ".tex", ".eml", ".msg", ".one"),
)
DRAFT, EMPTY = "marked as a draft or as private", "with no text"
NO_NOTE, MACHINERY = "of a kind that is not read", "part of a site's or a program's machinery"
REFUSED = b"!"
"""Starts a cached cause, so that a file which failed is not parsed again until it changes."""


@dataclass(frozen=True)
class NoteSet:
    folder: Path = Path()
    notes: Mapping[str, Note] = field(default_factory=dict)
    """By their paths within the folder."""
    skipped: Mapping[str, str] = field(default_factory=dict)
    """Why each of these could not be read."""
    left_out: Mapping[str, str] = field(default_factory=dict)
    """What kind of thing each of these is, if it is not meant to be a note."""

    def remarks(self) -> Iterator[str]:
        """For the owner: what their notes have and visitors are not told."""
        for path, cause in self.skipped.items():
            yield f"{self.folder / path}: This note is skipped: {cause}."
        for path, note in self.notes.items():
            if note.withheld:
                yield f"{self.folder / path}: Withheld: {'; '.join(note.withheld)}."

    def omissions(self) -> Iterator[str]:
        """The files that are not meant to be notes, a line for each kind."""
        for kind in dict.fromkeys(self.left_out.values()):
            paths = [path for path, own in self.left_out.items() if own == kind]
            more = f" and {len(paths) - MOST_NAMED:,} more" * (len(paths) > MOST_NAMED)
            yield f"{self.folder}: Left out, {kind}: {', '.join(paths[:MOST_NAMED])}{more}."


def read(folder: Path) -> NoteSet:
    folder = folder.resolve()
    notes: dict[str, Note] = {}
    skipped: dict[str, str] = {}
    left_out: dict[str, str] = {}
    cache, length, style = Cache(folder, "text"), 0, lru_cache(MOST_SHEETS)(_style)

    def skip(file: Path, cause: Exception | str) -> None:
        skipped[_path(file, folder)] = getattr(cause, "strerror", None) or str(cause)

    try:
        pages = fetched.read(folder).notes
    except Unreadable as error:
        pages = {}
        skip(folder / fetched.FILE, error)
    for file in _files(folder, skip):
        if file.name in UNREAD or file.name.endswith("_files"):
            left_out[_path(file, folder)] = MACHINERY
            continue
        try:
            note = _note(file, path := _path(file, folder), folder, cache, style)
        except (Unreadable, OSError) as error:
            skip(file, error)
            continue
        if not note or not note.blocks or note.draft:
            if note and note.withheld and not note.draft:
                skip(file, f"all of it is withheld, as {'; '.join(note.withheld)}")
            else:
                left_out[path] = NO_NOTE if not note else DRAFT if note.draft else EMPTY
            continue
        length += sum(len(block.text) for block in note.blocks)
        if len(notes) >= MOST_NOTES or length > MOST_TEXT:
            limits = f"{MOST_NOTES:,} notes and {MOST_TEXT:,} characters"
            skip(file, f"a corpus has at most {limits}, so reading ends here")
            break
        note = note.but(url=pages[path].url) if path in pages else note
        if notes.setdefault(path, note) is not note:
            skip(file, "another file's name reads the same. Rename one of them")
    cache.prune()
    return NoteSet(folder, notes, skipped, left_out)


def is_read(name: str) -> bool:
    """Not what is hidden, an editor's lock file, or a site's or a program's machinery."""
    return _is_visible(name) and name not in UNREAD


def _is_visible(name: str) -> bool:
    return not name.startswith((".", "~$"))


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
        unread = set(folders) & (saved | UNREAD)
        folders[:] = sorted(filter(_is_visible, set(folders) - unread))
        links = [name for name in folders if os.path.islink(Path(parent, name))]  # noqa: PTH114
        yield from (
            Path(parent, name) for name in sorted(filter(_is_visible, (*files, *links, *unread)))
        )


def _note(
    file: Path, path: str, folder: Path, cache: Cache, style: Callable[[Path], bytes]
) -> Note | None:
    suffix = file.suffix.lower()
    if file.is_symlink() and (suffix in formats.READERS or file.is_dir()):
        # Even within the folder, a link would let one role's globs read another's notes.
        inside = Path(os.path.realpath(file)).is_relative_to(folder)
        raise Unreadable("it is a link" + ("" if inside else " that leaves the corpus folder"))
    if suffix in DOCUMENTS:
        raise Unreadable("this format is not read. Save it as .docx, .xlsx, PDF or Markdown")
    if suffix not in formats.READERS or not file.is_file():
        return None
    if file.stat().st_size > formats.LARGEST_FILE:
        raise Unreadable(f"it is over {formats.LARGEST_FILE // 10**6} MB")
    content = file.read_bytes()
    if suffix in (".html", ".htm"):
        content = _with_styles(content, file, folder, style)
    parsed = cache.get(digest(READER_VERSION, path, content), lambda: _parsed(path, content))
    if parsed.startswith(REFUSED):
        raise Unreadable(parsed.removeprefix(REFUSED).decode())
    return Note.model_validate_json(parsed)


def _with_styles(page: bytes, file: Path, folder: Path, style: Callable[[Path], bytes]) -> bytes:
    for href in dict.fromkeys(islice(appearance.linked_sheets(page), MOST_SHEETS)):
        sheet = (folder if href[0] == "/" else file.parent) / href.lstrip("/")
        if os.path.isfile(sheet) and sheet.resolve().is_relative_to(folder):  # noqa: PTH113
            page += style(sheet.resolve())
    return page


def _style(sheet: Path) -> bytes:
    with sheet.open("rb") as file:
        return appearance.as_style(file.read(formats.LARGEST_FILE))


def _parsed(path: str, content: bytes) -> bytes:
    try:
        return formats.read(Path(path), content).model_dump_json().encode()
    except (Unreadable, ValueError) as error:
        return REFUSED + str(error).encode(errors="replace")
