"""What a message does besides telling: it stops, declines a topic, or says if the fix helped."""

import re

from towpath.core.commands import (
    Answer,
    Chat,
    Choose,
    Command,
    Handoff,
    Lookup,
    Pass,
    Report,
    Stop,
    Withdraw,
)
from towpath.core.interview import UNKNOWN, Probe
from towpath.core.outlines import Outline
from towpath.core.plan import Scene
from towpath.core.probes import SOLVED, UNSOLVED
from towpath.core.state import Question
from towpath.language import acts, answers, lexicon
from towpath.language.interview.phrases import denials, loose, roots_of
from towpath.language.interview.responses import polarity, sharing
from towpath.language.mentions import Sentence
from towpath.language.options import pointed_at
from towpath.language.protocol import Hearing


def asked(scene: Scene, outline: Outline) -> Probe | None:
    question = scene.question
    is_probe = question and question.kind in ("choice", "verify")
    return outline.probes.get(question.subject or "") if question and is_probe else None


def is_the_answer(report: Report, probe: Probe) -> bool:
    """Whether it is the very event that the probe asks about, which must not count twice."""
    if probe.year is None or report.replaces or report.topic not in (probe.topic, None):
        return False
    return not (report.start and report.end) or report.start.year <= probe.year <= report.end.year


def picked(scene: Scene, hearing: Hearing) -> Command | None:
    """An option by its letter, place or label. Where the options are ranges, a 2 is a number."""
    probe = asked(scene, hearing.outline)
    counts = probe and probe.bounds and lexicon.fold(scene.said).strip(" .").isdigit()
    return None if counts else answers.picked(scene, None)


def adopted(scene: Scene) -> str | None:
    """The candidate that a message picks. Adopting is by rule alone, as confirming is."""
    question, folded = scene.question, lexicon.fold(scene.said)
    assert question
    if "?" in folded:
        return None
    if option := pointed_at(folded, question.options):
        return option
    if acts.is_yes(folded):
        return question.subject
    # A part of a label picks only in "the injector one". Alone, it may be a symptom, or "stop".
    rest = lexicon.blank(folded, lexicon.words("picks"))
    if denials(folded) or lexicon.has(folded, "revises", "question_inside") or acts.control(folded):
        return None
    labels = {each.id: each.label for each in question.options}
    option = sharing(rest, labels)
    whole = option and set(loose(labels[option]).roots) <= set(roots_of(folded))
    return option if whole or rest != folded or re.search(r"\d", folded) else None


def reopens(told: Command, folded: str, hearing: Hearing) -> bool:
    """Only a correction or one more event reopens an interview. A new fault starts a new one."""
    revises = lexicon.has(folded, "revises", "reasks", "last_answer")
    match told:
        case _ if hearing.dossier.acted:
            return False
        case Answer(probe, option):
            return revises and hearing.dossier.answers.get(probe) != option
        case Report(topic, start):
            return bool(topic and start) and start != hearing.outline.since
    return isinstance(told, Withdraw)


def ending(sentence: Sentence, question: Question) -> Stop | None:
    """A way out, if one clause says that and nothing more."""
    for start, end in sentence.clauses:
        clause = sentence.folded[start:end]
        if question.kind == "collect" and _only_says(clause, "no_more"):
            return Stop("events")
        if question.kind == "adopt" and lexicon.is_just(clause, "none_of_these"):
            return Stop("offer")
        if _only_says(clause, "stops"):
            return Stop()
    refuses = polarity(sentence, "") is False and not lexicon.has(sentence.folded, "unsure")
    if refuses and not lexicon.content(
        lexicon.blank(sentence.folded, lexicon.words("denial", "answer_no", "solved"))
    ):
        return {"adopt": Stop("offer"), "confirm": Stop()}.get(question.kind)
    return None


def _only_says(clause: str, name: str) -> bool:
    rest = lexicon.blank(clause, lexicon.words(name))
    said = lexicon.blank(rest, lexicon.words("about_when"))
    return rest != clause and not lexicon.content(said) and not denials(rest)


def declining(question: Question, probe: Probe | None, named: str | None) -> list[Command]:
    """`named` is a topic that the message itself names."""
    own = probe.topic if probe else question.subject if question.kind == "collect" else None
    closed: list[Command] = [Pass(topic, declined=True)] if (topic := named or own) else []
    if probe and topic == own:
        return [Answer(probe.id, UNKNOWN), *closed]
    return closed or ([Pass()] if question.kind == "collect" else [])


def report_back(sentence: Sentence) -> Command | None:
    """ "That fixed it" and "still no good", where the app did not ask."""
    rest = lexicon.blank(sentence.folded, lexicon.words("unsolved", "solved", "thanks", "denial"))
    if lexicon.content(rest) or not lexicon.has(sentence.folded, "solved", "unsolved"):
        return None
    return Chat("thanks") if outcome(sentence, "") == Choose(SOLVED) else Handoff()


def outcome(sentence: Sentence, stem: str) -> Command | None:
    """Whether the advice helped."""
    folded = sentence.folded
    if lexicon.has(folded, "unsure", "not_tried"):
        return Chat("wait")
    if lexicon.has(folded, "unsolved"):
        return Choose(UNSOLVED)
    if asides := [span for span, _ in acts.questions(sentence)]:
        return outcome(sentence.without(asides), stem) or Lookup(sentence.text)
    for start, end in sentence.clauses:
        if lexicon.has(clause := folded[start:end], "solved"):
            return Choose(UNSOLVED if denials(clause) else SOLVED)
    says = polarity(sentence, stem)
    return None if says is None else Choose(SOLVED if says else UNSOLVED)
