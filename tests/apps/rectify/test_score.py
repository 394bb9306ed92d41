import math
from datetime import date, time
from itertools import cycle
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from towpath.apps.rectify import ranges, sky, window
from towpath.apps.rectify.score import DOMAINS, Score, links

BORN, TODAY, LEEDS = date(1990, 5, 3), date(2027, 3, 1), (53.8, -1.55)
WINDOW = window.around(BORN, "roughly", time(14), ZoneInfo("Europe/London"))
YEARS = {"ketu": 7, "venus": 20, "sun": 6, "moon": 10, "mars": 7, "rahu": 18}
YEARS |= {"jupiter": 16, "saturn": 19, "mercury": 17}


@pytest.fixture(scope="module")
def score():
    return Score(WINDOW, *LEEDS, TODAY)


def linked(domain, ascendant, elsewhere, **placed):
    planets = [[placed.get(planet, elsewhere) for planet in sky.PLANETS]]
    row = links(sky.Sky(np.array([ascendant]), np.array(planets)), DOMAINS[domain])[0]
    return {planet: round(link, 6) for planet, link in zip(sky.PLANETS, row, strict=True) if link}


def test_ruling_occupying_and_signifying_add_up():
    # With Aries rising, the 4th is the Moon's Cancer and the 12th Jupiter's Pisces.
    found = linked("relocation", 1, 45, moon=100, saturn=340)
    assert found == {"moon": 1, "jupiter": 0.5, "saturn": 0.3, "rahu": 0.2}


def test_ruling_two_of_the_houses_counts_once():
    # With Gemini rising, Mars rules the 6th, Saturn the 8th and Venus the 12th.
    assert linked("health", 61, 75) == {"mars": 0.7, "saturn": 0.7, "venus": 0.5}
    # With Taurus rising, Venus rules the 6th, Jupiter the 8th and Mars the 12th.
    assert linked("health", 31, 75) == {"venus": 0.5, "jupiter": 0.5, "mars": 0.7, "saturn": 0.2}
    # With Leo rising, Mercury rules both the 2nd and the 11th.
    assert linked("finance", 121, 125) == {"mercury": 0.5, "jupiter": 0.2}


def test_the_divisional_house_counts_and_a_link_is_at_most_one():
    # Aries rises in both charts, so Venus has 0.5 + 0.2 + 0.4. Gemini's first ninth is Libra.
    assert linked("relationship", 1, 45, mars=61) == {"venus": 1, "mars": 0.4}
    # At 4° Taurus rises in the D10, and its 10th is Saturn's Aquarius, as is 4° Taurus there.
    assert linked("career", 4, 1, moon=34) == {"saturn": 1, "sun": 0.2, "moon": 0.4}


def sub_periods(moon):
    """Each with the age at which it ends, counted out one by one."""
    order, mansion = list(YEARS), moon / (40 / 3)
    first = int(mansion) % 9
    age = -(mansion % 1) * YEARS[order[first]]
    for lord in cycle(order[first:] + order[:first]):
        own = order.index(lord)
        for sub_lord in order[own:] + order[:own]:
            age += YEARS[lord] * YEARS[sub_lord] / 120
            yield age, lord, sub_lord


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("minute", [0, 77])
def test_an_event_and_a_probe_score_as_they_do_when_worked_out_month_by_month(
    score, domain, minute
):
    chart = sky.exact(np.array([sky.instant(WINDOW.utc(minute))]), *LEEDS)
    link = dict(zip(sky.PLANETS, links(chart, DOMAINS[domain])[0], strict=True))

    def rate(year, month):
        age = (date(year, month, 16) - BORN).days / 365.25
        _, lord, sub_lord = next(each for each in sub_periods(chart.of("moon")[0]) if each[0] > age)
        return math.exp(3 * (0.4 * link[lord] + 0.6 * link[sub_lord]))

    months = [(year, month) for year in range(2002, 2028) for month in range(1, 13)]
    usual = np.mean([rate(*each) for each in months if (2002, 5) <= each <= (2027, 3)])
    told = score.weight(domain, date(2016, 9, 1), date(2016, 9, 30))[minute]
    assert told == pytest.approx(0.2 + 0.8 * rate(2016, 9) / usual, rel=0.02)
    p = 1 - math.exp(-0.5 * np.mean([rate(2020, month) for month in range(1, 13)]) / usual)
    answers = [0.75 * p + 0.05 * (1 - p), 0.2 * p + 0.15 * (1 - p), 0.05 * p + 0.8 * (1 - p)]
    assert score.likelihood(domain, 2020)[minute] == pytest.approx(answers, rel=0.02)


def test_an_event_that_spans_the_whole_life_favours_no_minute(score):
    assert score.weight("career", date(2002, 5, 3), TODAY) == pytest.approx(1)


def test_the_stretches_cover_every_minute_once(score):
    assert [minute for stretch in score.stretches for minute in stretch] == list(range(121))


@pytest.mark.parametrize(
    ("support", "held"),
    [
        ([0.05, 0.9, 0.05], [range(1, 2)]),
        ([0.4, 0.05, 0.05, 0.1, 0.4], [range(1), range(4, 5)]),
        ([0.3, 0.3, 0.05, 0.25, 0.1], [range(2), range(3, 4)]),
        ([0.1] * 10, [range(1, 9)]),
    ],
)
def test_the_result_is_the_fewest_minutes_that_hold_four_fifths(support, held):
    assert ranges.holding_most(np.array(support)) == held
