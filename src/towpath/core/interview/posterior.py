"""The arithmetic of an interview: support from evidence, and what a probe would tell.

It always starts from the prior, so a revised answer leaves no trace of the old one.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from towpath.core.model.interview_api import Interview, Probe, Vector
from towpath.core.model.spec import Event

FLOOR = 1e-9
"""No answer is impossible, even with no allowance for slips. Contradictions leave some support."""
ALIKE = 1e-6


@dataclass(frozen=True)
class BestProbe:
    probe: Probe | None
    """The one with the highest expected gain."""
    gain: float
    """In bits, times the chance that it can be answered."""
    settled: float
    """The support of the leader, and of all that no probe could tell from it."""


class Posterior:
    """An entry is one item of `candidates()`. Entries with one id are one candidate."""

    def __init__(self, interview: Interview) -> None:
        self._interview = interview
        self.entries = interview.candidates()
        if not self.entries:
            raise ValueError("the interview has no candidates")
        places: dict[str, int] = {}
        self._owners = np.array([places.setdefault(each.id, len(places)) for each in self.entries])
        self.ids = list(places)
        self._prior = self._checked([each.prior for each in self.entries], "the priors")

    def support(self, events: Iterable[Event], answers: Iterable[tuple[Probe, str]]) -> Vector:
        """By entry."""
        logs = np.log(self._prior + np.finfo(float).tiny)
        for event in events:
            weight = self._checked(self._interview.weight(event), f"the weight of {event.topic}")
            logs += np.log(weight + FLOOR)
        for probe, answer in answers:
            logs += np.log(self._likelihood(probe)[list(probe.answers).index(answer)])
        support: Vector = np.exp(logs - logs.max())
        support /= support.sum()
        return support

    def shares(self, support: Vector) -> Vector:
        """By candidate, in the order of `ids`."""
        return np.bincount(self._owners, support).astype(float)

    def best_probe(self, support: Vector, probes: Iterable[Probe]) -> BestProbe:
        shares = self.shares(support)
        leader, alike = shares.argmax(), np.arange(len(shares))
        within = self._within(support)
        best, most = None, 0.0
        for probe in probes:
            chances = self._chances(probe, within)
            # Not `@`, which hands long vectors to threads that spin on every core.
            gain = _entropy((chances * shares).sum(axis=1)) - (_entropy(chances) * shares).sum()
            # Being answerable only lowers a gain, so it need not be known for a probe that lost.
            if gain > most:
                answerable = self._interview.answerable(probe)
                gain *= (self._checked(answerable, f"answerable({probe.id})") * support).sum()
            if len(alike) > 1:
                alike = alike[np.abs(chances[:, alike] - chances[:, [leader]]).sum(axis=0) < ALIKE]
            if gain > most + FLOOR:
                best, most = probe, float(gain)
        return BestProbe(best, most, float(shares[alike].sum()))

    def answer_chances(self, support: Vector, probe: Probe, candidate: str) -> Mapping[str, float]:
        """The chance of each answer, if this candidate is the true one."""
        chances = self._chances(probe, self._within(support))
        return dict(zip(probe.answers, chances[:, self.ids.index(candidate)], strict=True))

    def _within(self, support: Vector) -> Vector:
        """Each entry's part of its candidate."""
        parts: Vector = support + FLOOR**2
        parts /= self.shares(parts)[self._owners]
        return parts

    def _chances(self, probe: Probe, within: Vector) -> Vector:
        """A row for each answer, and a column for each candidate."""
        by_entry = self._likelihood(probe)
        if len(self.ids) == len(self.entries):
            return by_entry
        return np.array([self.shares(row * within) for row in by_entry])

    def _likelihood(self, probe: Probe) -> Vector:
        """A row for each answer, since long rows sum many times faster than short ones."""
        given = np.asarray(self._interview.likelihood(probe), float)
        if given.shape != (wanted := (len(self.entries), len(probe.answers))):
            raise ValueError(f"the likelihood of {probe.id} has shape {given.shape}, not {wanted}")
        given = _sound(np.ascontiguousarray(given.T), f"the likelihood of {probe.id}") + FLOOR
        slip = self._interview.slip
        likelihood: Vector = given * ((1 - slip) / given.sum(axis=0)) + slip / len(given)
        return likelihood

    def _checked(self, numbers: object, what: str) -> Vector:
        return np.broadcast_to(_sound(np.asarray(numbers, float), what), len(self.entries))


def _sound(numbers: Vector, what: str) -> Vector:
    if not 0 <= numbers.min() <= numbers.max() < np.inf:
        raise ValueError(f"{what} must be finite and not negative")
    return numbers


def _entropy(chances: Vector) -> Vector:
    entropy: Vector = -(chances * np.log2(chances)).sum(axis=0)
    return entropy
