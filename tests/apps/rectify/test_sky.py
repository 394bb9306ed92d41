"""The expected values are those of well-known events, as almanacs give them."""

from datetime import datetime

import numpy as np
import pytest

from towpath.apps.rectify import sky

ARIES, TAURUS, CANCER, LIBRA, CAPRICORN, PISCES = 0, 1, 3, 6, 9, 11


def at(moment, latitude=0, longitude=0):
    return sky.exact(np.array([sky.instant(datetime.fromisoformat(moment))]), latitude, longitude)


def apart(one, other):
    return np.abs((one - other + 180) % 360 - 180).max()


def test_at_the_equinox_the_sun_is_one_ayanamsa_short_of_aries():
    assert apart(at("2000-03-20T07:35Z").of("sun"), -(23 + 51.6 / 60)) < 1 / 60


def test_the_sun_enters_capricorn_at_makar_sankranti():
    assert apart(at("2024-01-15T02:50+05:30").of("sun"), 270) < 1 / 60


@pytest.mark.parametrize(
    ("moment", "one", "other", "angle"),
    [
        pytest.param("1999-08-11T11:08Z", "sun", "moon", 0, id="new moon of a solar eclipse"),
        pytest.param("2018-07-27T20:20Z", "sun", "moon", 180, id="full moon of a lunar eclipse"),
        pytest.param("2012-06-06T01:09Z", "sun", "venus", 0, id="transit of Venus"),
        pytest.param("2019-11-11T15:21Z", "sun", "mercury", 0, id="transit of Mercury"),
        pytest.param("2003-08-28T17:58Z", "sun", "mars", 180, id="opposition of Mars"),
        pytest.param("2020-12-21T18:20Z", "jupiter", "saturn", 0, id="great conjunction"),
    ],
)
def test_planets_meet_when_they_were_seen_to(moment, one, other, angle):
    chart = at(moment)
    assert apart(chart.of(one) + angle, chart.of(other)) < 0.02


def test_a_central_eclipse_of_the_moon_happens_at_a_node():
    chart = at("2018-07-27T20:20Z")
    assert apart(chart.of("moon"), chart.of("ketu")) < 3
    assert apart(chart.of("rahu") + 180, chart.of("ketu")) < 1e-9


@pytest.mark.parametrize(
    ("sunrise", "latitude", "longitude"),
    [
        pytest.param("2021-06-21T04:43+01:00", 51.51, -0.13, id="London"),
        pytest.param("2021-06-21T07:00+10:00", -33.87, 151.21, id="Sydney"),
        pytest.param("2021-12-21T07:17-05:00", 40.71, -74.01, id="New York"),
    ],
)
def test_the_sun_is_on_the_ascendant_at_sunrise(sunrise, latitude, longitude):
    chart = at(sunrise, latitude, longitude)
    # Its upper edge shows a few minutes before its centre rises.
    assert apart(chart.ascendant, chart.of("sun")) < 2


def test_interpolating_a_day_costs_under_an_arcsecond_even_where_the_sun_passes_zero():
    days = sky.instant(datetime.fromisoformat("2000-03-20T00:00Z")) + np.arange(1440) / 1440
    rough, exact = sky.interpolated(days, 60, 25), sky.exact(days[::97], 60, 25)
    assert apart(rough.planets[::97], exact.planets) < 1 / 3600
    assert apart(rough.ascendant[::97], exact.ascendant) < 1 / 3600


def test_the_ninths_of_fire_earth_air_and_water_start_from_the_four_movable_signs():
    starts = np.array([1, 31, 61, 91, 121, 359.9])
    assert sky.d9_sign(starts).tolist() == [ARIES, CAPRICORN, LIBRA, CANCER, ARIES, PISCES]


def test_the_tenths_of_aries_start_from_itself_and_those_of_taurus_from_its_ninth():
    tenths = sky.d10_sign(np.array([1, 4, 29, 31, 59]))
    assert tenths.tolist() == [ARIES, TAURUS, CAPRICORN, CAPRICORN, LIBRA]
