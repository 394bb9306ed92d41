"""Whether a value is only a part of what was said, as the "Thursday" of "after Thursday" is."""

import re
from collections.abc import Sequence

from towpath.language.grammar.rules import hits, pattern
from towpath.language.text import lexicon

REACH = 40

Span = tuple[int, int]


def whole_span(rest: str, start: int, end: int, *, is_a_moment: bool) -> Span:
    """The value's span, widened over the words beside it that change its meaning.

    `rest` is the folded message with every value struck out.
    """
    before, after = rest[max(start - REACH, 0) : start], rest[end : end + REACH]
    rules = ("telling", "telling_of_time") if is_a_moment else ("telling",)
    back, on = (
        _reach_back(before, _telling(before, rules)),
        _reach_on(after, _telling(after, rules)),
    )
    if is_a_moment:
        if limit := re.search(
            rf"{lexicon.source('limit_before')} (?:{lexicon.source('definite')} )?$", before
        ):
            back = len(limit[0])
        if limit := lexicon.words("limit_after").match(after):
            on = limit.end()
    return start - back, end + on


def _reach_on(after: str, telling: Sequence[Span]) -> int:
    """A number that counts something else, as in "Friday 2 kids", says nothing of the value."""
    if not (telling and pattern("telling_gap").fullmatch(after, 0, telling[0][0])):
        return 0
    if not lexicon.content(after[slice(*telling[0])]) and lexicon.has(
        after[slice(*telling[0])], "picks"
    ):
        # In "the Friday one", it is no number.
        return 0
    following = lexicon.TOKEN.search(lexicon.blank_spans(after, telling), telling[0][1])
    return 0 if following and _is_a_noun(following[0]) else telling[0][1]


def _reach_back(before: str, telling: Sequence[Span]) -> int:
    """Nor does one that belongs to a word before it, as in "room 5 Friday"."""
    if not (telling and pattern("telling_gap").fullmatch(before, telling[-1][1])):
        return 0
    start = telling[-1][0]
    leading = lexicon.TOKEN.findall(lexicon.blank_spans(before, telling)[:start])
    return 0 if leading and _is_a_noun(leading[-1]) else len(before) - start


def _is_a_noun(token: str) -> bool:
    """Without spaces a token is one character, and only a measure word shows a noun."""
    if lexicon.is_spaced(token):
        return len(token) > 1 and bool(lexicon.content(token))
    return pattern("counter").fullmatch(token) is not None


def _telling(text: str, rules: Sequence[str]) -> list[Span]:
    return sorted(hit.match.span() for rule in rules for hit in hits(rule, text))
