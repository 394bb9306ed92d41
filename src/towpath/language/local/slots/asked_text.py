"""While a text slot is asked for, what belongs to its answer and what to another slot."""

import re
from collections.abc import Mapping, Sequence

from towpath.core.model.commands import Chat
from towpath.language.grammar.rules import hits
from towpath.language.local import control
from towpath.language.local.slots import free_text_rules
from towpath.language.local.slots.assignment import CUED, Claim
from towpath.language.local.slots.cues import Cues
from towpath.language.text import lexicon
from towpath.language.text.mentions import Mention, Sentence

REACH = 20
LONGEST_NAME = 4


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
        is_a_word = cues[claim.slot].is_counted and sentence.folded[start].isalpha()
        if "person" in cues[asked].kinds or (cues[asked].proper and is_a_word):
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


def is_no_answer(sentence: Sentence, answer: Mention, cues: Cues) -> bool:
    """Words that are left over are the answer, unless they plainly do something else."""
    folded, typed = sentence.folded, sentence.folded[slice(*answer.span)]
    asks = lexicon.words("closed_question").match(typed) and folded.rstrip().endswith("?")
    clause = folded[slice(*sentence.clause(answer.start))]
    if asks or control.command_in(clause) == Chat("wait"):
        return True
    if "person" in cues.kinds and _is_a_sentence(sentence.text[slice(*answer.span)]):
        return True
    return _declines(folded, answer) or _moves_the_time(folded, answer)


def _is_a_sentence(typed: str) -> bool:
    """Longer than most names, with no capitals to mark one, and with a word of grammar in it."""
    folded = lexicon.blank(lexicon.fold(typed), lexicon.words("name_link"))
    words = lexicon.WORD.findall(folded)
    return (
        len(words) > LONGEST_NAME
        and typed[1:] == typed[1:].lower()
        and words != lexicon.content(folded)
    )


def _declines(folded: str, answer: Mention) -> bool:
    """One word of this kind, as in "Skip Hire", may as well begin a name."""
    found = lexicon.words("no_preference", "declines").search(folded, 0, answer.end)
    if found is None or " " not in found[0] or found.end() <= answer.start:
        return False
    return len(lexicon.content(folded[found.end() : answer.end])) <= 1


def _moves_the_time(folded: str, answer: Mention) -> bool:
    """Though too vague to fill a slot, "can we do the afternoon" is no answer to another."""
    moments = [hit.match.span() for hit in hits("half_answer", folded)]
    rest = lexicon.blank_spans(folded, moments)[slice(*answer.span)]
    proposes = lexicon.has(folded, "proposal", "replaces")
    return bool(moments) and proposes and not lexicon.content(rest)
