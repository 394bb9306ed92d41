"""What must hold before an adopted time counts as confirmed. The engine adds the consent."""

from collections.abc import Callable, Sequence

import numpy as np

from towpath import Evidence

from . import ranges

EVENTS, DOMAINS = 4, 3
WIDEST = 5
LEAD = 0.2
BLIND_VALIDATIONS: tuple[str, ...] = ()
"""The blind studies that this version of the score has passed. With none, the gate stays shut."""


def conditions(
    evidence: Evidence, stretches: Sequence[range], adopted: int | None, *, zone_is_certain: bool
) -> dict[str, Callable[[], bool]]:
    """`adopted` is a minute. Its stretch is the one that has to lead."""
    totals = ranges.totals(evidence.support, stretches)
    holding = (number for number, stretch in enumerate(stretches) if adopted in stretch)
    leader = next(holding, int(totals.argmax()))

    def is_narrow() -> bool:
        held = ranges.holding_most(evidence.support)
        return len(held) == 1 and len(held[0]) <= WIDEST

    def leads() -> bool:
        rivals = np.delete(totals, leader)
        return len(rivals) > 0 and bool(totals[leader] - rivals.max() >= LEAD)

    def survives() -> bool:
        return bool(evidence.events) and all(
            ranges.totals(evidence.without(event), stretches).argmax() == leader
            for event in evidence.events
        )

    return {
        "events": lambda: len(evidence.events) >= EVENTS,
        "domains": lambda: len({event.topic for event in evidence.events}) >= DOMAINS,
        "range": is_narrow,
        "lead": leads,
        "robust": survives,
        "zone": lambda: zone_is_certain,
        "validation": lambda: bool(BLIND_VALIDATIONS),
    }
