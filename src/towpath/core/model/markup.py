"""The two ways in which text becomes HTML. Only an author's text is ever read as Markdown."""

import html
import re

from markdown_it import MarkdownIt

# Without images, text that an action echoes cannot make the visitor's browser fetch anything.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def markdown(text: str) -> str:
    return str(_MARKDOWN.render(text)).strip()


def unmarked(text: str) -> str:
    """Markdown as plain text. Its lines and lists stay, and a link is followed by its address."""
    return "\n".join(_unmarked(re.sub("^#+ ", "", line)) for line in text.splitlines())


def _unmarked(line: str) -> str:
    words, address = [""], ""
    for token in _MARKDOWN.parseInline(line)[0].children or ():
        address = str(token.attrs.get("href", address))
        is_named = token.type == "link_close" and not address.endswith(words[-1] or " ")
        words.append(f" ({address})" if is_named else token.content)
    return "".join(words)


def plain(text: str) -> str:
    paragraphs = filter(None, re.split(r"\n{2,}", html.escape(text.strip(), quote=False)))
    return "".join("<p>" + paragraph.replace("\n", "<br>") + "</p>" for paragraph in paragraphs)
