"""The phrases by which a probe and its answers are known, and which probe a value is for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from towpath.core.interview.questions import label
from towpath.core.model.interview_api import Probe
from towpath.language.local.interview import quantities
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold, is_spaced
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import Phrase, Place, Words, bare, loose, root
from towpath.locales.roots import word_root

NEAR = 30
"""An answer that needs its probe's name has it within this many characters."""


@dataclass(frozen=True)
class Cue:
    probe: Probe
    phrase: Phrase
    answer: str
    is_name: bool = False
    label: str = ""
    """If it is only an answer's label, and no phrase that the author chose for this."""
    is_vague: bool = False
    stem: str = ""
    """If it is one word, and has a finer stem than the root that it is found by."""


def _names(probe: Probe) -> list[Phrase]:
    return [phrase for each in {label(probe), *probe.names} if (phrase := loose(each)).roots]


def cues_of(probe: Probe) -> Iterator[Cue]:
    if probe.is_polar:
        yield from (Cue(probe, name, probe.polar[0], is_name=True) for name in _names(probe))
    for answer, shown in probe.answers.items():
        is_plain = probe.bounds or (probe.is_polar and answer in probe.polar)
        own = () if is_plain else (shown or answer,)
        for text in {*own, *probe.cues.get(answer, ())}:
            vague = lexicon.words("vague_answer").fullmatch(fold(text)) is not None
            if not (vague and probe.is_polar):
                # "Last week" may be when anything happened.
                vague |= not probe.is_polar and quantities.seconds_in(fold(text)) is not None
                stem = word_root(fold(text))
                stem *= loose(text).roots == (root(fold(text)),) != (stem,)
                yield Cue(probe, loose(text), answer, False, text * (text in own), vague, stem)


def is_plainly(cue: Cue, place: Place, sentence: Sentence) -> bool:
    """The label "Draining" is not in "it drains", nor "Washing" in "my washing machine"."""
    label, said = fold(cue.label), sentence.folded[place.start : place.end]
    if len(cue.phrase.roots) > 1:
        return True
    if label.endswith("ing"):
        following = bare(sentence.after(place.end, 20))[:3].strip()
        joined = lexicon.words("conjunction").match(sentence.after(place.end).strip())
        return said.endswith("ing") and not (following.isalpha() and not joined)
    # "At the start" is more than "start".
    return not lexicon.words("locates").match(label) or label in sentence.folded


def mentions_of(probe: Probe, words: Words) -> list[tuple[Place, bool]]:
    """Where a probe is named, whole or by one word, as "leaf colour" is by "leaves"."""
    found = []
    of_answers = {each for shown in probe.answers.values() for each in loose(shown or "").roots}
    for name in _names(probe):
        found += [(place, True) for place in words.find(name)]
        size = 2 if not is_spaced(name.roots[0]) else 1
        for index in range(len(name.roots) - size + 1):
            part = Phrase(name.roots[index : index + size], ordered=True)
            if size > 1 or part.roots[0] not in of_answers:
                found += [(place, False) for place in words.find(part)]
    return found


def owner(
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
