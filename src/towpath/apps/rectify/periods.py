"""Vimshottari periods. Every life runs through one 120-year cycle, entered where its Moon stood."""

import numpy as np
from numpy.typing import NDArray

from .sky import Floats, Integers

YEARS = np.array([7, 20, 6, 10, 7, 18, 16, 19, 17])
"""Of each planet's period, in the order of `sky.PLANETS`."""
CYCLE = 120
YEAR_DAYS = 365.25
MANSION = 40 / 3

LORDS = np.repeat(np.arange(9), 9)
SUB_LORDS = (LORDS + np.tile(np.arange(9), 9)) % 9
"""The two planets that rule each of the cycle's 81 sub-periods."""
_ENDS = np.cumsum(YEARS[LORDS] * YEARS[SUB_LORDS]) / CYCLE


def first_period(moon: Floats) -> tuple[Integers, Floats]:
    """Its lord, and the years of it that are left at birth."""
    mansion, passed = np.divmod(moon / MANSION, 1)
    lord = mansion.astype(np.int64) % 9
    return lord, (1 - passed) * YEARS[lord]


def running(moon: Floats, ages: Floats) -> NDArray[np.uint8]:
    """The number of the sub-period at each age in years. `ages` has a row for each Moon."""
    lord, balance = first_period(moon)
    entered = np.cumsum(YEARS)[lord] - balance
    in_cycle: Floats = (entered[:, None] + ages) % CYCLE
    return np.searchsorted(_ENDS, in_cycle, "right").astype(np.uint8)
