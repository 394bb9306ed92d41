"""One web page: where it leads, what it allows, and its main text as a note."""

import re
import warnings
from collections.abc import Callable, Mapping, Sequence, Set
from copy import deepcopy
from functools import cached_property
from html import escape
from pathlib import PurePath

from lxml import html
from w3lib import encoding

from towpath.corpus import layout
from towpath.corpus.read import formats
from towpath.corpus.read.notes import Note, NoteBlock, Unreadable
from towpath.website import styles, tidy
from towpath.website.bounds import resolved
from towpath.website.fetch import AGENT, Download

# It warns that its own downloader lacks SOCKS, and that is not used.
with warnings.catch_warnings(action="ignore"):
    import trafilatura

SHORTEST_TEXT = 25
"""A page with scripts and fewer characters than this only says that it is loading."""
TELLING = 40
"""So many characters tell one paragraph from another."""
NO_TEXT, NEEDS_JAVASCRIPT = "it has no text", "it needs JavaScript"
MAIN = "//main | //*[@role='main']"
FOOTERS = "//*[self::footer or @role='contentinfo'][not(ancestor::article or ancestor::main)]"
MOST_ELEMENTS = 100_000
UNPARSED = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|</(?:body|html)\s*>", re.IGNORECASE)
"""lxml refuses these characters. It also drops what follows these tags, and a browser does not."""
SAYS_SOMETHING = re.compile(r"[\d@]|[.!。！]$|.{80}")
IN_CODE = "\ue000"
"""Stands for a brace in code, which would be taken for a template's."""
SheetsAt = Callable[[Sequence[str]], Mapping[str, styles.StyleSheet]]


def robot_rules(download: Download, said_in_page: Sequence[str] = ()) -> set[str]:
    """Those for every robot or for this one, such as noindex."""
    rules = set()
    for line in (*download.headers.get_list("x-robots-tag"), *said_in_page):
        named = re.match(r"\s*(?!max-|unavailable_after)([\w-]+)\s*:", line, re.IGNORECASE)
        if not named or named[1].lower() == AGENT.lower():
            rules |= {*re.split(r"[\s,;]+", line[named.end() if named else 0 :].lower())}
    return rules | ({"noindex", "nofollow"} if "none" in rules else set())


