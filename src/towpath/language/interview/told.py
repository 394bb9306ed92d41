"""All that one message tells an interview: the answer that was asked for, other answers, events."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from towpath.core.commands import Answer, Pass, Report, Testimony
from towpath.core.dossier import Dossier
from towpath.core.interview import OTHER_TIME, UNKNOWN, Probe
from towpath.core.outlines import Outline
from towpath.core.plan import Scene
from towpath.language import acts, lexicon
from towpath.language.encoder import Encoder
from towpath.language.grammar import periods
from towpath.language.interview import moves, responses, statements
from towpath.language.interview.events import Telling
from towpath.language.interview.phrases import bare
from towpath.language.interview.topics import Topics
from towpath.language.mentions import Sentence
from towpath.language.values import setting


@dataclass(frozen=True)
class Witness:
    scene: Scene
    outline: Outline
    dossier: Dossier
    encoder: Encoder | None

    def opening(self, sentence: Sentence) -> list[Testimony]:
        # "Why does it slip?" says that it slips, and "does it slip?" does not.
        sentence = sentence.without([span for span, closed in acts.questions(sentence) if closed])
        said = statements.find(sentence, self.outline.probes.values(), self.scene.now.year)
        answers = [Answer(each.probe, each.answer) for each in said if each.answer]
        return [*answers, *self._events(sentence)]

    def reply(self, sentence: Sentence) -> list[Testimony]:
        if revised := self._last_answer(sentence):
            return [revised]
        probe, reasks = self._probe, lexicon.has(sentence.folded, "reasks")
        asked, year = probe.id if probe else None, self.scene.now.year
        sentence = Sentence(lexicon.blank_spans(sentence.text, _refusals(sentence)))
        said = statements.find(sentence, self.outline.probes.values(), year, asked)
        said = [each for each in said if not self._contradicts_in_passing(each, sentence)]
        answers = [
            Answer(each.probe, each.answer)
            for each in said
            if each.answer or (reasks and each.probe in self.dossier.answers)
        ]
        events = self._events(sentence)
        if probe is None or any(each.probe == probe.id for each in answers):
            return [*answers, *events]

        assert self.scene.question
        rest = sentence.without([_remark(sentence, each) for each in said if each.answer])
        answer = responses.answer(rest, probe, self.scene.question.stem, None)
        if probe.year and probe.is_polar:
            answer, events = _dated(probe, answer, events)
        if answer != OTHER_TIME and _is_unsure(rest, answered=answer is not None):
            answer = UNKNOWN
        return [*([Answer(probe.id, answer)] if answer else []), *answers, *events]

    @cached_property
    def _probe(self) -> Probe | None:
        return moves.asked(self.scene, self.outline)

    def _contradicts_in_passing(self, said: statements.Statement, sentence: Sentence) -> bool:
        """ "My dishwasher leaks too" is no reason to overrule an answer that was given."""
        held = self.dossier.answers.get(said.probe, UNKNOWN)
        if held in (UNKNOWN, said.answer) or lexicon.has(sentence.folded, "revises", "reasks"):
            return False
        start, end = sentence.clause(said.start)
        rest = sentence.folded[start : said.start] + " " + sentence.folded[said.end : end]
        return bool(lexicon.content(bare(rest)))

    def _events(self, sentence: Sentence) -> list[Testimony]:
        question, probe, held = self.scene.question, self._probe, self.dossier.events
        if not self.outline.topics or (probe and probe.bounds):
            return []
        # "That year" is the probe's, or else that of the latest event.
        latest = next((event.start for event in reversed(held.values())), None)
        latest = date(probe.year, 1, 1) if probe and probe.year else latest
        found = periods.find(sentence.folded, setting(self.scene), self.outline.since, latest)
        if not lexicon.has(sentence.folded, "revises"):
            found = periods.joined(found, sentence.folded)
        found = [each for each in found if not _is_a_limit(each, sentence)]
        collecting = question.subject if question and question.kind == "collect" else None
        topics = Topics(self.outline.topics, self.encoder)
        return Telling(sentence, found, topics, held, probe.topic if probe else collecting).read()

    def _last_answer(self, sentence: Sentence) -> Answer | None:
        """As revised by "sorry, I meant no"."""
        marker = lexicon.words("last_answer").search(sentence.folded)
        last = self.outline.probes.get(next(reversed(self.dossier.answers), ""))
        if not (marker and last):
            return None
        rest = Sentence(sentence.text[marker.end() :])
        own = [
            each.answer
            for each in statements.find(rest, [last], self.scene.now.year, last.id)
            if each.answer
        ]
        answer = own[0] if own else responses.answer(rest, last, "", None)
        return Answer(last.id, answer) if answer or not lexicon.content(rest.folded) else None


def _dated(
    probe: Probe, answer: str | None, events: list[Testimony]
) -> tuple[str | None, list[Testimony]]:
    """A date outweighs a yes or a no. An event at another time is also evidence of its own."""
    yes, no = probe.polar
    reports = [each for each in events if isinstance(each, Report)]
    same = [each for each in reports if moves.is_the_answer(each, probe)]
    denied = Pass(probe.topic)
    if any(each.start for each in same):
        answer = yes
    elif any(e.topic == probe.topic and not e.replaces and e not in same for e in reports):
        answer = OTHER_TIME if OTHER_TIME in probe.answers else no
    elif answer is None and (same or denied in events):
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


def _remark(sentence: Sentence, statement: statements.Statement) -> tuple[int, int]:
    """A statement's whole clause, but for the yes of "yes and there's smoke"."""
    start, end = sentence.clause(statement.start)
    outright = lexicon.words("answer_yes", "answer_no")
    found = outright.search(sentence.folded, start, statement.start)
    return found.end() if found else start, end


def _is_unsure(sentence: Sentence, *, answered: bool) -> bool:
    """An answer that comes first stands: "yes, but I don't know why"."""
    first = sentence.folded[slice(*sentence.clauses[0])]
    return lexicon.has(first if answered else sentence.folded, "unsure")
