"""Fetches from one site, politely: one request at a time, and only where robots.txt allows.

No crawling framework does all of that. Scrapy 2.20 ignores Crawl-delay and Retry-After, and goes on
when robots.txt fails. Crawlee 1.11 misses rules that name an agent, and follows a redirect to a
page that is disallowed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from time import monotonic, sleep, time

import httpx
from protego import Protego

from towpath.corpus.read.formats import LARGEST_FILE
from towpath.website.bounds import Bounds, resolved

AGENT = "Towpath"
PAUSE_SECONDS = 0.2
SILENT_SECONDS, SLOWEST_SECONDS = 20, 120
USUAL_WAIT, LONGEST_WAIT = 5, 120
LARGEST_PAGE = 5_000_000
MOST_REDIRECTS, MOST_TRIES = 5, 3
GONE = (401, 403, 404, 410, 451)
MEDIA = ("image", "audio", "video", "font")


class SiteError(Exception):
    """The crawl cannot go on."""


class Unreachable(Exception):
    """It may be there at another time. The message is the cause."""


class Absent(Exception):
    """The site says that there is no such page for us. The message is the cause."""


class TooLarge(Absent):
    pass


@dataclass(frozen=True)
class Download:
    url: str
    """After its redirects."""
    headers: httpx.Headers
    content: bytes
    is_unchanged: bool = False


class SiteClient:
    def __init__(self, client: httpx.Client, bounds: Bounds) -> None:
        self._client, self._bounds = client, bounds
        self._robots: dict[str, Protego] = {}
        self._pause, self._ready_at = PAUSE_SECONDS, 0.0
        client.headers["User-Agent"] = f"{AGENT}/{version('towpath')}"
        client.timeout = httpx.Timeout(SILENT_SECONDS)

    def get(
        self, url: str, headers: Mapping[str, str] = {}, largest: int = LARGEST_PAGE
    ) -> Download:
        """Raises `Unreachable` or `Absent`."""
        return self._follow(url, headers, largest, asks_robots=True)

    def robots(self, url: str) -> Protego:
        """By RFC 9309, a file that is missing allows all, and one that fails allows nothing."""
        address = str(httpx.URL(url).join("/robots.txt"))
        if address not in self._robots:
            try:
                content = self._follow(address, {}, LARGEST_PAGE, asks_robots=False).content
            except (TooLarge, Unreachable) as error:
                raise Unreachable(f"its robots.txt cannot be read, since {error}") from None
            except Absent:
                content = b""
            rules = self._robots[address] = Protego.parse(content.decode("utf-8-sig", "replace"))
            delay = rules.crawl_delay(AGENT) or 0
            self._ready_at += max(delay - self._pause, 0)
            self._pause = max(self._pause, delay)
        return self._robots[address]

    def _follow(
        self, url: str, headers: Mapping[str, str], largest: int, *, asks_robots: bool
    ) -> Download:
        for _ in range(MOST_REDIRECTS + 1):
            if asks_robots and not self.robots(url).can_fetch(url, AGENT):
                raise Absent("robots.txt disallows it")
            status, found = self._patiently(url, headers, largest)
            if status in (200, 304):
                return found
            if status in GONE or (400 <= status < 429 and not asks_robots):
                raise Absent(f"it answers {status}")
            if not (300 <= status < 400 and "location" in found.headers):
                raise Unreachable(f"it answers {status}")
            target = resolved(url, found.headers["location"])
            if not (target and (self._bounds.is_on_host(target) or not asks_robots)):
                raise Absent(f"it leads off the site, to {target}")
            if asks_robots and self._bounds.skips(target):
                raise Absent("it leads to a page that is skipped")
            url, headers = target, {}
        raise Unreachable("it redirects in a circle")

    def _patiently(
        self, url: str, headers: Mapping[str, str], largest: int
    ) -> tuple[int, Download]:
        for _ in range(MOST_TRIES):
            sleep(max(self._ready_at - monotonic(), 0))
            try:
                status, found = self._once(url, headers, largest)
            except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
                cause = re.sub(r"^\[Errno -?\d+\] ", "", str(error)) or type(error).__name__
                raise Unreachable(f"it does not answer ({cause})") from None
            finally:
                self._ready_at = monotonic() + self._pause
            asked = found.headers.get("retry-after", "")
            if not (status == 429 or (status == 503 and asked)):
                break
            if (wait := _seconds(asked)) > LONGEST_WAIT:
                raise SiteError(
                    f"{url} answers {status}, and asks for {wait / 60:.0f} minutes' rest."
                )
            self._ready_at += max(wait, 0)
        return status, found

    def _once(self, url: str, headers: Mapping[str, str], largest: int) -> tuple[int, Download]:
        deadline, content = monotonic() + SLOWEST_SECONDS, bytearray()
        with self._client.stream("GET", url, headers=headers) as response:
            status, kind = response.status_code, response.headers.get("content-type", "")
            is_a_pdf = "pdf" in kind or response.url.path.lower().endswith(".pdf")
            largest = LARGEST_FILE if is_a_pdf else largest
            for piece in (
                response.iter_bytes() if status == 200 and not kind.startswith(MEDIA) else ()
            ):
                content += piece
                if len(content) > largest:
                    raise TooLarge(f"it is over {largest // 10**6} MB")
                if monotonic() > deadline:
                    raise Unreachable(f"it takes over {SLOWEST_SECONDS} seconds")
        if status == 200 and not content and "html" in kind and not url.endswith("/robots.txt"):
            raise Unreachable("it comes empty")
        return status, Download(url, response.headers, bytes(content), status == 304)


def _seconds(retry_after: str) -> float:
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time()
    except ValueError:
        return int(retry_after) if retry_after.isdecimal() else USUAL_WAIT
