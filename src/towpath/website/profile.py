"""What a new app takes from its site: its name, its languages and its colour."""

import colorsys
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from httpx import URL
from PIL import ImageColor
from py3langid import classify

from towpath.website.fetch import Absent, SiteClient, SiteError, Unreachable
from towpath.website.pages import WebPage

LONGEST_NAME, LONGEST_ABOUT = 60, 120
ENOUGH_TO_DETECT = 200
LEAST_SHARE = 0.1
MOST_SHEETS = 3
COLOR = r"#[\da-f]{6}\b|#[\da-f]{3}\b|(?:rgb|hsl)\([\d\s,.%]{5,30}\)"
NAMED = re.compile(rf"(?:primary|brand|accent|theme)(?:-colou?r)?\s*:\s*({COLOR})")


def name(home: WebPage | None, titles: Sequence[str], url: str) -> str:
    """What it calls itself, or else the part that most of its titles share."""
    declared = [*home.meta("og:site_name"), *home.meta("application-name")] if home else []
    parts = Counter(
        e for title in titles for e in dict.fromkeys(re.split(r" [-–—·:»] | ?\| ?", title))
    )
    names = [*declared, *(each for each, _ in parts.most_common() if each), URL(url).host]
    return next((each for each in names if len(each) <= LONGEST_NAME), names[0][:LONGEST_NAME])


def about(home: WebPage | None) -> str:
    description = next(iter(home.meta("description")), "") if home else ""
    first = re.split(r"(?<=[.!?]) |(?<=。)", description)[0]
    return first if len(first) <= LONGEST_ABOUT else ""


def languages(samples: Sequence[tuple[str, str]]) -> list[str]:
    """The commonest first. Many a theme declares English whatever is written in it."""
    declared = [(re.split("[-_]", tag.strip().lower())[0], text) for tag, text in samples]
    sure = [
        tag if tag and (tag != "en" or len(text) < ENOUGH_TO_DETECT) else classify(text)[0]
        for tag, text in declared
        if tag or len(text) >= ENOUGH_TO_DETECT
    ]
    found = Counter(sure or [classify(" ".join(text for _, text in samples))[0]])
    return [each for each, count in found.most_common() if count >= LEAST_SHARE * found.total()]


def region(home: WebPage | None) -> str | None:
    """A theme's own default is en-US, so that says nothing."""
    tag = re.fullmatch("[a-z]{2}[-_]([A-Z]{2})", home.tree.get("lang", "")) if home else None
    return tag[1] if tag and tag[1] != "US" else None


def color(home: WebPage | None, client: SiteClient) -> str | None:
    if home is None:
        return None
    if declared := _vivid([*home.meta("theme-color"), *home.meta("msapplication-tilecolor")]):
        return declared[0]
    styles = [*home.tree.xpath("//style/text() | //@style")]
    for address in [*home.sheets][-MOST_SHEETS:]:
        with suppress(Absent, SiteError, Unreachable):
            styles.append(client.get(address).content.decode(errors="replace"))
    css = "\n".join(styles).lower()
    counted = Counter(_vivid(NAMED.findall(css)) or _vivid(re.findall(COLOR, css)))
    return counted.most_common(1)[0][0] if counted else None


def _vivid(written: Sequence[str]) -> list[str]:
    """White, grey and black are a page's background and text, and not its brand."""
    found = []
    for each in written:
        with suppress(ValueError):
            rgb = [min(part, 255) for part in ImageColor.getrgb(each)[:3]]
            _, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in rgb))
            if saturation > 0.2 and 0.1 < lightness < 0.8:
                found.append("#" + bytes(rgb).hex())
    return found
