"""How well each candidate minute's periods fit an event, or an answer about a year."""

from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from . import periods, sky
from .sky import PLANETS, Floats, Sky
from .window import Window


@dataclass(frozen=True)
class Domain:
    houses: tuple[int, ...]
    significators: tuple[str, ...]
    divisional: tuple[str, int] | None = None
    """A divisional chart, and a house in it."""


DOMAINS = {
    "education": Domain((4, 5, 9), ("mercury", "jupiter")),
    "relocation": Domain((4, 12), ("moon", "rahu")),
    "relationship": Domain((7,), ("venus",), ("D9", 7)),
    "career": Domain((10,), ("saturn", "sun"), ("D10", 10)),
    "finance": Domain((2, 11), ("jupiter",)),
    "health": Domain((6, 8, 12), ("saturn", "mars")),
}
DIVISIONS = {"D1": sky.sign, "D9": sky.d9_sign, "D10": sky.d10_sign}
SIGN_LORDS = (
    *("mars", "venus", "mercury", "moon", "sun", "mercury"),
    *("venus", "mars", "jupiter", "saturn", "saturn", "jupiter"),
)
_RULES = np.array([[lord == planet for planet in PLANETS] for lord in SIGN_LORDS])

BASELINE_AGE = 12
ANSWERS = ("yes", "other_time", "no")
IF_IT_HAPPENED = np.array([0.75, 0.20, 0.05])
IF_IT_DID_NOT = np.array([0.05, 0.15, 0.80])


def links(chart: Sky, domain: Domain) -> Floats:
    """How strongly each planet is tied to the domain, from 0 to 1. A row for each instant."""
    rules, occupies = _ties(chart, "D1", domain.houses)
    link = 0.5 * rules + 0.3 * occupies + 0.2 * np.isin(PLANETS, domain.significators)
    if domain.divisional:
        division, house = domain.divisional
        link += 0.4 * np.maximum(*_ties(chart, division, (house,)))
    return np.minimum(link, 1)


def _ties(chart: Sky, division: str, houses: tuple[int, ...]) -> tuple[Floats, Floats]:
    """1 for each planet that rules one of the houses, and 1 for each that stands in one."""
    sign_of = DIVISIONS[division]
    signs = (sign_of(chart.ascendant)[:, None] + np.array(houses) - 1) % 12
    occupies = (signs[:, :, None] == sign_of(chart.planets)[:, None, :]).any(axis=1)
    return _RULES[signs].any(axis=1).astype(float), occupies.astype(float)


def chances(ratio: Floats) -> Floats:
    """A column for each of `ANSWERS`, about a year with this many times the usual rate."""
    happened = 1 - np.exp(-0.5 * ratio)
    mixed: Floats = np.outer(happened, IF_IT_HAPPENED) + np.outer(1 - happened, IF_IT_DID_NOT)
    return mixed


class Score:
    """Every method gives a row for each minute of the window.

    It keeps one byte for each minute and month, and looks the rates up when they are needed.
    """

    def __init__(self, window: Window, latitude: float, longitude: float, today: date) -> None:
        days = sky.instant(window.start) + np.arange(window.minutes) / (24 * 60)
        chart = sky.interpolated(days, latitude, longitude)
        self._born = window.day
        self._yearly: dict[tuple[str, int], Floats] = {}
        months = np.arange(np.datetime64(window.day, "M"), np.datetime64(today, "M") + 1)
        middles = (months - np.datetime64("2000-01-01")).astype(float) + 14.5
        self._running = _running(days, chart.of("moon"), middles)
        self._links = {name: links(chart, domain) for name, domain in DOMAINS.items()}
        grown = self._running[:, 12 * BASELINE_AGE :]
        lasted = np.array([np.bincount(row, minlength=len(periods.LORDS)) for row in grown])
        self._baselines = {
            name: np.average(_rate(link[:, periods.LORDS], link[:, periods.SUB_LORDS]), 1, lasted)
            for name, link in self._links.items()
        }
        signs = np.array([sign_of(chart.ascendant) for sign_of in DIVISIONS.values()])
        starts = (np.flatnonzero(np.diff(signs).any(axis=0)) + 1).tolist()
        self.stretches = list(map(range, [0, *starts], [*starts, window.minutes]))
        """The runs of minutes that have the same rising sign in all three charts."""

    def ratio(self, domain: str, start: date, end: date) -> Floats:
        """The domain's rate in the months of a span, against its rate over the whole life."""
        running = self._running[:, self._month(start) : self._month(end) + 1]
        link, rows = self._links[domain], np.arange(len(running))[:, None]
        rates = _rate(link[rows, periods.LORDS[running]], link[rows, periods.SUB_LORDS[running]])
        ratio: Floats = rates.mean(axis=1) / self._baselines[domain]
        return ratio

    def weight(self, domain: str, start: date, end: date) -> Floats:
        return 0.2 + 0.8 * self.ratio(domain, start, end)

    def likelihood(self, domain: str, year: int) -> Floats:
        # Every turn weighs every probe again.
        if (domain, year) not in self._yearly:
            self._yearly[domain, year] = self.ratio(domain, date(year, 1, 1), date(year, 12, 31))
        return chances(self._yearly[domain, year])

    def _month(self, day: date) -> int:
        since_birth = 12 * (day.year - self._born.year) + day.month - self._born.month
        return min(max(since_birth, 0), len(self._running[0]) - 1)


def _running(births: Floats, moon: Floats, months: Floats) -> NDArray[np.uint8]:
    """An hour of minutes at a time, since the ages of a whole day's would take many megabytes."""
    parts = []
    for first in range(0, len(births), 60):
        hour = slice(first, first + 60)
        ages = np.maximum(months - births[hour, None], 0) / periods.YEAR_DAYS
        parts.append(periods.running(moon[hour], ages))
    return np.vstack(parts)


def _rate(lord: Floats, sub_lord: Floats) -> Floats:
    """From the links of the two planets whose period it is."""
    return np.exp(3 * (0.4 * lord + 0.6 * sub_lord))
