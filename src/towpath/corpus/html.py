"""HTML as blocks of text. Markdown comes this way too, since notes mix the two."""

from html.parser import HTMLParser

from towpath.corpus.notes import Block, Kind, Note

KINDS: dict[str, Kind] = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "summary"), "heading"),
    **dict.fromkeys(("li", "dd"), "item"),
    "tr": "row",
    "pre": "code",
}
BREAKS = {*KINDS, "p", "div", "section", "article", "main", "blockquote", "ul", "ol", "dt", "hr"}
UNSEEN = {"script", "style", "template", "noscript", "svg", "nav", "footer", "select", "button"}
VOID = {"br", "hr", "img", "input", "link", "meta", "source", "wbr", "area", "col", "embed"}
CELLS = ("td", "th")


def read(source: str) -> Note:
    parser = _Blocks()
    parser.feed(source)
    parser.close()
    parser.flush()
    return Note(title=" ".join(parser.title.split()), blocks=tuple(parser.blocks))


class _Blocks(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.blocks: list[Block] = []
        self._text: list[str] = []
        self._tag = self._kept = ""
        self._unseen: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._tag = tag
        if self._unseen:
            self._unseen += [tag] if tag == self._unseen[0] else []
        elif tag not in VOID and (tag in UNSEEN or "hidden" in dict(attrs)):
            self._unseen = [tag]
        elif tag in CELLS and "".join(self._text).strip():
            self._text.append(" | ")
        elif tag == "br" or (self._kept == "tr" and tag in BREAKS and tag != "tr"):
            self._text.append(" ")
        elif tag in BREAKS:
            self.flush()
            self._kept = tag if tag in KINDS else self._kept

    def handle_endtag(self, tag: str) -> None:
        self._tag = ""
        if self._unseen:
            self._unseen = self._unseen[:-1] if tag == self._unseen[0] else self._unseen
        elif tag in BREAKS and self._kept in (tag, "", "li", "dd"):
            self.flush()
            self._kept = "" if tag in (self._kept, "ul", "ol") else self._kept

    def handle_data(self, data: str) -> None:
        if self._tag == "title" and not self._unseen:
            self.title += data
        elif not self._unseen:
            self._text.append(data)

    def flush(self) -> None:
        kind, text = KINDS.get(self._kept, "paragraph"), "".join(self._text)
        self._text = []
        if text := text.strip("\n") if kind == "code" and text.strip() else " ".join(text.split()):
            level = int(self._kept[1]) if self._kept[1:].isdigit() else 6 * (kind == "heading")
            self.blocks.append(Block(kind=kind, text=text, level=level))
