"""While a text slot is asked for, what belongs to its answer and what to another slot."""

import re
from collections.abc import Callable, Mapping, Sequence

from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import SURE
from towpath.language.local.slots import free_text_rules
from towpath.language.local.slots.assignment import CUED, Claim
from towpath.language.local.slots.cues import Cues
from towpath.language.local.slots.free_text_rules import Span
from towpath.language.text import lexicon
from towpath.language.text.mentions import Mention, Sentence
from towpath.language.text.phrases import bare

REACH = 20
LONGEST_BARE = 3
LONGEST_HAN_NAME = 4
DICTATED = re.compile(r"(?:[a-z]+ ){2,6}[a-z]+ ?: +(?=[^:]+$)")
"""As in "please write this: …"."""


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
        if (
            cues[asked].short
            and not lexicon.is_spaced(sentence.folded)
            and _ends_a_name(rest, start, end)
        ):
            return True
        is_a_word = cues[claim.slot].is_counted and sentence.folded[start].isalpha()
        if "person" in cues[asked].kinds or (cues[asked].proper and is_a_word):
            is_more = claim.offer.cause == "partial"
            return any(
                a <= start and end <= b and (is_more or b - a > end - start) for a, b in names
            )
        opens_a_clause = start > 0 and sentence.clause(start)[0] == start
        if opens_a_clause and not sentence.folded[start:end].isdecimal():
            return False
        typed, beside = sentence.folded[start:end], re.findall(r"^ ?\w+", rest[end:])
        if typed.isdecimal():
            beside += re.findall(r"\w+ ?$", rest[max(start - REACH, 0) : start])
        is_address = "address" in cues[asked].kinds and not lexicon.has(sentence.folded, "changes")
        return is_address and typed[0].isdigit() and bool(lexicon.content(" ".join(beside)))

    return [claim for claim in claims if is_inside(claim)]


def _ends_a_name(rest: str, start: int, end: int) -> bool:
    """With no spaces to go by, a short value that closes a short word is part of it: 蓝鲸二号."""
    word = rest[:start]
    is_bare = word.isalpha() and len(word) <= LONGEST_BARE and lexicon.content(word) == [*word]
    return is_bare and end - start <= 2 and not rest[end:].strip(" 。.")


def values(
    sentence: Sentence,
    rest: Sentence,
    cues: Cues,
    found: list[Span],
    classify: Callable[[str], Kinds],
) -> list[Span]:
    """The answer within its frame. `rest` is the message less what belongs to other slots.

    `found` is what the slot's own cues and examples point to. Whether a whole message is an answer
    is left to the scorer. What remains of one must look like an answer.
    """
    quotes = [*free_text_rules.quoted(rest)]
    # A description may quote something, and say more.
    around = lexicon.content(rest.without(quotes).folded)
    if len(quotes) == 1 and not (cues.prose and len(around) > 1):
        return quotes
    whole = free_text_rules.trim(rest, (0, len(rest.text)), short=not cues.prose)
    if whole and not cues.prose and (colon := DICTATED.match(rest.folded)):
        return [(colon.end(), whole[1])] if colon.end() < whole[1] else []
    words = lexicon.WORD.findall(rest.folded[slice(*whole)]) if whole else []
    is_bare = len(words) <= LONGEST_BARE and words == lexicon.content(" ".join(words))
    if len(found) == 1 and not cues.prose and not lexicon.is_spaced(rest.folded):
        # With no spaces to go by, the examples may find only the part of it that they have seen.
        span = classify(rest.text).value()
        if span and span[0] <= found[0][0] and found[0][1] <= span[1]:
            lacks_its_start = span[0] == 1 and lexicon.content(rest.folded[:1])
            return [(0 if lacks_its_start else span[0], span[1])]
    if len(found) == 1 and not cues.proper and not cues.prose and whole:
        # The examples may know only the "moto" of "repuestos de moto".
        link = re.search(rf"(\w+) {lexicon.source('name_link')} $", rest.folded[: found[0][0]])
        if link and lexicon.content(link[1]) and not cues.name.search(link[1]):
            found = [classify(rest.text).value() or whole]
    is_whole = rest.text == sentence.text and lexicon.is_spaced(rest.folded)
    if len(found) == 1 and "address" in cues.kinds and is_whole:
        # A rule finds the street, and the classifier how far the address runs.
        span = classify(rest.text).value()
        if span and span[0] < found[0][1] and found[0][0] < span[1]:
            return [(min(span[0], found[0][0]), max(span[1], found[0][1]))]
    if found and (len(found) > 1 or not (words and is_bare) or cues.name.search(rest.folded)):
        return found
    if found and whole:
        return [_tidied(rest, whole, cues)]
    is_a_part = rest.text != sentence.text
    if is_a_part and not _is_an_answer_too(sentence, rest, classify):
        return []
    is_only_a_name = is_bare and is_whole and "person" in cues.kinds and rest.text.islower()
    if whole and is_only_a_name and len(words) == len(rest.text.split()) == 2:
        return [whole]
    span = None if cues.prose else classify(rest.text).value()
    frame = lexicon.content(rest.without([span]).folded) if span else []
    is_cut = "prose" in cues.kinds and frame and lexicon.is_spaced(rest.folded)
    is_cut = is_cut and not cues.name.search(rest.folded)
    says_more = span is None or len(frame) > 1 or lexicon.content(rest.folded[span[1] :])
    if is_cut or (says_more and free_text_rules.describes(rest, cues)):
        span = free_text_rules.trim(rest, (0, len(rest.text)), short=False)
        return [span] if span else []
    is_a_name = "person" in cues.kinds or (cues.proper and "title" in cues.kinds)
    if span is None or (is_a_name and _is_no_name(rest, span, cues)):
        return []
    is_small = is_a_part and cues.proper and rest.text[slice(*span)].islower()
    if is_small and (not sentence.text.islower() or classify(sentence.text).best == "change"):
        # What is left of a message about something else is a name only if it looks like one.
        return []
    if is_a_part and "address" in cues.kinds and re.fullmatch("[a-z ]+", rest.text[slice(*span)]):
        # Beside other values, an address has a number or a capital.
        return []
    return [_tidied(rest, span, cues)]


