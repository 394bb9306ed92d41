"""Understands a message during an interview, or just after one."""

from dataclasses import dataclass

from towpath.core.model.commands import (
    Answer,
    AskNotes,
    Chat,
    Command,
    Doubt,
    Fill,
    InterviewCommand,
    Pass,
    ReportEvent,
    Skip,
    Start,
    Undo,
    Unsupported,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import UNKNOWN
from towpath.core.model.question import Question
from towpath.language.local import control, when_idle
from towpath.language.local.app_model import AppModel
from towpath.language.local.during_task import TaskMessageReader
from towpath.language.local.interview import asked_probe
from towpath.language.local.interview import control as interview_control
from towpath.language.local.interview.message import MessageReader
from towpath.language.local.interview.topics import Topics
from towpath.language.local.slots.one_slot import setting
from towpath.language.protocol import ActiveInterview, Trace
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence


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
            return [command] if command and not isinstance(command, Chat) else []
        probe = interview_control.asked(self.context, self.active.catalog)
        if lexicon.has(sentence.folded, "declines"):
            return interview_control.declining(
                question, probe, next(iter(self._topics(sentence)), None)
            )
        if ending := interview_control.ending(sentence, question):
            # The no of "no more questions" is not an answer.
            told = self._told(sentence)
            asked = probe.id if probe else None
            return [*(e for e in told if not (isinstance(e, Answer) and e.probe == asked)), ending]
        if lexicon.is_just(sentence.folded, "puzzled"):
            return [Chat("help")]
        # "No thanks" cancels a booking, but here it is an answer.
        refuses = asked_probe.polarity(sentence, "") is False
        if command and not (isinstance(command, Chat) or refuses):
            return [command]
        return self._substance(sentence, trace) or self._guessed(sentence, question, command)

    def _substance(self, sentence: Sentence, trace: Trace) -> list[Command]:
        """What is told, unless the message is better read as it would be outside an interview."""
        others = TaskMessageReader(self.app_model, self.context, self.active.task).understand(trace)
        changes = [each for each in others if isinstance(each, Fill | Doubt | Skip)]
        if changes and self._is_about_the_card(sentence):
            return [*changes]
        asides = [span for span, _ in control.questions(sentence)] if others else []
        told = self._told(sentence.without(asides))
        requests = [each for each in others if isinstance(each, Start | Unsupported)]
        if requests and (not told or lexicon.has(sentence.folded, "request")):
            return [*requests]
        return [*told, *(each for each in others if isinstance(each, AskNotes))]

    def _is_about_the_card(self, sentence: Sentence) -> bool:
        """Every event has a date, so a slot is meant only if it is named, or is corrected in the
        words of the task's own examples: "actually I was born on the 4th".
        """
        task = self.active.task
        reader = self.app_model.readers[task.name]
        rest = reader.read(sentence, setting(self.context)).rest.folded
        rest = lexicon.blank(rest, lexicon.words("revises", "refuses_date", "about_when", "a_day"))
        words = " ".join(lexicon.content(rest))
        corrects = lexicon.has(sentence.folded, "revises", "refuses_date")
        meant = any(cues.name.search(rest) for cues in reader.cues.values()) or (
            corrects and words and self.app_model.tasks.knows(task.name, words)
        )
        return bool(meant) and not self._topics(sentence)

    def _guessed(
        self, sentence: Sentence, question: Question, command: Command | None
    ) -> list[Command]:
        """No rule found anything, so the message is taken as an attempt at the open question."""
        is_chat = isinstance(command, Chat) and command.kind not in ("agree", "disagree")
        if question.kind == "collect":
            says = asked_probe.polarity(sentence, question.stem)
            if says is False or lexicon.has(sentence.folded, "unsure", "none_of_these"):
                return [Pass()]
            # A yes, or an event with no date: the date is asked for, once.
            tells = says or (len(lexicon.content(sentence.folded)) > 1 and not is_chat)
            if tells and question.subject and not self.active.interview_log.unclear:
                return [ReportEvent(question.subject, quote="" if says else sentence.text)]
        if command and is_chat:
            return [command]
        if probe := interview_control.asked(self.context, self.active.catalog):
            first = sentence.folded[slice(*sentence.clauses[0])]
            unlisted = not probe.is_polar and lexicon.is_just(first, "none_of_these")
            encoder = self.app_model.encoder
            answer = (
                UNKNOWN if unlisted else asked_probe.answer(sentence, probe, question.stem, encoder)
            )
            return [Answer(probe.id, answer)] if answer else []
        return [Chat("help")] if lexicon.has(sentence.folded, "unsure") else []

    def _afterwards(self, sentence: Sentence, trace: Trace) -> list[Command]:
        question = self.context.question
        told = self._told(sentence.without([span for span, _ in control.questions(sentence)]))
        if reopening := [
            each for each in told if interview_control.reopens(each, sentence.folded, self.active)
        ]:
            return [*reopening]
        asks = question and question.kind == "outcome"
        if question and asks and (said := interview_control.outcome(sentence, question.stem)):
            return [said]
        if not asks and (report := interview_control.report_back(sentence)):
            return [report]
        return when_idle.understand(self.app_model, self.context, trace)

    def _told(self, sentence: Sentence) -> list[InterviewCommand]:
        catalog, log = self.active.catalog, self.active.interview_log
        return MessageReader(self.context, catalog, log, self.app_model.encoder).reply(sentence)

    def _topics(self, sentence: Sentence) -> list[str]:
        return [each.topic for each in Topics(self.active.catalog.topics, None).mentions(sentence)]
