"""What came of one arm's visits, and how two arms differ."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import Any

from towpath.core.insights.metrics import Share, Z
from towpath.proving.simulation.arms import Arm, Played

SHARES = ("completed", "matched", "terminal", "answered", "taken")
MEANS = ("turns", "turns_to_complete", "turns_to_terminal", "waypoints")
PAIRED = ("terminal", "completed")
COMPARED: tuple[tuple[Arm, Arm], ...] = (("static", "off"), ("policy", "off"), ("policy", "static"))


@dataclass
class ArmMetrics:
    shares: dict[str, Share] = field(default_factory=lambda: {name: Share() for name in SHARES})
    counts: dict[str, list[int]] = field(default_factory=lambda: {name: [] for name in MEANS})
    unfinished: Counter[str] = field(default_factory=Counter)
    """Those who began their task and did not complete it, by where they last were."""
    marks: dict[str, dict[int, bool]] = field(default_factory=lambda: {e: {} for e in PAIRED})
    """Whether each visitor, by their number, got there."""

    def add(self, played: Played) -> None:
        visit, shares, counts = played.visit, self.shares, self.counts
        counts["turns"].append(visit.turns)
        if goal := visit.visitor.goal:
            shares["completed"].add(is_complete := visit.ending in ("matched", "mismatched"))
            self.marks["completed"][played.number] = is_complete
            if is_complete:
                shares["matched"].add(visit.ending == "matched")
                counts["turns_to_complete"].append(visit.ended_at)
            elif visit.ending:
                self.unfinished[f"{goal}: no finding"] += 1
            elif visit.requests:
                self.unfinished[visit.stuck or f"{goal}: the request"] += 1
        if played.has_terminal:
            shares["terminal"].add(played.arrival is not None)
            self.marks["terminal"][played.number] = played.arrival is not None
            counts["waypoints"].append(len(played.visited))
        if played.arrival is not None:
            counts["turns_to_terminal"].append(played.arrival)
        for interest in visit.visitor.interests:
            shares["answered"].add(interest in visit.answered)
        shares["taken"].part += len(visit.taken)
        shares["taken"].whole += visit.shown


def summary(arms: Mapping[Arm, ArmMetrics]) -> dict[str, Any]:
    """As JSON holds it. A figure that counts nobody is None."""
    return {
        "arms": {
            arm: {
                **{name: _share(each) for name, each in figures.shares.items()},
                **{name: _mean(each) for name, each in figures.counts.items()},
                "unfinished": dict(figures.unfinished.most_common()),
            }
            for arm, figures in arms.items()
        },
        "differences": [
            {"of": name, "arm": arm, "against": other, **_paired(own, arms[other].marks[name])}
            for name in PAIRED
            for arm, other in COMPARED
            if (own := arms[arm].marks[name])
        ],
    }


def _share(share: Share) -> dict[str, Any] | None:
    if not share.whole:
        return None
    counted = {"part": share.part, "whole": share.whole}
    return {**counted, "rate": round(share.rate, 4), "interval": _rounded(*share.interval)}


def _mean(counts: list[int]) -> dict[str, Any] | None:
    if not counts:
        return None
    mean, interval = fmean(counts), None
    if len(counts) > 1:
        reach = Z * stdev(counts) / math.sqrt(len(counts))
        interval = _rounded(max(mean - reach, 0), mean + reach)
    return {"whole": len(counts), "mean": round(mean, 4), "interval": interval}


def _paired(own: Mapping[int, bool], other: Mapping[int, bool]) -> dict[str, Any]:
    """The same visitors are in both arms, so only those who fared differently tell anything.

    The interval is Bonett and Price's, which adds one such visitor to each side.
    """
    gained, lost = (sum(a[n] > b[n] for n in own) for a, b in ((own, other), (other, own)))
    up, down = ((each + 1) / (len(own) + 2) for each in (gained, lost))
    reach = Z * math.sqrt((up + down - (up - down) ** 2) / (len(own) + 2))
    interval = _rounded(max(up - down - reach, -1), min(up - down + reach, 1))
    return {"difference": round((gained - lost) / len(own), 4), "interval": interval}


def _rounded(*numbers: float) -> list[float]:
    # Adding zero turns a rounding error's -0.0 into 0.0.
    return [round(each, 4) + 0.0 for each in numbers]
