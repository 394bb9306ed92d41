"""Goes through a site's pages. Their notes wait in a scratch folder, and nothing else changes."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

import httpx

from towpath.cache import digest
from towpath.corpus.read import formats
from towpath.corpus.read.fetched import FetchedNote, FetchedSite
from towpath.corpus.read.notes import Note, Unreadable
from towpath.website import pages, sitemaps
from towpath.website.bounds import Bounds, resolved
from towpath.website.fetch import Absent, Download, SiteClient, SiteError, Unreachable
from towpath.website.pages import WebPage
from towpath.website.styles import SiteSheets

MOST_KNOWN = 50_000
MOST_BYTES = 500_000_000
MOST_FAILURES = 10
"""In a row. The first page is then tried again, to see whether the site has gone down."""
LONGEST_NOTICE = 500
FOOTER = "#footer"
NOINDEX, REPEATED = "it is marked noindex", "another page has the same text"
Progress = Callable[[int, int], None]
"""Told how many addresses have been fetched, and how many are expected."""


@dataclass(frozen=True)
class CrawledPage:
    record: FetchedNote
    file: Path | None = None
    """None if the note that there is stays as it is."""


@dataclass
class Crawled:
    pages: dict[str, CrawledPage] = field(default_factory=dict)
    """By their addresses."""
    left_out: dict[str, str] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)
    unvisited: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    """Pages that had a note, and now seem to show only an error or a sign-in."""
    home: WebPage | None = None
    titles: list[str] = field(default_factory=list)
    samples: list[tuple[str, str]] = field(default_factory=list)
    """Of each page: the language that it declares, and the start of its text."""


class Crawler:
    def __init__(self, client: SiteClient, bounds: Bounds, known: FetchedSite, scratch: Path):
        self._client, self._bounds, self._scratch = client, bounds, scratch
        self._known, self._others = {e.url: e for e in known.notes.values()}, known.others
        self._sheets = SiteSheets(client, bounds, known.notes.values())
        self._seen: set[str] = set()
        self._visited: set[str] = set()
        # A query often only sorts or filters, and may do so without end, so those come last.
        self._queues: tuple[deque[str], deque[str]] = deque(), deque()
        self._digests: set[str] = set()
        self._crawled, self._bytes, self._home = Crawled(), 0, b""
        self._replaced: dict[str, str] = {}
        """By the digest of a new text, the first known page that has it."""

    def crawl(self, progress: Progress) -> Crawled:
        """Raises `SiteError`."""
        site, crawled = self._bounds.site, self._crawled
        start = resolved(site.url, "") or site.url
        self._seen.add(start)
        home = self._first_page(start)
        if not self._bounds.holds(home.url):
            # /help has moved to /en/help, and so have the pages below it.
            self._bounds = Bounds(replace(site, url=home.url))
        self._add(each for each in self._known if not each.endswith(FOOTER))
        crawled.home, self._home = self._take(home, start), home.content
        self._add(sitemaps.listed(self._client, self._bounds, home.url))
        done, failures = 1, 0
        while self._has_more() and done < site.pages and self._bytes < MOST_BYTES:
            progress(done, min(done + sum(map(len, self._queues)), site.pages))
            if (url := (self._queues[0] or self._queues[1]).popleft()) in self._visited:
                continue
            self._visit(url)
            done, failures = done + 1, failures + 1 if url in crawled.failed else 0
            if failures >= MOST_FAILURES:
                failures = 0
                self._first_page(start)
        progress(done, done)
        crawled.unvisited = [e for own in self._queues for e in own if e not in self._visited]
        self._finish(home.url)
        return crawled

    def _has_more(self) -> bool:
        """What gave no note last time is tried last, so that it takes no page's place."""
        if not any(self._queues):
            self._add(self._others)
            self._others = []
        return any(self._queues)

    def _first_page(self, url: str) -> Download:
        try:
            return self._client.get(url)
        except (Absent, Unreachable) as error:
            raise SiteError(f"Cannot fetch {url}: {error}.") from None

    def _finish(self, home: str) -> None:
        crawled = self._crawled
        for url in self._known.keys() & {*crawled.failed, *crawled.unvisited}:
            crawled.pages.setdefault(url, CrawledPage(self._known[url]))
        is_allowed = crawled.home and crawled.pages and "noindex" not in crawled.home.rules
        with suppress(Unreadable):
            if is_allowed and crawled.home and (footer := crawled.home.footer()):
                self._keep(Download(home + FOOTER, httpx.Headers(), b""), footer)

    def _add(self, addresses: Iterable[str]) -> None:
        for each in addresses:
            if len(self._seen) >= MOST_KNOWN:
                return
            if each not in self._seen and self._bounds.holds(each):
                self._seen.add(each)
                self._queues["?" in each and each not in self._known].append(each)

    def _visit(self, url: str) -> None:
        known, since = self._known.get(url), {}
        if known and not self._sheets.have_changed(known):
            since = {"If-None-Match": known.etag, "If-Modified-Since": known.modified}
        try:
            download = self._client.get(url, {k: v for k, v in since.items() if v and v.isascii()})
        except Absent as error:
            self._crawled.left_out[url] = str(error)
        except Unreachable as error:
            self._crawled.failed[url] = str(error)
        else:
            if "noindex" in pages.robot_rules(download) and download.is_unchanged:
                self._crawled.left_out[url] = NOINDEX
            elif known and download.is_unchanged:
                self._visited.add(url)
                self._digests.add(known.digest)
                self._crawled.pages[url] = CrawledPage(known)
            elif download.url not in self._visited and self._bounds.holds(download.url):
                self._take(download, url)

    def _take(self, download: Download, asked: str) -> WebPage | None:
        self._visited.add(download.url)
        page, is_a_page = None, "html" in download.headers.get("content-type", "html")
        try:
            if is_a_page and not _is_a_pdf(download):
                page = WebPage(download, self._sheets.at)
                self._add(page.links)
            if "noindex" in (page.rules if page else pages.robot_rules(download)):
                raise Unreadable(NOINDEX)
            if not (page or _is_a_pdf(download)):
                raise Unreadable("it is no page and no PDF")
            if page:
                note = page.note(None if download.content == self._home else self._crawled.home)
                self._crawled.notices += [asked] * self._is_a_notice(asked, page, note)
            else:
                note = formats.read(PurePath("a.pdf"), download.content)
            self._keep(download, note, page)
        except Unreadable as error:
            self._crawled.left_out[download.url] = str(error)
        except (RecursionError, ValueError) as error:
            self._crawled.failed[download.url] = f"it cannot be parsed ({type(error).__name__})"
        else:
            text = " ".join(each.text for each in note.blocks[:20])[:1000]
            self._crawled.samples.append((page.tree.get("lang", "") if page else "", text))
            self._crawled.titles += [page.title] if page else []
        return page

    def _is_a_notice(self, asked: str, page: WebPage, note: Note) -> bool:
        """A broken site often answers 200, with a few words that lead nowhere or stand on many."""
        known, text = self._known.get(asked), "".join(each.text for each in note.blocks)
        if not known or known.title == note.title or len(text) > LONGEST_NOTICE:
            return False
        return page.is_a_dead_end or self._replaced.setdefault(digest(text), asked) != asked

    def _keep(self, download: Download, note: Note, page: WebPage | None = None) -> None:
        is_a_pdf = _is_a_pdf(download)
        content = download.content if is_a_pdf else pages.as_file(note)
        own = digest(content)
        if own in self._digests:
            raise Unreadable(REPEATED)
        self._digests.add(own)
        file = self._scratch / f"{own}.{'pdf' if is_a_pdf else 'html'}"
        self._bytes += file.write_bytes(content)
        etag, modified = (download.headers.get(each, "") for each in ("etag", "last-modified"))
        sheets = {url: each.digest for url, each in page.sheets.items()} if page else {}
        record = FetchedNote(
            url=download.url,
            title=note.title,
            digest=own,
            etag=etag,
            modified=modified,
            sheets=sheets,
        )
        self._crawled.pages[download.url] = CrawledPage(record, file)


def _is_a_pdf(download: Download) -> bool:
    return download.content.startswith(b"%PDF-")
