"""The two ways in which text becomes HTML. Only an author's text is ever read as Markdown."""

import html
import re

from markdown_it import MarkdownIt

# Without images, text that an action echoes cannot make the visitor's browser fetch anything.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def markdown(text: str) -> str:
    return str(_MARKDOWN.render(text)).strip()


def plain(text: str) -> str:
    paragraphs = filter(None, re.split(r"\n{2,}", html.escape(text.strip(), quote=False)))
    return "".join("<p>" + paragraph.replace("\n", "<br>") + "</p>" for paragraph in paragraphs)
