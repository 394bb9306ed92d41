"""What `towpath init --site` and `towpath sync` do and print."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from babel import Locale
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress
from ruamel.yaml import YAML

from towpath import locales
from towpath.authoring.folder import load
from towpath.authoring.schema import addresses
from towpath.core.model.app import Site
from towpath.core.model.hosts import LOOPBACK
from towpath.corpus.read import fetched
from towpath.corpus.read.fetched import FetchedSite
from towpath.corpus.read.notes import Unreadable
from towpath.website import profile, store
from towpath.website.bounds import Bounds
from towpath.website.crawl import REPEATED, Crawled, Crawler
from towpath.website.fetch import SiteClient, SiteError
from towpath.website.pages import NEEDS_JAVASCRIPT

NOTES = "notes"
MOST_NAMED = 5


def make(folder: Path, site: Site) -> None:
    """Nothing is written unless the site gives a note."""
    with _crawled(site, FetchedSite(), "No app was made.") as (crawled, client):
        keys = _keys(site, crawled, client)
        (notes := folder / NOTES).mkdir(parents=True)
        planned = store.plan(notes, FetchedSite(), crawled)
        store.carry_out(notes, FetchedSite(), planned)
    YAML().dump(keys, text := io.StringIO())
    (folder / "app.yaml").write_text(text.getvalue(), "utf-8")
    print(f"Notes from {site.url}: {len(planned.added):,}.")


def update(app: str, *, is_forced: bool) -> None:
    loaded = load(app)
    if not (loaded.site and loaded.corpus):
        sys.exit(f"{app} has no website. Add `site: https://example.com` to its app.yaml.")
    notes, site = Path(loaded.corpus), loaded.site
    try:
        known = store.known_in(notes)
    except Unreadable as error:
        sys.exit(f"Cannot read {notes / fetched.FILE}: {error}.")
    with _crawled(site, known, "No note was changed.") as (crawled, _):
        planned = store.plan(notes, known, crawled)
        if (doubt := store.doubt(known, crawled, planned)) and not is_forced:
            sys.exit(
                f"{doubt}, so the site seems to be down. No note was changed. "
                "If that is meant, run this with --force."
            )
        try:
            store.carry_out(notes, known, planned)
        except OSError as error:
            sys.exit(f"Cannot write {error.filename}: {error.strerror}. Run this again.")
    changed = sorted(planned.files.keys() - {*planned.added})
    listed = {"Added": planned.added, "Changed": changed, "Removed": planned.removed}
    for what, paths in listed.items():
        print(f"{what}: {len(paths):,}{f' ({_some(paths)})' if paths else ''}.")
    print(f"Notes from {site.url}: {len(planned.record.notes):,}.")


@contextmanager
def _crawled(site: Site, known: FetchedSite, outcome: str) -> Iterator[tuple[Crawled, SiteClient]]:
    console, bounds = Console(stderr=True), Bounds(site)
    print(f"Fetching {site.url}, up to {site.pages:,} pages.", file=sys.stderr)
    is_local = httpx.URL(site.url).host in LOOPBACK
    with TemporaryDirectory() as scratch, httpx.Client(trust_env=not is_local) as http:
        client = SiteClient(http, bounds)
        with Progress(
            "Pages", BarColumn(), MofNCompleteColumn(), console=console, transient=True
        ) as bar:
            task = bar.add_task("", total=None)

            def show(done: int, total: int) -> None:
                bar.update(task, completed=done, total=total)
                if not console.is_terminal and done % 25 == 0:
                    print(f"{done:,} of {total:,} pages", file=sys.stderr)

            try:
                crawled = Crawler(client, bounds, known, Path(scratch)).crawl(show)
            except SiteError as error:
                sys.exit(f"{error} {outcome}")
        for line in _remarks(site, crawled, known):
            print("".join(filter(str.isprintable, line)))
        if not crawled.pages and NEEDS_JAVASCRIPT in crawled.left_out.values():
            sys.exit(
                f"{site.url} needs JavaScript to show its text, and Towpath runs none. Save its "
                f"pages as HTML or PDF, and name their folder as `corpus`. {outcome}"
            )
        if not crawled.pages:
            sys.exit(f"{site.url} has no page that may be read. {outcome}")
        yield crawled, client


def _remarks(site: Site, crawled: Crawled, known: FetchedSite) -> Iterator[str]:
    told = {*known.others}
    left_out = {url: cause for url, cause in crawled.left_out.items() if url not in told}
    for what, pages in (("Left out", left_out), ("Not fetched this time", crawled.failed)):
        for cause in dict.fromkeys(each for each in pages.values() if each != REPEATED):
            yield f"{what}, since {cause}: {_some([url for url in pages if pages[url] == cause])}"
    if crawled.unvisited:
        yield (
            f"It stopped at the limit of {site.pages:,} pages or 500 MB, with "
            f"{len(crawled.unvisited):,} addresses to go. In app.yaml, raise `site.pages` or "
            "list paths under `site.skip`. Then run `towpath sync`."
        )


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" * (len(names) > MOST_NAMED)
    return ", ".join(names[:MOST_NAMED]) + more


def _keys(site: Site, crawled: Crawled, client: SiteClient) -> dict[str, Any]:
    home, written = crawled.home, profile.languages(crawled.samples)
    for each in (each for each in written if each not in locales.LANGUAGES):
        print(f"Towpath does not speak the site's '{each}' by itself. docs/languages.md adds one.")
    region = profile.region(home)
    origins = (addresses.origin(each) for each in (site.url, home.url if home else site.url))
    widget = {
        "origins": [*dict.fromkeys(origins)],
        "color": profile.color(home, client),
    }
    keys = {
        "name": profile.name(home, crawled.titles, site.url),
        "about": profile.about(home),
        "languages": [each for each in written if each in locales.LANGUAGES] or [locales.DEFAULT],
        "region": region if region in Locale(locales.DEFAULT).territories else None,
        "site": site.url if site.pages == Site.pages else {"url": site.url, "pages": site.pages},
        "corpus": NOTES,
        "widget": {key: each for key, each in widget.items() if each},
    }
    return {key: each for key, each in keys.items() if each}
