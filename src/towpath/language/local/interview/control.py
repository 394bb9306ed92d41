"""What a message does besides telling: it stops, declines a topic, or says if the fix helped."""

import re
from collections.abc import Callable

from towpath.core.model.commands import (
    Answer,
    Chat,
    Choose,
    Command,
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
from towpath.language.local import control, open_question, yes_no
from towpath.language.local.interview.asked_probe import sharing
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import CERTAIN, SURE
from towpath.language.local.slots.options import pointed_at
from towpath.language.protocol import ActiveInterview
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import denials, loose, roots_of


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
    if yes_no.is_yes(folded):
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


def ending(kinds: Kinds, question: Question) -> Stop | None:
    """No more questions, no more events, or none of the candidates."""
    folded = kinds.tokens.sentence.folded
    if lexicon.words("stops").fullmatch(folded.strip(" .!。")):
        return Stop()
    if kinds.of("enough", "quit") >= SURE and lexicon.has(folded, "result"):
        return Stop()
    if kinds.of("enough") >= SURE:
        return Stop("events" if question.kind == "collect" else "questions")
    if yes_no.is_no(folded) or kinds.of("no", "none") >= CERTAIN:
        return {"adopt": Stop("offer"), "confirm": Stop()}.get(question.kind)
    return None


def declining(question: Question, probe: Probe | None, named: str | None) -> list[Command]:
    """`named` is a topic that the message itself names."""
    own = probe.topic if probe else question.subject if question.kind == "collect" else None
    closed: list[Command] = [Pass(topic, declined=True)] if (topic := named or own) else []
    if probe and topic == own:
        return [Answer(probe.id, UNKNOWN), *closed]
    return closed or ([Pass()] if question.kind == "collect" else [])


def outcome(sentence: Sentence, classify: Callable[[str], Kinds]) -> Command | None:
    """Whether the advice helped. In "yes, I did all that and it keeps jamming", it did not."""
    if yes_no.is_yes(sentence.text):
        return Choose(SOLVED)
    kinds = classify(sentence.text)
    if yes_no.is_no(sentence.folded) or kinds.of("no") >= SURE:
        return Choose(UNSOLVED)
    if kinds.of("yes") < CERTAIN:
        return Chat("wait") if kinds.of("wait", "unknown", "maybe") >= SURE else None
    joints = [each.end() for each in lexicon.words("and").finditer(sentence.folded)]
    ending = sentence.text[max([*joints, sentence.clauses[-1][0]]) :].strip()
    is_taken_back = lexicon.content(lexicon.fold(ending)) and classify(ending).of("no") >= SURE
    return Choose(UNSOLVED if is_taken_back else SOLVED)
