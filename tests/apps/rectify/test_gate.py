from dataclasses import replace
from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from towpath import Event, Evidence
from towpath.apps.rectify import gate, window
from towpath.apps.rectify.birth import Birth
from towpath.apps.rectify.gazetteer import Place
from towpath.apps.rectify.interview import Rectification
from towpath.apps.rectify.words import Words
from towpath.core.interview.rank import Ranker
from towpath.core.model.interview_log import Entry, InterviewLog

STRETCHES = [range(3), range(3, 6), range(6, 9)]
PEAKED = np.array([1, 1, 1, 30, 34, 30, 1, 1, 1]) / 100


def told(*topics):
    days = (date(2010 + number, 6, 1) for number in range(len(topics)))
    return [Event(topic=each, start=day, end=day) for each, day in zip(topics, days, strict=True)]


EVENTS = told("career", "career", "health", "finance")
IDEAL = Evidence(EVENTS, {}, PEAKED, None, lambda event: PEAKED)


def blocking(evidence=IDEAL, stretches=STRETCHES, adopted=4, zone_is_certain=True):
    conditions = gate.conditions(evidence, stretches, adopted, zone_is_certain=zone_is_certain)
    return [name for name, holds in conditions.items() if not holds()]


@pytest.fixture
def validated(monkeypatch):
    monkeypatch.setattr(gate, "BLIND_VALIDATIONS", ("a study",))


def test_it_ships_closed_even_to_ideal_evidence():
    assert blocking() == ["validation"]


def test_a_passed_validation_is_all_that_ideal_evidence_lacks(validated):
    assert blocking() == []


@pytest.mark.parametrize(
    ("change", "blocks"),
    [
        ({"events": EVENTS[1:]}, "events"),
        ({"events": told("career", "career", "health", "health")}, "domains"),
        pytest.param({"support": np.array([0, 1, 1, 2, 2, 2, 1, 1, 1]) / 11}, "range", id="wide"),
        pytest.param({"support": np.array([3, 0, 0, 0, 7, 0, 0, 0, 0]) / 10}, "range", id="split"),
        ({"support": np.array([0, 0, 41, 59, 0, 0, 0, 0, 0]) / 100}, "lead"),
        ({"without": lambda event: np.roll(PEAKED, 3 * (event == EVENTS[2]))}, "robust"),
    ],
)
def test_each_condition_blocks_on_its_own(validated, change, blocks):
    assert blocking(replace(IDEAL, **change)) == [blocks]


def test_an_ambiguous_time_zone_blocks(validated):
    assert blocking(zone_is_certain=False) == ["zone"]


def test_it_is_the_adopted_time_that_has_to_lead(validated):
    assert blocking(adopted=7) == ["lead", "robust"]


def test_with_no_rival_there_is_no_lead(validated):
    assert blocking(stretches=[range(9)]) == ["lead"]


def test_a_condition_that_cannot_be_evaluated_blocks(monkeypatch):
    def conditions(*_, **__):
        return {"events": lambda: True, "robust": lambda: 1 / 0}

    span = window.around(date(1990, 5, 3), "record", time(14), ZoneInfo("UTC"))
    birth = Birth(Place(0, 0, "UTC"), "", span, timedelta(), zone_is_certain=True)
    interview = Rectification(birth, date(2027, 3, 8), Words("en"))
    log = tuple(Entry(step=0, key=f"#{number}", event=each) for number, each in enumerate(EVENTS))
    monkeypatch.setattr(gate, "conditions", conditions)

    adoption = Entry(step=1, key="1990-05-03T14:00Z", move="adopted")
    conclusion = Ranker(interview, InterviewLog(entries=(*log, adoption))).conclusion()
    assert conclusion.lacking == ["a lead that survives dropping any one event"]
