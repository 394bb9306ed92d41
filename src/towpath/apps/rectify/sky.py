"""Sidereal longitudes in degrees, with the mean Lahiri ayanamsa and the mean node.

An instant is a number of days from J2000 (UT), and every function takes many at once.
"""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import astronomy
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

PLANETS = ("ketu", "venus", "sun", "moon", "mars", "rahu", "jupiter", "saturn", "mercury")
"""In the order of their periods."""
NODES = ("rahu", "ketu")
J2000 = datetime(2000, 1, 1, 12, tzinfo=UTC)
CENTURY = 36525
ARCSECOND = 1 / 3600
SAMPLES_A_DAY = 24
"""Even the Moon strays under an arcsecond from a straight line within an hour."""


@dataclass(frozen=True)
class Sky:
    ascendant: Floats
    planets: Floats
    """A row for each instant, and a column for each of `PLANETS`."""

    def of(self, planet: str) -> Floats:
        return self.planets[:, PLANETS.index(planet)]


def instant(moment: datetime) -> float:
    return (moment - J2000) / timedelta(days=1)


def exact(days: Floats, latitude: float, longitude: float) -> Sky:
    return _sky(days, _observe(days), latitude, longitude)


def interpolated(days: Floats, latitude: float, longitude: float) -> Sky:
    """For instants that lie close together, in rising order."""
    samples = np.linspace(days[0], days[-1], math.ceil((days[-1] - days[0]) * SAMPLES_A_DAY) + 1)
    observed = {
        name: np.interp(days, samples, np.unwrap(angles, period=360))
        for name, angles in _observe(samples).items()
    }
    return _sky(days, observed, latitude, longitude)


def ayanamsa(days: Floats) -> Floats:
    centuries = days / CENTURY
    return 23.857092 + 1.396888 * centuries + 0.000307 * centuries**2


def sign(longitude: Floats) -> Integers:
    """Aries is 0."""
    return (longitude // 30).astype(np.int64) % 12


def d9_sign(longitude: Floats) -> Integers:
    return sign(9 * longitude)


def d10_sign(longitude: Floats) -> Integers:
    own = sign(longitude)
    return (own + (longitude % 30 // 3).astype(np.int64) + 8 * (own % 2)) % 12


def _observe(days: Floats) -> dict[str, Floats]:
    """The costly part: apparent longitudes of date, and Greenwich's apparent sidereal angle."""
    times = [astronomy.Time(float(day)) for day in days]
    observed = {"greenwich": np.array([15 * astronomy.SiderealTime(time) for time in times])}
    for name in PLANETS:
        if name not in NODES:
            vectors = (astronomy.GeoVector(astronomy.Body[name.title()], t, True) for t in times)
            observed[name] = np.array([astronomy.Ecliptic(vector).elon for vector in vectors])
    return observed


def _sky(days: Floats, observed: dict[str, Floats], latitude: float, longitude: float) -> Sky:
    centuries = days / CENTURY
    node = 125.044548 - 1934.136289 * centuries + 0.002075 * centuries**2
    nutation, obliquity = _axis(centuries, node)
    theta, tilt = np.radians(observed["greenwich"] + longitude), np.radians(obliquity)
    across = np.sin(theta) * np.cos(tilt) + math.tan(math.radians(latitude)) * np.sin(tilt)
    rising = np.degrees(np.arctan2(np.cos(theta), -across))
    nodes = {"rahu": node, "ketu": node + 180}
    mean = [nodes[name] if name in NODES else observed[name] - nutation for name in PLANETS]
    shift = ayanamsa(days)
    return Sky((rising - nutation - shift) % 360, (np.array(mean) - shift).T % 360)


def _axis(centuries: Floats, node: Floats) -> tuple[Floats, Floats]:
    """The nutation in longitude and the true obliquity, which the library keeps private.

    The four largest terms of the series are good to half an arcsecond.
    """
    sun, moon = 280.4665 + 36000.7698 * centuries, 218.3165 + 481267.8813 * centuries
    angles = np.radians([node, 2 * sun, 2 * moon, 2 * node])
    in_longitude = np.array([-17.20, -1.32, -0.23, 0.21]) @ np.sin(angles)
    in_obliquity = np.array([9.20, 0.57, 0.10, -0.09]) @ np.cos(angles)
    return in_longitude * ARCSECOND, 23.439291 - 0.013004 * centuries + in_obliquity * ARCSECOND
