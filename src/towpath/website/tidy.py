"""Rewrites what themes and page builders do with styles and scripts, as plain HTML."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from lxml.etree import SubElement
from lxml.html import Element, HtmlElement

BOXES = ("div", "section", "aside", "ul", "ol", "li", "article")
FROM_READERS = re.compile(
    r"comments?(?:[-_]?(?:area|list|section|wrapper|container))?|respond|disqus_thread"
    r"|wp-block-comments|woocommerce-reviews"
)
"""Anyone can write there, so none of it is the owner's word."""
ASIDES = re.compile(
    r"widget-area|(?!has|with|no|show)(?:.*[-_])?breadcrumbs?|sharedaddy|(?:social[-_])?share[-_](?:buttons|links)"
    r"|.*edit-this-page|md-source-file|linenos|entry-summary|screen-reader-text"
)
BUTTON = re.compile(r"(?:.*[-_])?(?:btn|button)")
FOOTER = re.compile(r"(?:site-|.*-location-)?footer|colophon")
HEADER = re.compile(r"(?:site-|.*-location-)header")
CENTS = re.compile(r"(?:.*[-_])?(?:cents|pence|decimals?|fraction(?:al-part)?)")
FOLDING = re.compile(r".*(?:accordion|faq|toggle|collaps).*")
LABEL = re.compile(r"(?:.*[-_])?(?:question|title|toggle|trigger|head(?:er|ing)?|label)")
COUNTS = ("data-to-value", "data-to", "data-count", "data-target")
TAB_LISTS = "//*[@role='tablist' or contains(@class, 'tabbed-labels')]"
PANEL = "@role='tabpanel' or contains(@class, 'tabbed-block')"
HEADINGS = "self::h1 or self::h2 or self::h3 or self::h4 or self::h5"
LONGEST_FORM, LONGEST_LABEL, MOST_TABS = 500, 200, 30
FEWEST_IN_A_MENU, MENU_SHARE = 3, 0.6


def tidy(tree: HtmlElement) -> None:
    _spell_out_contacts(tree)
    for each in [*tree.iter()]:
        if _is_beside_the_point(each):
            each.drop_tree()
        elif each.tag == "div" and not each.xpath("ancestor::main | ancestor::article"):
            each.tag = "footer" if _is(each, FOOTER) else "header" if _is(each, HEADER) else "div"
    for mend in (_label_tabs, _unfold, _join_figures, _unwrap_layout_tables, _part_paragraphs):
        mend(tree)


def drop_menus(tree: HtmlElement, is_own: Callable[[str], bool]) -> None:
    """For a page that marks none: the smallest boxes that are mostly links within the site."""

    def links(box: HtmlElement) -> list[HtmlElement]:
        return [each for each in box.iter("a") if is_own(each.get("href", "#"))]

    for box in reversed([*tree.iter("div", "ul")]):
        own = [] if box.xpath(f".//*[{HEADINGS}]") else links(box)
        if len(own) >= FEWEST_IN_A_MENU and sum(map(_length, own)) >= MENU_SHARE * _length(box):
            box.drop_tree()


def _spell_out_contacts(tree: HtmlElement) -> None:
    """Cloudflare has a script write each address, as bytes that are XORed with the first."""
    for each in tree.xpath("//*[@data-cfemail]"):
        if re.fullmatch(r"(?:[0-9a-f]{2}){2,255}", coded := each.get("data-cfemail")):
            key, *rest = bytes.fromhex(coded)
            address = bytes(byte ^ key for byte in rest).decode(errors="replace")
            each.clear(keep_tail=True)
            each.tag, each.text = "span", address if address.isprintable() else ""
    for each in tree.xpath("//a[starts-with(@href, 'tel:') or starts-with(@href, 'mailto:')]"):
        target = unquote(each.get("href").partition(":")[2].partition("?")[0])
        is_unsaid = _length(each) and not re.search(r"\d{3}|@|\d\d \d\d", each.text_content())
        if is_unsaid and target and target.isprintable():
            SubElement(each, "span").text = f" ({target})"


def _is_beside_the_point(element: HtmlElement) -> bool:
    if element.tag == "form":
        # Some frameworks put the whole page in one.
        return _length(element) < LONGEST_FORM and not element.xpath(f".//*[{HEADINGS}]")
    if element.tag == "a" and _is(element, BUTTON) and "aria-controls" not in element.attrib:
        return not re.search(r"[\d@]|.{40}", element.text_content().strip())
    is_a_comment = element.tag in BOXES and _is(element, FROM_READERS)
    is_marked = is_a_comment or element.get("itemprop") in ("review", "comment")
    is_part = element.tag not in ("html", "body", "main")
    return is_part and (is_marked or _is(element, ASIDES)) and not element.xpath(".//h1 | .//main")


