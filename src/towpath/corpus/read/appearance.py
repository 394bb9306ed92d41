"""What a web page shows of an element, as far as the page's markup and styles tell."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from urllib.parse import unquote

NEVER_SHOWN = {"script", "style", "template", "noscript", "svg", "select", "iframe", "dialog"}
BOXES = {"div", "section", "aside", "header", "footer", "nav", "form", "ul", "ol", "dl", "table"}
ROLES = ("navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "complementary")
FURNITURE = re.compile(
    r"(?:site-?|top-?|main-?)?(?:nav|navbar|navigation|breadcrumbs?|sidebar|footer)|site-header"
    r"|[\w-]{0,20}(?:cookies?|consent|gdpr)[-_]*(?:banner|bar|consent|notice|popup|modal|law).*"
    r"|onetrust.*|cybotcookiebot.*|cc-window"
)
FOR_SCREEN_READERS = {"headerlink", "hash-link", "skip-link", "sr-only", "visually-hidden"}

# The classes that CSS frameworks and shop themes define in files of their own.
HIDING = {"d-none", "hidden", "is-hidden", "hide", "invisible", "uk-hidden", "u-hidden"}
SHOWN_WHEN_WIDE = re.compile(r"d-(?:sm|md|lg|xl)-(?!none).+|(?:sm|md|lg|xl):(?:block|flex|grid)")
HIDDEN_ON = [re.compile(rf".*hid(?:e|den)-(?:on-)?(?:{e})") for e in ("desktop", "mobile|phone")]
STRIKING = re.compile(
    r"(?:.*[-_])?(?:line-through|strike(?:through)?|(?:old|was)-price|price-+old)"
)
RAISING = re.compile(r"(?:.*[-_])?(?:cents|pence|sup|super|superscript|fraction)")
ICON = (
    r"(?:fa|e-fa.|bi|bx|la|mdi|ri|ti|ion|lucide|feather|\w*icons?)-(?:circle-|square-)?(?:{})"
    r"(?:-(?:circle|square|lg|fill|line|solid|outline|alt|o))*"
)
MARKS = {
    "✓": re.compile(ICON.format("check2?|checkmark|tick|yes|ok")),
    "✗": re.compile(ICON.format("times|xmark|x|cross|close|no|remove|ban")),
}

LINK = re.compile(r"<link\b[^<>]*+>", re.IGNORECASE)
STYLE_SHEET = re.compile(r"<style\b([^<>]*+)>([^<]*+)", re.IGNORECASE)
AT_RULE = re.compile(r"/\*.*?(?:\*/|\Z)|@[^{};@]*+(?:;|\{(?:[^{}]|\{[^{}]*+\})*+\})", re.DOTALL)
BEARS_ON_TEXT = re.compile("none|hidden|line-through|super")
SIMPLE_SELECTOR = re.compile(r"(?:.*[ >])?[\w.#-]*([.#][\w-]+)", re.DOTALL)


def linked_sheets(page: bytes) -> Iterator[str]:
    """The paths of the style sheets that are not on another site."""
    for tag in LINK.findall(page.decode(errors="replace")):
        href = re.search(r"""href\s*=\s*["']?([^"'\s?#>]+)""", tag, re.IGNORECASE)
        if href and "stylesheet" in tag.lower() and "print" not in tag and "//" not in href[1]:
            yield unquote(href[1])


def as_style(sheet: bytes) -> bytes:
    """A linked sheet's rules for a class or an id alone. The rest are mostly a theme's menus."""
    text = AT_RULE.sub("", sheet.decode("ascii", "ignore").replace("<", "").lower())
    rules = (
        f"{selector}{{{declarations}}}"
        for selectors, _, declarations in (rule.partition("{") for rule in text.split("}"))
        if BEARS_ON_TEXT.search(declarations)
        for selector in map(str.strip, selectors.split(","))
        if re.fullmatch(r"\w*[.#][\w-]+", selector)
    )
    return f"<style>{''.join(rules)}</style>".encode()


def style_rules(source: str) -> dict[str, str]:
    """The declarations for each `.class` and `#id`, but for those that depend on the screen."""
    rules: dict[str, str] = defaultdict(str)
    for attributes, sheet in STYLE_SHEET.findall(source):
        for rule in AT_RULE.sub("", sheet.lower()).split("}") if "print" not in attributes else ():
            selectors, _, declarations = rule.partition("{")
            for selector in selectors.split(",") if BEARS_ON_TEXT.search(declarations) else ():
                if simple := SIMPLE_SELECTOR.fullmatch(selector.strip()[-200:]):
                    rules[simple[1]] = f"{rules[simple[1]]};{declarations}"[-2000:]
    return rules


class Appearance:
    def __init__(self, tag: str, attrs: Mapping[str, str], rules: Mapping[str, str]) -> None:
        self._tag, self._attrs, self._classes = tag, attrs, attrs.get("class", "").split()
        selectors = [*(f".{name}" for name in self._classes), f"#{attrs.get('id')}"]
        self._style = ";".join([*(rules.get(e, "") for e in selectors), attrs.get("style", "")])

    @property
    def is_hidden(self) -> bool:
        by_class = HIDING & {*self._classes} and not self._has(SHOWN_WHEN_WIDE)
        by_style = re.search(r"display *: *none|visibility *: *hidden", self._style)
        on_every_screen = all(map(self._has, HIDDEN_ON))
        return bool(by_class or by_style or on_every_screen or "hidden" in self._attrs)

    @property
    def mark(self) -> str:
        """The tick or the cross that it draws, if it is such an icon."""
        return next((mark for mark, pattern in MARKS.items() if self._has(pattern)), "")

    @property
    def is_struck(self) -> bool:
        by_tag = self._tag in ("del", "s", "strike")
        return by_tag or "line-through" in self._style or self._has(STRIKING)

    @property
    def is_raised(self) -> bool:
        by_style = re.search(r"vertical-align *: *super", self._style)
        return bool(self._tag == "sup" or by_style or self._has(RAISING))

    @property
    def is_for_screen_readers(self) -> bool:
        return not FOR_SCREEN_READERS.isdisjoint(self._classes)

    @property
    def is_furniture(self) -> bool:
        names = {*self._classes, self._attrs.get("id", "") * (self._tag != "section")}
        return bool(
            self._tag in ("nav", "footer")
            or self._attrs.get("role") in ROLES
            or (self._tag in BOXES and any(map(FURNITURE.fullmatch, names)))
        )

    def _has(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(name[:100]) for name in self._classes)
