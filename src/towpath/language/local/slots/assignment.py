"""Gives each mention to the slot that it most likely belongs to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from towpath.core.model.slots import Slot
from towpath.core.model.spec import items
from towpath.core.model.values import NUMERIC
from towpath.language.grammar import without_overlap
from towpath.language.grammar.partial import REACH, whole_span
from towpath.language.grammar.rules import hits
from towpath.language.local.slots.cues import BY_TYPE, Cues
from towpath.language.local.slots.typed_values import Wanted
from towpath.language.text import lexicon, negation
from towpath.language.text.mentions import Mention, Offer, Sentence
from towpath.locales import scope

CUED = 1.5
"""The strength of cue that a weak offer needs."""
ASKED = 2.5
"""What a claim gains if its slot was asked for."""
TAGGED = 6
"""The strength of the tagger's word, when it is certain."""
CLOCK = re.compile(r"(?<![\w.,£$€])\d{1,2}[.:][0-5]\d(?!\w|\.\d)")
WORDED = ("choice", "boolean", *NUMERIC, *BY_TYPE)
TIER_ORDER = ("optional", "assumed", "required")


@dataclass(frozen=True)
class Claim:
    mention: Mention
    slot: str
    negated: bool
    score: float = 0
    contested: bool = False
    """Another slot has just as good a claim."""

    @property
    def offer(self) -> Offer:
        return self.mention.offers[self.slot]


def merged(mentions: Iterable[Mention]) -> list[Mention]:
    """One mention for each span, with every slot's offer. Of two that overlap, the longer stays."""
    spans: dict[tuple[int, int], dict[str, Offer]] = defaultdict(dict)
    for mention in mentions:
        for slot, offer in mention.offers.items():
            if slot not in spans[mention.span] or spans[mention.span][slot].weak:
                spans[mention.span][slot] = offer
        spans.setdefault(mention.span, {})
    return without_overlap(Mention(*span, offers) for span, offers in spans.items())


def assign(
    sentence: Sentence,
    mentions: Sequence[Mention],
    wanted: Mapping[str, Wanted],
    cues: Mapping[str, Cues],
) -> list[Claim]:
    unwanted = [mention.span for mention in mentions if not mention.offers]
    mentions = [m for m in mentions if m.offers and not _stands_for_a_noun(sentence, m, mentions)]
    named = [
        any(wanted[name].slot.type in ("choice", "boolean") for name in m.offers) for m in mentions
    ]
    own = [negation.negated(sentence, m, named=n) for m, n in zip(mentions, named, strict=True)]
    words = lexicon.content(lexicon.blank_spans(sentence.folded, [m.span for m in mentions]))
    bare = not words
    asks_a_time = any(each.asked and each.slot.type == "time" for each in wanted.values())

    candidates, replaced = [], set()
    for mention, spread in zip(mentions, negation.spread(sentence, mentions, own), strict=True):
        for name, offer in mention.offers.items():
            slot, held = wanted[name].slot, items(wanted[name].held)
            cue = cues[name].strength(sentence, mention) + _learned(wanted[name], mention)
            repeats = any(reading in held for reading in offer.readings)
            # "Morning" is too vague for a time, but may be just what another slot has as an option.
            if offer.cause == "vague" and any(_is_plain(each) for each in mention.offers.values()):
                continue
            is_alone = not any(name in m.offers and not m.offers[name].weak for m in mentions)
            if offer.weak and not (
                cue >= CUED
                or (bare and (is_alone or slot.many))
                or repeats
                or _answers(wanted[name], mention, mentions, words, sentence)
            ):
                continue
            if slot.type in NUMERIC and _is_an_article(sentence, mention, cues[name]):
                continue
            is_a_clock = asks_a_time and (
                CLOCK.fullmatch(sentence.folded, *mention.span)
                or lexicon.has(sentence.before(mention.start), "concludes")
            )
            if is_a_clock and slot.type in NUMERIC and cue < CUED:
                continue
            if not wanted[name].asked and (
                (held and not any(own) and _is_narrated(sentence, mention, slot))
                or (slot.type in BY_TYPE and _is_time_without(sentence, mention))
                or (slot.type in NUMERIC and _is_a_rate(sentence, mention))
            ):
                continue
            negated = spread or (repeats and negation.is_swapped(sentence, mention, mentions))
            if negated and repeats:
                replaced.add(name)
            score = (
                cue
                + ASKED * wanted[name].asked
                + 0.5 * (not offer.weak)
                + 5 * (negated and repeats)
            )
            score += 0.2 * TIER_ORDER.index(slot.tier) + 0.1 * (not held) - 0.05 * slot.many
            score += 0.6 * bool(held and lexicon.has(sentence.folded, "mistaken"))
            # "The age is wrong, I'm 32" names its slot in another clause.
            score += 0.3 * bool(held and cues[name].name.search(sentence.folded))
            # A value on its own answers the question, whatever the examples suggest.
            score += TAGGED * (wanted[name].asked and bare and len(mentions) == 1)
            candidates.append(Claim(mention, name, negated, score))
    # In "not Friday, Monday", Monday is for whichever slot held Friday.
    candidates = [replace(c, score=c.score + 3 * (c.slot in replaced)) for c in candidates]
    claims = _best(candidates, wanted)
    rest = _blanked(sentence.folded, [*unwanted, *(claim.mention.span for claim in claims)])
    if words and not _knows_negation(sentence):
        return [_in_doubt(e) if wanted[e.slot].slot.type in WORDED else e for e in claims]
    return [_if_whole(claim, wanted[claim.slot].slot, rest) for claim in claims]


