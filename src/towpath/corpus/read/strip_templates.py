"""Takes out what is written for a site's generator or an editor, and leaves code as it is.

Every pattern either runs to the end of the text or gives up at its own next opening, since one
that searches on from each of many openings takes quadratic time.
"""

import re
from collections.abc import Callable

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
    r"%%.*?%%|(?<!\S)%%.*",
)
"""One that is never closed hides the rest, as it does in the owner's editor."""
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
TITLE_TAG = re.compile(r"\{\{-?\s*(?:page\.|\.)?title\s*-?\}\}", re.IGNORECASE)


def plain(source: str, title: str, tidy: Callable[[str], str] = str) -> str:
    """`tidy` sees the text with no comments, and with a stand-in for each piece of code."""
    code: list[str] = []

    def set_aside(part: re.Match[str]) -> str:
        if part["comment"]:
            return ""
        if part.groupdict().get("unclosed") is not None:
            # It may end with its list or quote, and what follows would then show its comments.
            return UNFENCED_PARTS.sub(set_aside, part[0])
        listing = part["listing"]
        code.append(RAW.sub("", f"\n~~~~\n{listing}\n~~~~\n" if listing else part[0]))
        return f"\0{len(code) - 1}\0"

    text = tidy(TAG.sub(lambda tag: _untagged(tag, title), PARTS.sub(set_aside, source)))
    return re.sub(r"\0(\d+)\0", lambda number: code[int(number[1])], text)


def _untagged(tag: re.Match[str], title: str) -> str:
    """In a line, a tag such as `{% channel "help" %}` stands for its last words."""
    before = tag.string[max(tag.start() - 3, 0) : tag.start()]
    if before == "]: ":
        # A link's definition with no address would be shown as text.
        return "#"
    if TITLE_TAG.fullmatch(tag[0]):
        return title[:200]
    named = NAMING_TAG.fullmatch(tag[0])
    alone = before[-1:] in ("", "\n") and tag.string[tag.end() : tag.end() + 1] in ("", "\n")
    return named[1] if named and not alone else ""
