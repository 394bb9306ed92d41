"""All that one message tells an interview: the answer that was asked for, other answers, events."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial

from towpath.core.model.commands import Answer, InterviewCommand, Pass, ReportEvent
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import OTHER_TIME, UNKNOWN, Probe
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.interview_log import InterviewLog
from towpath.language.grammar import periods
from towpath.language.local import control, yes_no
from towpath.language.local.app_model import AppModel
from towpath.language.local.interview import asked_probe, ranges, unasked_probes
from towpath.language.local.interview import control as interview_control
from towpath.language.local.interview.events import EventReader
from towpath.language.local.interview.topics import Topics
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import CERTAIN, SURE
from towpath.language.local.slots.one_slot import setting
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import bare, denials


@dataclass(frozen=True)
class MessageReader:
    context: TurnContext
    catalog: ProbeCatalog
    interview_log: InterviewLog
    app_model: AppModel

    def opening(self, sentence: Sentence) -> list[InterviewCommand]:
        # "Why does it slip?" says that it slips, and "does it slip?" does not.
        sentence = sentence.without(
            [span for span, closed in control.questions(sentence) if closed]
        )
        said = unasked_probes.find(sentence, self.catalog.probes.values(), self.context.now.year)
        answers = [Answer(each.probe, each.answer) for each in said if each.answer]
        return [*answers, *self._events(sentence)]

    def reply(self, sentence: Sentence) -> list[InterviewCommand]:
        if revised := self._last_answer(sentence):
            return [revised]
        probe, reasks = self._probe, lexicon.has(sentence.folded, "reasks")
        asked, year = probe.id if probe else None, self.context.now.year
        sentence = Sentence(lexicon.blank_spans(sentence.text, _refusals(sentence)))
        said = unasked_probes.find(sentence, self.catalog.probes.values(), year, asked)
        said = [each for each in said if not self._contradicts_in_passing(each, sentence)]
        answers = [
            Answer(each.probe, each.answer)
            for each in said
            if each.answer or (reasks and each.probe in self.interview_log.answers)
        ]
        events = self._events(sentence)
        if probe is None:
            return [*answers, *self._unless_denied(sentence, events)]
        stated = next((each for each in answers if each.probe == probe.id), None)
        others = [each for each in answers if each is not stated]
        fits = {} if probe.bounds or probe.is_polar else ranges.fits(sentence, probe.answers)
        if len(fitting := [each for each in fits if fits[each]]) == 1 and not denials(
            lexicon.blank(sentence.folded, lexicon.words("above", "below"))
        ):
            return [Answer(probe.id, fitting[0]), *others, *events]
        if stated and not fits.get(stated.option or "", True):
            # "Twice a week" has the word of "weekly".
            return [*others, *events]
        if stated and not (probe.is_polar and stated.option in probe.polar):
            return [*answers, *events]

        assert self.context.question
        stem = self.context.question.stem
        remarks = [_remark(sentence, each) for each in said if each.answer and each.probe != asked]
        rest = sentence.without(remarks)
        if stated and yes_no.opening(sentence.folded) is None:
            is_an_answer = self._classify(rest.text).of(*yes_no.NO_ANSWER) < CERTAIN
            answer = stated.option if is_an_answer else None
        else:
            answer = asked_probe.answer(rest, self._classify, probe, stem, None)
        if probe.year and probe.is_polar:
            answer, events = _dated(probe, answer, events, yes_no.opening(sentence.folded))
        return [*([Answer(probe.id, answer)] if answer else []), *others, *events]

    def _unless_denied(
        self, sentence: Sentence, events: list[InterviewCommand]
    ) -> list[InterviewCommand]:
        """ "I never went to university" names a topic, and tells of no event to be dated."""
        match events:
            case [ReportEvent(topic, None)] if (
                self._classify(sentence.text).of("none", "no") >= SURE
            ):
                return [Pass(topic)]
        return events

    def _classify(self, text: str) -> Kinds:
        return self.app_model.classifier(self.context, None, self._probe)(text)

    @cached_property
    def _probe(self) -> Probe | None:
        return interview_control.asked(self.context, self.catalog)

    def _contradicts_in_passing(self, said: unasked_probes.Statement, sentence: Sentence) -> bool:
        """ "My dishwasher leaks too" is no reason to overrule an answer that was given."""
        held = self.interview_log.answers.get(said.probe, UNKNOWN)
        if held in (UNKNOWN, said.answer) or lexicon.has(sentence.folded, "revises", "reasks"):
            return False
        start, end = sentence.clause(said.start)
        rest = sentence.folded[start : said.start] + " " + sentence.folded[said.end : end]
        return bool(lexicon.content(bare(rest)))

    def _events(self, sentence: Sentence) -> list[InterviewCommand]:
        question, probe, held = self.context.question, self._probe, self.interview_log.events
        if not self.catalog.topics or (probe and probe.bounds):
            return []
        # "That year" is the probe's, or else that of the latest event.
        latest = next((event.start for event in reversed(held.values())), None)
        latest = date(probe.year, 1, 1) if probe and probe.year else latest
        found = periods.find(sentence.folded, setting(self.context), self.catalog.since, latest)
        if not lexicon.has(sentence.folded, "revises"):
            found = periods.joined(found, sentence.folded)
        found = [each for each in found if not _is_a_limit(each, sentence)]
        collecting = question.subject if question and question.kind == "collect" else None
        topics = Topics(self.catalog.topics, self.app_model.encoder)
        return EventReader(
            sentence, found, topics, held, probe.topic if probe else collecting
        ).read()

    def _last_answer(self, sentence: Sentence) -> Answer | None:
        """As revised by "sorry, I meant no"."""
        marker = lexicon.words("last_answer").search(sentence.folded)
        last = self.catalog.probes.get(next(reversed(self.interview_log.answers), ""))
        if not (marker and last):
            return None
        rest = Sentence(sentence.text[marker.end() :])
        own = [
            each.answer
            for each in unasked_probes.find(rest, [last], self.context.now.year, last.id)
            if each.answer
        ]
        classify = partial(
            self.app_model.kinds.read, asked="yes_no" if last.is_polar else "options"
        )
        answer = own[0] if own else asked_probe.answer(rest, classify, last, "", None)
        return Answer(last.id, answer) if answer or not lexicon.content(rest.folded) else None


def _dated(
    probe: Probe, answer: str | None, events: list[InterviewCommand], opens: bool | None
) -> tuple[str | None, list[InterviewCommand]]:
    """A date outweighs a yes. An event at another time is also evidence of its own."""
    yes, no = probe.polar
    reports = [each for each in events if isinstance(each, ReportEvent)]
    same = [each for each in reports if interview_control.is_the_answer(each, probe)]
    denied = Pass(probe.topic)
    if opens is False and same:
        # "No, I was single that year" names the year, and tells of no event in it.
        pass
    elif any(each.start for each in same):
        answer = yes
    elif any(e.topic == probe.topic and not e.replaces and e not in same for e in reports):
        answer = OTHER_TIME if OTHER_TIME in probe.answers else no
    elif opens is None and (same or denied in events):
        answer = yes if same else no
    return answer, [each for each in events if each not in (*same, denied)]


def _is_a_limit(period: periods.Period, sentence: Sentence) -> bool:
    """What happened before 2012 did not happen in 2012."""
    before, after = sentence.before(period.start), sentence.after(period.end)
    leads = re.search(rf"{lexicon.source('limit_before')}\s*$", before)
    return bool(leads or lexicon.words("limit_after").match(after))


def _refusals(sentence: Sentence) -> list[tuple[int, int]]:
    """ "None of those" does not pick an option that is called None."""
    found = lexicon.words("none_of_these").finditer(sentence.folded)
    return [each.span() for each in found if " of " in each[0]]


def _remark(sentence: Sentence, statement: unasked_probes.Statement) -> tuple[int, int]:
    """A statement's whole clause, but for the yes of "yes and there's smoke"."""
    start, end = sentence.clause(statement.start)
    outright = lexicon.words("answer_yes", "no")
    found = outright.search(sentence.folded, start, statement.start)
    return found.end() if found and start == 0 else start, end
