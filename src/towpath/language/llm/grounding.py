"""The numbers, dates and names in an LLM's answer that its cited passages lack."""

import re
from collections.abc import Callable, Iterator

from babel.dates import get_day_names, get_month_names

from towpath.core.model.text import HAN, fold, phrase_pattern
from towpath.language.grammar import numbers
from towpath.language.text import lexicon
from towpath.locales import scope
from towpath.locales.roots import word_root

DIGITS = re.compile(r"\d+(?:[.,]\d+)*")
TIME = re.compile(r"(?<![\d.,])(\d\d?)(?:(?:[:.](\d\d))? ?([ap])\.?m\b|:(\d\d))")
DAY = r"(?<![\d:])(\d\d?)(?:st|nd|rd|th)?(?![\d:])"
MAY = r"(?<=\d )may\b|\b(?:in|by|from|to|until) may\b|\bmay(?= \d)"
WORD = re.compile(rf"[^\W\d_{HAN}]{{2,}}")
STARTS_A_SENTENCE = re.compile(r"(?:^|[.!?\n])[\s\"“(•*-]*\Z")
VERBATIM = re.compile(
    r"[\w.+-]+@[\w.-]+\w|(?:https?://)?[\w-]{2,}(?:\.[a-z][\w-]+)+(?:/[!-~]*\w)?|(?<=[《「])[^》」]+",
    re.ASCII,
)
"""An address, or the title of something."""


class Sources:
    def __init__(self, text: str, is_common: Callable[[str], bool]) -> None:
        """`is_common` tells a word from a name, where a capital only starts a sentence."""
        self._folded, self._is_common = fold(text), is_common
        rest, self._dates = _dates(self._folded)
        self._times, rest = {e for own in _times(rest).values() for e in own}, TIME.sub(" ", rest)
        self._figures = {*_figures(rest), *_spelled(rest)}
        self._amounts = _amounts(rest)
        self._figures |= self._amounts.keys()
        self._roots = {word_root(word) for word in WORD.findall(self._folded)}

    def lack(self, answer: str) -> list[str]:
        undated, dates = _dates(folded := fold(answer))
        rest = TIME.sub(" ", undated)
        amounts = _amounts(rest)
        # "One" is as often no number at all. "9 to 5" may give the hours of times.
        figures = {*_figures(rest), *amounts, *({*_spelled(rest)} - {"1"})}
        hours = {
            str(each) for hour, _ in self._times for each in (hour, hour % 12)
        } - amounts.keys()
        return [
            *sorted(dates - self._dates),
            *(text for text, own in _times(undated).items() if not self._has_a_time(own)),
            *sorted(figures - self._figures - hours),
            *(e for e, units in amounts.items() if units.isdisjoint(self._amounts.get(e, units))),
            *(each for each in VERBATIM.findall(folded) if each not in self._folded),
            *(each for each in _titled(folded) if each not in self._folded),
            *(e for e in self._names(answer, undated) if word_root(fold(e)) not in self._roots),
        ]

    def _has_a_time(self, readings: set[tuple[int, int]]) -> bool:
        bare = (f"{each}.{m:02}".removesuffix(".00") for h, m in readings for each in (h, h % 12))
        return bool(readings & self._times) or not self._figures.isdisjoint(bare)

    def _names(self, answer: str, rest: str) -> Iterator[str]:
        for word in WORD.finditer(answer):
            if word[0].islower() or not rest[word.start()].strip() or word[0] in ("AM", "PM"):
                continue
            folded, before = fold(word[0]), answer[max(word.start() - 8, 0) : word.start()]
            is_plain = self._is_common(folded) and STARTS_A_SENTENCE.search(before)
            if not is_plain and (lexicon.content(folded)):
                yield word[0]


def _titled(folded: str) -> Iterator[str]:
    """Where there are no capitals, the end of a name shows it: 王经理, 中山路."""
    for ending in lexicon.words("ends_a_name").finditer(folded):
        before = folded[max(ending.start() - 1, 0) : ending.start()]
        if lexicon.content(before):
            yield before + ending[0]


def _dates(folded: str) -> tuple[str, set[str]]:
    """The text less its weekdays and months, and those by their English names."""
    found = set()
    for name, pattern in _calendar():
        for day in re.finditer(
            rf"{DAY} (?:of )?(?:{pattern.pattern})|(?:{pattern.pattern}) ?{DAY}", folded
        ):
            found |= {f"{int(day[1] or day[2])} {name}"} if not name.endswith("day") else set()
        folded, count = pattern.subn(lambda each: " " * len(each[0]), folded)
        found |= {name} if count else set()
    return folded, found


@scope.cache()
def _calendar() -> list[tuple[str, re.Pattern[str]]]:
    found = []
    for names in (get_day_names, get_month_names):
        # From the last, so that 11月 is not taken for 1月.
        for number, name in sorted(names("wide", locale="en").items(), reverse=True):
            own = {
                names(width, locale=each.language)[number]
                for each in scope.applying()
                for width in ("wide", "abbreviated")
            }
            # "May" is a month only beside a figure, or after a preposition.
            patterns = [MAY if each == "May" else phrase_pattern(each) for each in own]
            found.append((name, re.compile("|".join(patterns))))
    return found


def _times(folded: str) -> dict[str, set[tuple[int, int]]]:
    """The hour and minute of each. "5:30" may be either, unless others show a 24-hour clock."""
    found, every = {}, list(TIME.finditer(folded))
    is_24_hours = any(int(each[1]) > 12 or each[1][0] == "0" for each in every)
    for each in every:
        hour, minute = int(each[1]), int(each[2] or each[4] or 0)
        if each[3]:
            hours = [hour % 12 + 12 * (each[3] == "p")]
        else:
            hours = [hour] if is_24_hours else [hour, hour % 12 + 12]
        found[each[0]] = {(own, minute) for own in hours}
    return found


def _amounts(folded: str) -> dict[str, set[str]]:
    """The currencies that each sum of money may be in."""
    found: dict[str, set[str]] = {}
    for each in numbers.find(folded):
        if each.type == "money" and each.unit and not each.cause:
            found.setdefault(f"{each.readings[0]:.15g}", set()).update(each.unit.split())
    return found


def _figures(folded: str) -> Iterator[str]:
    for written in DIGITS.findall(folded):
        plain = re.sub(r",(?=\d{3}(?!\d))", "", written)
        for part in re.split(r"[,]", plain):
            yield re.sub(r"^0+(?=\d)|\.0+$", "", part)


def _spelled(folded: str) -> Iterator[str]:
    for found in numbers.find(re.sub(r"\d", " ", folded)):
        if not (found.cause or found.weak):
            yield from (f"{each:.15g}" for each in found.readings)