def _label_tabs(tree: HtmlElement) -> None:
    for tabs in tree.xpath(TAB_LISTS)[:MOST_TABS]:
        labels = tabs.xpath(".//*[@role='tab' or self::label]")[:MOST_TABS]
        panels = tabs.xpath(f"following::*[{PANEL}][position() <= {len(labels)}]")
        if labels and len(panels) == len(labels) and not tabs.xpath(f".//*[{PANEL}]"):
            for label, panel in zip(labels, panels, strict=True):
                heading = Element("dt")
                heading.text, heading.tail, panel.text = label.text_content(), panel.text, None
                panel.insert(0, heading)
            tabs.drop_tree()


def _unfold(tree: HtmlElement) -> None:
    """What an accordion or a tab shows at a click is part of the page."""
    targets = tree.xpath("//@aria-controls | //@data-bs-target | //@data-target")
    ids = {each.lstrip("#") for text in targets for each in text.split()}
    panels = [each for each in tree.xpath("//*[@id]") if each.get("id") in ids]
    panels += tree.xpath("//*[@role='tabpanel' or @hidden='until-found']")
    labels = tree.xpath("//*[@aria-controls and @aria-expanded]")
    folded = [each for each in tree.iter("div", "dd", "p", "section") if _is_folded(each)]
    for each in (*panels, *folded):
        for name in ("hidden", "aria-hidden", "style", "class"):
            each.attrib.pop(name, None)
    for each in (*labels, *(each.getprevious() for each in folded)):
        if not each.xpath(f"ancestor-or-self::*[{HEADINGS} or self::dt] | .//*[{HEADINGS}]"):
            each.tag = "summary"


def _is_folded(box: HtmlElement) -> bool:
    """An accordion that is written by hand has only a label, and after it the box."""
    label, own = box.getprevious(), box.get("class")
    if label is None or (own is not None and label.get("class") == own):
        return False
    if not (label.tag in ("button", "dt", "h2", "h3", "h4", "h5") or _is(label, LABEL)):
        return False
    asks = label.tag == "button" and label.text_content().rstrip().endswith(("?", "？"))
    is_named = _is(label, FOLDING) or (_is(box.getparent(), FOLDING) and len(box.getparent()) == 2)
    return (asks or is_named) and 0 < _length(label) < LONGEST_LABEL


def _join_figures(tree: HtmlElement) -> None:
    """Cents are often set apart from their price, and a counter stands at 0 until it runs."""
    for each in [*tree.iter("span", "div")]:
        text = (each.text or "").strip() if len(each) == 0 else ""
        if text == "0":
            each.text = next((e for e in map(each.get, COUNTS) if e and e.isdecimal()), text)
        elif re.fullmatch(r"\d\d", text) and _is(each, CENTS):
            parent = each.getparent()
            whole = parent if len(parent) == 1 and _length(parent) == len(text) else each
            if _text_before(whole)[-1:].isdecimal():
                whole.clear(keep_tail=True)
                whole.tag, whole.text = "span", f".{text} "


def _text_before(element: HtmlElement) -> str:
    """It closes the gap, which in the source is often a line break."""
    if (previous := element.getprevious()) is None:
        return str(element.getparent().text or "").rstrip()
    previous.tail = (previous.tail or "").rstrip()
    return str(previous.tail or previous.text_content().rstrip())


def _unwrap_layout_tables(tree: HtmlElement) -> None:
    for table in [*tree.iter("table")]:
        parts = [*_own_parts(table)]
        cells = [each for each in parts if each.tag == "td"]
        holds_a_page = table.xpath(f".//*[self::table or self::pre or {HEADINGS}]") or any(
            each.xpath("count(.//a) > 2 and count(.//br) > 2") for each in cells
        )
        names_columns = any(each.tag == "th" for each in parts)
        if table.get("role") == "presentation" or (holds_a_page and not names_columns):
            for each in (table, *parts):
                each.tag = "div"


def _own_parts(table: HtmlElement) -> Iterator[HtmlElement]:
    for each in table.iterchildren("thead", "tbody", "tfoot", "tr", "td", "th"):
        yield each
        if each.tag not in ("td", "th"):
            yield from _own_parts(each)


def _part_paragraphs(tree: HtmlElement) -> None:
    for each in [*tree.iter("br")]:
        following = each.getnext()
        is_double = (
            following is not None and following.tag == "br" and not (each.tail or "").strip()
        )
        if is_double and not each.xpath("ancestor::td | ancestor::li"):
            each.tag = "hr"


def _is(element: HtmlElement, pattern: re.Pattern[str]) -> bool:
    names = f"{element.get('class', '')} {element.get('id', '')}".lower().split()
    return any(pattern.fullmatch(each[:80]) for each in names)


def _length(element: HtmlElement) -> int:
    return len("".join(element.text_content().split()))
