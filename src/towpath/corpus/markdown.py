"""Markdown as people keep it for a site or a vault: front matter, wiki links and template tags."""

import re
import tomllib
from typing import Any

from markdown_it import MarkdownIt
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from towpath.core.text import HAN
from towpath.corpus import html
from towpath.corpus.notes import Note, Unreadable

LONGEST_FRONT_MATTER = 20_000

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE
)
COMMENTS = (
    (r"\{%-?\s*comment\s*-?%\}", r"\{%-?\s*endcomment\s*-?%\}"),
    (r"\{# ", r"#\}"),
    (r"%%", r"%%"),
)
TAG = re.compile(r"\{%(?:[^%{]|%(?!\})|\{(?!%)){0,2000}%\}|\{\{[^{}]{0,2000}\}\}")
NAMING_TAG = re.compile(
    r"""\{%-?\s*(?!include|page|link|image|if|extends)\w+\s+["']([^"'/]+)["']\s*-?%\}"""
)
WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|#\n]*)(?:#([^\[\]|\n]*))?(?:\|([^\[\]\n]*))?\]\]")
DECORATION = re.compile(
    r"\{[:#][^{}\n]{0,200}\}|\[![A-Za-z]+\][+-]?|~~[^~\n]+~~|^:::.*$", re.MULTILINE
)
WRAPPED_HAN = re.compile(rf"(?<=[{HAN}，。；：、])\n(?=[{HAN}])")


def read(source: str) -> Note:
    front = FRONT_MATTER.match(source)
    keys = _keys(*front.groups()) if front else {}
    body = source[front.end() :] if front else source
    for opening, closing in COMMENTS:
        body = _without(body, opening, closing)
    links = tuple(link[2].strip() for link in WIKI_LINK.finditer(body) if link[2] and not link[1])
    body = TAG.sub(_untagged, WIKI_LINK.sub(_linked, body))
    note = html.read(_MARKDOWN.render(WRAPPED_HAN.sub("", DECORATION.sub("", body))))
    names = (name for key in ("keywords", "tags", "aliases") for name in _listed(keys.get(key)))
    return note.but(
        title=" ".join(_listed(keys.get("title"), "\n")),
        names=tuple(names),
        links=links,
        draft=_says(keys.get("draft"), "true", "yes", "on", "1")
        or any(_says(keys.get(key), "false", "no", "off", "0") for key in ("published", "publish")),
    )


def _keys(fence: str, text: str) -> dict[str, Any]:
    """Front matter that cannot be read may say `draft`, so its note is not shown."""
    if len(text) > LONGEST_FRONT_MATTER:
        raise Unreadable(f"its front matter is over {LONGEST_FRONT_MATTER:,} characters")
    try:
        keys = tomllib.loads(text) if fence == "+++" else YAML(typ="base").load(text)
    except (YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        place = f" on line {mark.line + 2}" if mark else ""
        raise Unreadable(f"its front matter has a mistake{place}: {cause}") from None
    return {str(key).lower(): each for key, each in keys.items()} if isinstance(keys, dict) else {}


def _listed(value: Any, separators: str = ",，") -> list[str]:
    parts = value if isinstance(value, list) else [value]
    texts = (part for part in parts if isinstance(part, str))
    return [each.strip() for text in texts for each in re.split(f"[{separators}]", text) if each]


def _says(value: Any, *words: str) -> bool:
    return isinstance(value, str | int) and str(value).strip().lower() in words


def _without(body: str, opening: str, closing: str) -> str:
    """A comment that is never closed hides the rest, as it does in the owner's editor."""
    return re.sub(rf"{opening}.*?(?:{closing}|\Z)", "", body, flags=re.DOTALL)


def _linked(link: re.Match[str]) -> str:
    """An embedded note is left out, since it may be outside the reader's grant."""
    embedded, note, heading, shown = link.groups("")
    name = note.rpartition("/")[2].removesuffix(".md")
    return "" if embedded else shown or (name if " " in name else name.replace("-", " ")) or heading


def _untagged(tag: re.Match[str]) -> str:
    """A tag such as `{% channel "help" %}` stands for its one word."""
    named = NAMING_TAG.fullmatch(tag[0])
    in_a_line = tag.start() and tag.string[tag.start() - 1] != "\n"
    return named[1] if named and in_a_line else ""
