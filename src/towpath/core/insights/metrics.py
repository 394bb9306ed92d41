"""An owner's figures, counted from summaries and from what became of each ghost."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import NormalDist, median

from towpath.core.insights.summary import Request, Summary
from towpath.core.steer import policy

Z = NormalDist().inv_cdf(0.975)
STAGES = ("opened", "spoke", "visited", "began", "arrived")
NO_CHOICE = {each.reason for each in policy.UNCONSIDERED}


@dataclass
class Share:
    part: int = 0
    whole: int = 0

    def add(self, counts: object) -> None:
        self.part, self.whole = self.part + bool(counts), self.whole + 1

    @property
    def rate(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. It holds for small counts, and for rates of 0 and 1."""
        centre = self.part + Z**2 / 2
        reach = Z * math.sqrt(self.part * (1 - self.rate) + Z**2 / 4)
        return (centre - reach) / (self.whole + Z**2), (centre + reach) / (self.whole + Z**2)


@dataclass
class Lift:
    """Of conversations that reach a terminal, among those that began while some were held out."""

    steered: Share = field(default_factory=Share)
    held_out: Share = field(default_factory=Share)

    @property
    def difference(self) -> float:
        return self.steered.rate - self.held_out.rate

    @property
    def interval(self) -> tuple[float, float]:
        """Newcombe's, from the two Wilson intervals."""
        one, other = self.steered.rate, self.held_out.rate
        (low, high), (other_low, other_high) = self.steered.interval, self.held_out.interval
        return (
            self.difference - math.hypot(one - low, other_high - other),
            self.difference + math.hypot(high - one, other - other_low),
        )


@dataclass
class Insights:
    conversations: int = 0
    spoke: int = 0
    completion: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    drop_off: defaultdict[tuple[str, str], Share] = field(
        default_factory=lambda: defaultdict(Share)
    )
    """By task and question: those who went no further, of those who were asked it."""
    changed: defaultdict[tuple[str, str], Share] = field(default_factory=lambda: defaultdict(Share))
    """By task and slot."""
    funnel: Counter[str] = field(default_factory=Counter)
    """Each stage counts those who reached it or a later one."""
    arrivals: Counter[int] = field(default_factory=Counter)
    wandering: Share = field(default_factory=Share)
    lifts: defaultdict[str, Lift] = field(default_factory=lambda: defaultdict(Lift))
    """By role. Roles hold out different shares, so a pooled figure would compare the roles."""

    def add(self, summary: Summary) -> None:
        self.conversations += 1
        self.spoke += bool(summary.turns)
        for request in summary.requests:
            self._add_request(request)
        self.wandering.part += summary.wandering
        self.wandering.whole += summary.roaming
        if summary.steered:
            self.funnel.update(STAGES[: _stage(summary) + 1])
            if summary.arrival is not None:
                self.arrivals[summary.arrival] += 1
            if summary.held_out is not None:
                lift = self.lifts[summary.role]
                arm = lift.held_out if summary.held_out else lift.steered
                arm.add(summary.arrival is not None)

    def _add_request(self, request: Request) -> None:
        self.completion[request.task].add(request.completed)
        for question in request.asked:
            left = not request.completed and question == request.asked[-1]
            self.drop_off[request.task, question].add(left)
        for slot in request.assumed:
            self.changed[request.task, slot].add(slot in request.changed)

    @property
    def completed(self) -> Share:
        tasks = self.completion.values()
        return Share(sum(each.part for each in tasks), sum(each.whole for each in tasks))

    @property
    def median_arrival(self) -> float | None:
        return median(self.arrivals.elements()) if self.arrivals else None


def _stage(summary: Summary) -> int:
    """The furthest of `STAGES`."""
    reached = (1, summary.turns, summary.visited, summary.began_terminal, summary.arrival)
    return max(index for index, each in enumerate(reached) if each)


def silence(outcomes: Mapping[str | None, int]) -> Share:
    """`outcomes` counts the policy's ghosts under None, and its silences by their reasons."""
    chosen = {reason: count for reason, count in outcomes.items() if reason not in NO_CHOICE}
    return Share(sum(chosen.values()) - chosen.get(None, 0), sum(chosen.values()))
