"""Which cells of a table mean the same, in any of Towpath's languages."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from towpath import locales
from towpath.core.model.text import fold

YES, NO = "yes", "no"


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def key(cell: str) -> str:
    """The same for spellings that differ only by case, width, spacing or a last full stop."""
    plain = cell.lower() if cell.isascii() else fold(unicodedata.normalize("NFC", cell))
    plain = plain.strip()
    if plain.endswith((".", "。")) and plain[-2:-1].isalpha():
        plain = plain[:-1]
    words = plain.split()
    # Between digits a space counts: 1 1/2 is not 11/2.
    return words[0] if len(words) == 1 else re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def commonest(spellings: Mapping[str, int]) -> str:
    return max(spellings, key=spellings.__getitem__)


@cache
def words(name: str) -> frozenset[str]:
    lists = (locales.read(language, "tables")[name] for language in locales.LANGUAGES)
    return frozenset(key(word) for each in lists for word in each)


@cache
def pairs() -> tuple[tuple[str, str], ...]:
    lists = (locales.read(language, "tables")["polar"] for language in locales.LANGUAGES)
    return tuple((key(yes), key(no)) for each in lists for yes, no in each)


@cache
def sides() -> dict[str, str]:
    """Whether a spelling is a yes or a no."""
    return {word: side for pair in pairs() for word, side in zip(pair, (YES, NO), strict=True)}
