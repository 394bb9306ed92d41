"""What a site's own style sheets do to its text: they hide it, strike it out or raise it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lxml.html import HtmlElement

from towpath.cache import digest
from towpath.corpus.read.appearance import AT_RULE
from towpath.corpus.read.fetched import FetchedNote
from towpath.website.bounds import Bounds
from towpath.website.fetch import Absent, SiteClient, SiteError, Unreachable

MOST_SHEETS = 300
LINKED = "//link[contains(@rel, 'stylesheet') and not(@media='print' or @disabled)]/@href"
DECLARATION = re.compile(r"(display|text-decoration|vertical-align)(?:-line)?\s*+:\s*+([^;]*+)")
SIMPLE_SELECTOR, NAME = re.compile(r"\w*+[.#][\w-]++"), re.compile(r"[.#][\w-]+")
REVEALED = re.compile(
    r"tab(?!le)|pane|slide|carousel|more|toggle|collaps|accordion|faq|answer|content|detail"
    r"|active|open|show"
)
"""Parts of the names of what a script shows at a click."""


@dataclass(frozen=True)
class StyleSheet:
    digest: str = ""
    rules: dict[str, dict[str, str]] = field(default_factory=dict)
    """For a class or an id alone, on every screen."""
    sometimes_shown: frozenset[str] = frozenset()
    """The classes and ids that are shown on some screen, or in some state."""

    @classmethod
    def parse(cls, content: bytes) -> "StyleSheet":
        text = content.decode("ascii", "ignore").lower()
        rules: dict[str, dict[str, str]] = {}
        conditional = [*_rules("".join(e for e in AT_RULE.findall(text) if e.startswith("@")))]
        for selector, declared in _rules(AT_RULE.sub("", text)):
            if SIMPLE_SELECTOR.fullmatch(selector):
                rules.setdefault(selector, {}).update(declared)
            else:
                conditional.append((selector, declared))
        shown = (e for e, own in conditional if "display" in own and not _hides(own))
        names = (name for each in shown for name in NAME.findall(re.split(r"[\s>+~]", each)[-1]))
        return cls(digest(content), rules, frozenset(names))


class SiteSheets:
    """Each is fetched once in a crawl."""

    def __init__(self, client: SiteClient, bounds: Bounds, known: Iterable[FetchedNote]) -> None:
        self._client, self._bounds = client, bounds
        self._sheets: dict[str, StyleSheet] = {}
        self._read_before = {url for note in known for url, own in note.sheets.items() if own}

    def at(self, addresses: Iterable[str]) -> dict[str, StyleSheet]:
        """Raises `SiteError` if one that was there fails, since what it hid would be quoted."""
        return {each: self._sheet(each) for each in addresses if self._bounds.is_on_host(each)}

    def have_changed(self, note: FetchedNote) -> bool:
        return any(each.digest != note.sheets[url] for url, each in self.at(note.sheets).items())

    def _sheet(self, url: str) -> StyleSheet:
        if url not in self._sheets and len(self._sheets) < MOST_SHEETS:
            try:
                self._sheets[url] = StyleSheet.parse(self._client.get(url).content)
            except (Absent, Unreachable) as error:
                if isinstance(error, Unreachable) and url in self._read_before:
                    raise SiteError(f"Cannot fetch the style sheet {url}: {error}.") from None
                self._sheets[url] = StyleSheet()
        return self._sheets.get(url, StyleSheet())


def apply(sheets: Sequence[StyleSheet], tree: HtmlElement) -> None:
    """Writes their rules into each element's own style."""
    rules: dict[str, dict[str, str]] = {}
    for sheet in sheets:
        for selector, later in sheet.rules.items():
            rules[selector] = rules.get(selector, {}) | later
    scripted = re.findall(r"[\w-]+", " ".join(tree.xpath("//script/text() | //@onclick")).lower())
    shown = {name[1:] for each in sheets for name in each.sometimes_shown} | {*scripted}
    for element in tree.xpath("//*[@class or @id]") if rules else ():
        own, names = element.get("style", ""), _names(element)
        by_name = {e: rules.get(e, {}) | rules.get(f"{element.tag}{e}", {}) for e in names}
        declared = {k: v for each in by_name.values() for k, v in each.items() if k != "display"}
        is_hidden = any(_hides(each) and name[1:] not in shown for name, each in by_name.items())
        if is_hidden and not _may_appear(element, names):
            declared["display"] = "none"
        if declared := {k: v for k, v in declared.items() if k not in own.lower()}:
            element.set("style", ";".join([*map(":".join, declared.items()), own]))


def _hides(declared: Mapping[str, str]) -> bool:
    """`visibility` does not count, since animations start from it."""
    return declared.get("display", "").startswith("none")


def _names(element: HtmlElement) -> list[str]:
    classes, ids = (element.get(each, "").lower().split() for each in ("class", "id"))
    return [*(f".{each}" for each in classes), *(f"#{each}" for each in ids)]


def _may_appear(element: HtmlElement, names: Sequence[str]) -> bool:
    """A whole page may be hidden until it has loaded."""
    is_whole = element.tag in ("html", "body", "main") or element.xpath(".//main | .//h1")
    return bool(is_whole or any(map(REVEALED.search, names)))


def _rules(text: str) -> Iterator[tuple[str, Mapping[str, str]]]:
    for rule in text.split("}"):
        before, _, declarations = rule.rpartition("{")
        if declared := dict(DECLARATION.findall(declarations)):
            yield from ((each.strip(), declared) for each in before.rpartition("{")[2].split(","))
