"""The addresses in a site's sitemaps."""

import gzip
import io
import zlib
from collections.abc import Iterator

from lxml import etree

from towpath.website.bounds import Bounds, resolved
from towpath.website.fetch import Absent, SiteClient, Unreachable

MOST_SITEMAPS = 50
LARGEST = 50 * 2**20
"""The protocol's own limit."""


def listed(client: SiteClient, bounds: Bounds, home: str) -> Iterator[str]:
    """Links lead to the same pages, so a sitemap that fails is passed over."""
    named = [*client.robots(home).sitemaps]
    usual = (resolved(bounds.site.url, each) for each in ("sitemap.xml", "/sitemap.xml"))
    files = [resolved(home, each) for each in named] or [*dict.fromkeys(usual)]
    for number, file in enumerate(files):
        if number >= MOST_SITEMAPS or not (file and bounds.is_on_host(file)):
            continue
        try:
            root = _parsed(client.get(file, largest=LARGEST).content)
        except (Absent, Unreachable, etree.LxmlError, OSError, EOFError, zlib.error):
            continue
        places = () if root is None else root.iterfind("*/{*}loc")
        addresses = filter(None, (resolved(file, each.text or "") for each in places))
        if root is not None and root.tag.endswith("sitemapindex"):
            files += addresses
        else:
            yield from addresses


def _parsed(content: bytes) -> etree._Element | None:
    if content.startswith(b"\x1f\x8b"):
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(LARGEST)
    return etree.fromstring(content.lstrip(), etree.XMLParser(resolve_entities=False, recover=True))
