"""HTML as blocks of text. Markdown, Word and reStructuredText come this way too."""

import re
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple

from towpath.corpus.read import headings, tables
from towpath.corpus.read.appearance import BOXES, NEVER_SHOWN, Appearance, style_rules
from towpath.corpus.read.headings import BOLD, END_BOLD, unmarked
from towpath.corpus.read.notes import LOWEST_HEADING, BlockKind, Note, NoteBlock

LEVELS = {**{f"h{n}": n for n in range(1, 7)}, "summary": 6, "dt": LOWEST_HEADING}
KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(LEVELS, "heading"),
    "dd": "paragraph",
    "li": "item",
    "tr": "row",
    "pre": "code",
}
BREAKS = {*KINDS, *BOXES, "p", "article", "main", "blockquote", "hr", "figcaption", "address"}
BREAKS |= {"caption"}
VOID = {"br", "hr", "img", "input", "link", "meta", "source", "wbr", "area", "col", "embed", "base"}
CELLS = ("td", "th")
TABLE_PARTS, INNER = (*CELLS, "tr", "thead", "tbody", "tfoot"), "inner table"
ENDED_BY = {
    **dict.fromkeys(("p", "title", *LEVELS), BREAKS - {"div"}),
    **dict.fromkeys(CELLS, frozenset({*CELLS, "tr"})),
    **dict.fromkeys(("dt", "dd"), frozenset({"dt", "dd"})),
    "li": {"li"},
    "tr": {"tr"},
}
"""The tags that end an element which was left open."""
RAISED, LOWERED = (str.maketrans("0123456789-", each) for each in ("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "₀₁₂₃₄₅₆₇₈₉₋"))
TICKED, UNTICKED = "☑ ", "☐ "
ICONS, UNKNOWN = ("i", "svg", "img"), "…"
RUN_TOGETHER = re.compile(r"\w[\d£$€¥]|[a-z\d][A-Z]")
"""Where two styled spans meet so, a style sheet sets them apart: a name, and its price."""


class _Open(NamedTuple):
    """An element, with what it inherits."""

    tag: str = ""
    block: str = ""
    unread: bool = False
    hidden: bool = False
    furniture: bool = False
    main: bool = False
    bold: bool = False
    digits: dict[int, int] | None = None
    """How its digits are set, so that they do not run into the figure before them."""
    span: tuple[int, int] = (1, 1)
    styled: str = ""
    """The class of the nearest <span> that has one."""


def read(source: str) -> Note:
    parser = _Blocks(style_rules(source))
    # The parser raises at a `<![` that it does not know. It is never closed, since it would then
    # show an unfinished comment, and take quadratic time over unfinished tags.
    parser.feed(unmarked(source).replace("<![", "<!_[") + "<hr>")
    if parser.rawdata.startswith("<!--"):
        parser.withheld.add("all that follows a comment that is never closed")
    parser.finish()
    title = " ".join("".join(parser.title).split())
    blocks = tuple(parser.main or parser.blocks)
    return Note(title=title, blocks=blocks, withheld=tuple(sorted(parser.withheld)))


class _Blocks(HTMLParser):
    def __init__(self, rules: dict[str, str]) -> None:
        super().__init__()
        self.title: list[str] = []
        self.blocks: list[NoteBlock] = []
        self.main: list[NoteBlock] = []
        self.withheld: set[str] = set()
        self._rules = rules
        self._text: list[str] = []
        self._open = [_Open()]
        self._counts: Counter[str] = Counter()
        self._lists: list[int | None] = []
        """For each open list, the number of its next step."""
        self._step: int | None = None
        self._rows: list[tables.Row] = []
        self._last_styled, self._has_an_icon = "", False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: (value or "").lower() for name, value in attrs}
        if self._counts[INNER] or (tag == "table" and self._has_names()):
            # A table inside a cell of another is only that cell's text.
            self.handle_data({"tr": "; " * bool(self._text), "td": " ", "th": " "}.get(tag, ""))
            tag = self._inner(tag) if self._counts[INNER] else INNER
        if tag in (*CELLS, "tr") and self._open[-1].block == "tr":
            while self._open[-1].tag not in (*CELLS, "tr"):
                self.handle_endtag(self._open[-1].tag)
        while tag in ENDED_BY.get(self._open[-1].tag, ()):
            self.handle_endtag(self._open[-1].tag)
        self._part(tag)
        if tag in ("ol", "ul"):
            self._lists.append(_count(given.get("start"), 1) if tag == "ol" else None)
        elif tag == "li":
            self._step = self._lists[-1] if self._lists else None
            if self._step is not None:
                self._step = _count(given.get("value"), self._step)
                self._lists[-1] = self._step + 1
        elif tag == "tr" and not self._in_a_cell(tag):
            self._rows.append([])
        elif tag == "input" and given.get("type") == "checkbox":
            self.handle_data(TICKED if "checked" in given else UNTICKED)
        elif tag == "img" and self._open[-1].block == "tr":
            self.handle_data(dict(attrs).get("alt") or "")
        looks = Appearance(tag, given, self._rules)
        if tag in (*ICONS, "span") and self._open[-1].block in ("tr", "li") and not looks.is_hidden:
            self._icon(tag, looks.mark)
        if tag not in VOID:
            self._open.append(self._opened(tag, given, looks))
            self._counts[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        """It also ends whatever was left open inside it."""
        tag = self._inner(tag) if self._counts[INNER] else tag
        while self._counts[tag]:
            self._part(inner := self._open[-1].tag, ends=True)
            self._counts[self._open.pop().tag] -= 1
            if inner in ("ol", "ul"):
                self._lists.pop()
            if inner == tag:
                break

    def handle_data(self, data: str) -> None:
        inner = self._open[-1]
        if inner.unread or inner.furniture:
            return
        if inner.hidden:
            self.withheld |= {"text that the page hides"} if data.strip() else set()
        elif inner.tag == "title":
            self.title.append(data)
        elif self._text or data.strip() or inner.block == "pre":
            if inner.digits and re.fullmatch(r"-?\d[\d, ]*", data.strip()):
                data = data.translate(inner.digits)
            elif self._text and inner.styled != self._last_styled and not self._is_code():
                meeting = unmarked(self._text[-1])[-1:] + data[:1]
                data = f" {data}" if RUN_TOGETHER.fullmatch(meeting) else data
            self._last_styled = inner.styled
            self._text.append(f"{BOLD}{data}{END_BOLD}" if inner.bold else data)

    def finish(self) -> None:
        while len(self._open) > 1:
            self.handle_endtag(self._open[-1].tag)
        self._flush()

    def _opened(self, tag: str, attrs: dict[str, str], looks: Appearance) -> _Open:
        outer = self._open[-1]
        is_main = tag == "main" or attrs.get("role") == "main"
        furniture = (
            looks.is_furniture
            # In a cell, it is often all that says what a tick means.
            or (looks.is_for_screen_readers and outer.block != "tr")
            or (tag in ("header", "aside") and not (outer.main or self._counts["article"]))
            # An accordion's button is its heading.
            or (tag == "button" and outer.block not in LEVELS)
        )
        block = tag if tag in KINDS and not self._in_a_cell(tag) else outer.block
        return _Open(
            tag,
            # A table inside a cell is likely the content of a page that is laid out with tables.
            "" if tag == "table" else block,
            outer.unread or tag in NEVER_SHOWN or looks.is_struck,
            outer.hidden or looks.is_hidden,
            (outer.furniture or furniture) and not is_main,
            outer.main or is_main,
            (outer.bold and tag != "table") or tag in ("b", "strong", "th", "thead"),
            RAISED if looks.is_raised else LOWERED if tag == "sub" else outer.digits,
            (_count(attrs.get("colspan"), 1) or 1, _count(attrs.get("rowspan"), 1) or 1000),
            (tag == "span" and attrs.get("class")) or outer.styled,
        )

    def _icon(self, tag: str, mark: str) -> None:
        """In a list, a tick is only a bullet, but a cross denies its line."""
        is_a_cell = self._open[-1].block == "tr"
        self._has_an_icon |= is_a_cell and tag in ICONS and self._has_names()
        if mark == "✗" or (mark and is_a_cell):
            self.handle_data(f"{mark} ")

    def _is_code(self) -> bool:
        return bool(self._counts["code"] or self._counts["pre"])

    def _in_a_cell(self, tag: str) -> bool:
        """A heading stands for itself in a table that only lays a page out."""
        inner = self._open[-1]
        if inner.block != "tr" or tag in ("tr", "table"):
            return False
        return self._has_names() or LEVELS.get(tag, LOWEST_HEADING) == LOWEST_HEADING

    def _has_names(self) -> bool:
        """Whether a cell is open, of a table that names its columns."""
        inner, first = self._open[-1], (cell for row in self._rows[:1] for cell in row)
        return inner.block == "tr" and (inner.bold or any(cell.heads for cell in first))

    def _inner(self, tag: str) -> str:
        return INNER if tag == "table" else f"inner {tag}" if tag in TABLE_PARTS else tag

    def _part(self, tag: str, *, ends: bool = False) -> None:
        inner = self._open[-1]
        if tag == "br" or (tag in BREAKS and self._in_a_cell(tag)):
            self.handle_data("\n")
        elif tag in CELLS and ends and inner.block == "tr" and not inner.hidden:
            self._end_cell(inner)
        elif tag in BREAKS and tag != "tr" and not (inner.hidden or inner.unread):
            self._flush()

    def _end_cell(self, cell: _Open) -> None:
        text, self._text = "".join(self._text), []
        self._rows = self._rows or [[]]
        own = " ".join(unmarked(text).split())
        # An empty cell would read as "none", and a row of them as a heading for the next rows.
        own, self._has_an_icon = own or UNKNOWN * (self._has_an_icon and not cell.bold), False
        self._rows[-1].append(tables.Cell(own, cell.bold or headings.is_bold(text), *cell.span))

    def _flush(self) -> None:
        inner, text = self._open[-1], "".join(self._text)
        rows, self._text, self._rows = self._rows, [], []
        blocks = list(tables.blocks(tables.spread(rows))) if rows else []
        if own := unmarked(text).strip() and unmarked(text):
            match KINDS.get(inner.block, "paragraph"):
                case "code":
                    blocks.append(NoteBlock(kind="code", text=own.rstrip().lstrip("\n")))
                case "heading":
                    line, level = " ".join(own.split()), LEVELS[inner.block]
                    blocks.append(NoteBlock(kind="heading", text=line, level=level))
                case "item" if not headings.starts_with_a_question(text):
                    line, level = " ".join(own.split()), max(len(self._lists) - 1, 0)
                    blocks.append(NoteBlock(kind="item", text=line, level=level, number=self._step))
                    self._step = None
                case _:
                    blocks += headings.of_paragraph(text)
        self.blocks += blocks
        self.main += blocks * inner.main


def _count(written: str | None, default: int) -> int:
    return int(written) if written and re.fullmatch(r"[0-9]{1,6}", written) else default
