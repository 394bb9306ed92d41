"""HTML as blocks of text. Markdown comes this way too, since notes mix the two."""

import re
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple

from towpath.corpus.read.notes import BlockKind, Note, NoteBlock

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "summary")
KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(HEADINGS, "heading"),
    **dict.fromkeys(("li", "dd"), "item"),
    "tr": "row",
    "pre": "code",
}
BOXES = {"div", "section", "aside", "header", "footer", "nav", "form", "ul", "ol", "dl", "table"}
BREAKS = {*KINDS, *BOXES, "p", "article", "main", "blockquote", "dt", "hr", "figcaption", "address"}
UNSEEN = {"script", "style", "template", "noscript", "svg", "select", "iframe", "dialog", "del"}
VOID = {"br", "hr", "img", "input", "link", "meta", "source", "wbr", "area", "col", "embed", "base"}
CELLS = ("td", "th")
ENDED_BY = {
    **dict.fromkeys(("p", "title", *HEADINGS), BREAKS - {"div"}),
    **dict.fromkeys(CELLS, frozenset({*CELLS, "tr"})),
    **dict.fromkeys(("dt", "dd"), frozenset({"dt", "dd"})),
    "li": {"li"},
    "tr": {"tr"},
}
"""The tags that end an element which was left open."""
ROLES = ("navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "complementary")
FURNITURE = re.compile(
    r"(?:site-?|top-?|main-?)?(?:nav|navbar|navigation|breadcrumbs?|sidebar|footer)|site-header"
    r"|[\w-]{0,20}(?:cookies?|consent|gdpr)[-_]*(?:banner|bar|consent|notice|popup|modal|law).*"
    r"|onetrust.*|cybotcookiebot.*|cc-window"
)
FOR_SCREEN_READERS = {"headerlink", "hash-link", "skip-link", "sr-only", "visually-hidden"}


class _Open(NamedTuple):
    """An element, with what it inherits."""

    tag: str = ""
    block: str = ""
    hidden: bool = False
    furniture: bool = False
    main: bool = False


def read(source: str) -> Note:
    parser = _Blocks()
    # The parser raises at a `<![` that it does not know. It is never closed, since it would then
    # show an unfinished comment, and take quadratic time over unfinished tags.
    parser.feed(source.replace("<![", "<!_[") + "<hr>")
    parser.flush()
    title = " ".join("".join(parser.title).split())
    return Note(title=title, blocks=tuple(parser.main or parser.blocks))


class _Blocks(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.title: list[str] = []
        self.blocks: list[NoteBlock] = []
        self.main: list[NoteBlock] = []
        self._text: list[str] = []
        self._open = [_Open()]
        self._counts: Counter[str] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while tag in ENDED_BY.get(self._open[-1].tag, ()):
            self.handle_endtag(self._open[-1].tag)
        self._part(tag)
        if tag in CELLS and self._text:
            self._text.append(" | ")
        if tag not in VOID:
            self._open.append(self._opened(tag, {k: (v or "").lower() for k, v in attrs}))
            self._counts[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        """It also ends whatever was left open inside it."""
        while self._counts[tag]:
            self._part(inner := self._open[-1].tag)
            self._counts[self._open.pop().tag] -= 1
            if inner == tag:
                break

    def handle_data(self, data: str) -> None:
        inner = self._open[-1]
        if inner.hidden or inner.furniture:
            return
        if inner.tag == "title":
            self.title.append(data)
        elif self._text or data.strip() or inner.block == "pre":
            self._text.append(data)

    def _opened(self, tag: str, attrs: dict[str, str]) -> _Open:
        outer, role = self._open[-1], attrs.get("role")
        names = {*attrs.get("class", "").split(), attrs.get("id", "") * (tag != "section")}
        is_main = tag == "main" or role == "main"
        hidden = (
            tag in UNSEEN
            or "hidden" in attrs
            or re.search(r"display: *none|visibility: *hidden", attrs.get("style", ""))
        )
        furniture = (
            tag in ("nav", "footer")
            or role in ROLES
            or names & FOR_SCREEN_READERS
            or (tag in ("header", "aside") and not (outer.main or self._counts["article"]))
            # An accordion's button is its heading.
            or (tag == "button" and outer.block not in HEADINGS)
            or (tag in BOXES and any(map(FURNITURE.fullmatch, names)))
        )
        return _Open(
            tag,
            tag if tag in KINDS and not self._in_a_cell(tag) else outer.block,
            outer.hidden or bool(hidden),
            (outer.furniture or bool(furniture)) and not is_main,
            outer.main or is_main,
        )

    def _in_a_cell(self, tag: str) -> bool:
        return self._open[-1].block == "tr" and tag not in ("tr", *HEADINGS)

    def _part(self, tag: str) -> None:
        if tag == "br" or (tag in BREAKS and self._in_a_cell(tag)):
            self.handle_data("\n")
        elif tag in BREAKS and not self._open[-1].hidden:
            self.flush()

    def flush(self) -> None:
        inner, text = self._open[-1], "".join(self._text)
        self._text = []
        if text.strip():
            kind = KINDS.get(inner.block, "paragraph")
            text = text.rstrip().lstrip("\n") if kind == "code" else " ".join(text.split())
            level = min(HEADINGS.index(inner.block) + 1, 6) if kind == "heading" else 0
            self.blocks.append(NoteBlock(kind=kind, text=text, level=level))
            self.main += self.blocks[-1:] * inner.main
