"""Whether a value is only a part of what was said, as the "Thursday" of "after Thursday" is."""

import re

from towpath.language.grammar.rules import hits, pattern
from towpath.language.text import lexicon

REACH = 40


def whole_span(rest: str, start: int, end: int, *, is_a_moment: bool) -> tuple[int, int]:
    """The value's span, widened over the words beside it that change its meaning.

    `rest` is the folded message with every value blanked out.
    """
    before, after = rest[max(start - REACH, 0) : start], rest[end : end + REACH]
    if is_a_moment:
        if limit := re.search(rf"{lexicon.source('limit_before')} (?:the )?$", before):
            start -= len(limit[0])
        if limit := lexicon.words("limit_after").match(after):
            end += limit.end()
    return start - _reach_back(before), end + _reach_on(after)


def _reach_on(after: str) -> int:
    """A number that counts something else, as in "Friday 2 kids", says nothing of the value."""
    for hit in sorted(hits("telling", after), key=lambda each: each.match.start())[:1]:
        following = lexicon.TOKEN.search(
            lexicon.blank_spans(after, _telling(after)), hit.match.end()
        )
        counts = following and (
            lexicon.content(following[0]) or pattern("counter").fullmatch(following[0])
        )
        if pattern("telling_gap").fullmatch(after, 0, hit.match.start()) and not counts:
            return hit.match.end()
    return 0


def _reach_back(before: str) -> int:
    """Nor does one that belongs to a word before it, as in "room 5 Friday"."""
    for start, end in sorted(_telling(before), key=lambda span: span[1])[-1:]:
        leading = lexicon.TOKEN.findall(lexicon.blank_spans(before, _telling(before))[:start])
        if pattern("telling_gap").fullmatch(before, end) and not lexicon.content(
            "".join(leading[-1:])
        ):
            return len(before) - start
    return 0


def _telling(text: str) -> list[tuple[int, int]]:
    return [hit.match.span() for hit in hits("telling", text)]
