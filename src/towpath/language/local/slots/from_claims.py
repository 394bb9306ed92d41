"""Turns the mentions that a slot has been given into its commands."""

import re
from collections.abc import Iterator, Mapping, Sequence

from towpath.core.model.commands import Doubt, Fill, Skip, SlotCommand
from towpath.core.model.slots import Option
from towpath.core.model.spec import Item
from towpath.core.model.values import from_option
from towpath.language.grammar.rules import hits, pattern
from towpath.language.local.slots.assignment import Claim
from towpath.language.local.slots.typed_values import Wanted
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence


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
