"""A simulated visitor in an interview. They are one of its candidates, and answer as it would."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from towpath.core.model.interview_api import UNKNOWN, Interview, Probe, Vector
from towpath.core.model.question import Question
from towpath.core.turn import Input
from towpath.proving.simulation.draws import Draws
from towpath.proving.simulation.in_task import CLICKS
from towpath.proving.simulation.utterances import Speech

FORGETS = 0.1
EVENTS_A_TOPIC = 2
YEARS_REMEMBERED = 15


@dataclass
class InInterview:
    interview: Interview
    speech: Speech
    chance: Draws
    today: date
    opening: Mapping[str, str]
    """The answers that their request gave, which the candidate that they are must fit."""
    _asked: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        candidates = self.interview.candidates()
        self._probes = {each.id: each for each in self.interview.probes()}
        odds = np.array([each.prior for each in candidates], float)
        for subject, answer in self.opening.items():
            if (probe := self._probes.get(subject)) and answer in probe.answers:
                fitting = odds * self._shares(probe)[:, [*probe.answers].index(answer)]
                odds = fitting if fitting.any() else odds
        (self._row,) = self.chance.of("truth").random.choices(range(len(odds)), odds.tolist())
        self._truth = candidates[self._row].id

    def is_found(self, adopted: str) -> bool:
        """Events are made up without regard to the candidate, so they cannot lead to it."""
        return bool(self.interview.topics) or adopted == self._truth

    def answer(self, question: Question) -> Input:
        subject = question.subject or ""
        self._asked[f"{question.kind} {subject}"] += 1
        attempt = self._asked[f"{question.kind} {subject}"]
        chance = self.chance.of(question.kind, subject)
        if not question.options:
            return Input(text=self._event(subject, attempt, chance.of(attempt)))
        # They do not know which candidate they are, so they adopt the leader.
        option = question.options[0]
        if question.kind in ("choice", "verify"):
            answer = self._answer(subject)
            option = next((each for each in question.options if each.id == answer), option)
            if attempt == 1 and not chance.of("clicks").holds(CLICKS):
                return Input(text=option.label)
        return Input(question=question.id, option=option.id)

    def _answer(self, subject: str) -> str:
        probe, chance = self._probes.get(subject), self.chance.of("probe", subject)
        if probe is None or chance.of("forgets").holds(FORGETS):
            return UNKNOWN
        shares = self._shares(probe)
        row = shares[self._row % len(shares)]
        return chance.random.choices([*probe.answers], row.tolist())[0] if row.sum() else UNKNOWN

    def _shares(self, probe: Probe) -> Vector:
        return np.atleast_2d(np.asarray(self.interview.likelihood(probe), float))

    def _event(self, subject: str, attempt: int, chance: Draws) -> str:
        topic = next((each for each in self.interview.topics if each.id == subject), None)
        if topic is None or attempt > EVENTS_A_TOPIC:
            return self.speech.say(chance, "no_event")
        earliest = date(self.today.year - YEARS_REMEMBERED, 1, 1)
        earliest = max(earliest, self.interview.since or earliest)
        when = earliest + (self.today - earliest) * chance.random.uniform(0.1, 0.95)
        return self.speech.say(chance, "event", topic=topic.label, when=self.speech.month(when))
