"""Cuts a column's numbers into a few ranges of about equal weight, at round numbers."""

import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

import numpy as np

from towpath.core.model.interview_api import Vector
from towpath.core.model.slots import Option
from towpath.locales import scope

MOST_RANGES = 5
SLACK = 0.3
"""By this share of its weight a range may be off, for the sake of a rounder number."""


def cuts(numbers: Vector, weights: Vector) -> list[float]:
    """The least number of each range but the first. The numbers rise, and no range is empty."""
    below = np.cumsum(weights)[:-1]
    found: list[float] = []
    start = 0
    for left in range(MOST_RANGES, 1, -1):
        if start == len(below):
            break
        done = below[start - 1] if start else 0
        share = (weights.sum() - done) / left
        off = np.abs(below[start:] - done - share)
        near = start + np.flatnonzero(off <= max(off.min(), share * SLACK))
        ideal = numbers[start + off.argmin() + 1]
        found.append(_roundest(numbers[near[0]], numbers[near[-1] + 1], ideal))
        start = int(np.searchsorted(numbers, found[-1]))
    return found


def _roundest(above: float, most: float, ideal: float) -> float:
    low, high, aim = (Decimal(str(each)) for each in (above, most, ideal))
    step = Decimal(10) ** (max(abs(low), abs(high)).adjusted() + 1)
    while True:
        for size in (step, step / 2):
            first, last = math.floor(low / size) + 1, math.floor(high / size)
            if first <= last:
                cut = float(min(max(round(aim / size), first), last) * size)
                return cut if cut > above else float(most)
        step /= 10


def options(bounds: Sequence[float], whole: bool, sign: str, unit: str) -> list[Option]:
    """Whole numbers are labelled "10 to 19", and others "10 to under 20"."""

    def shown(number: float, unit: str = unit) -> str:
        space = " " * unit[:1].isalpha()
        digits = _digits(abs(number), grouped=abs(number) >= 10_000 or bool(sign))
        return f"{'-' * (number < 0)}{sign}{digits}{space}{unit}"

    def option(name: str, phrase: str, **ends: str) -> Option:
        wordings = {each.language: each.read("tables")["ranges"] for each in scope.of_the_author()}
        return Option(name, {each: wordings[each][phrase].format(**ends) for each in wordings})

    def between(low: float, high: float) -> Option:
        name = f"{_digits(low)}..{_digits(high)}"
        if whole and high - low == 1:
            return Option(name, {"": shown(low)})
        phrase, last = ("whole", high - 1) if whole else ("between", high)
        return option(name, phrase, low=shown(low, ""), high=shown(last))

    return [
        option(f"..{_digits(bounds[0])}", "under", high=shown(bounds[0])),
        *(between(low, high) for low, high in pairwise(bounds)),
        option(f"{_digits(bounds[-1])}..", "over", low=shown(bounds[-1])),
    ]


def _digits(number: float, grouped: bool = False) -> str:
    return format(Decimal(str(number + 0.0)).normalize(), ",f" if grouped else "f")