def _knows_negation(sentence: Sentence) -> bool:
    """In a language with no word lists, any other word may deny a value or change it."""
    own = (each for each in scope.applying() if each.profile.could_write(sentence.text))
    return all(each.read("words")["lists"]["negator"] for each in own)


def _in_doubt(claim: Claim) -> Claim:
    offer = replace(claim.offer, cause=claim.offer.cause or "partial")
    return replace(claim, mention=replace(claim.mention, offers={claim.slot: offer}))


def _stands_for_a_noun(sentence: Sentence, mention: Mention, mentions: Sequence[Mention]) -> bool:
    """The "one" of "blue one please" counts nothing."""
    word = sentence.folded[slice(*mention.span)]
    if not lexicon.words("picks").fullmatch(word) or lexicon.content(sentence.after(mention.end)):
        return False
    return any(sentence.folded[each.end : mention.start].isspace() for each in mentions)


def _is_an_article(sentence: Sentence, mention: Mention, cues: Cues) -> bool:
    """Where "a" and "one" are one word, it counts only the slot's own things."""
    word, after = sentence.folded[slice(*mention.span)], sentence.after(mention.end)
    if not (lexicon.is_spaced(word) and lexicon.words("determiner").fullmatch(word)):
        return False
    noun = " ".join(after.split()[:2])
    return bool(lexicon.content(noun)) and not (cues.name.search(noun) or cues.unit.search(noun))


def _blanked(folded: str, spans: Sequence[tuple[int, int]]) -> str:
    """With marks and not spaces, so that nothing beyond another value counts as beside this one."""
    characters = list(folded)
    for start, end in spans:
        characters[start:end] = "|" * (end - start)
    return "".join(characters)


def _if_whole(claim: Claim, slot: Slot, rest: str) -> Claim:
    """A number, a day or a time with a telling word left over beside it is a doubt."""
    if claim.negated or claim.offer.cause or slot.type not in (*NUMERIC, *BY_TYPE):
        return claim
    span = whole_span(rest, *claim.mention.span, is_a_moment=slot.type in BY_TYPE)
    if slot.type == "integer" and (
        others := _also_counted().search(rest, max(span[0] - REACH, 0), span[0])
    ):
        span = others.start(), span[1]
    if slot.type in NUMERIC and (
        side := _other_side().search(rest, max(span[0] - REACH, 0), span[0])
    ):
        span = side.start(), span[1]
    if slot.type == "time" and (other := CLOCK.search(rest)):
        span = min(span[0], other.start()), max(span[1], other.end())
    if span == claim.mention.span:
        return claim
    return replace(
        claim, mention=Mention(*span, {claim.slot: replace(claim.offer, cause="partial")})
    )


