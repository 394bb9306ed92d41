"""Dates, times, numbers, money and contact details, found in a sentence.

The patterns are tables in the locales. A find has a span and its readings: one when it is plain,
several when it is ambiguous, and none when it is invalid. Nothing here guesses between readings.
"""

from collections.abc import Collection

from towpath.language.grammar import contacts, dates, numbers, times
from towpath.language.grammar.rules import Found, Setting, without_overlap

__all__ = ["Found", "Setting", "find", "without_overlap"]


def find(text: str, folded: str, setting: Setting, types: Collection[str] = ()) -> list[Found]:
    """Everything in the text, in order. Digits are a phone number only if `types` has one."""
    found = [
        *contacts.find(text, folded, setting, phones="phone" in types),
        *dates.find(folded, setting),
        *times.find(folded, setting),
    ]
    # Of two finds with one span the first stays, so "1/2" is a day unless a number was asked for.
    if setting.asked == "number":
        return without_overlap([*numbers.find(folded, is_asked=True), *found])
    return without_overlap([*found, *numbers.find(folded)])
