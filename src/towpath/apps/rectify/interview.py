"""The interview: every minute of the window is a candidate, and a probe is a domain in a year."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache

from babel.dates import format_date

from towpath import Candidate, Event, Evidence, Interview, Probe, Result, Topic

from . import clocks, gate, ranges, report
from .birth import YOUNGEST, Birth
from .score import ANSWERS, DOMAINS, Score
from .sky import Floats
from .words import Words, read

MOST_IN_A_DOMAIN = 3

_score = lru_cache(maxsize=8)(Score)


class Rectification(Interview):
    # The likelihoods have their own allowance for wrong answers.
    slip = 0.0
    # No share of the support is a reason to stop.
    sure = 2.0
    most_probes = 10
    most_unknowns = 3
    checks = 2
    ordered = True
    aim = (gate.EVENTS, gate.DOMAINS)
    needed = (3, 2)

    def __init__(self, birth: Birth, today: date, words: Words) -> None:
        self._birth, self._window, self._words = birth, birth.window, words
        self._years = range(birth.window.day.year + YOUNGEST, today.year)
        place = birth.place
        self._score = _score(birth.window, place.latitude, place.longitude, today.replace(day=1))
        self.since, self.origin = birth.window.day, words("origin")
        self.topics = [
            Topic(
                domain,
                words(f"domains.{domain}.label"),
                words.wordings(f"domains.{domain}.collect"),
                [cue for cues in read("cues")[domain].values() for cue in cues],
            )
            for domain in DOMAINS
        ]

    def candidates(self) -> Sequence[Candidate]:
        return self._minutes

    def probes(self) -> Sequence[Probe]:
        words = self._words
        answers = {answer: words(f"answers.{answer}") for answer in ANSWERS}
        return [
            Probe(
                f"{domain}-{year}",
                answers,
                words.wordings(f"domains.{domain}.probe", year=year),
                words("probe", domain=words(f"domains.{domain}.label"), year=year),
                topic=domain,
                year=year,
                expects="yes",
            )
            for domain in DOMAINS
            for year in self._years
        ]

    def likelihood(self, probe: Probe) -> Floats:
        return self._score.likelihood(*_subject(probe.id))

    def weight(self, event: Event) -> Floats:
        return self._score.weight(event.topic, event.start, event.end)

    def may_ask(self, probe: Probe, evidence: Evidence) -> bool:
        domain, year = _subject(probe.id)
        asked = [when for what, when in map(_subject, evidence.answers) if what == domain]
        told = [
            (each.start.year, each.end.year) for each in evidence.events if each.topic == domain
        ]
        covered = [*told, *((when, when) for when in asked)]
        is_near = any(first - 1 <= year <= last + 1 for first, last in covered)
        return len(asked) < MOST_IN_A_DOMAIN and not is_near

    def leaders(self, support: Floats) -> Mapping[Candidate, float]:
        """Neighbouring minutes score almost alike, so each stretch is offered once."""
        stretches = self._score.stretches
        totals = zip(stretches, ranges.totals(support, stretches).tolist(), strict=True)
        ranked = sorted(totals, key=lambda each: -each[1])
        return {self._representative(stretch): total for stretch, total in ranked}

    def opening(self) -> str:
        window, words = self._window, self._words
        return words(
            "opening",
            window=report.span(window, range(window.minutes), words),
            day=format_date(window.day, "long", words.language),
            offset=clocks.show(self._birth.offset),
            minutes=window.minutes,
        )

    def result(self, evidence: Evidence) -> Result:
        return report.result(self._window, evidence.support, self._words)

    def gate(self, evidence: Evidence) -> Mapping[str, Callable[[], bool]]:
        ids = [each.id for each in self._minutes]
        adopted = ids.index(evidence.adopted) if evidence.adopted else None
        conditions = gate.conditions(
            evidence, self._score.stretches, adopted, zone_is_certain=self._birth.zone_is_certain
        )
        return {self._words(f"gate.{name}"): holds for name, holds in conditions.items()}

    @cached_property
    def _minutes(self) -> list[Candidate]:
        window, words = self._window, self._words
        return [
            Candidate(f"{window.utc(each):%Y-%m-%dT%H:%MZ}", report.minute(window, each, words))
            for each in range(window.minutes)
        ]

    def _representative(self, stretch: range) -> Candidate:
        """Its middle, which stays the same as the support moves."""
        middle = self._minutes[stretch[len(stretch) // 2]]
        if len(stretch) == 1:
            return middle
        span = report.span(self._window, stretch, self._words)
        return Candidate(middle.id, self._words("stretch", time=middle.label, span=span))


def _subject(probe: str) -> tuple[str, int]:
    domain, year = probe.split("-")
    return domain, int(year)
