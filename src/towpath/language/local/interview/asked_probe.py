"""A message as the answer to the probe that was asked, where it does not name the probe."""

import re

from towpath.core.interview.questions import label
from towpath.core.model.interview_api import OTHER_TIME, Probe
from towpath.language.encoder.model import Encoder
from towpath.language.local.interview.phrases import Phrase, bare, denials, loose, root, roots_of
from towpath.language.local.open_question import nearest
from towpath.language.text import lexicon
from towpath.language.text.lexicon import WORD, fold, is_spaced, source
from towpath.language.text.mentions import Sentence


def polarity(sentence: Sentence, stem: str) -> bool | None:
    """Yes or no: outright, by "I think so" and "it doesn't", or by echoing the question's verb."""
    opening = re.compile(rf"(?:\W|{source('hesitation')})*")
    if (retracted := lexicon.words("takes_back").search(sentence.folded)) and retracted.start():
        rest = Sentence(sentence.text[retracted.end() :])
        later = (polarity(Sentence(rest.text[slice(*span)]), stem) for span in rest.clauses[-1:])
        return next(later)
    # In "no, it does slip", the verb says more than the no.
    for start, end in sentence.clauses[1:]:
        clause = sentence.folded[start:end]
        if (
            set(roots_of(clause)) & set(loose(stem).roots)
            and (says := _echo(clause, stem)) is not None
        ):
            return says
    for start, end in sentence.clauses:
        clause = sentence.folded[start:end]
        clause = clause[len((opening.match(clause) or [""])[0]) :]
        if not WORD.search(clause):
            if lexicon.has(sentence.folded[start:end], "answer_yes", "answer_no"):
                return lexicon.has(sentence.folded[start:end], "answer_yes")
            continue
        if lexicon.words("answer_no").match(clause) and not _denies_something(clause, stem):
            return False
        if outright := lexicon.words("answer_yes").match(clause):
            return not re.fullmatch(r"\s*not\W*", clause[outright.end() :])
        return _echo(clause, stem)
    return None


def _denies_something(clause: str, stem: str) -> bool:
    """ "No smoke" answers a question about smoke, and no other."""
    denied = re.match(r"no ([a-z']+)", clause)
    if not denied or not lexicon.content(denied[1]) or lexicon.has(denied[1], "new_statement"):
        return False
    own = lexicon.has(denied[1], "denial", "contrast", "perceives")
    return not own and root(denied[1]) not in loose(stem).roots


def _echo(clause: str, stem: str) -> bool | None:
    asked, negated = loose(stem), len(denials(clause)) % 2 == 1
    without = lexicon.blank_spans(clause, [each.span() for each in denials(clause)])
    said = {root(word) for word in WORD.findall(bare(without)) if lexicon.content(word)}
    own = {root(word) for word in WORD.findall(bare(_blank_weak(without))) if lexicon.content(word)}
    if not own <= set(asked.roots):
        return _verb_echo(clause, asked)
    if said & set(asked.roots):
        return negated == asked.negative
    return not negated if negated or lexicon.has(clause, "weak_yes") else None


def _verb_echo(clause: str, asked: Phrase) -> bool | None:
    """Chinese answers with the question's own verb, and whatever more: 掉了不少, 不怎么黄."""
    verb = lexicon.either(re.escape(each) for each in asked.roots if not is_spaced(each))
    if re.search(rf"{source('denial')}{source('glue', 'perceives')}*{verb}", clause):
        return asked.negative
    return not asked.negative if re.search(rf"{verb}{source('aspect')}", clause) else None


def _blank_weak(text: str) -> str:
    return lexicon.blank(text, lexicon.words("weak_yes", "perceives"))


def answer(sentence: Sentence, probe: Probe, stem: str, encoder: Encoder | None) -> str | None:
    says = polarity(sentence, stem)
    if probe.is_polar:
        if OTHER_TIME in probe.answers and lexicon.has(sentence.folded, "another_time"):
            return OTHER_TIME
        return None if says is None else probe.polar[0 if says else 1]
    labels = {each: shown or each for each, shown in probe.answers.items()}
    if says is False:
        if probe.bounds:
            return next(iter(labels)) if lexicon.has(sentence.folded, "none_of") else None
        empty = [each for each in labels if _is_none(labels[each], probe)]
        return empty[0] if len(empty) == 1 else None
    if probe.bounds or denials(sentence.folded):
        return None
    return sharing(sentence.folded, labels, label(probe)) or (
        nearest(sentence.text, labels, encoder) if encoder and says is None else None
    )


def _is_none(shown: str, probe: Probe) -> bool:
    """A plain no picks "No unusual noise" for the noise, but not "Nothing comes out"."""
    none = lexicon.words("none_of").match(fold(shown))
    rest = _blank_weak(fold(shown)[none.end() :]) if none else ""
    return bool(none) and set(roots_of(rest)) <= set(loose(label(probe)).roots)


def sharing(folded: str, labels: dict[str, str], besides: str = "") -> str | None:
    """The one option that has all the words of a message, as "oak veneer" has "the oak one"."""
    said = {root(word) for word in lexicon.content(bare(folded))} - set(loose(besides).roots)
    fitting = [each for each, shown in labels.items() if said <= set(loose(shown).roots)]
    return fitting[0] if said and len(fitting) == 1 else None
