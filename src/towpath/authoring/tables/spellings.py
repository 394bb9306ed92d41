"""Which cells of a table mean the same, in the author's languages."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from towpath.core.model.text import fold
from towpath.locales import Locale, scope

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


def words(name: str) -> frozenset[str]:
    return _words(scope.of_the_author(), name)


def pairs() -> tuple[tuple[str, str], ...]:
    return _pairs(scope.of_the_author())


def sides() -> dict[str, str]:
    """Whether a spelling is a yes or a no."""
    return _sides(pairs())


@cache
def _words(own: tuple[Locale, ...], name: str) -> frozenset[str]:
    return frozenset(key(word) for each in own for word in each.read("tables")[name])


@cache
def _pairs(own: tuple[Locale, ...]) -> tuple[tuple[str, str], ...]:
    return tuple((key(yes), key(no)) for each in own for yes, no in each.read("tables")["polar"])


@cache
def _sides(polar: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {word: side for pair in polar for word, side in zip(pair, (YES, NO), strict=True)}
