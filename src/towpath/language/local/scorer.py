"""Chooses among the readings of a message. The more harm one could do, the surer it must be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from towpath.core.model.commands import Command
from towpath.language.protocol import Trace

FAIR, SURE, CERTAIN = 0.35, 0.6, 0.8
"""To fill a slot or to chat; to replace a value, undo or fetch a person; to drop a request."""
SHOWN = 0.01


@dataclass(frozen=True)
class Reading:
    name: str
    commands: Sequence[Command]
    weight: float
    """How likely its kind of message is, times the evidence for it."""
    bar: float = FAIR
    """The share of all the weight that it needs."""
    otherwise: Sequence[Command] = ()
    """What is asked if it is the best reading, but under its bar."""


def choose(readings: Iterable[Reading], trace: Trace) -> list[Command]:
    """The readings must cover every kind. One with no commands says "not understood"."""
    ranked = sorted(readings, key=lambda each: -each.weight)
    total, best = sum(each.weight for each in ranked) or 1, ranked[0]
    trace["readings"] = {
        each.name: round(each.weight / total, 2)
        for each in ranked[:3]
        if each.weight >= SHOWN * total
    }
    return [*(best.commands if best.weight / total >= best.bar else best.otherwise)]
