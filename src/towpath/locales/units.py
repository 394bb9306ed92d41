"""Units of measure, and what each language calls them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from babel.units import format_unit

from towpath import locales
from towpath.core.model.text import fold

CLDR = {
    "mass": ("milligram", "gram", "kilogram", "ounce", "pound", "stone"),
    "length": ("millimeter", "centimeter", "meter", "kilometer", "inch", "foot", "yard", "mile"),
    "area": ("square-meter", "square-foot", "square-kilometer", "hectare", "acre"),
    "volume": ("milliliter", "liter", "cubic-meter", "pint", "gallon"),
    "duration": ("second", "minute", "hour", "day", "week", "month", "year"),
    "digital": ("kilobyte", "megabyte", "gigabyte", "terabyte"),
    "temperature": ("celsius", "fahrenheit"),
}
"""Babel knows their names. The `measure` table in a language's grammar.yaml adds more."""


@cache
def names(language: str) -> Mapping[str, tuple[str, ...]]:
    """The units that a folded word may mean. "m" is a meter, or else a minute or a month."""
    meant: dict[str, dict[str, None]] = defaultdict(dict)
    for word, unit in (*_from_babel(language), *_own(language)):
        meant[word][unit] = None
    return {word: tuple(units) for word, units in meant.items() if word}


def named(written: str) -> str | None:
    """The unit that an author means, in any language."""
    known = (names(each).get(fold(written).strip()) for each in locales.LANGUAGES)
    return next((units[0] for units in known if units), None)


def _from_babel(language: str) -> Iterator[tuple[str, str]]:
    for length in ("long", "short", "narrow"):
        for kind, units in CLDR.items():
            for unit in units:
                for count in (1, 2):
                    shown = format_unit(count, f"{kind}-{unit}", length, locale=language)
                    yield fold(re.sub(r"^\d\s*", "", shown)), unit


def _own(language: str) -> Iterator[tuple[str, str]]:
    yield from locales.read(language, "grammar")["tables"]["measure"].items()
