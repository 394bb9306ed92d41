"""Which addresses belong to a site, and the one form in which each is known."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property

from httpx import URL, InvalidURL
from w3lib.url import url_query_cleaner

from towpath.core.model.app import Site

LONGEST_ADDRESS = 2000
TRACKING = (
    *(f"utm_{each}" for each in ("source", "medium", "campaign", "term", "content", "id")),
    *("gclid", "fbclid", "msclkid", "replytocom", "add-to-cart", "PHPSESSID", "jsessionid"),
)
NO_PAGE = re.compile(
    r"\.(?:jpe?g|png|gif|webp|avif|svg|ico|css|m?js|json|xml|rss|zip|gz|dmg|exe|mp[34]|mov|webm"
    r"|woff2?|ttf|ics|docx?|xlsx?|pptx?|csv)$",
    re.IGNORECASE,
)


def resolved(base: str, link: str) -> str | None:
    """None if it is no web address."""
    try:
        url = URL(base).join(link.strip())
    except (InvalidURL, ValueError):
        return None
    if url.scheme not in ("http", "https") or url.userinfo or len(str(url)) > LONGEST_ADDRESS:
        return None
    whole = str(url.copy_with(raw_path=url.raw_path, fragment=None))
    return url_query_cleaner(whole, TRACKING, remove=True, unique=False)


@dataclass(frozen=True)
class Bounds:
    site: Site

    def is_on_host(self, address: str) -> bool:
        """With www or without, and by either scheme."""
        return _host(address) == _host(self.site.url)

    def holds(self, address: str) -> bool:
        """A PDF that a page links to may be anywhere on the host."""
        path = URL(address).path
        is_below = f"{path}/".startswith(self._folder) or path.lower().endswith(".pdf")
        is_wanted = is_below and not NO_PAGE.search(path)
        return is_wanted and self.is_on_host(address) and not self.skips(address)

    def skips(self, address: str) -> bool:
        path = URL(address).path.strip("/")
        globs = ((URL(e).path if "://" in e else e).strip("/") for e in self.site.skip)
        return any(fnmatchcase(f"{path}/", f"{each.removesuffix('/*')}/*") for each in globs)

    @cached_property
    def _folder(self) -> str:
        parent, _, last = URL(self.site.url).path.rpartition("/")
        is_a_folder = last and not re.search(r"\.[a-z]+$", last)
        return f"{parent}/{last}/" if is_a_folder else f"{parent}/"


def _host(address: str) -> tuple[bytes, int | None]:
    url = URL(address)
    return url.raw_host.removeprefix(b"www."), url.port
