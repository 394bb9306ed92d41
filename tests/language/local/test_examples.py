import numpy as np
import pytest

import towpath
from towpath.language.encoder import ridge
from towpath.language.encoder.model import load_encoder
from towpath.language.local import examples
from towpath.language.local.app_model import AppModel
from towpath.language.local.tasks.alignment import Aligner

APP = """
name: Yard
tasks:
  hire:
    about: Hire a boat
    examples: [I want to hire a canoe, Can I rent a boat, Hire me a punt]
  repair:
    about: Repair a boat
    examples: [My boat leaks, Please mend the rudder, Can you fix my canoe]
"""
SAID = "could you patch up my punt"


@pytest.fixture
def learn(write_app, monkeypatch, tmp_path):
    """A model of a large app, and how many examples were compared for it."""
    monkeypatch.setattr(examples, "FEW", 2)
    compared, matches = [], Aligner._matches
    monkeypatch.setattr(Aligner, "_matches", lambda *given: compared.append(1) or matches(*given))

    def learned(yaml, cache="cache"):
        monkeypatch.setenv("TOWPATH_NOTES_CACHE", str(tmp_path / cache))
        compared.clear()
        model = AppModel(towpath.load(write_app(yaml)), load_encoder())
        count = len(compared)
        return model.tasks.features(SAID), count

    return learned


def test_a_second_start_compares_nothing_and_gives_the_same_model(learn):
    (cold, compared), (cached, again) = learn(APP), learn(APP)
    assert compared > 50
    assert again == 0
    assert np.array_equal(cold, cached)


def test_an_edit_compares_what_changed_and_gives_what_a_cold_start_would(learn):
    edited = APP.replace("mend the rudder", "weld the rudder")
    before, _ = learn(APP)
    learn(APP)
    after, compared = learn(edited)
    assert 0 < compared < 10
    assert np.allclose(after, learn(edited, cache="empty")[0], atol=0.01)
    assert not np.allclose(after, before, atol=0.01)


def test_a_damaged_cache_is_made_again(learn, tmp_path):
    cold, _ = learn(APP)
    for file in (tmp_path / "cache").glob("*/*"):
        file.write_bytes(file.read_bytes()[:-8] + bytes(8))
    assert np.array_equal(learn(APP)[0], cold)


def test_a_large_ridge_agrees_with_the_exact_one(monkeypatch):
    chance = np.random.default_rng(1)
    points = np.repeat(chance.normal(size=(30, 16)), 20, 0) + chance.normal(size=(600, 16)) / 3
    points = (points / np.linalg.norm(points, axis=1, keepdims=True)).astype("f")
    likeness, targets = points @ points.T, np.repeat(np.eye(30, dtype="f"), 20, 0)
    exact = ridge.CriticalRidge.fit(likeness.copy(), targets)
    familiar = exact.familiarity(query := likeness[0])
    assert np.allclose(exact.scores(query), ridge.Ridge(likeness, targets).scores(query), atol=1e-3)
    monkeypatch.setattr(ridge, "MOST_EXACT", 300)
    coarse = ridge.CriticalRidge.fit(likeness.copy(), targets)
    assert coarse.square.nbytes == exact.square.nbytes / 4
    assert coarse.familiarity(query) == pytest.approx(familiar, abs=0.01)
