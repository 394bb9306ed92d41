"""Understands a message during an interview, or just after one."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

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
from towpath.core.dossier import Dossier
from towpath.core.interview import OTHER_TIME, UNKNOWN, Probe
from towpath.core.plan import Scene
from towpath.core.survey import Outline
from towpath.language import acts, lexicon, openings
from towpath.language.fitted import Fitted
from towpath.language.grammar import periods
from towpath.language.interview import moves, responses, statements
from towpath.language.interview.events import Telling
from towpath.language.interview.topics import Topics
from towpath.language.mentions import Sentence
from towpath.language.protocol import Hearing, Trace
from towpath.language.replies import Reply
from towpath.language.values import setting


def overhear(fitted: Fitted, scene: Scene, words: str, outline: Outline) -> list[Testimony]:
    sentence = Sentence(words)
    # "Why does it slip?" says that it slips, and "does it slip?" does not.
    sentence = sentence.without([span for span, closed in acts.questions(sentence) if closed])
    said = statements.find(sentence, outline.probes.values())
    answers = [Answer(each.probe, each.answer) for each in said if each.answer]
    return [*answers, *_events(fitted, scene, sentence, outline, Dossier(), None)]


def _events(
    fitted: Fitted,
    scene: Scene,
    sentence: Sentence,
    outline: Outline,
    dossier: Dossier,
    asked: str | None,
    year: int | None = None,
) -> list[Testimony]:
    """ "That year" is the probe's `year`, or else that of the latest event."""
    if not outline.topics:
        return []
    latest = next((event.start for event in reversed(dossier.events.values())), None)
    latest = date(year, 1, 1) if year else latest
    found = periods.find(sentence.folded, setting(scene), outline.since, latest)
    if not lexicon.has(sentence.folded, "revises"):
        found = periods.joined(found, sentence.folded)
    topics = Topics(outline.topics, fitted.encoder)
    return Telling(sentence, found, topics, dossier.events, asked).read()


