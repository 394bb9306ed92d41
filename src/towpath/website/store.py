"""Brings a corpus folder into line with a crawl. It touches only the notes that it has written."""

import re
import shutil
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from httpx import URL

from towpath.cache import digest
from towpath.corpus.read import fetched
from towpath.corpus.read.fetched import FetchedSite
from towpath.corpus.read.folder import UNREAD
from towpath.website.crawl import FOOTER, Crawled

LONGEST_NAME, DEEPEST = 60, 8
MOST_OTHERS = 5000


@dataclass(frozen=True)
class SyncPlan:
    """Each is by paths within the folder."""

    record: FetchedSite
    files: dict[str, Path]
    added: list[str]
    removed: list[str]


def known_in(folder: Path) -> FetchedSite:
    """A note that has been deleted by hand is fetched again. Raises `Unreadable`."""
    known = fetched.read(folder)
    there = {path: e for path, e in known.notes.items() if _is_a_file_in(folder, path)}
    lost = [each.url for path, each in known.notes.items() if path not in there]
    return FetchedSite(notes=there, others=[*lost, *known.others])


def plan(folder: Path, known: FetchedSite, crawled: Crawled) -> SyncPlan:
    paths = {each.url: path for path, each in known.notes.items()}
    notes, files = {}, {}
    for url, page in crawled.pages.items():
        path = paths.get(url, "")
        if page.file and not path.endswith(page.file.suffix):
            path = _path_for(url) + page.file.suffix
            is_freed = path in known.notes and known.notes[path].url not in crawled.pages
            if path in notes or ((folder / path).exists() and not is_freed):
                path = f"{_path_for(url)}-{digest(url)[:8]}{page.file.suffix}"
        notes[path] = page.record
        if page.file and not (
            path in known.notes and known.notes[path].digest == page.record.digest
        ):
            files[path] = page.file
    addresses = {*crawled.pages}
    earlier = (*known.others, *(each.url for each in known.notes.values()))
    seen = dict.fromkeys([*crawled.failed, *crawled.unvisited, *crawled.left_out, *earlier])
    others = [url for url in seen if url not in addresses and "#" not in url][:MOST_OTHERS]
    record = FetchedSite(notes=dict(sorted(notes.items())), others=sorted(others))
    added, removed = notes.keys() - known.notes.keys(), known.notes.keys() - notes.keys()
    return SyncPlan(record, files, sorted(added), sorted(removed))


def doubt(known: FetchedSite, crawled: Crawled, planned: SyncPlan) -> str | None:
    """Why the crawl looks like one of a site that is down, if it does."""
    before, after = (
        [each for each in own.notes.values() if not each.url.endswith(FOOTER)]
        for own in (known, planned.record)
    )
    if len({each.title for each in before}) > 1 and len({each.title for each in after}) == 1:
        return "Only one page, or one title, is left"
    if len(before) - len(after) > max(len(before) / 2, 2):
        return f"{len(before) - len(after):,} of {len(before):,} pages are gone"
    if planned.removed and not {each.url for each in before} & {each.url for each in after}:
        return "None of its pages is where it was"
    if crawled.notices:
        return f"{crawled.notices[0]} now looks like an error or a sign-in page"
    return None


def carry_out(folder: Path, known: FetchedSite, planned: SyncPlan) -> None:
    """If it is cut short, the record names every file, and has the unwritten ones fetched again."""
    pending = {path: planned.record.notes[path] for path in planned.files}
    unsure = {path: e.but(digest="", etag="", modified="") for path, e in pending.items()}
    if unsure:
        _write(folder, planned.record.but(notes=known.notes | unsure))
    for path, file in planned.files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        Path(shutil.copyfile(file, folder / ".fetched.tmp")).replace(folder / path)
    for path in planned.removed:
        (folder / path).unlink(missing_ok=True)
        for parent in Path(path).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    if unsure or planned.record != known:
        _write(folder, planned.record)


def _write(folder: Path, record: FetchedSite) -> None:
    (scratch := folder / ".fetched.tmp").write_text(
        record.model_dump_json(indent=1) + "\n", "utf-8"
    )
    scratch.replace(folder / fetched.FILE)


def _is_a_file_in(folder: Path, path: str) -> bool:
    file = folder / path
    return file.is_file() and file.resolve().is_relative_to(folder.resolve())


def _path_for(address: str) -> str:
    """With no suffix. It is safe on every file system, and names no folder that is not read."""
    if address.endswith(FOOTER):
        return "footer"
    url = URL(address)
    path = re.sub(r"\.(?:html?|php|aspx?|pdf)$", "", unicodedata.normalize("NFC", url.path).lower())
    parts = [*path.split("/"), url.query.decode().lower()]
    names = [own for e in parts if (own := re.sub(r"[\W_]+", "-", e).strip("-")[:LONGEST_NAME])]
    return (
        "/".join(f"{e}-pages" if e in (*UNREAD, "private") else e for e in names[-DEEPEST:])
        or "index"
    )
