"""Gives each mention to the slot that it most likely belongs to, and turns them into commands."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from towpath.core.model.commands import Doubt, Fill, Skip, SlotCommand
from towpath.core.model.slots import Option, Slot
from towpath.core.model.spec import Item, items
from towpath.core.model.values import NUMERIC, from_option
from towpath.language.grammar import without_overlap
from towpath.language.grammar.partial import REACH, whole_span
from towpath.language.grammar.rules import hits, pattern
from towpath.language.local.slots.cues import BY_TYPE, Cues
from towpath.language.local.slots.typed_values import Wanted
from towpath.language.text import lexicon, negation
from towpath.language.text.mentions import Mention, Offer, Sentence

CUED = 1.5
"""The strength of cue that a weak offer needs."""
ASKED = 2.5
"""What a claim gains if its slot was asked for."""
TAGGED = 6
"""The strength of the tagger's word, when it is certain."""
CLOCK = re.compile(r"(?<![\w.,£$€])\d{1,2}[.:][0-5]\d(?!\w|\.\d)")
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
            is_a_clock = asks_a_time and (
                CLOCK.fullmatch(sentence.folded, *mention.span)
                or lexicon.has(sentence.before(mention.start), "concludes")
            )
            if is_a_clock and slot.type in NUMERIC and cue < CUED:
                continue
            if not wanted[name].asked and (
                (held and _is_narrated(sentence, mention, slot))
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
            # "The age is wrong, I'm 32" names its slot in another clause.
            score += 0.3 * bool(held and cues[name].name.search(sentence.folded))
            # A value on its own answers the question, whatever the examples suggest.
            score += TAGGED * (wanted[name].asked and bare and len(mentions) == 1)
            candidates.append(Claim(mention, name, negated, score))
    # In "not Friday, Monday", Monday is for whichever slot held Friday.
    candidates = [replace(c, score=c.score + 3 * (c.slot in replaced)) for c in candidates]
    claims = _best(candidates, wanted)
    rest = _blanked(sentence.folded, [*unwanted, *(claim.mention.span for claim in claims)])
    return [_if_whole(claim, wanted[claim.slot].slot, rest) for claim in claims]


def _stands_for_a_noun(sentence: Sentence, mention: Mention, mentions: Sequence[Mention]) -> bool:
    """The "one" of "blue one please" counts nothing."""
    word = sentence.folded[slice(*mention.span)]
    if not lexicon.words("picks").fullmatch(word) or lexicon.content(sentence.after(mention.end)):
        return False
    return any(sentence.folded[each.end : mention.start].isspace() for each in mentions)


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


def commands(sentence: Sentence, claims: Sequence[Claim], wanted: Wanted) -> Iterator[SlotCommand]:
    slot = wanted.slot
    claims = [claim for claim in claims if claim.slot == slot.name]
    if slot.type == "boolean":
        for claim in claims[-1:]:
            yield Fill(
                slot.name, bool(claim.offer.readings[0]) != claim.negated, _quote(sentence, [claim])
            )
        return
    refused = [claim for claim in claims if claim.negated and claim.offer.readings]
    chosen = [claim for claim in claims if not claim.negated]
    if slot.many:
        yield from _for_list(sentence, chosen, refused, wanted)
    elif chosen:
        yield _for_one(sentence, chosen, wanted)
    elif refused:
        yield Fill(slot.name, _values(refused), _quote(sentence, refused), "remove")


def _for_list(
    sentence: Sentence, chosen: Sequence[Claim], refused: Sequence[Claim], wanted: Wanted
) -> Iterator[SlotCommand]:
    name = wanted.slot.name
    if refused and not chosen and lexicon.has(sentence.folded, "everything"):
        others = [each.id for each in wanted.slot.options if each.id not in _values(refused)]
        yield Fill(name, [from_option(wanted.slot, each) for each in others], sentence.text.strip())
    elif refused:
        yield Fill(name, _values(refused), _quote(sentence, refused), "remove")
    if plain := [claim for claim in chosen if not claim.offer.cause]:
        anew = (
            not refused
            and lexicon.has(sentence.folded, "replaces")
            and not lexicon.has(sentence.folded, "also", "adds")
        )
        yield Fill(name, _values(plain), _quote(sentence, plain), "set" if anew else "add")
    yield from (_doubt(sentence, claim) for claim in chosen if claim.offer.cause)


def _for_one(sentence: Sentence, chosen: Sequence[Claim], wanted: Wanted) -> SlotCommand:
    # In "from Friday to Monday", the value that the slot already holds is the one to leave.
    chosen = [claim for claim in chosen if claim.offer.readings != (wanted.held,)] or chosen
    exact = [claim for claim in chosen if claim.offer.cause != "vague"]
    if len(exact) == 1 and any(_narrows(sentence, each, exact[0]) for each in chosen):
        return Doubt(wanted.slot.name, _quote(sentence, chosen), "partial")
    chosen = exact or chosen
    between = sentence.folded[chosen[0].mention.end : chosen[-1].mention.start]
    best = max(chosen, key=lambda claim: (claim.score, bool(claim.offer.cause)))
    if lexicon.has(between, "correction", "instead"):
        best = chosen[-1]
    elif wanted.slot.type == "integer" and _add_up(chosen, sentence, wanted):
        # "Two adults and a child" may be three.
        total = sum(int(claim.offer.readings[0]) for claim in chosen)
        return Doubt(best.slot, _quote(sentence, chosen), "several", (total, *_values(chosen)))
    elif len(_values(chosen)) > 1 and len(chosen) > 1:
        close = [c for c in chosen if c.score > best.score - 1 or lexicon.has(between, "or")]
        if len(close) > 1 and len(readings := _values(close)) > 1:
            return Doubt(wanted.slot.name, _quote(sentence, close), "several", tuple(readings))
    if best.offer.cause:
        return _doubt(sentence, best)
    if best.contested:
        return Doubt(best.slot, _quote(sentence, [best]), "which_slot")
    return Fill(best.slot, _in_full(best.offer.readings[0], wanted), _quote(sentence, [best]))


def _add_up(chosen: Sequence[Claim], sentence: Sentence, wanted: Wanted) -> bool:
    between = sentence.folded[chosen[0].mention.end : chosen[-1].mention.end]
    scores = [claim.score for claim in chosen if len(claim.offer.readings) == 1]
    is_joined = lexicon.has(between, "and") or not lexicon.is_spaced(between)
    are_alike = len(scores) == len(chosen) > 1 and (wanted.asked or max(scores) - min(scores) < 1)
    return are_alike and is_joined and not lexicon.has(between, "or")


def _narrows(sentence: Sentence, vague: Claim, exact: Claim) -> bool:
    """In "Monday next month", the day was read without the month that it belongs to."""
    one, other = vague.mention, exact.mention
    gap = sentence.folded[min(one.end, other.end) : max(one.start, other.start)]
    agrees = not set(vague.offer.readings).isdisjoint(exact.offer.readings)
    return vague is not exact and not agrees and pattern("telling_gap").fullmatch(gap) is not None


def _in_full(said: Item, wanted: Wanted) -> Item:
    """A part names the one offered text that has it: "Illinois" for "Springfield, Illinois"."""
    if wanted.slot.type != "text" or not wanted.asked or len(wanted.offered) < 2:
        return said
    part = re.compile(lexicon.phrase(str(said)))
    having = [each for each in wanted.offered if part.search(lexicon.fold(str(each)))]
    return having[0] if len(having) == 1 else said


def with_stand_ins(given: list[SlotCommand], wanted: Mapping[str, Wanted]) -> list[SlotCommand]:
    """An option may stand in for the slot that it rules out: "morning" or "no idea" for a time.

    It is taken when that slot is skipped, and gives way when the value itself is said.
    """
    filled = {c.slot: c.value for c in given if isinstance(c, Fill) and c.change != "remove"}
    valued = {*filled, *(c.slot for c in given if isinstance(c, Doubt) and c.readings)}
    for slot in (each.slot for each in wanted.values()):
        for name, applying in slot.when.items():
            ruling = wanted[name].slot
            others = {each.id: _names(each) for each in ruling.options if each.id not in applying}
            unknown = [each for each in others if lexicon.has(others[each], "no_preference")]
            stand_ins = [*unknown, *(each for each in others if any(hits("hint", others[each])))]
            if slot.name in valued:
                if filled.get(name, wanted[name].held) in stand_ins and ruling.default in applying:
                    given = [Skip(name), *(each for each in given if each.slot != name)]
            elif Skip(slot.name) in given and unknown and slot.tier == "required":
                given = [each for each in given if each != Skip(slot.name)]
                given += [] if name in filled else [Fill(name, unknown[0])]
    return given


def _names(option: Option) -> str:
    return lexicon.fold("; ".join([*option.label.values(), *option.synonyms]))


def _doubt(sentence: Sentence, claim: Claim) -> Doubt:
    offer = claim.offer
    return Doubt(
        claim.slot, _quote(sentence, [claim]), str(offer.cause), offer.readings, offer.known
    )


def _values(claims: Sequence[Claim]) -> list[Item]:
    return list(dict.fromkeys(item for claim in claims for item in claim.offer.readings))


def _quote(sentence: Sentence, claims: Sequence[Claim]) -> str:
    return sentence.text[claims[0].mention.start : claims[-1].mention.end]
