"""Whether some words look like a slot's value, where only a guess has made them one."""

import re

from towpath.core.model.text import CAPITAL
from towpath.language.local.slots.assignment import CUED
from towpath.language.local.slots.cues import Cues
from towpath.language.text import lexicon
from towpath.language.text.mentions import Mention, Sentence
from towpath.locales import scope

NAME_AND_NUMBER = re.compile(rf"[{CAPITAL}][\w.-]+,? \d|\d\w*,? [{CAPITAL}]\w")


def fits_unasked(sentence: Sentence, text: Mention, cues: Cues) -> bool:
    """For a slot with one or two labelled examples, from which the tagger learns little."""
    typed, folded = sentence.text[slice(*text.span)], sentence.folded[slice(*text.span)]
    if not lexicon.is_spaced(typed):
        return True
    if "address" in cues.kinds:
        return is_an_address(typed)
    if lexicon.words("request").match(folded):
        return False
    if cues.proper and typed.islower() and not sentence.text.islower():
        # Someone who types capitals gives a name one.
        return False
    may_be_any_noun = "person" in cues.kinds or scope.profile_of(typed).capitals == "nouns"
    if may_be_any_noun and " " not in typed and "prose" not in cues.kinds:
        return cues.strength(sentence, text) >= CUED
    return "prose" not in cues.kinds or (len(lexicon.content(folded)) > 1 and not typed.istitle())


def is_usual(value: str, cues: Cues) -> bool:
    """Whether an author's example is what `fits_unasked` expects of a name or a description."""
    folded = lexicon.fold(value)
    is_short = "prose" in cues.kinds and len(lexicon.content(folded)) < 2
    is_odd = (cues.proper and value.islower()) or is_short or says_nothing(folded)
    return not (is_odd and lexicon.is_spaced(folded))


def says_nothing(folded: str) -> bool:
    """As a greeting or a "please" does."""
    return not lexicon.content(lexicon.blank(folded, lexicon.words("idiom", "polite")))


def fits_beside_a_correction(typed: str, cues: Cues) -> bool:
    """What is left of "typo, it was 46000" is not the name that was asked for."""
    if not lexicon.is_spaced(typed) or cues.prose:
        return True
    if "address" in cues.kinds:
        return is_an_address(typed)
    # The first word may have its capital by its place.
    return not (typed.partition(" ")[2] or typed).islower()


def is_an_address(typed: str) -> bool:
    has_a_street = lexicon.has(lexicon.fold(typed), "street", "street_address")
    return has_a_street or NAME_AND_NUMBER.search(typed) is not None
