"""Whether a sentence affirms or denies what it mentions. Where that is unclear, it says neither.

An answer that was wrongly taken is never asked again, and costs more than the question it saved.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from towpath.language.text import lexicon
from towpath.language.text.lexicon import WORD, is_spaced, source
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import Place, bare, denials
from towpath.locales import scope


@dataclass(frozen=True)
class Stance:
    kind: Literal["affirmed", "denied", "unclear", "unsure", "unreal"]
    """`unclear` has a negation nearby, as "I can't stop the noise" has. `unreal` is only feared,
    expected, past or half true: "it might leak", "it barely spins"."""
    start: int
    end: int
    """These include the negation."""


def stances(sentence: Sentence, places: Sequence[Place]) -> Iterator[Stance]:
    """One for each place. They are in the sentence's order."""
    denying = False
    for index, place in enumerate(places):
        stance = _stance(sentence, place, places)
        if denying and stance.kind == "affirmed" and _listed(sentence.folded, places[index - 1 :]):
            stance = Stance("denied", place.start, place.end)
        denying = stance.kind == "denied" and stance.start <= place.start
        yield stance


def _stance(sentence: Sentence, place: Place, places: Sequence[Place]) -> Stance:
    folded, (start, end) = sentence.folded, sentence.clause(place.start)
    # In "I don't know why it slips", it does slip.
    if given := lexicon.words("presupposes").search(folded, start, place.start):
        start = given.end()
    if lexicon.has(f"{folded[start : place.start]}_{folded[place.end : end]}", "unsure"):
        return Stance("unsure", start, end)
    if lexicon.has(folded[_last_joint(folded, start, place.start) : place.end], "unreal"):
        return Stance("unreal", place.start, place.end)
    trailing = re.compile(rf"\s*{source('denied_after')}").match(folded[place.end : end + 12])
    # A negation reaches no further than the next conjunction, or the next thing mentioned.
    start = max([start, *(each.end for each in places if each.end <= place.start)])
    end = min([end, *(each.start for each in places if each.start >= place.end)])
    for joint in lexicon.words("conjunction").finditer(folded, start, end):
        start = joint.end() if joint.end() <= place.start else start
        end = min(end, joint.start()) if joint.start() >= place.end else end

    count, first, stray = 0, place.start, False
    for denial in reversed(denials(folded[start:end])):
        left, right = start + denial.start(), start + denial.end()
        if place.start <= left < place.end:
            count += 1
        elif right <= place.start and _reaches(denial[0], folded[right:first]):
            count, first = count + 1, left
        elif left < place.start and denial[0] != "no":
            # "It won't connect at the hotel" does not put the hotel in doubt.
            between = folded[right : place.start]
            stray |= not (lexicon.has(between, "locates") or _is_spent(between))
        elif left >= place.end and not trailing:
            # What stands just before the next mention is that one's.
            belongs_on = any(each.start == end for each in places)
            stray |= not (belongs_on and _reaches(denial[0], folded[right:end]))
    if stray:
        return Stance("unclear", place.start, place.end)
    kind: Literal["affirmed", "denied"] = "denied" if (count + bool(trailing)) % 2 else "affirmed"
    return Stance(kind, first, place.end + (trailing.end() if trailing else 0))


def _last_joint(folded: str, start: int, end: int) -> int:
    joints = lexicon.words("same_time").finditer(folded, start, end)
    return max((each.end() for each in joints), default=start)


def _reaches(denial: str, gap: str) -> bool:
    # In "no it slips", the no is an answer.
    if denial == "no" and lexicon.has(gap, "new_statement"):
        return False
    return not WORD.search(lexicon.blank(gap, lexicon.words("perceives", "glue")))


def _is_spent(between: str) -> bool:
    """Chinese runs its clauses together, and a negation ends with its own verb."""
    return not is_spaced(between) and len(WORD.findall(bare(between))) > 1


@scope.cache()
def _joints() -> tuple[re.Pattern[str], re.Pattern[str]]:
    glue = rf"(?:\s|{source('perceives', 'glue')})*"
    return re.compile(rf"[\s,]*{source('denied_too')}{glue}"), re.compile(r"\s*,\s*")


def _listed(folded: str, places: Sequence[Place]) -> bool:
    """Whether the second place goes on a list, as smoke does in "no noise, smoke or leaks"."""
    closing, comma = _joints()
    for one, other in pairwise(places):
        between = folded[one.end : other.start]
        if not comma.fullmatch(between):
            return closing.fullmatch(between) is not None
    return False
