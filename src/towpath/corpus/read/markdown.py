"""Markdown as people keep it for a site or a vault, with each tool's additions to it."""

import re
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from towpath.core.model.text import HAN
from towpath.corpus.read import front_matter, html, strip_templates
from towpath.corpus.read.notes import Note, Unreadable

DEEPEST = 40
MOST_TOKENS = 300_000
LONGEST_UNMARKED_QUOTE = 20
PIECE = re.compile(r".{1,4000}(?:\s|\Z)|.{1,4000}", re.DOTALL)
"""The parser's time grows with the square of a paragraph's length, so it gets one in pieces."""


def _guard(state: StateBlock, line: int, end: int, looks_ahead: bool) -> bool:
    """The parser pads short table rows, and from each quote looks through every unmarked line."""
    if len(state.tokens) > MOST_TOKENS:
        raise Unreadable("it has too many paragraphs, items or cells. Split it into several notes")
    in_a_quote = looks_ahead and state.parentType == "blockquote"
    return in_a_quote and line - state.line > LONGEST_UNMARKED_QUOTE


# Indented text is far more often a tab, an admonition or HTML than it is code.
_BLOCKS = MarkdownIt("commonmark", {"maxNesting": DEEPEST + 2}).enable("table")
_BLOCKS.disable(["code", "inline"])
_BLOCKS.block.ruler.before("table", "guard", _guard, {"alt": ["blockquote"]})
_INLINE = MarkdownIt("commonmark", {"maxNesting": 4})

DRAWN = ("mermaid", "dataview", "dataviewjs", "query", "tasks", "mdx-code-block", "compressed-json")
"""A fence in one of these languages is run or drawn, and its reader never sees the source."""
WIKI_LINK = re.compile(
    r"(!?)\[\[([^\[\]|#\\\n]*+)(?:#([^\[\]|\\\n]*+))?(?:\\?\|([^\[\]\n]*+))?\]\](?!\()"
)
FOOTNOTE = re.compile(r"^\[\^([\w-]++)\]: *+(.*)", re.MULTILINE)
LONGEST_FOOTNOTE = 200
BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
ADDITIONS = {
    # MDX
    r'<Tab(?:Item)? [^<>]*?(?:label|title)="([^"<>]*+)"[^<>]*+>': r"\n\n**\1**\n\n",
    r"^import (?:(?:[\w*, ]|\{[^{}]*+\}){1,200} from )?['\"][^\n]*": "",
    r"^export (?:const|default|function) [^\n]*+(?:\n[^\n]++)*+": "",
    rf'</?[A-Z][a-z][\w.]*+(?=[\s/>])(?:[^<>{{}}"]|"[^"<]*+"|{BRACES})*+>': "",
    r"^[ \t]*+:{3,}+[ \t]*+[\w-]*+\[?([^\n\]{]*+)[^\n]*": r"\n\1\n",
    # MkDocs and kramdown
    r'^[ \t]*+(?:(?:!!!|\?\?\?\+?) [\w -]++|=== (?="))(?:"([^\n]*)")?[ \t]*+$': r"\n\1\n",
    r"^[*-] [^\n]*+\n\{:toc\}|^\[TOC\]$|^\[\[_?(?:toc|TOC)_?\]\]$": "",
    r"^--8<--.*|^\*\[[^\]\n]++\]:.*": "",
    r"\{(?::| ?[#.][A-Za-z]| ?(?:width|target|align)=)[^{}\n]*+\}": "",
    r":(?:material|octicons|fontawesome)-[\w-]++:": "",
    # Obsidian and GitHub
    r"(?<=>) ?\[![\w-]++\][+-]?([^\n]*+)": r"\1\n>",
    r"~~(?:[^~\n]|\n(?!\s*\n))++~~| \^[A-Za-z\d-]{4,}+$|^\^[A-Za-z\d-]++$": "",
    r"(?<=[-*+.] )\[ \] ": html.UNTICKED,
    r"(?<=[-*+.] )\[[xX]\] ": html.TICKED,
    r"(?<![=\w])==(?=\S)([^=\n]++)==(?!=)": r"\1",
    r"\[\^[\w-]++\]": "",
}
WRAPPED_HAN = re.compile(rf"(?<=[{HAN}，。；：、！？])\n(?=[{HAN}])(?![问答][:：])")
BOLD_BEFORE_HAN = re.compile(r"\*\*([^*`\n]{1,200}[？：。！）])\*\*")
"""CommonMark ends no bold between a mark and a letter, and Chinese puts no space there."""
IN_HTML = re.compile(r"\[([^\[\]]*+)\]\([^()\s]*+\)|\*\*")
"""A site's generator may read Markdown inside HTML, where CommonMark does not."""


def read(source: str) -> Note:
    note, body, values = front_matter.split(source)
    links: list[str] = []

    def tidy(text: str) -> str:
        text = _with_footnotes_in_place(text)
        for pattern, replacement in ADDITIONS.items():
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        links.extend(e[2].strip() for e in WIKI_LINK.finditer(text) if e[2].strip() and not e[1])
        return WIKI_LINK.sub(_linked, text)

    text, withheld = strip_templates.plain(body, values, tidy)
    page = html.read(f"<article>{_rendered(text)}")
    return note.but(blocks=page.blocks, links=tuple(links), withheld=(*withheld, *page.withheld))


def _with_footnotes_in_place(text: str) -> str:
    """A footnote often limits its sentence. A long one stays at the foot."""
    notes = {name: own for name, own in FOOTNOTE.findall(text) if len(own) <= LONGEST_FOOTNOTE}
    placed = set()

    def place(mark: re.Match[str]) -> str:
        placed.add(mark[1])
        return f" ({notes[mark[1]]})" if mark[1] in notes else ""

    text = re.sub(r"\[\^([\w-]++)\](?!:)", place, text)
    return FOOTNOTE.sub(lambda e: "" if e[1] in placed and e[1] in notes else f"\n{e[2]}", text)


def _rendered(text: str) -> str:
    definitions: dict[str, Any] = {}
    parts = []
    for token in _BLOCKS.parse(text, definitions):
        if token.level > DEEPEST:
            # The parser would silently drop the rest.
            raise Unreadable("its lists or quotes are nested too deeply")
        if token.type == "inline":
            joined = WRAPPED_HAN.sub("", token.content)
            pieces = PIECE.findall(BOLD_BEFORE_HAN.sub(r"<b>\1</b>", joined))
            parts += [_INLINE.renderInline(piece, definitions) for piece in pieces]
        elif token.type == "html_block":
            is_code = "<pre" in token.content
            parts.append(token.content if is_code else IN_HTML.sub(r"\1", token.content))
        elif token.type == "fence":
            parts.append(f"<pre>{escape(token.content)}</pre>" * (token.info.strip() not in DRAWN))
        else:
            start = f" start={token.attrs['start']}" if "start" in token.attrs else ""
            parts.append(f"<{'/' * (token.nesting < 0)}{token.tag}{start}>")
    return "".join(parts)


def _linked(link: re.Match[str]) -> str:
    """An embedded note is left out, since it may be outside the reader's grant."""
    embedded, note, heading, shown = link.groups("")
    name = note.rpartition("/")[2].removesuffix(".md")
    spoken = name if re.search(r"[ \d]", name) else name.replace("-", " ")
    return "" if embedded else shown or spoken or heading
