import numpy as np
import pytest

from towpath.apps.rectify import periods
from towpath.apps.rectify.sky import PLANETS


def lords(moon, age):
    number = periods.running(np.array([moon]), np.array([[age]]))[0, 0]
    return PLANETS[periods.LORDS[number]], PLANETS[periods.SUB_LORDS[number]]


@pytest.mark.parametrize(
    ("moon", "lord", "left"),
    [
        pytest.param(0, "ketu", 7, id="the start of Ashwini"),
        pytest.param(20, "venus", 10, id="the middle of Bharani"),
        pytest.param(50, "moon", 2.5, id="three quarters through Rohini"),
        pytest.param(130, "ketu", 1.75, id="three quarters through Magha"),
        pytest.param(350, "mercury", 12.75, id="a quarter through Revati"),
    ],
)
def test_the_moons_mansion_gives_the_first_lord_and_what_is_left_of_its_years(moon, lord, left):
    number, balance = periods.first_period(np.array([moon]))
    assert (PLANETS[number[0]], balance[0]) == (lord, pytest.approx(left))


def test_the_periods_follow_in_the_traditional_order_and_come_round_after_120_years():
    starts = {0: "ketu", 7: "venus", 27: "sun", 33: "moon", 43: "mars", 50: "rahu"}
    starts |= {68: "jupiter", 84: "saturn", 103: "mercury", 120: "ketu"}
    for age, lord in starts.items():
        assert lords(0, age + 0.01) == (lord, lord)


def test_venus_opens_its_period_with_three_years_and_four_months_then_gives_the_sun_one():
    assert lords(0, 10.33) == ("venus", "venus")
    assert lords(0, 10.34) == lords(0, 11.33) == ("venus", "sun")
    assert lords(0, 11.34) == ("venus", "moon")
    assert lords(0, 26.99) == ("venus", "ketu")


def test_a_birth_halfway_through_a_period_falls_in_the_sub_period_that_had_been_reached():
    # Venus, Sun, Moon and Mars take 7 years and 2 months of the 20, and Rahu the next 3.
    assert lords(20, 0) == ("venus", "rahu")
    assert lords(20, 0.2) == ("venus", "jupiter")