@dataclass(frozen=True)
class Listening:
    fitted: Fitted
    scene: Scene
    hearing: Hearing

    def understand(self, trace: Trace) -> list[Command]:
        whole, question = Sentence(self.scene.said), self.scene.question
        if self.scene.state.phase != "interviewing" or question is None:
            return self._afterwards(whole, trace)
        if lexicon.has(whole.folded, "declines"):
            mentions = Topics(self.hearing.outline.topics, None).mentions(whole)
            return moves.declining(question, self._probe, mentions[0].topic if mentions else None)
        ending, control = moves.ending(whole, question), acts.control(whole.folded)
        if control and not (ending or isinstance(control, Chat) or self._says_no(whole)):
            return [control]

        others = self._others(trace) if not ending else []
        changes = [each for each in others if isinstance(each, Fill | Doubt | Skip)]
        if changes and self._is_about_the_card(whole):
            return [*changes]
        asides = [span for span, _ in acts.questions(whole)] if others else []
        told = self._told(whole.without(asides))
        if ending:
            return [*(each for each in told if _is_news(each, self._probe)), ending]
        requests = [each for each in others if isinstance(each, Start | Unsupported)]
        if requests and (not told or lexicon.has(whole.folded, "request")):
            return [*requests]
        found: list[Command] = [*told, *(each for each in others if isinstance(each, Lookup))]
        return found or self._guessed(whole, control)

    @cached_property
    def _probe(self) -> Probe | None:
        question = self.scene.question
        asks = question and question.kind in ("choice", "verify") and question.subject
        return self.hearing.outline.probes.get(asks) if asks else None

    def _says_no(self, sentence: Sentence) -> bool:
        """ "No thanks" cancels a booking, but here it is an answer."""
        return responses.polarity(sentence, "") is False

    def _others(self, trace: Trace) -> list[Command]:
        """The message as it would be read if no interview were under way."""
        return Reply(self.fitted, self.scene, self.hearing.task).understand(trace)

    def _is_about_the_card(self, sentence: Sentence) -> bool:
        """Every event has a date and many have a place, so a slot must be named to be meant."""
        cues = self.fitted.readers[self.hearing.task.name].cues.values()
        topics = Topics(self.hearing.outline.topics, None)
        names = any(
            lexicon.content(found[0]) and not lexicon.only(found[0], "a_day", "a_time")
            for each in cues
            for found in each.name.finditer(sentence.folded)
        )
        return (names or lexicon.has(sentence.folded, "own_birth")) and not topics.mentions(
            sentence
        )

    def _told(self, sentence: Sentence) -> list[Testimony]:
        outline, dossier, probe = self.hearing.outline, self.hearing.dossier, self._probe
        if revised := self._last_answer_revised(sentence):
            return [revised]
        said = statements.find(sentence, outline.probes.values(), probe.id if probe else None)
        told: list[Testimony] = [
            Answer(each.probe, each.answer)
            for each in said
            if each.answer
            or (each.probe in dossier.answers and lexicon.has(sentence.folded, "reasks"))
        ]
        question = self.scene.question
        collects = question is not None and question.kind == "collect"
        topic = probe.topic if probe else question.subject if question and collects else None
        year = probe.year if probe else None
        told += _events(self.fitted, self.scene, sentence, outline, dossier, topic, year)
        if probe and not any(isinstance(each, Answer) and each.probe == probe.id for each in told):
            rest = sentence.without([_remark(sentence, each) for each in said if each.answer])
            return self._with_answer(rest, probe, told)
        return told

    def _with_answer(self, rest: Sentence, probe: Probe, told: list[Testimony]) -> list[Testimony]:
        assert self.scene.question
        stem = self.scene.question.stem
        answer = responses.answer(rest, probe, stem, None)
        if probe.year and probe.is_polar:
            own = [each for each in told if _is_on(each, probe)]
            dated = [each for each in own if isinstance(each, Report) and each.start and each.end]
            fits = [
                e for e in dated if e.start and e.end and e.start.year <= probe.year <= e.end.year
            ]
            if dated:
                elsewhen = OTHER_TIME if OTHER_TIME in probe.answers else probe.polar[1]
                answer = probe.polar[0] if fits else elsewhen
            elif own and answer is None:
                answer = probe.polar[isinstance(own[0], Pass)]
            # An event that the probe asked about is counted once, as its answer.
            told = [
                each for each in told if each not in own or (each in dated and each not in fits)
            ]
        if lexicon.has(rest.folded, "unsure") and (answer is None or not _has_answer_first(rest)):
            answer = UNKNOWN if not (probe.year and answer == OTHER_TIME) else answer
        return [Answer(probe.id, answer), *told] if answer else told

    def _last_answer_revised(self, sentence: Sentence) -> Answer | None:
        """ "Sorry, I meant no"."""
        marker = lexicon.words("last_answer").search(sentence.folded)
        last = next(reversed(self.hearing.dossier.answers), None)
        if not (marker and last and (probe := self.hearing.outline.probes.get(last))):
            return None
        rest = Sentence(sentence.text[marker.end() :])
        own = [each for each in statements.find(rest, [probe], probe.id) if each.answer]
        answer = own[0].answer if own else responses.answer(rest, probe, "", None)
        return Answer(last, answer) if answer or not lexicon.content(rest.folded) else None

    def _guessed(self, sentence: Sentence, control: Command | None) -> list[Command]:
        question, unclear = self.scene.question, self.hearing.dossier.unclear
        assert question
        if question.kind == "collect":
            says = responses.polarity(sentence, question.stem)
            if says is False or lexicon.has(sentence.folded, "unsure", "none_of_these"):
                return [Pass()]
            # "Yes", or an event with no date: the date is asked for, once.
            tells = says or len(lexicon.content(sentence.folded)) > 1
            if tells and question.subject and not unclear and (says or not control):
                return [Report(question.subject, quote="" if says else sentence.text)]
        if isinstance(control, Chat) and control.kind not in ("agree", "disagree"):
            return [control]
        probe = self._probe
        answer = probe and responses.answer(sentence, probe, question.stem, self.fitted.encoder)
        return [Answer(probe.id, answer)] if probe and answer else []

    def _afterwards(self, sentence: Sentence, trace: Trace) -> list[Command]:
        """Only a correction or another event reopens an interview. A new fault starts a new one."""
        question, control = self.scene.question, acts.control(sentence.folded)
        if control == Undo():
            return [Undo()]
        asides = [span for span, _ in acts.questions(sentence)]
        revises = lexicon.has(sentence.folded, "revises", "reasks", "withdraws", "last_answer")
        held, since = self.hearing.dossier.answers, self.hearing.outline.since
        told = [
            each
            for each in self._told(sentence.without(asides))
            if (isinstance(each, Answer) and revises and held.get(each.probe) != each.option)
            or (isinstance(each, Report) and each.topic and each.start and each.start != since)
            or (revises and not isinstance(each, Answer | Report | Pass))
        ]
        if told:
            return [*told]
        if (
            question
            and question.kind == "outcome"
            and (said := moves.outcome(sentence, question.stem))
        ):
            return [said]
        return openings.understand(self.fitted, self.scene, trace)


def _remark(sentence: Sentence, statement: statements.Statement) -> tuple[int, int]:
    """A statement's whole clause, but for the yes of "yes and there's smoke"."""
    start, end = sentence.clause(statement.start)
    outright = lexicon.words("answer_yes", "answer_no").search(
        sentence.folded, start, statement.start
    )
    return outright.end() if outright else start, end


def _is_on(told: Testimony, probe: Probe) -> bool:
    if isinstance(told, Report):
        return told.topic in (probe.topic, None) and not told.replaces
    return isinstance(told, Pass) and told.topic == probe.topic


def _is_news(told: Testimony, probe: Probe | None) -> bool:
    """Whether it holds beside a way out. The no of "no more questions" is not an answer."""
    return not (isinstance(told, Answer) and probe and told.probe == probe.id)


def _has_answer_first(sentence: Sentence) -> bool:
    """ "Yes, but I don't know why" is a yes."""
    first = sentence.folded[slice(*sentence.clauses[0])]
    return len(sentence.clauses) > 1 and not lexicon.has(first, "unsure")
