"""Interviews in the terminal, and in scenario files."""

import pytest

GUESS = """
name: Guess
tasks:
  guess: {about: Guess my year, interview: Guess}
"""
HANDLERS = """
from towpath import Candidate, Interview, Probe, Topic

class Guess(Interview):
    topics = [Topic("work", "work", "When did you start?", ["job"]), Topic("home", "home", "When?")]
    aim = (2, 1)

    def __init__(self, spec, ctx): pass
    def candidates(self): return [Candidate("odd", "An odd year"), Candidate("even", "An even one")]
    def probes(self): return [Probe("leap", {"yes": "", "no": ""})]
    def likelihood(self, probe): return [[0, 1], [1, 0]]
"""
STEPS = """
name: A guess
steps:
  - Guess my year
  - I got a job in June 2019, and another job in 2012
  - click: "no"
    expect: {expect}
"""


@pytest.fixture
def scenario(write_app):
    def write(expect):
        folder = write_app(GUESS, HANDLERS)
        (folder / "scenarios").mkdir()
        (folder / "scenarios" / "guess.yaml").write_text(STEPS.format(expect=expect))
        return folder

    return write


def test_the_terminal_shows_the_leaders_in_one_line_once_something_is_told(run):
    chatted = run("chat", "triage", typed="Something isn't working\nB\n")
    (line,) = (each for each in chatted.out.splitlines() if "Relative support" in each)
    assert line.startswith("Relative support  Paper jam ")
    assert line.count("%") == 3


@pytest.mark.parametrize(
    "expect",
    [
        "{leader: odd, adopted: null, answers: {leap: no}, events: {work: [2012, 2019-06]}}",
        "{leader: An odd year, answers: 1, events: 2}",
        "{events: {home: null}}",
    ],
)
def test_a_scenario_can_expect_what_an_interview_holds(run, scenario, expect):
    assert "1 passed" in run("test", scenario(expect)).out


@pytest.mark.parametrize(
    ("expect", "row"),
    [
        ("{leader: even}", 'leader "even" "odd"'),
        ("{adopted: odd}", 'adopted "odd" null'),
        ("{answers: {leap: null}}", 'answers.leap null "no"'),
        ("{answers: 0}", "answers 0 1"),
        ("{events: {work: 2012}}", 'events.work 2012 ["2012", "2019-06"]'),
    ],
)
def test_a_failure_shows_what_the_interview_held(run, scenario, expect, row):
    assert row in " ".join(run("test", scenario(expect)).out.split())


def test_a_list_of_answers_is_a_mistake_with_its_line(run, scenario):
    checked = run("check", scenario("{answers: [leap]}"))
    assert "guess.yaml:7" in checked.err
    assert "`key: value` pairs, or a whole number" in checked.err
