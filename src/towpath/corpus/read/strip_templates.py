"""Takes out what is written for a site's generator or an editor, and leaves code as it is.

Every pattern either runs to the end of the text or gives up at its own next opening, since one
that searches on from each of many openings takes quadratic time.
"""

import re
from collections.abc import Callable, Mapping
from html import escape

from towpath.corpus.read.notes import HOLE

COMMENTS = (
    r"<!--(?:-?>|.*?(?:-->|\Z))",
    r"\{%-?\s*+comment\b.*?(?:\{%-?\s*+endcomment\s*+-?%\}|\Z)",
    r"\{\{[<%]\s*+comment\b.*?(?:/comment\s*+[>%]\}\}|\Z)",
    r"\{::comment\}.*?(?:\{:/(?:comment)?\}|\Z)",
    r"\{%-?\s*+#.*?(?:%\}|\Z)",
    r"\{\{?-?\s*+/\*.*?(?:\*/\s*+-?\}\}?|\Z)",
    r"\{\{!--.*?(?:--\}\}|\Z)",
    # Not `{#anchor}`, which follows a heading.
    r"\{#(?![^\s#{}][^#{}\n]*+\}).*?(?:#\}|\Z)",
    r"^[ \t]*+\[(?://|comment)\]: *+(?:#|<>)[^\n]*",
    # After a figure, it is a per cent sign that was escaped.
    r"(?<!\d)(?<!\d )%%.*?%%|(?<!\S)(?<!\d )%%.*",
)
"""One that is never closed hides the rest, as it does in the owner's editor."""
CLOSED = re.compile(r"(?:-->|[%#/}>-]\}|\}|..%%|^\s*\[.*)\Z", re.DOTALL)
FENCE = (
    r"^[ \t>]*+(?:(?:[-*+]|\d++\.) ++)?(?P<fence>`{3,}+(?![^\n`]*+`)|~{3,}+)"
    r".*?(?:^[ \t>]*+(?P=fence)[`~]*+[ \t]*+$|(?P<unclosed>\Z))"
)
CODE = (
    r"(?<![`\\])(?P<ticks>`{1,3})(?!`)"
    r"(?:[^\n]|\n(?![ \t]*+(?:[-*+#>|<%{\n]|\d++[.)])))+?(?<!`)(?P=ticks)(?!`)",
    r"<(?P<element>pre|code|script|style)\b(?:(?!<(?P=element)\b).)*?</(?P=element)>",
    r"\{%-?\s*+raw\s*+-?%\}.*?(?:\{%-?\s*+endraw\s*+-?%\}|\Z)",
    r"\{(?:%-?|\{<)\s*+highlight\b[^\n{}]*+\}++(?P<listing>.*?)"
    r"(?:\{(?:%-?\s*+end|\{<\s*+/\s*+)highlight[^\n{}]*+\}++|\Z)",
)
PARTS, UNFENCED_PARTS = (
    re.compile("|".join((*fence, *CODE, f"(?P<comment>{'|'.join(COMMENTS)})")), re.S | re.M)
    for fence in ([FENCE], [])
)
RAW = re.compile(r"\{%-?\s*+(?:end)?raw\s*+-?%\}")
TAG = re.compile(r"\{%(?:[^%{]|%(?!\})|\{(?!%))*+%\}|\{\{\{?[^{}]{0,2000}+\}\}\}?")
NAMING_TAG = re.compile(
    r"""\{%-?\s*+(?!include|render|page|link|image|if|elsif|unless|when|extends)\w++\s++"""
    r"""(?:"[^"]*+",?\s++)?["']([^"'/]+)["']\s*-?%\}"""
)
VARIABLE = re.compile(r"\{\{\{?-?\s*+(?![<%#/!>])(?P<name>[^{}]*?)\s*+-?\}\}\}?|\{\{< *param .*")
OWN_KEY = re.compile(r"(?:page\.|\.params\.|\.|\$?frontmatter\.)?([\w-]+)", re.IGNORECASE)
BEGINS = re.compile(
    r"\{%-?\s*+(?:if|unless|case|capture)\b|\{\{-?\s*+(?:if |with |range |#(?:if|unless) )"
)
ENDS = re.compile(r"\{%-?\s*+end(?:if|unless|case|capture)\b|\{\{-?\s*+(?:end\b|/if|/unless)")


def plain(
    source: str, values: Mapping[str, str], tidy: Callable[[str], str] = str
) -> tuple[str, list[str]]:
    """The text, and what was withheld from it.

    `tidy` sees the text with no comments, and with a stand-in for each piece of code.
    """
    code: list[str] = []
    withheld: list[str] = []

    def set_aside(part: re.Match[str]) -> str:
        if part["comment"]:
            if part.end() == len(part.string) and not CLOSED.search(part[0][-300:]):
                withheld.append("all that follows a comment that is never closed")
            return ""
        if part.groupdict().get("unclosed") is not None:
            # It may end with its list or quote, and what follows would then show its comments.
            return UNFENCED_PARTS.sub(set_aside, part[0])
        listing = part["listing"]
        code.append(RAW.sub("", f"\n~~~~\n{listing}\n~~~~\n" if listing else part[0]))
        return f"\0{len(code) - 1}\0"

    whole = PARTS.sub(set_aside, source)
    if (certain := _without_conditions(whole)) != whole:
        withheld.append("the text inside a template's if")
    text = tidy(TAG.sub(lambda tag: _untagged(tag, values), certain))
    return re.sub(r"\0(\d+)\0", lambda number: code[int(number[1])], text), withheld


def _without_conditions(text: str) -> str:
    """Which branch the site shows is not known here, so none is kept."""
    kept, start, depth = [], 0, 0
    for tag in TAG.finditer(text):
        if BEGINS.match(tag[0]):
            if not depth:
                # On lines of its own, it leaves no hole in a sentence.
                before = text[start : tag.start()]
                kept.append(before + HOLE * bool(before.rpartition("\n")[2].strip()))
            depth += 1
        elif depth and ENDS.match(tag[0]):
            depth, start = depth - 1, tag.end()
            kept.append(HOLE * (not depth and bool(re.match(r" *\S", text[start : start + 9]))))
    return "".join([*kept, "" if depth else text[start:]])


def _untagged(tag: re.Match[str], values: Mapping[str, str]) -> str:
    """In a line, a tag such as `{% channel "help" %}` stands for its last words."""
    before = tag.string[max(tag.start() - 3, 0) : tag.start()]
    if before == "]: ":
        # A link's definition with no address would be shown as text.
        return "#"
    alone = before[-1:] in ("", "\n") and tag.string[tag.end() : tag.end() + 1] in ("", "\n")
    if variable := VARIABLE.fullmatch(tag[0]):
        own = OWN_KEY.fullmatch(variable["name"] or "")
        value = values.get(re.sub(r"[\W_]", "", own[1].lower())) if own else None
        return escape(value[:200]) if value else HOLE * (not alone)
    named = NAMING_TAG.fullmatch(tag[0])
    return named[1] if named and not alone else ""
