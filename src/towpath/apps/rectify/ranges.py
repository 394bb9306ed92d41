"""Where the support lies."""

from collections.abc import Sequence

import numpy as np

from .sky import Floats

HELD = 0.8
DIGITS = 12
"""Past these, a difference in support is rounding."""


def holding_most(support: Floats) -> list[range]:
    """The fewest minutes that hold 80%, merged. Of equal minutes, the more central comes first."""
    off_centre = np.abs(np.arange(len(support)) - (len(support) - 1) / 2)
    order = np.lexsort((off_centre, -support.round(DIGITS)))
    enough = np.searchsorted(np.cumsum(support[order]).round(DIGITS), HELD) + 1
    minutes = np.sort(order[:enough])
    runs = np.split(minutes, np.flatnonzero(np.diff(minutes) > 1) + 1)
    return [range(run[0], run[-1] + 1) for run in runs]


def totals(support: Floats, runs: Sequence[range]) -> Floats:
    return np.array([support[run.start : run.stop].sum() for run in runs])
