"""What a language calls months, places and currencies, and how it writes figures, from Babel."""

from collections import defaultdict
from functools import cache
from itertools import product
from typing import Literal
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_day_names, get_month_names, get_timezone_location
from babel.numbers import get_currency_name, get_decimal_symbol, get_territory_currencies

from towpath.core.model.text import fold

AREAS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Pacific/")
SHORTEST_CURRENCY = 4


def months(language: str) -> dict[str, int]:
    forms = product(("wide", "abbreviated"), ("format", "stand-alone"))
    named = (get_month_names(width, context, language) for width, context in forms)  # type: ignore[arg-type]
    return {_word(name): number for each in named for number, name in each.items()}


def weekdays(language: str, width: Literal["wide", "abbreviated"]) -> dict[str, int]:
    return {_word(name): number for number, name in get_day_names(width, locale=language).items()}


def _word(name: str) -> str:
    return fold(name).removesuffix(".")


@cache
def writes_the_day_first(language: str) -> bool:
    short = Locale(language).date_formats["short"].pattern
    return bool(short.index("d") < short.index("M"))


@cache
def writes_a_decimal_comma(language: str) -> bool:
    return get_decimal_symbol(language) == ","


def places(language: str) -> dict[str, str]:
    """The zone of each city and country. It is empty for a country that has several."""
    locale, zones = Locale(language), sorted(available_timezones())
    found = {
        fold(get_timezone_location(zone, locale, return_city=True)): zone
        for zone in zones
        if zone.startswith(AREAS)
    }
    for country, own in get_global("territory_zones").items():
        if name := locale.territories.get(country):
            found[fold(name)] = own[0] if len(own) == 1 else ""
    return found


def currencies(language: str) -> dict[str, str]:
    """Whole names and their last words, in the plural. Several codes are parted by spaces."""
    codes: dict[str, set[str]] = defaultdict(set)
    locale = Locale(language)
    for code in {
        each for country in locale.territories for each in get_territory_currencies(str(country))
    }:
        name = fold(get_currency_name(code, 2, locale))
        for each in (name, name.rpartition(" ")[2]):
            codes[each].add(code)
    return {n: " ".join(sorted(own)) for n, own in codes.items() if len(n) >= SHORTEST_CURRENCY}
