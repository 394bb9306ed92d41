"""What a message does besides telling: it stops, declines a topic, or says if the fix helped."""

import re

from towpath.core.model.commands import (
    Answer,
    AskNotes,
    Chat,
    Choose,
    Command,
    Handoff,
    Pass,
    ReportEvent,
    Stop,
    Withdraw,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import UNKNOWN, Probe
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.question import Question
from towpath.core.narrow.questions import SOLVED, UNSOLVED
from towpath.language.local import control, open_question
from towpath.language.local.interview.asked_probe import polarity, sharing
from towpath.language.local.interview.phrases import denials, loose, roots_of
from towpath.language.local.slots.options import pointed_at
from towpath.language.protocol import ActiveInterview
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence


def asked(context: TurnContext, catalog: ProbeCatalog) -> Probe | None:
    question = context.question
    is_probe = question and question.kind in ("choice", "verify")
    return catalog.probes.get(question.subject or "") if question and is_probe else None


def is_the_answer(report: ReportEvent, probe: Probe) -> bool:
    """Whether it is the very event that the probe asks about, which must not count twice."""
    if probe.year is None or report.replaces or report.topic not in (probe.topic, None):
        return False
    return not (report.start and report.end) or report.start.year <= probe.year <= report.end.year


def picked(context: TurnContext, active: ActiveInterview) -> Command | None:
    """An option by its letter, place or label. Where the options are ranges, a 2 is a number."""
    probe = asked(context, active.catalog)
    counts = probe and probe.bounds and lexicon.fold(context.said).strip(" .").isdigit()
    return None if counts else open_question.picked(context, None)


def adopted(context: TurnContext) -> str | None:
    """The candidate that a message picks. Adopting is by rule alone, as confirming is."""
    question, folded = context.question, lexicon.fold(context.said)
    assert question
    if "?" in folded:
        return None
    if option := pointed_at(folded, question.options):
        return option
    if control.is_yes(folded):
        return question.subject
    # A part of a label picks only in "the injector one". Alone, it may be a symptom, or "stop".
    rest = lexicon.blank(folded, lexicon.words("picks"))
    if (
        denials(folded)
        or lexicon.has(folded, "revises", "question_inside")
        or control.command_in(folded)
    ):
        return None
    labels = {each.id: each.label for each in question.options}
    option = sharing(rest, labels)
    whole = option and set(loose(labels[option]).roots) <= set(roots_of(folded))
    return option if whole or rest != folded or re.search(r"\d", folded) else None


def reopens(told: Command, folded: str, active: ActiveInterview) -> bool:
    """Only a correction or one more event reopens an interview. A new fault starts a new one."""
    revises = lexicon.has(folded, "revises", "reasks", "last_answer")
    match told:
        case _ if active.interview_log.acted:
            return False
        case Answer(probe, option):
            return revises and active.interview_log.answers.get(probe) != option
        case ReportEvent(topic, start):
            return bool(topic and start) and start != active.catalog.since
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
    if asides := [span for span, _ in control.questions(sentence)]:
        return outcome(sentence.without(asides), stem) or AskNotes(sentence.text)
    for start, end in sentence.clauses:
        if lexicon.has(clause := folded[start:end], "solved"):
            return Choose(UNSOLVED if denials(clause) else SOLVED)
    says = polarity(sentence, stem)
    return None if says is None else Choose(SOLVED if says else UNSOLVED)