def _is_no_name(rest: Sentence, span: Span, cues: Cues) -> bool:
    """Cut out of a sentence that says much else, a name must look like one."""
    typed, around = rest.text[slice(*span)], rest.without([span]).folded
    if not lexicon.is_spaced(typed) and len(typed) > LONGEST_HAN_NAME and bare(typed) != typed:
        return True
    if typed == typed.lower() and len(typed.split()) > LONGEST_BARE and lexicon.content(around):
        return True
    if not lexicon.content(around) or cues.strength(rest, Mention(*span)) >= CUED:
        return False
    if lexicon.is_spaced(rest.folded):
        return typed == typed.lower() and len(lexicon.content(around)) > 1
    leading = lexicon.content(rest.folded[rest.clause(span[0])[0] : span[0]])
    return len(typed) > LONGEST_HAN_NAME or (len(leading) > 1 and bare(typed) != typed)


def _is_an_answer_too(sentence: Sentence, rest: Sentence, classify: Callable[[str], Kinds]) -> bool:
    """What is left of "sorry, make that five of us" is only the frame of a correction."""
    if not lexicon.content(rest.folded) or classify(rest.text).of("value") < SURE:
        return False
    is_one_clause = (
        len([c for c in sentence.clauses if lexicon.content(sentence.folded[slice(*c)])]) == 1
    )
    return not (is_one_clause and classify(sentence.text).of("change") >= SURE)


def _tidied(rest: Sentence, span: Span, cues: Cues) -> Span:
    """A name is never cut in two, and in a longer phrase it is all that a slot for names wants."""
    first = rest.clause(span[0])
    if "person" in cues.kinds and any(map(str.isdigit, rest.folded[first[1] : span[1]])):
        span = free_text_rules.trim(rest, (span[0], first[1]), short=True) or span
    if cues.prose:
        return span
    if not lexicon.is_spaced(rest.folded):
        lead = cues.before.search(rest.folded[span[0] : span[0] + 1])
        return span[0] + bool(lead and "address" in cues.kinds), span[1]
    names = [
        each for each in free_text_rules.names(rest) if each[0] < span[1] and span[0] < each[1]
    ]
    start, end = min([span, *names])[0], max(end for _, end in [span, *names])
    if len(names) == 1 and cues.proper and "address" not in cues.kinds:
        others = lexicon.blank_spans(rest.folded, names)[start:end]
        if len(others.split()) > len(lexicon.content(others)):
            return names[0]
    # "In" leads to another slot's value in "Thai food in Leeds".
    is_cut_short = rest.text[end:].startswith("  ")
    trimmed = free_text_rules.trim(rest, (start, end), short=True) if is_cut_short else None
    return start, trimmed[1] if trimmed else end
