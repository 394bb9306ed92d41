"""Compiles a locale's `grammar.yaml`, and runs its rules over folded text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from typing import Any, Protocol, TypeVar

import cn2an
from babel.dates import get_day_names, get_month_names
from text_to_num import alpha2digit

from towpath import locales
from towpath.core.model.spec import Item
from towpath.language.text.lexicon import bounded, fold
from towpath.locales import names, scope


class Spanned(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


Span = TypeVar("Span", bound=Spanned)


@dataclass(frozen=True)
class Setting:
    now: datetime
    region: str | None = None
    looks_back: bool = False
    """Whether "Friday" and "12 March" are the last ones, and not the next."""
    asked: str | None = None
    """The type that the open question asks for. A bare "7" may then be a time or a day."""
    changed: date | None = None
    """The day that is being changed. A bare "Tuesday" is in its week."""


@dataclass(frozen=True)
class Found:
    type: str
    start: int
    end: int
    readings: tuple[Item, ...]
    cause: str | None = None
    """Why the readings are not a value."""
    unit: str | None = None
    """An amount's unit or currencies, or a time's zone."""
    weak: bool = False
    """It may well be something else: a bare "7", or a "one" that is only an article."""


@dataclass(frozen=True)
class RuleMatch:
    match: re.Match[str]
    language: str
    rule: str

    def __contains__(self, group: str) -> bool:
        return self.match.groupdict().get(group) is not None

    def __getitem__(self, group: str) -> Any:
        """The table's value for the captured word, or else the number that it spells."""
        word = self.match[group]
        table = tables(self.language).get(group, {})
        return table[word] if word in table else numeral(word, self.language)

    def get(self, group: str, default: Any = None) -> Any:
        return default if self.match.groupdict().get(group) is None else self[group]

    def found(self, kind: str, *readings: Item, cause: str | None = None, **more: Any) -> Found:
        more.setdefault("weak", self.rule.endswith("_answer"))
        return Found(kind, self.match.start(), self.match.end(), readings, cause, **more)


def hits(name: str, folded: str) -> Iterator[RuleMatch]:
    for language in scope.languages():
        for rule in _rules(language, name):
            for match in rule.finditer(folded):
                yield RuleMatch(match, language, name)


@scope.cache()
def pattern(name: str) -> re.Pattern[str]:
    """A single pattern of the grammar, for the languages in scope."""
    sources = (locales.read(language, "grammar")[name] for language in scope.languages())
    return re.compile("|".join(f"(?:{source})" for source in sources if source))


@cache
def tables(language: str) -> Mapping[str, Mapping[str, Any]]:
    written = locales.read(language, "grammar")["tables"]
    months, weekdays = dict(written["month"]), dict(written["weekday"])
    for width in ("wide", "abbreviated"):
        months |= {fold(name): n for n, name in get_month_names(width, locale=language).items()}
        weekdays |= {fold(name): n for n, name in get_day_names(width, locale=language).items()}
    return {
        **written,
        "month": months,
        "weekday": weekdays,
        "place": names.places(language) | written["place"],
        "currency_name": {
            name: codes
            for name, codes in names.currencies(language).items()
            if name not in written["currency"]
        },
    }


def numeral(word: str, language: str) -> float:
    """Raises ValueError for words that spell no single number."""
    if word in (idioms := tables(language)["idiom"]):
        return float(idioms[word])
    profile = locales.profile(language)
    if profile.numerals == "cn2an":
        return float(word.replace(",", "")) if word.isascii() else _han_numeral(word)
    whole, _, places = word.partition(f" {profile.decimal_word} ")
    if places:
        units, *digits = (f"{numeral(each, language):.0f}" for each in (whole, *places.split()))
        if max(map(len, digits)) > 1:
            raise ValueError(word)
        return float(f"{units}.{''.join(digits)}")
    for form, known in profile.numeral_rewrites.items():
        word = re.sub(form, known, word)
    digits = alpha2digit(word.replace(",", ""), language)
    return float(re.sub(rf"(?<=\d)(?:{profile.numeral_suffix})$", "", digits))


def _han_numeral(word: str) -> float:
    """cn2an misreads digits among numerals, as in 5万4千6百, so they are spelled out first."""
    spelled = re.sub(r"\d+", lambda digits: cn2an.an2cn(digits[0]), word.replace(" ", ""))
    try:
        return float(cn2an.cn2an(spelled, "smart"))
    except KeyError:
        raise ValueError(word) from None


@cache
def _rules(language: str, name: str) -> list[re.Pattern[str]]:
    grammar = locales.read(language, "grammar")

    def expand(source: str) -> str:
        return re.sub(r"(?<!\?P)<([a-z_]+)>", lambda match: part(match[1]), source)

    def part(part_name: str) -> str:
        if part_name in grammar["parts"]:
            return f"(?:{expand(grammar['parts'][part_name])})"
        longest_first = sorted(tables(language)[part_name], key=len, reverse=True)
        return f"(?P<{part_name}>{'|'.join(map(re.escape, longest_first))})"

    return [re.compile(bounded(expand(rule), language)) for rule in grammar[name]]


def without_overlap(spans: Iterable[Span]) -> list[Span]:
    """Of two that overlap the longer stays, and of two equals the earlier in the list."""
    taken: set[int] = set()
    kept = []
    for span in sorted(spans, key=lambda each: each.start - each.end):
        if taken.isdisjoint(places := range(span.start, span.end)):
            taken.update(places)
            kept.append(span)
    return sorted(kept, key=lambda each: each.start)
