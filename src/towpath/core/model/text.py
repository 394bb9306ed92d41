"""Text in several languages, and the one way in which typed text is compared."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, TypeAlias

Text: TypeAlias = Mapping[str, str]
"""A wording for each language. The key "" serves every language."""

Script: TypeAlias = Literal["alphabet", "han"]
"""All that is not written in Han characters is read alike, as words of letters."""

HAN = "\u3400-\u9fff"
LETTER = "a-z0-9\u00df-\u024f\u0386-\u052f\u05d0-\u05ea\u0620-\u0669\u066e-\u06d3\u0900-\u0963"
"""Latin, Greek, Cyrillic, Hebrew, Arabic and Devanagari."""
CAPITAL = "A-Z\u00c0-\u00d6\u00d8-\u00de\u0152"
# `\b` is no use in mixed text, since it sees no edge between "BTC" and "怎么看".
WORD_START = f"(?<![{LETTER}])"
WORD_END = f"(?![{LETTER}])"

_HAN = re.compile(f"[{HAN}]")
_LOOKALIKES = dict(zip("‘’“”–—−\t\r\u200b", "''\"\"---   ", strict=True))


def pick(text: Text, language: str) -> str:
    return text.get(language) or text.get("") or next(iter(text.values()), "")


def fold(text: str) -> str:
    """Lower case and half width. The length never changes, so a span holds in both forms."""
    return "".join(map(_fold_character, text))


@cache
def _fold_character(character: str) -> str:
    folded = _LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character).lower()
    return folded if len(folded) == 1 else character


def script_of(text: str) -> Script:
    """Latin names and codes turn up in every script, so Han outweighs them."""
    return "han" if _HAN.search(text) else "alphabet"


def phrase_pattern(phrase: str) -> str:
    """Matches the phrase in folded text as whole words, however they are spaced or hyphenated."""
    parts = re.findall(rf"[{HAN}]|[^\s_\-{HAN}]+", fold(phrase))
    if not parts:
        return "(?!)"
    start = WORD_START if re.match(f"[{LETTER}]", parts[0]) else ""
    end = WORD_END if re.match(f"[{LETTER}]", parts[-1][-1]) else ""
    return start + r"[\s_\-]{0,3}".join(map(re.escape, parts)) + end


def spell_out(name: str) -> str:
    """`party_size` and `PartySize` as words. An acronym or a ticker keeps its capitals."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name).replace("_", " ").split()
    return " ".join(word.lower() if word.istitle() and len(words) > 1 else word for word in words)


def capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_each_text(data: Any, change: Callable[[str], str]) -> Any:
    """Text, or lists and dicts of it at any depth. Keys stay as they are."""
    if isinstance(data, dict):
        return {key: with_each_text(each, change) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [with_each_text(each, change) for each in data]
    return change(data) if isinstance(data, str) else data
