"""Compiles a locale's `grammar.yaml`, and runs its rules over folded text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from typing import Any, Protocol, TypeVar

from towpath.core.model.spec import Item
from towpath.language.grammar.numerals import numeral
from towpath.language.text.lexicon import bounded, either
from towpath.locales import Locale, scope
from towpath.locales.patterns import expanded, tables

BEFORE_A_UNIT = re.compile(r"(?<![\d.,])(?P<amount>\d+(?:[.,]\d+)?)")
"""Digits need no space beside their unit: 200g, 1h30."""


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
    locale: Locale
    rule: str

    def __contains__(self, group: str) -> bool:
        return self.match.groupdict().get(group) is not None

    def __getitem__(self, group: str) -> Any:
        """The table's value for the captured word, or else the number that it spells."""
        word = self.match[group]
        table = tables(self.locale).get(group, {})
        return table[word] if word in table else numeral(word, self.locale)

    def get(self, group: str, default: Any = None) -> Any:
        return default if self.match.groupdict().get(group) is None else self[group]

    def found(self, kind: str, *readings: Item, cause: str | None = None, **more: Any) -> Found:
        more.setdefault("weak", self.rule.endswith("_answer"))
        return Found(kind, self.match.start(), self.match.end(), readings, cause, **more)


def hits(name: str, folded: str) -> Iterator[RuleMatch]:
    for locale in scope.applying():
        for rule in _rules(locale, name):
            for match in rule.finditer(folded):
                yield RuleMatch(match, locale, name)


@scope.cache()
def pattern(name: str) -> re.Pattern[str]:
    """A single pattern of the grammar, for the languages in scope."""
    sources = (expanded(each, each.read("grammar")[name]) for each in scope.applying())
    return re.compile(either(f"(?:{source})" for source in sources if source))


@cache
def _rules(locale: Locale, name: str) -> list[re.Pattern[str]]:
    grammar = locale.read("grammar")
    sources = (expanded(locale, e) for e in (*grammar["more"].get(name, ()), *grammar[name]))
    whole = [re.compile(bounded(source, locale)) for source in sources]
    return [*whole, BEFORE_A_UNIT] if name == "unit_count" and locale.profile.spaced else whole


def without_overlap(spans: Iterable[Span]) -> list[Span]:
    """Of two that overlap the longer stays, and of two equals the earlier in the list."""
    taken: set[int] = set()
    kept = []
    for span in sorted(spans, key=lambda each: each.start - each.end):
        if taken.isdisjoint(places := range(span.start, span.end)):
            taken.update(places)
            kept.append(span)
    return sorted(kept, key=lambda each: each.start)
