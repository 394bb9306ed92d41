"""The probes that a sentence answers in its own words: "no noise, but the chain slips"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from towpath.core.model.interview_api import UNKNOWN, Probe
from towpath.language.local.interview import quantities
from towpath.language.local.interview.polarity import Stance, stances
from towpath.language.local.interview.probe_cues import Cue, cues_of, is_plainly, mentions_of, owner
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import Place, Words, bare, denials
from towpath.locales.roots import word_root

MOST_MENTIONS = 200


@dataclass(frozen=True)
class Statement:
    probe: str
    answer: str | None
    """None if the probe is only spoken of."""
    start: int
    end: int


def find(
    sentence: Sentence, probes: Iterable[Probe], year: int, asked: str | None = None
) -> list[Statement]:
    """The answers of the probe that was `asked` need not name it. `year` is this one."""
    listed = [probe for probe in probes if probe.year is None]
    cues = [cue for probe in listed for cue in cues_of(probe)]
    words = Words(sentence, (cue.phrase for cue in cues))
    named = {probe.id: mentions_of(probe, words) for probe in listed}
    uses = Counter(roots for roots, _ in {(cue.phrase.roots, cue.probe.id) for cue in cues})

    at: dict[Place, list[Cue]] = defaultdict(list)
    found = ((place, cue) for cue in cues for place in words.find(cue.phrase))
    for place, cue in islice(found, MOST_MENTIONS):
        at[place].append(cue)
    for place, here in at.items():
        unsure = [
            cue
            for cue in here
            if cue.is_vague
            or (asked and _is_in_passing(cue, place, sentence))
            or _is_derived(cue, place, sentence)
            or (cue.label and (uses[cue.phrase.roots] > 1 or not is_plainly(cue, place, sentence)))
        ]
        meant = owner([cue.probe for cue in unsure], place, named, sentence, asked)
        at[place] = [
            cue
            for cue in here
            if (cue not in unsure or cue.probe is meant)
            and not (cue.probe.id == asked and _is_an_afterthought(cue, place, sentence))
        ]
    at = {place: _outermost(place, at) for place in at}
    places = sorted((each for each in at if at[each]), key=lambda each: each.start)

    said = [
        Statement(cue.probe.id, _answer(cue, stance, sentence), stance.start, stance.end)
        for place, stance in zip(places, stances(sentence, places), strict=True)
        for cue in at[place]
    ]
    said += _measured(sentence, [probe for probe in listed if probe.bounds], named, asked, year)
    said += [
        Statement(probe, None, place.start, place.end)
        for probe, mentions in named.items()
        for place, whole in mentions
        if whole
    ]
    return _one_for_each_probe(said)


def _is_in_passing(cue: Cue, place: Place, sentence: Sentence) -> bool:
    """In an answer to another question, the "cold" of "I waited until it was cold" is no option.

    Nor is what the answer begins with, or goes on with after its yes or no.
    """
    if cue.probe.is_polar:
        return False
    start, end = sentence.clause(place.start)
    others = f"{sentence.folded[start : place.start]} {sentence.folded[place.end : end]}"
    before = sentence.folded[: place.start]
    is_added = lexicon.has(before, "joiner", "contrast") or lexicon.content(bare(before[:start]))
    return not is_added or (len(cue.phrase.roots) == 1 and bool(lexicon.content(bare(others))))


def _is_an_afterthought(cue: Cue, place: Place, sentence: Sentence) -> bool:
    """The answer of "a trickle, I hear it when the house is quiet" is in its first clause."""
    start, end = sentence.clause(place.start)
    others = f"{sentence.folded[start : place.start]} {sentence.folded[place.end : end]}"
    return (
        not cue.probe.is_polar
        and len(cue.phrase.roots) == 1
        and bool(lexicon.content(bare(sentence.folded[:start])) and lexicon.content(bare(others)))
    )


def _is_derived(cue: Cue, place: Place, sentence: Sentence) -> bool:
    """The water of "it ran out of water" is not "watery"."""
    said = sentence.folded[place.start : place.end]
    return not cue.probe.is_polar and word_root(said) != cue.stem != ""


def _outermost(place: Place, at: dict[Place, list[Cue]]) -> list[Cue]:
    """Inside a longer cue, a word still names a part, but "no grinding noise" is not "no noise"."""
    around = {cue.probe.id for other in at if place.words < other.words for cue in at[other]}
    return [
        cue for cue in at[place] if not around or not (cue.probe.is_polar or cue.probe.id in around)
    ]


def _answer(cue: Cue, stance: Stance, sentence: Sentence) -> str | None:
    probe = cue.probe
    if stance.kind == "unsure":
        return UNKNOWN if cue.is_name else None
    if stance.kind == "unreal":
        return None
    after = sentence.after(stance.end).strip()
    # "Everyone" may be a cue for being affected, but not in "everyone else is fine".
    if (
        lexicon.has(after, "is_fine")
        if probe.is_polar and not cue.is_name
        else (not probe.is_polar and lexicon.words("is_fine").match(after))
    ):
        return None
    if lexicon.words("concedes").search(
        sentence.folded, max(stance.start - 2, 0), stance.end + 12
    ) or _is_an_exception(cue, stance, sentence):
        return None
    if stance.kind == "unclear":
        # "I can't reach the printer" is about the printer.
        return None if probe.is_polar or cue.phrase.negative else cue.answer
    is_noun = len(cue.phrase.roots) <= 1 + cue.phrase.ordered
    if cue.is_name and is_noun and stance.kind == "affirmed" and _is_judged(stance, sentence):
        return None
    if (stance.kind == "denied") == cue.phrase.negative:
        return cue.answer
    # To mention the internet is not to deny "no internet".
    if cue.phrase.negative and (is_noun or not cue.is_name):
        return None
    others = [each for each in probe.answers if each != cue.answer]
    if probe.is_polar and cue.answer in probe.polar:
        others = [each for each in probe.polar if each != cue.answer]
    return others[0] if len(others) == 1 else None


def _is_an_exception(cue: Cue, stance: Stance, sentence: Sentence) -> bool:
    """ "It is silent when I coast" names coasting, as the time when nothing is wrong."""
    start, end = sentence.clause(stance.start)
    before, after = sentence.folded[start : stance.start], sentence.folded[stance.end : end]
    is_then = lexicon.has(before, "whenever") or lexicon.words("whenever_after").match(after)
    is_absent = lexicon.has(f"{before} {after}", "ceases") or denials(f"{before} {after}")
    return cue.is_name and stance.kind == "affirmed" and bool(is_then and is_absent)


def _is_judged(stance: Stance, sentence: Sentence) -> bool:
    """As power is in "a power problem", "trouble with the power" and "the power is fine"."""
    before, after = bare(sentence.before(stance.start)), bare(sentence.after(stance.end))
    judges = lexicon.source("judges")
    return bool(re.match(rf"\s*{judges}", after) or re.search(rf"{judges}(?:\s+with)?\s*$", before))


def _measured(
    sentence: Sentence,
    probes: Sequence[Probe],
    named: dict[str, list[tuple[Place, bool]]],
    asked: str | None,
    year: int,
) -> Iterator[Statement]:
    for each in islice(quantities.find(sentence, year), MOST_MENTIONS) if probes else ():
        probe = owner(probes, each, named, sentence, asked)
        if probe and (
            each.years_ago is None or probe.id == asked or probe.bounds[-1] > each.number / 2
        ):
            yield Statement(probe.id, each.answer(probe), each.start, each.end)
    for probe in probes:
        places = [place for place, whole in named[probe.id] if whole]
        for stance in stances(sentence, places):
            if stance.kind == "denied" and lexicon.words("bare_negator", "none_of").match(
                sentence.folded, stance.start
            ):
                none = quantities.Quantity(stance.start, stance.end, 0)
                yield Statement(probe.id, none.answer(probe), stance.start, stance.end)


def _one_for_each_probe(said: list[Statement]) -> list[Statement]:
    """Two answers to one probe are none: "the printer and the wifi"."""
    by_probe: dict[str, list[Statement]] = defaultdict(list)
    for each in sorted(said, key=lambda each: each.start):
        by_probe[each.probe].append(each)
    kept = []
    for probe, own in by_probe.items():
        own = [each for each in own if each.answer] or own
        agreed = own[0].answer if len({each.answer for each in own}) == 1 else None
        kept.append(Statement(probe, agreed, own[0].start, own[0].end))
    return kept
