"""The numbers, dates and names in an LLM's answer that its cited passages lack."""

import re
from collections.abc import Callable, Iterator

from babel.dates import get_day_names, get_month_names

from towpath.core.model.text import HAN, fold, phrase_pattern
from towpath.language.grammar import numbers
from towpath.language.text import lexicon
from towpath.locales import scope
from towpath.locales.roots import word_root

DIGITS = re.compile(r"\d+(?:[.,:]\d+)*")
WORD = re.compile(rf"[^\W\d_{HAN}]{{2,}}")
STARTS_A_SENTENCE = re.compile(r"(?:^|[.!?:\n])[\s\"“(•*-]*\Z")
VERBATIM = re.compile(
    r"[\w.+-]+@[\w.-]+\w|(?:https?://|www\.)[!-~]*\w|(?<=[《「])[^》」]+", re.ASCII
)
"""An address, or the title of something."""


class Sources:
    def __init__(self, text: str, is_common: Callable[[str], bool]) -> None:
        """`is_common` tells a word from a name, where a capital only starts a sentence."""
        self._folded, self._is_common = fold(text), is_common
        rest, self._dates = _dates(self._folded)
        self._figures = {*_figures(rest), *_spelled(rest)}
        # 14:00 is 2 pm, and 9.30 is 9:30.
        for hour, minute in re.findall(r"\b(\d\d?)[:.](\d\d)(?!\d)", rest):
            hours = (int(hour), int(hour) % 12 or 12)
            self._figures |= {f for each in hours for f in _figures(f"{each}:{minute}")}
        self._roots = {word_root(word) for word in WORD.findall(self._folded)}

    def lack(self, answer: str) -> list[str]:
        rest, dates = _dates(folded := fold(answer))
        # "One" is as often no number at all.
        figures = {*_figures(rest), *({*_spelled(rest)} - {"1"})}
        return [
            *sorted(dates - self._dates),
            *sorted(figures - self._figures),
            *(each for each in VERBATIM.findall(folded) if each not in self._folded),
            *(e for e in self._names(answer, rest) if word_root(fold(e)) not in self._roots),
        ]

    def _names(self, answer: str, rest: str) -> Iterator[str]:
        for word in WORD.finditer(answer):
            if word[0].islower() or not rest[word.start()].strip() or word[0] in ("AM", "PM"):
                continue
            folded, before = fold(word[0]), answer[max(word.start() - 8, 0) : word.start()]
            is_plain = self._is_common(folded) or not lexicon.content(folded)
            if not (is_plain and STARTS_A_SENTENCE.search(before)):
                yield word[0]


def _dates(folded: str) -> tuple[str, set[str]]:
    """The text less its weekdays and months, and those by their English names."""
    found = set()
    for name, pattern in _calendar():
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
                names(width, locale=language)[number]
                for language in scope.languages()
                for width in ("wide", "abbreviated")
            }
            # As a month it has a capital, and is then checked as a name.
            patterns = [phrase_pattern(each) for each in own if each != "May"]
            found.append((name, re.compile("|".join(patterns) or "(?!)")))
    return found


def _figures(folded: str) -> Iterator[str]:
    for written in DIGITS.findall(folded):
        plain = re.sub(r",(?=\d{3}(?!\d))", "", written)
        for part in re.split(r"[,]", plain.replace(":", ".")):
            yield re.sub(r"^0+(?=\d)|\.0+$", "", part)


def _spelled(folded: str) -> Iterator[str]:
    for found in numbers.find(re.sub(r"\d", " ", folded)):
        if not (found.cause or found.weak):
            yield from (f"{each:.15g}" for each in found.readings)
