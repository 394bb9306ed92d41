"""The probes that a sentence answers in its own words: "no noise, but the chain slips"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from towpath.core.interview import UNKNOWN, Probe
from towpath.core.probes import label
from towpath.core.stems import YEAR
from towpath.core.text import has_han
from towpath.language import lexicon
from towpath.language.interview import quantities
from towpath.language.interview.phrases import Phrase, Place, Words, bare, loose
from towpath.language.interview.stance import Stance, stances
from towpath.language.lexicon import fold
from towpath.language.mentions import Sentence

MOST_MENTIONS = 200
NEAR = 30
"""An answer that needs its probe's name has it within this many characters."""


@dataclass(frozen=True)
class Statement:
    probe: str
    answer: str | None
    """None if the probe is only spoken of."""
    start: int
    end: int


@dataclass(frozen=True)
class _Cue:
    probe: Probe
    phrase: Phrase
    answer: str
    is_name: bool = False
    is_label: bool = False
    is_vague: bool = False


def find(sentence: Sentence, probes: Iterable[Probe], asked: str | None = None) -> list[Statement]:
    """The answers of the probe that was `asked` need not name it."""
    listed = [probe for probe in probes if probe.year is None]
    cues = [cue for probe in listed for cue in _cues(probe)]
    words = Words(sentence, (cue.phrase for cue in cues))
    named = {probe.id: _named(probe, words) for probe in listed}
    uses = Counter(roots for roots, _ in {(cue.phrase.roots, cue.probe.id) for cue in cues})

    at: dict[Place, list[_Cue]] = defaultdict(list)
    found = ((place, cue) for cue in cues for place in words.find(cue.phrase))
    for place, cue in islice(found, MOST_MENTIONS):
        at[place].append(cue)
    for place, here in at.items():
        unsure = [
            cue for cue in here if cue.is_vague or (cue.is_label and uses[cue.phrase.roots] > 1)
        ]
        owner = _owner([cue.probe for cue in unsure], place, named, sentence, asked)
        at[place] = [cue for cue in here if cue not in unsure or cue.probe is owner]
    at = {place: _outermost(place, at) for place in at}
    places = sorted((each for each in at if at[each]), key=lambda each: each.start)

    said = [
        Statement(cue.probe.id, _answer(cue, stance, sentence), stance.start, stance.end)
        for place, stance in zip(places, stances(sentence, places), strict=True)
        for cue in at[place]
    ]
    said += _measured(sentence, [probe for probe in listed if probe.bounds], named, asked)
    said += [
        Statement(probe, None, place.start, place.end)
        for probe, mentions in named.items()
        for place, whole in mentions
        if whole
    ]
    return _one_for_each_probe(said)


def _names(probe: Probe) -> list[Phrase]:
    return [phrase for each in {label(probe), *probe.names} if (phrase := loose(each)).roots]


def _cues(probe: Probe) -> Iterator[_Cue]:
    if probe.is_polar:
        yield from (_Cue(probe, name, probe.polar[0], is_name=True) for name in _names(probe))
    for answer, shown in probe.answers.items():
        is_plain = probe.bounds or (probe.is_polar and answer in probe.polar)
        own = () if is_plain else (shown or answer,)
        for text in {*own, *probe.cues.get(answer, ())}:
            vague = lexicon.words("vague_answer").fullmatch(fold(text)) is not None
            if not (vague and probe.is_polar):
                yield _Cue(probe, loose(text), answer, is_label=text in own, is_vague=vague)


def _outermost(place: Place, at: dict[Place, list[_Cue]]) -> list[_Cue]:
    """Inside a longer cue, a word still names a part, but "no grinding noise" is not "no noise"."""
    around = {cue.probe.id for other in at if place.words < other.words for cue in at[other]}
    return [
        cue for cue in at[place] if not around or not (cue.probe.is_polar or cue.probe.id in around)
    ]


def _named(probe: Probe, words: Words) -> list[tuple[Place, bool]]:
    """Where a probe is named, whole or by one word, as "leaf colour" is by "leaves"."""
    found = []
    for name in _names(probe):
        found += [(place, True) for place in words.find(name)]
        size = 2 if has_han(name.roots[0]) else 1
        for index in range(len(name.roots) - size + 1):
            part = Phrase(name.roots[index : index + size], ordered=True)
            found += [(place, False) for place in words.find(part)]
    return found


def _owner(
    probes: Sequence[Probe],
    place: Place | quantities.Quantity,
    named: dict[str, list[tuple[Place, bool]]],
    sentence: Sentence,
    asked: str | None,
) -> Probe | None:
    """The probe that is named most fully, and then most nearly, beside a value."""
    start, end = sentence.clause(place.start)
    ranked = {}
    for probe in probes:
        near = [
            (whole, -max(each.start - place.end, place.start - each.end))
            for each, whole in named[probe.id]
            if start <= each.start < end and not place.start <= each.start < place.end
        ]
        if near and max(near)[1] >= -NEAR:
            ranked[probe.id] = max(near)
    best = [name for name, rank in ranked.items() if rank == max(ranked.values())]
    meant = asked if not best or asked in best else best[0] if len(best) == 1 else None
    return next((probe for probe in probes if probe.id == meant), None)


def _answer(cue: _Cue, stance: Stance, sentence: Sentence) -> str | None:
    probe = cue.probe
    if stance.kind == "unsure":
        return UNKNOWN if cue.is_name else None
    if not probe.is_polar and lexicon.words("is_fine").match(sentence.after(stance.end).strip()):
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
) -> Iterator[Statement]:
    for each in islice(quantities.find(sentence), MOST_MENTIONS) if probes else ():
        probe = _owner(probes, each, named, sentence, asked)
        is_year = YEAR.fullmatch(sentence.folded, each.start, each.end)
        if probe and not (is_year and probe.id != asked and probe.bounds[-1] < each.number / 2):
            yield Statement(probe.id, each.answer(probe), each.start, each.end)
    for probe in probes:
        places = [place for place, whole in named[probe.id] if whole]
        for stance in stances(sentence, places):
            if stance.kind == "denied" and lexicon.words("bare_negator", "none_of").match(
                sentence.folded, stance.start
            ):
                none = quantities.Quantity(stance.start, stance.end, 0, 0, None)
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