def _also_counted() -> re.Pattern[str]:
    """What leads up to the number in "me and my three kids", which is not the whole count."""
    return re.compile(
        rf"[^\W\d]{{1,12}} ?{lexicon.source('and')} ?(?:{lexicon.source('determiner')} )?$"
    )


def _other_side() -> re.Pattern[str]:
    """What leads up to the 45 of "35 by 45", which is only one side."""
    return re.compile(rf"\d[\d.]* ?(?:[x×*]|{lexicon.source('by')}) ?$")


def _learned(wanted: Wanted, mention: Mention) -> float:
    beliefs = (tag.belief for tag in wanted.tagged if (tag.start, tag.end) == mention.span)
    return TAGGED * max(beliefs, default=0)


def _is_plain(offer: Offer) -> bool:
    return not offer.weak and not offer.cause


def _is_narrated(sentence: Sentence, mention: Mention, slot: Slot) -> bool:
    """The Monday of "he has been sick since Monday" moves no appointment."""
    clause = sentence.folded[slice(*sentence.clause(mention.start))]
    corrects = lexicon.has(
        sentence.folded, "changes", "correction", "instead", "replaces", "request"
    )
    return slot.type in BY_TYPE and lexicon.has(clause, "narrates") and not corrects


def _is_time_without(sentence: Sentence, mention: Mention) -> bool:
    """ "It hasn't been serviced in two years" asks for no day two years from now."""
    before = sentence.folded[sentence.clause(mention.start)[0] : mention.start]
    is_a_length = any(hits("duration", sentence.folded[slice(*mention.span)]))
    return is_a_length and lexicon.has(before, "denial") and lexicon.has(before, "so_far")


def _is_a_rate(sentence: Sentence, mention: Mention) -> bool:
    """ "Every 3 weeks" says how often, and not how long."""
    return bool(re.search(rf"{lexicon.source('every')} ?$", sentence.before(mention.start)))


def _answers(
    wanted: Wanted, mention: Mention, mentions: Sequence[Mention], words: list[str], said: Sentence
) -> bool:
    """Among other `words`, a number is no day if another slot could take it, or a word leads it."""
    is_led = said.folded[slice(*mention.span)].isdecimal() and lexicon.content(
        "".join(lexicon.WORD.findall(said.before(mention.start))[-1:])
    )
    if wanted.slot.type == "date" and words and (len(mention.offers) > 1 or is_led):
        return False
    # In "we have 3 but want only 2 done", the first is no surer than the second.
    rivals = (
        each
        for each in mentions
        if each is not mention
        and not lexicon.has(said.folded[each.end : mention.start], "contrast", "concludes")
    )
    offers = (each.offers.get(wanted.slot.name) for each in rivals)
    return wanted.asked and all(offer is None or offer.weak for offer in offers)


def _best(candidates: Sequence[Claim], wanted: Mapping[str, Wanted]) -> list[Claim]:
    """Best first, while slots are free. What is left over goes to its best slot all the same."""
    ranked = sorted(candidates, key=lambda claim: -claim.score)
    rivals: dict[tuple[int, int], list[Claim]] = defaultdict(list)
    for claim in ranked:
        rivals[claim.mention.span].append(claim)
    given: dict[tuple[int, int], Claim] = {}
    holder: dict[str, Claim] = {}
    for claim in ranked:
        span, other = claim.mention.span, holder.get(claim.slot)
        same = other and other.offer.readings == claim.offer.readings
        if span not in given and (
            claim.negated or wanted[claim.slot].slot.many or not other or same
        ):
            tied = [c for c in rivals[span] if c.score == claim.score and c.slot not in holder]
            contested = len(tied) > 1 and wanted[claim.slot].held is not None and not claim.negated
            given[span] = replace(claim, contested=contested)
            if not claim.negated:
                holder.setdefault(claim.slot, claim)
    left = [claims[0] for span, claims in rivals.items() if span not in given]
    return sorted([*given.values(), *left], key=lambda claim: claim.mention.start)
