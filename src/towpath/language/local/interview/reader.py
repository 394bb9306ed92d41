"""Understands a message during an interview, or just after one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from towpath.core.model.commands import (
    Answer,
    AskNotes,
    Chat,
    Choose,
    Command,
    Doubt,
    Fill,
    Handoff,
    InterviewCommand,
    Pass,
    ReportEvent,
    Skip,
    Start,
    Undo,
    Unsupported,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import Probe
from towpath.core.model.question import Question
from towpath.core.narrow.questions import SOLVED, UNSOLVED
from towpath.language.local import control, scorer, when_idle, yes_no
from towpath.language.local.app_model import AppModel
from towpath.language.local.during_task import TaskMessageReader
from towpath.language.local.interview import asked_probe
from towpath.language.local.interview import control as interview_control
from towpath.language.local.interview.message import MessageReader
from towpath.language.local.interview.topics import Topics
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import SURE, Reading
from towpath.language.local.slots.one_slot import setting
from towpath.language.local.task_values import ValueReader
from towpath.language.protocol import ActiveInterview, Trace
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

TOLD = 3
"""How much more a reading weighs if the message holds an answer or an event."""


@dataclass(frozen=True)
class InterviewReader:
    app_model: AppModel
    context: TurnContext
    active: ActiveInterview

    def understand(self, trace: Trace) -> list[Command]:
        sentence, question = Sentence(self.context.said), self.context.question
        command = control.command_in(sentence.folded)
        if self.context.state.phase != "interviewing":
            return [Undo()] if command == Undo() else self._afterwards(sentence, trace)
        if question is None:
            return [command] if command else []
        kinds = self._classify(sentence.text)
        if ending := interview_control.ending(kinds, question):
            # The no of "no more questions" is not an answer.
            told, asked = self._told(sentence), self._probe.id if self._probe else None
            return [*(e for e in told if not (isinstance(e, Answer) and e.probe == asked)), ending]
        if command:
            return [command]
        return scorer.choose(self._readings(kinds, question, trace), trace)

    @cached_property
    def _probe(self) -> Probe | None:
        return interview_control.asked(self.context, self.active.catalog)

    def _classify(self, text: str) -> Kinds:
        return self.app_model.classifier(self.context, self.active.task, self._probe)(text)

    def _readings(self, kinds: Kinds, question: Question, trace: Trace) -> Iterator[Reading]:
        sentence = Sentence(self.context.said)
        named = next(iter(self._topics(sentence)), None)
        declining = interview_control.declining(question, self._probe, named)
        others = [
            # Symptoms sound much like giving up: "it's dead, it won't go any more".
            *control.readings(kinds, may_drop=False),
            Reading("private", declining, kinds.of("private"), SURE),
        ]
        told = self._substance(sentence, trace)
        if told:
            others = [each for each in others if each.name != "undo"]
        weight = (1 - sum(each.weight for each in others)) * (TOLD if told else 1)
        yield Reading("answers", told or self._guessed(kinds, question), weight)
        yield from others

    def _substance(self, sentence: Sentence, trace: Trace) -> list[Command]:
        """What is told, unless the message is better read as it would be outside an interview."""
        reader = TaskMessageReader(
            ValueReader(self.app_model, self.context, self.active.task, self._classify)
        )
        others = reader.understand(trace)
        changes = [each for each in others if isinstance(each, Fill | Doubt | Skip)]
        if changes and self._is_about_the_card(sentence):
            return [*changes]
        asks = [each for each in others if isinstance(each, AskNotes)]
        asides = [span for span, _ in control.questions(sentence)] if asks else []
        told = self._told(sentence.without(asides))
        requests = [each for each in others if isinstance(each, Start | Unsupported)]
        if requests and (not told or lexicon.has(sentence.folded, "request")):
            return [*requests]
        return [*told, *(asks if asides or not told else [])]

    def _is_about_the_card(self, sentence: Sentence) -> bool:
        """Every event has a date, so a slot is meant only if it is named, or is corrected in the
        words of the task's own examples: "actually I was born on the 4th".
        """
        task = self.active.task
        reader = self.app_model.reader(task.name)
        rest = reader.read(sentence, setting(self.context)).rest.folded
        rest = lexicon.blank(rest, lexicon.words("revises", "refuses_date", "about_when", "a_day"))
        words = " ".join(lexicon.content(rest))
        corrects = lexicon.has(sentence.folded, "revises", "refuses_date")
        meant = any(cues.name.search(rest) for cues in reader.cues.values()) or (
            corrects and words and self.app_model.tasks.knows(task.name, words)
        )
        return bool(meant) and not self._topics(sentence)

    def _guessed(self, kinds: Kinds, question: Question) -> list[Command]:
        """Nothing was found in it, so the message is taken as an attempt at the open question."""
        sentence = kinds.tokens.sentence
        if question.kind == "collect":
            if yes_no.is_no(sentence.folded) or kinds.of("no", "none", "unknown", "any") >= SURE:
                return [Pass()]
            # A yes, or an event with no date: the date is asked for, once.
            says = yes_no.is_yes(sentence.text) or kinds.best == "yes"
            tells = says or kinds.best == "value"
            if tells and question.subject and not self.active.interview_log.unclear:
                return [ReportEvent(question.subject, quote="" if says else sentence.text)]
        if probe := self._probe:
            answer = asked_probe.answer(
                sentence, self._classify, probe, question.stem, self.app_model.encoder
            )
            return [Answer(probe.id, answer)] if answer else []
        return [Chat("help")] if kinds.best == "unknown" else []

    def _afterwards(self, sentence: Sentence, trace: Trace) -> list[Command]:
        question = self.context.question
        told = self._told(sentence.without([span for span, _ in control.questions(sentence)]))
        if reopening := [
            each for each in told if interview_control.reopens(each, sentence.folded, self.active)
        ]:
            return [*reopening]
        asks = question is not None and question.kind == "outcome"
        stem = self.context.voice.say("stem.outcome")
        classify = partial(self.app_model.kinds.read, asked="outcome", question=stem)
        said = interview_control.outcome(sentence, classify)
        if asks and said is None and self._retells(told):
            return [Choose(UNSOLVED)]
        if asks and (said or classify(sentence.text).best == "question"):
            return [said or AskNotes(sentence.text)]
        commands = when_idle.understand(self.app_model, self.context, trace)
        if about_it := self._about_the_result(sentence, commands):
            return about_it
        if asks or not isinstance(said, Choose) or not lexicon.has(sentence.folded, "reports"):
            return commands
        # "That fixed it" and "still no good", where the app did not ask.
        return [Chat("thanks") if said == Choose(SOLVED) else Handoff()]

    def _retells(self, told: list[InterviewCommand]) -> bool:
        """Whether the fault is told again, in the words that it was found by."""
        held = self.active.interview_log.answers
        return any(Answer(probe, option) in told for probe, option in held.items())

    def _about_the_result(self, sentence: Sentence, commands: list[Command]) -> list[Command]:
        """A doubt about the result, or a correction of its card, reads much like a new request."""
        match commands:
            case [Start(task, values=values)] if task == self.active.task.name and values:
                if any(closed for _, closed in control.questions(sentence)):
                    return [Chat("result")]
                if lexicon.has(sentence.folded, "revises"):
                    return [each for each in values if not isinstance(each, Skip)]
        return []

    def _told(self, sentence: Sentence) -> list[InterviewCommand]:
        catalog, log = self.active.catalog, self.active.interview_log
        return MessageReader(self.context, catalog, log, self.app_model).reply(sentence)

    def _topics(self, sentence: Sentence) -> list[str]:
        return [each.topic for each in Topics(self.active.catalog.topics, None).mentions(sentence)]
