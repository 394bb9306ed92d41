"""Understands a message during an interview, or just after one."""

from dataclasses import dataclass

from towpath.core.commands import (
    Answer,
    Chat,
    Command,
    Doubt,
    Fill,
    Lookup,
    Pass,
    Report,
    Skip,
    Start,
    Testimony,
    Undo,
    Unsupported,
)
from towpath.core.interview import UNKNOWN
from towpath.core.plan import Scene
from towpath.core.state import Question
from towpath.language import acts, lexicon, openings
from towpath.language.fitted import Fitted
from towpath.language.interview import moves, responses
from towpath.language.interview.told import Witness
from towpath.language.interview.topics import Topics
from towpath.language.mentions import Sentence
from towpath.language.protocol import Hearing, Trace
from towpath.language.replies import Reply
from towpath.language.values import setting


@dataclass(frozen=True)
class Listening:
    fitted: Fitted
    scene: Scene
    hearing: Hearing

    def understand(self, trace: Trace) -> list[Command]:
        sentence, question = Sentence(self.scene.said), self.scene.question
        control = acts.control(sentence.folded)
        if self.scene.state.phase != "interviewing":
            return [Undo()] if control == Undo() else self._afterwards(sentence, trace)
        if question is None:
            return [control] if control and not isinstance(control, Chat) else []
        probe = moves.asked(self.scene, self.hearing.outline)
        if lexicon.has(sentence.folded, "declines"):
            return moves.declining(question, probe, next(iter(self._topics(sentence)), None))
        if ending := moves.ending(sentence, question):
            # The no of "no more questions" is not an answer.
            told = self._told(sentence)
            asked = probe.id if probe else None
            return [*(e for e in told if not (isinstance(e, Answer) and e.probe == asked)), ending]
        if lexicon.is_just(sentence.folded, "puzzled"):
            return [Chat("help")]
        # "No thanks" cancels a booking, but here it is an answer.
        refuses = responses.polarity(sentence, "") is False
        if control and not (isinstance(control, Chat) or refuses):
            return [control]
        return self._substance(sentence, trace) or self._guessed(sentence, question, control)

    def _substance(self, sentence: Sentence, trace: Trace) -> list[Command]:
        """What is told, unless the message is better read as it would be outside an interview."""
        others = Reply(self.fitted, self.scene, self.hearing.task).understand(trace)
        changes = [each for each in others if isinstance(each, Fill | Doubt | Skip)]
        if changes and self._is_about_the_card(sentence):
            return [*changes]
        asides = [span for span, _ in acts.questions(sentence)] if others else []
        told = self._told(sentence.without(asides))
        requests = [each for each in others if isinstance(each, Start | Unsupported)]
        if requests and (not told or lexicon.has(sentence.folded, "request")):
            return [*requests]
        return [*told, *(each for each in others if isinstance(each, Lookup))]

    def _is_about_the_card(self, sentence: Sentence) -> bool:
        """Every event has a date, so a slot is meant only if it is named, or is corrected in the
        words of the task's own examples: "actually I was born on the 4th".
        """
        task = self.hearing.task
        reader = self.fitted.readers[task.name]
        rest = reader.read(sentence, setting(self.scene)).rest.folded
        rest = lexicon.blank(rest, lexicon.words("revises", "refuses_date", "about_when", "a_day"))
        words = " ".join(lexicon.content(rest))
        corrects = lexicon.has(sentence.folded, "revises", "refuses_date")
        meant = any(cues.name.search(rest) for cues in reader.cues.values()) or (
            corrects and words and self.fitted.tasks.knows(task.name, words)
        )
        return bool(meant) and not self._topics(sentence)

    def _guessed(
        self, sentence: Sentence, question: Question, control: Command | None
    ) -> list[Command]:
        """No rule found anything, so the message is taken as an attempt at the open question."""
        is_chat = isinstance(control, Chat) and control.kind not in ("agree", "disagree")
        if question.kind == "collect":
            says = responses.polarity(sentence, question.stem)
            if says is False or lexicon.has(sentence.folded, "unsure", "none_of_these"):
                return [Pass()]
            # A yes, or an event with no date: the date is asked for, once.
            tells = says or (len(lexicon.content(sentence.folded)) > 1 and not is_chat)
            if tells and question.subject and not self.hearing.dossier.unclear:
                return [Report(question.subject, quote="" if says else sentence.text)]
        if control and is_chat:
            return [control]
        if probe := moves.asked(self.scene, self.hearing.outline):
            first = sentence.folded[slice(*sentence.clauses[0])]
            unlisted = not probe.is_polar and lexicon.is_just(first, "none_of_these")
            encoder = self.fitted.encoder
            answer = (
                UNKNOWN if unlisted else responses.answer(sentence, probe, question.stem, encoder)
            )
            return [Answer(probe.id, answer)] if answer else []
        return [Chat("help")] if lexicon.has(sentence.folded, "unsure") else []

    def _afterwards(self, sentence: Sentence, trace: Trace) -> list[Command]:
        question = self.scene.question
        told = self._told(sentence.without([span for span, _ in acts.questions(sentence)]))
        if reopening := [
            each for each in told if moves.reopens(each, sentence.folded, self.hearing)
        ]:
            return [*reopening]
        asks = question and question.kind == "outcome"
        if question and asks and (said := moves.outcome(sentence, question.stem)):
            return [said]
        if not asks and (report := moves.report_back(sentence)):
            return [report]
        return openings.understand(self.fitted, self.scene, trace)

    def _told(self, sentence: Sentence) -> list[Testimony]:
        outline, dossier = self.hearing.outline, self.hearing.dossier
        return Witness(self.scene, outline, dossier, self.fitted.encoder).reply(sentence)

    def _topics(self, sentence: Sentence) -> list[str]:
        return [each.topic for each in Topics(self.hearing.outline.topics, None).mentions(sentence)]
