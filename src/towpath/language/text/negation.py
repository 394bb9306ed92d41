"""Whether a mention is what the visitor wants, or what they do not."""

import re
from collections.abc import Sequence

from towpath.language.text import lexicon
from towpath.language.text.lexicon import source
from towpath.language.text.mentions import Mention, Sentence
from towpath.locales import scope

MOST_GAP = 4


@scope.cache()
def _leading(*negators: str) -> re.Pattern[str]:
    return re.compile(
        rf"{source(*negators)}(?:[\s-]*{source('negation_gap')}){{0,{MOST_GAP}}}[\s-]*$"
    )


@scope.cache()
def _trailing(*names: str) -> re.Pattern[str]:
    return re.compile(rf"\s*{source(*names)}")


def negated(sentence: Sentence, mention: Mention, *, named: bool) -> bool:
    """`named` is for options and booleans: "no brakes" negates, and "no 3 people" corrects.

    Only a day or a number is negated by what follows: "the printer doesn't work" wants the printer.
    """
    before = lexicon.blank(sentence.before(mention.start), lexicon.words("idiom"))
    if _leading("negator", "remover").search(before):
        return True
    if named and re.search(rf"{source('bare_negator')}[\s-]*$", before):
        return True
    trailing = _trailing("removed_after") if named else _trailing("removed_after", "negated_after")
    return trailing.match(sentence.after(mention.end)) is not None


def denied(sentence: Sentence, mention: Mention) -> bool:
    """Only by the word right before it. "I can't stop the bleeding" denies no bleeding."""
    before = lexicon.blank(sentence.before(mention.start), lexicon.words("idiom"))
    return re.search(rf"{source('rules_out')}[\s-]*$", before) is not None


def spread(sentence: Sentence, mentions: Sequence[Mention], own: Sequence[bool]) -> list[bool]:
    """Both are negated in "no chain or brakes", and only one in "no fever and a cough"."""
    result = list(own)
    joined = re.compile(rf"\s*{source('and')}\s*(?:{source('definite')}\s*)?")
    for index in range(1, len(mentions)):
        between = sentence.folded[mentions[index - 1].end : mentions[index].start]
        if result[index - 1] and joined.fullmatch(between):
            result[index] = True
    return result


def is_swapped(sentence: Sentence, mention: Mention, mentions: Sequence[Mention]) -> bool:
    """Whether this is the X of "change X to Y"."""
    joint = re.compile(rf"\s*{source('replaced_by')}\s*(?:{source('definite')}\s*)?").match(
        sentence.folded, mention.end
    )
    follows = joint and any(
        each.start == joint.end() and each.offers.keys() & mention.offers.keys()
        for each in mentions
    )
    return bool(follows) and lexicon.has(sentence.folded, "changes")
