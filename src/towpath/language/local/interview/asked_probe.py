"""A message as the answer to the probe that was asked, where it does not name the probe."""

from collections.abc import Callable

from towpath.core.interview.questions import label
from towpath.core.model.interview_api import OTHER_TIME, UNKNOWN, Probe
from towpath.language.encoder.model import Encoder
from towpath.language.grammar.rules import hits
from towpath.language.local import yes_no
from towpath.language.local.interview import nearest_option
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.kinds.network import Kind
from towpath.language.local.scorer import SURE
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import bare, denials, loose, root, roots_of
from towpath.locales import scope

BRIEF = 20
NOT_TELLING: tuple[Kind, ...] = (*yes_no.NO_ANSWER, "any", "private", "help", "person", "request")


def answer(
    sentence: Sentence,
    classify: Callable[[str], Kinds],
    probe: Probe,
    stem: str,
    encoder: Encoder | None,
) -> str | None:
    kinds = classify(sentence.text)
    first = sentence.folded[slice(*sentence.clauses[0])]
    untried = lexicon.words("untried").search(first)
    if lexicon.is_just(first, "unsure") or (untried and not _is_asked_about(untried[0], stem)):
        return UNKNOWN
    unknown = (
        UNKNOWN
        if max(kinds.of("unknown"), kinds.of("any") * (len(first) < BRIEF)) >= SURE
        else None
    )
    if probe.bounds and any(hits("duration", sentence.folded)):
        # "All night, I forgot about it" knows how long.
        return None
    if not probe.is_polar:
        return unknown or _option(kinds, probe, encoder)
    if OTHER_TIME in probe.answers and lexicon.has(sentence.folded, "another_time"):
        return OTHER_TIME
    says = yes_no.answer(sentence, classify, stem)
    return unknown if says is None else probe.polar[0 if says else 1]


def _is_asked_about(untried: str, stem: str) -> bool:
    """To "Have you tried it?", "I haven't tried" is a no."""
    return roots_of(untried)[-1] in loose(stem).roots


def _option(kinds: Kinds, probe: Probe, encoder: Encoder | None) -> str | None:
    sentence = kinds.tokens.sentence
    labels = {each: shown or each for each, shown in probe.answers.items()}
    first = sentence.folded[slice(*sentence.clauses[0])]
    if yes_no.is_no(first) or kinds.of("no", "none") >= SURE:
        if probe.bounds:
            # "None" is zero. A bare "no" says nothing of an amount.
            is_bare = sentence.folded.strip(" .!") in map(fold, _the_word_no())
            is_zero = lexicon.has(sentence.folded, "none_of") and not is_bare
            return next(iter(labels)) if is_zero else None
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
    if probe.bounds or lexicon.has(sentence.folded, "concedes"):
        return None
    affirmed = sentence.without(denying)
    if not denials(first) and (found := sharing(affirmed.folded, labels, label(probe))):
        return found
    if encoder is None or kinds.of(*NOT_TELLING) >= SURE:
        return None
    return nearest_option.find(sentence, probe, labels, encoder)


def _the_word_no() -> list[str]:
    return [each.voice.say("option.false") for each in scope.applying()]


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
