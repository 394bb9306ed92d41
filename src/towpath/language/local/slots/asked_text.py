"""While a text slot is asked for, what belongs to its answer and what to another slot."""

import re
from collections.abc import Mapping, Sequence

from towpath.language.grammar.rules import hits
from towpath.language.local.slots import free_text_rules
from towpath.language.local.slots.assignment import CUED, Claim
from towpath.language.local.slots.cues import Cues
from towpath.language.text import lexicon
from towpath.language.text.mentions import Mention, Sentence

REACH = 20


def inside_answer(
    sentence: Sentence, claims: Sequence[Claim], asked: str, cues: Mapping[str, Cues]
) -> list[Claim]:
    """The date of "12 May Street" has no cue, and runs into words that nothing else explains."""
    rest = lexicon.blank_spans(sentence.folded, [claim.mention.span for claim in claims])
    names = list(free_text_rules.names(sentence))

    def is_inside(claim: Claim) -> bool:
        start, end = claim.mention.span
        if cues[claim.slot].strength(sentence, claim.mention) >= CUED:
            return False
        if "person" in cues[asked].kinds:
            is_more = claim.offer.cause == "partial"
            return any(
                a <= start and end <= b and (is_more or b - a > end - start) for a, b in names
            )
        typed, beside = sentence.folded[start:end], re.findall(r"^ ?\w+", rest[end:])
        if typed.isdecimal():
            beside += re.findall(r"\w+ ?$", rest[max(start - REACH, 0) : start])
        is_address = "address" in cues[asked].kinds
        return is_address and typed[0].isdigit() and bool(lexicon.content(" ".join(beside)))

    return [claim for claim in claims if is_inside(claim)]


def moves_the_time(sentence: Sentence, answer: Mention) -> bool:
    """Though too vague to fill a slot, "can we do the afternoon" is no answer to another."""
    moments = [hit.match.span() for hit in hits("half_answer", sentence.folded)]
    rest = lexicon.blank_spans(sentence.folded, moments)[slice(*answer.span)]
    proposes = lexicon.has(sentence.folded, "proposal", "replaces")
    return bool(moments) and proposes and not lexicon.content(rest)
