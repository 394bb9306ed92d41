"""Dates, times, numbers, money and contact details, found in a sentence.

The patterns are tables in the locales. A find has a span and its readings: one when it is plain,
several when it is ambiguous, and none when it is invalid. Nothing here guesses between readings.
"""

from collections.abc import Collection, Iterable
from typing import TypeVar

from towpath.language.grammar import contacts, dates, numbers, times
from towpath.language.grammar.rules import Found, Setting, Spanned

__all__ = ["Found", "Setting", "find", "without_overlap"]

Span = TypeVar("Span", bound=Spanned)


def find(text: str, folded: str, setting: Setting, types: Collection[str] = ()) -> list[Found]:
    """Everything in the text, in order. Digits are a phone number only if `types` has one."""
    found = [
        *contacts.find(text, folded, setting, phones="phone" in types),
        *dates.find(folded, setting),
        *times.find(folded, setting),
        *numbers.find(folded),
    ]
    return without_overlap(found)


def without_overlap(spans: Iterable[Span]) -> list[Span]:
    """Of two that overlap the longer stays, and of two equals the earlier in the list."""
    taken: set[int] = set()
    kept = []
    for span in sorted(spans, key=lambda each: each.start - each.end):
        if taken.isdisjoint(places := range(span.start, span.end)):
            taken.update(places)
            kept.append(span)
    return sorted(kept, key=lambda each: each.start)
