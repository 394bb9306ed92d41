"""A message as the answer to the probe that was asked, where it does not name the probe."""

from collections.abc import Callable

import numpy as np

from towpath.core.interview.questions import label
from towpath.core.model.interview_api import OTHER_TIME, UNKNOWN, Probe
from towpath.language.encoder.model import Encoder
from towpath.language.encoder.tokens import unit
from towpath.language.local import yes_no
from towpath.language.local.interview import quantities
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import SURE
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import bare, denials, loose, root, roots_of

MOST_COMPARED = 30
BRIEF = 20
RELATED, SLIGHTLY, CLEARLY = 0.25, 0.1, 0.35


def answer(
    sentence: Sentence,
    classify: Callable[[str], Kinds],
    probe: Probe,
    stem: str,
    encoder: Encoder | None,
) -> str | None:
    kinds = classify(sentence.text)
    first = sentence.folded[slice(*sentence.clauses[0])]
    if lexicon.is_just(first, "unsure"):
        return UNKNOWN
    if not probe.bounds and (ranged := quantities.in_range(sentence, probe.answers)):
        return ranged
    unknown = (
        UNKNOWN
        if max(kinds.of("unknown"), kinds.of("any") * (len(first) < BRIEF)) >= SURE
        else None
    )
    if not probe.is_polar:
        return unknown or _option(kinds, probe, encoder)
    if OTHER_TIME in probe.answers and lexicon.has(sentence.folded, "another_time"):
        return OTHER_TIME
    says = yes_no.answer(sentence, classify, stem)
    return unknown if says is None else probe.polar[0 if says else 1]


def _option(kinds: Kinds, probe: Probe, encoder: Encoder | None) -> str | None:
    sentence = kinds.tokens.sentence
    labels = {each: shown or each for each, shown in probe.answers.items()}
    first = sentence.folded[slice(*sentence.clauses[0])]
    if yes_no.is_no(first) or kinds.of("no", "none") >= SURE:
        if probe.bounds:
            return next(iter(labels)) if lexicon.has(sentence.folded, "none_of") else None
        empty = [each for each in labels if _is_none(labels[each], probe)]
        is_unlisted = lexicon.is_just(first, "none_of_these")
        if len(empty) == 1 and not (is_unlisted and len(sentence.clauses) > 1):
            return empty[0]
        return UNKNOWN if is_unlisted else None
    denying = [
        span
        for span in sentence.clauses
        if denials(c := sentence.folded[slice(*span)]) or lexicon.has(c, "unreal", "is_fine")
    ]
    sentence = sentence.without(denying)
    if probe.bounds or denials(first) or not lexicon.content(sentence.folded):
        return None
    if found := sharing(sentence.folded, labels, label(probe)):
        return found
    return (
        _nearest(sentence, probe, labels, encoder)
        if encoder and kinds.of("value") >= SURE
        else None
    )


def _nearest(
    sentence: Sentence, probe: Probe, labels: dict[str, str], encoder: Encoder
) -> str | None:
    """By what tells the options apart. What they have in common is only their subject."""
    # To the encoder, one amount is much like another.
    is_an_amount = any(quantities.find(sentence, 0)) or lexicon.has(sentence.folded, "once")
    if is_an_amount or not 1 < len(labels) <= MOST_COMPARED:
        return None
    names = [[shown, *probe.cues.get(each, ())][:MOST_COMPARED] for each, shown in labels.items()]
    options = unit(np.array([np.mean([*map(encoder.embed, each)], axis=0) for each in names]))
    said, subject = encoder.embed(sentence.text), options.mean(axis=0)
    scores = unit(options - subject) @ unit(said - subject * (said @ unit(subject)))
    runner_up, best = np.argsort(scores)[-2:]
    # A word that only one option has is weak evidence too, and two such signs will do.
    words = [{r for name in each for r in loose(name).roots} for each in names]
    sharers = [
        at
        for at, own in enumerate(words)
        if (own - set().union(*words[:at], *words[at + 1 :])) & set(roots_of(sentence.folded))
    ]
    margin = SLIGHTLY if sharers == [best] else CLEARLY
    is_clear = scores[best] - scores[runner_up] >= margin and options[best] @ said >= RELATED
    return [*labels][int(best)] if is_clear else None


def _is_none(shown: str, probe: Probe) -> bool:
    """A plain no picks "No unusual noise" for the noise, but not "Nothing comes out"."""
    none = lexicon.words("none_of").match(fold(shown))
    rest = lexicon.blank(fold(shown)[none.end() :], lexicon.words("perceives")) if none else ""
    return bool(none) and set(roots_of(rest)) <= set(loose(label(probe)).roots)


def sharing(folded: str, labels: dict[str, str], besides: str = "") -> str | None:
    """The one option that has all the words of a message, as "oak veneer" has "the oak one"."""
    said = {root(word) for word in lexicon.content(bare(folded))} - set(loose(besides).roots)
    fitting = [each for each, shown in labels.items() if said <= set(loose(shown).roots)]
    return fitting[0] if said and len(fitting) == 1 else None
