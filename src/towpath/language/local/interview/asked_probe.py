"""A message as the answer to the probe that was asked, where it does not name the probe."""

from towpath.core.interview.questions import label
from towpath.core.model.interview_api import OTHER_TIME, UNKNOWN, Probe
from towpath.language.encoder.model import Encoder
from towpath.language.local import yes_no
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.open_question import nearest
from towpath.language.local.scorer import SURE
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold
from towpath.language.text.phrases import bare, denials, loose, root, roots_of


def answer(kinds: Kinds, probe: Probe, stem: str, encoder: Encoder | None) -> str | None:
    sentence = kinds.tokens.sentence
    if kinds.of("unknown", "any") >= SURE and yes_no.opening(sentence.folded) is None:
        return UNKNOWN
    if probe.is_polar:
        if OTHER_TIME in probe.answers and lexicon.has(sentence.folded, "another_time"):
            return OTHER_TIME
        says = yes_no.answer(kinds, stem)
        return None if says is None else probe.polar[0 if says else 1]
    labels = {each: shown or each for each, shown in probe.answers.items()}
    if yes_no.is_no(sentence.folded) or kinds.of("no", "none") >= SURE:
        if probe.bounds:
            return next(iter(labels)) if lexicon.has(sentence.folded, "none_of") else None
        empty = [each for each in labels if _is_none(labels[each], probe)]
        is_unlisted = lexicon.has(sentence.folded, "none_of_these")
        if len(empty) == 1 and not (is_unlisted and len(sentence.clauses) > 1):
            return empty[0]
        return UNKNOWN if is_unlisted else None
    if probe.bounds or denials(sentence.folded):
        return None
    return sharing(sentence.folded, labels, label(probe)) or (
        nearest(sentence.text, labels, encoder) if encoder and kinds.of("value") >= SURE else None
    )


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
