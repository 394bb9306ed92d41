"""Units of measure, and what each language calls them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from babel.units import format_unit

from towpath.core.model.text import fold
from towpath.locales import Locale, scope

CLDR = {
    "mass": ("milligram", "gram", "kilogram", "ounce", "pound", "stone"),
    "length": ("millimeter", "centimeter", "meter", "kilometer", "inch", "foot", "yard", "mile"),
    "area": ("square-meter", "square-foot", "square-kilometer", "hectare", "acre"),
    "volume": ("milliliter", "liter", "cubic-meter", "pint", "gallon"),
    "duration": ("second", "minute", "hour", "day", "week", "month", "year"),
    "digital": ("kilobyte", "megabyte", "gigabyte", "terabyte"),
    "temperature": ("celsius", "fahrenheit"),
}
"""Babel knows their names. The `measure` table in a language's grammar.yaml adds more, or overrules
them. It takes away a word that it gives no value."""


@cache
def names(locale: Locale) -> Mapping[str, tuple[str, ...]]:
    """The units that a folded word may mean. "m" is a meter, or else a minute or a month."""
    meant: dict[str, dict[str, None]] = defaultdict(dict)
    own = locale.read("grammar")["tables"]["measure"]
    for word, unit in (*_from_babel(locale.language), *own.items()):
        if unit and own.get(word, unit) == unit:
            meant[word][unit] = None
    return locale.spellings({word: tuple(units) for word, units in meant.items() if word})


def named(written: str) -> str | None:
    """The unit that an author means, in any language."""
    word = {written.strip(): None}
    known = (names(e).get(each) for e in scope.of_the_author() for each in e.spellings(word))
    return next((units[0] for units in known if units), None)


def _from_babel(language: str) -> Iterator[tuple[str, str]]:
    for length in ("long", "short", "narrow"):
        for kind, units in CLDR.items():
            for unit in units:
                for count in (1, 2):
                    shown = format_unit(count, f"{kind}-{unit}", length, locale=language)
                    yield fold(re.sub(r"^\d\s*", "", shown)), unit
