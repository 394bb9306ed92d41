"""The word lists of the languages in scope, as patterns. See `locales/scope.py`."""

import re
from collections.abc import Iterable

from towpath.core.model import text as core_text
from towpath.core.model.text import HAN, LETTER, WORD_END, WORD_START
from towpath.locales import Locale, scope

TOKEN = re.compile(rf"[{HAN}]|\d+(?:\.\d+)?|[^\W\d_{HAN}]+(?:'[a-z]{{1,2}}(?![a-z]))?|\S")
WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:'[a-z]+)?")

# An edge only matters between two letters, so "$5" and "👍" need none.
_START = f"(?:{WORD_START}|(?![{LETTER}]))"
_END = f"(?:{WORD_END}|{WORD_START})"


@scope.cache()
def _variants() -> dict[int, int]:
    pairs = "".join(each.read("words").get("variants", "") for each in scope.applying())
    return str.maketrans(pairs[::2], pairs[1::2])


def fold(text: str) -> str:
    """The scope's fold, with traditional characters simplified. It too keeps the length."""
    return scope.fold(text).translate(_variants())


@scope.cache(4096)
def phrase(text: str) -> str:
    return core_text.phrase_pattern(fold(text))


def either(patterns: Iterable[str]) -> str:
    return "(?:" + ("|".join(patterns) or "(?!)") + ")"


def bounded(pattern: str, locale: Locale) -> str:
    """As whole words, in a language that puts spaces between them."""
    return whole_words(pattern) if locale.profile.spaced else f"(?:{pattern})"


def whole_words(pattern: str) -> str:
    return f"{_START}(?:{pattern}){_END}"


def is_spaced(text: str) -> bool:
    """Whether its language puts spaces between words. If not, a token is one character."""
    return scope.profile_of(text).spaced


@scope.cache()
def source(*names: str) -> str:
    return either(
        bounded("|".join(lines), locale)
        for name in names
        for locale in scope.applying()
        if (lines := locale.read("words")["lists"][name])
    )


@scope.cache()
def words(*names: str) -> re.Pattern[str]:
    """Matches a word of any of these lists. Where two match at one place, the earlier list wins."""
    return re.compile(source(*names))


def has(text: str, *names: str) -> bool:
    return words(*names).search(text) is not None


def blank(text: str, pattern: re.Pattern[str]) -> str:
    return pattern.sub(lambda match: " " * len(match[0]), text)


def blank_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def only(text: str, *names: str) -> bool:
    """Whether the text has no word outside these lists."""
    return WORD.search(blank(text, words(*names))) is None


def content(text: str) -> list[str]:
    """The words that carry meaning of their own."""
    return WORD.findall(blank(text, words("filler")))


def is_just(text: str, *names: str) -> bool:
    """Whether the text says this, and nothing more of substance."""
    return has(text, *names) and not content(blank(text, words(*names)))