class WebPage:
    def __init__(self, download: Download, sheets_at: SheetsAt) -> None:
        """Raises `Unreadable`."""
        parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
        source = f"{UNPARSED.sub(' ', _decoded(download))}<hr>".encode(errors="replace")
        self.tree = html.document_fromstring(source, parser)
        if any("depth" in each.message for each in parser.error_log):
            raise Unreadable("it is nested too deeply")
        if self.tree.xpath("count(//*)") > MOST_ELEMENTS:
            raise Unreadable(f"it has over {MOST_ELEMENTS:,} elements")
        base = next(iter(self.tree.xpath("//base/@href")), "")
        self.url, self._base = download.url, resolved(download.url, base) or download.url
        self.rules = robot_rules(download, [*self.meta("robots"), *self.meta(AGENT.lower())])
        self.title = " ".join(self.tree.findtext(".//title", "").split())
        linked = self.addresses("//a[not(contains(@rel, 'nofollow'))]/@href | //frame/@src")
        onward = (re.split("(?i)url *= *", each)[-1].strip("'\" ") for each in self._refreshes)
        moved = filter(None, (resolved(self._base, each) for each in onward))
        self.links = [*moved, *([] if "nofollow" in self.rules else linked)]
        self.is_a_dead_end = not linked or bool(self.tree.xpath("//input[@type='password']"))
        self.sheets = sheets_at(self.addresses(styles.LINKED))
        styles.apply([*self.sheets.values()], self.tree)
        tidy.tidy(self.tree)

    def meta(self, name: str) -> list[str]:
        tags = self.tree.iter("meta")
        own = (e for e in tags if name in (e.get("name", "").lower(), e.get("property")))
        return [text for each in own if (text := " ".join(each.get("content", "").split()))]

    def addresses(self, path: str) -> list[str]:
        found = (resolved(self._base, each) for each in dict.fromkeys(self.tree.xpath(path)))
        return [*dict.fromkeys(filter(None, found))]

    def note(self, home: "WebPage | None") -> Note:
        """`home` is the site's first page, unless this is. Raises `Unreadable`."""
        note = self._whole
        if note.blocks and not self.tree.xpath(MAIN):
            everywhere = {each.text for each in home._whole.blocks} if home else set()
            note = note.but(blocks=self._main_part(note.blocks, everywhere))
        first, is_untitled = next(iter(note.blocks), None), home and home.title == self.title
        if first and first.kind == "heading" and (first.level == 1 or is_untitled):
            note = note.but(title=first.text, blocks=note.blocks[1:])
        length = sum(len(each.text) for each in note.blocks)
        if length < SHORTEST_TEXT and self.tree.xpath("//script") and not self._refreshes:
            raise Unreadable(NEEDS_JAVASCRIPT)
        says = (e.kind != "heading" and _key(e.text) not in self._link_texts for e in note.blocks)
        if not any(says) or self._refreshes:
            raise Unreadable(NO_TEXT)
        return note

    def footer(self) -> Note | None:
        """A small business often gives its hours, address and phone number nowhere else."""
        if not (found := self.tree.xpath(FOOTERS)):
            return None
        footer = deepcopy(max(found, key=lambda each: len(each.text_content())))
        menus = ".//nav | .//form | .//a[not(starts-with(@href, 'tel:') or contains(@href, '@'))]"
        for each in footer.xpath(menus):
            each.drop_tree()
        footer.tag = "main"
        footer.attrib.clear()
        note = self._read(footer)
        blocks = [e for e in note.blocks if re.search(r"\w", e.text) and "©" not in e.text]
        while blocks and blocks[-1].kind == "heading":
            blocks.pop()
        is_telling = any(re.search(r"[\d@]", each.text) for each in blocks)
        return note.but(title=self.title, blocks=tuple(blocks)) if is_telling else None

    @cached_property
    def _refreshes(self) -> list[str]:
        tags = (e for e in self.tree.iter("meta") if e.get("http-equiv", "").lower() == "refresh")
        shown = (e.get("content", "") for e in tags if e.getparent().tag != "noscript")
        return [each for each in shown if "=" in each]

    @cached_property
    def _whole(self) -> Note:
        tree = deepcopy(self.tree)
        if not tree.xpath(MAIN):
            tidy.drop_menus(tree, self._is_within_the_site)
        return self._read(tree)

    @cached_property
    def _link_texts(self) -> set[str]:
        own = (e for e in self.tree.iter("a") if self._is_within_the_site(e.get("href", "#")))
        return {_key(each.text_content()) for each in own}

    def _is_within_the_site(self, link: str) -> bool:
        return not re.match(r"\w+:|//", link) or link.startswith("/".join(self.url.split("/")[:3]))

    def _read(self, element: html.HtmlElement) -> Note:
        for code in element.iter("code", "pre"):
            for each in code.iter():
                each.text = each.text and each.text.replace("{", IN_CODE)
                each.tail = each.tail and each.tail.replace("{", IN_CODE)
        source = html.tostring(element, encoding="unicode").encode("utf-8-sig")
        try:
            return formats.read(PurePath("page.html"), source)
        except Unreadable as error:
            if str(error).startswith(NO_TEXT):
                return Note(title="", blocks=())
            raise

    def _main_part(
        self, blocks: Sequence[NoteBlock], everywhere: Set[str]
    ) -> tuple[NoteBlock, ...]:
        """Trafilatura says where it starts and ends. Inside it, it would drop headings and rows.

        It can miss some text at either end, so a sentence, a figure or a list's item also counts.
        """
        main = _letters(trafilatura.extract(deepcopy(self.tree), favor_recall=True) or "")
        own = [
            number
            for number, each in enumerate(blocks)
            if (key := _key(each.text)) not in self._link_texts and "©" not in each.text
            if key in main or each.kind in ("item", "row") or SAYS_SOMETHING.search(each.text)
        ]
        own = [each for each in own if blocks[each].text not in everywhere] or own
        first, last = (own[0], own[-1]) if own else (0, len(blocks))
        while first and blocks[first - 1].kind == "heading":
            first -= 1
        return tuple(blocks[first : last + 1])


def as_file(note: Note) -> bytes:
    def text(plain: str) -> str:
        # Braces would be taken for a template's.
        return re.sub(f"[{{{IN_CODE}]", "&#123;", escape(plain)).replace("\n", "&#10;")

    body = layout.html([(e, [*map(text, e.cells or [e.text])]) for e in note.blocks])
    lines = re.sub(r"(</(?:p|h\d|li|tr|pre)>)", r"\1\n", body)
    head = f'<!doctype html>\n<meta charset="utf-8">\n<title>{text(note.title)}</title>'
    return f"{head}\n<main>\n{lines}</main>\n".encode("utf-8-sig")


def _decoded(download: Download) -> str:
    kind, content = download.headers.get("content-type"), download.content
    if not (
        encoding.http_content_type_encoding(kind) or encoding.html_body_declared_encoding(content)
    ):
        kind = "text/html; charset=" + formats.encoding_of(content.replace(b"\0", b""))
    return encoding.html_to_unicode(kind, content)[1]


def _key(text: str) -> str:
    return _letters(text)[:TELLING]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)
