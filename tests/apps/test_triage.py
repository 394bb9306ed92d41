"""Every row of the help desk's table, played through the engine."""

import csv
from bisect import bisect_right
from itertools import product
from types import SimpleNamespace

import pytest

import towpath
from tests.visitor import Visitor
from towpath.authoring.folder import bundled
from towpath.core.model.text import script_of

pytestmark = pytest.mark.anyio

MOST_QUESTIONS = 5
OPENINGS = {"en": "Something isn't working", "zh": "电脑出问题了"}


@pytest.fixture(scope="module")
def app():
    return towpath.load("triage")


def interview(app, language):
    return app.tasks["diagnose"].interview(None, SimpleNamespace(language=language))


def cases(probes):
    """Each fault with its answers, once for every way in which its `a|b` cells can fall."""
    with (bundled()["triage"] / "faults.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        known = [probe for probe in probes if row[probe.id]]
        for cells in product(*(row[probe.id].split("|") for probe in known)):
            answers = zip(known, cells, strict=True)
            yield row["fault"], {probe.id: option(probe, cell) for probe, cell in answers}


def option(probe, cell):
    return list(probe.answers)[bisect_right(probe.bounds, float(cell))] if probe.bounds else cell


async def test_every_fault_is_found_in_a_few_questions_that_all_bear_on_it(app):
    found = set()
    async with towpath.Engine(app, encoder="none") as engine:
        for fault, answers in cases(interview(app, "en").probes()):
            visitor, asked = Visitor(engine, await engine.open()), []
            await visitor.say(OPENINGS["en"])
            while visitor.question.kind == "choice":
                asked.append(visitor.question.subject)
                assert asked[-1] in answers, (fault, asked)
                await visitor.click(answers[asked[-1]])
            assert (asked[0], visitor.question.options[0].id) == ("area", fault), asked
            assert len(asked) <= MOST_QUESTIONS, (fault, asked)
            found.add(fault)
    assert len(found) >= 25


@pytest.mark.parametrize("language", OPENINGS)
def test_every_stem_and_fix_is_written_in_each_language(app, language):
    worded = interview(app, language)
    texts = [candidate.advice for candidate in worded.candidates()]
    texts += [stem for probe in worded.probes() for stem in probe.stem or [""]]
    assert [
        text for text in texts if not text or (script_of(text) == "han") != (language == "zh")
    ] == []


def test_the_ticket_has_an_option_for_every_area_of_the_table(app):
    area = next(probe for probe in interview(app, "en").probes() if probe.id == "area")
    assert area.answers.keys() <= {each.id for each in app.tasks["ticket"].slots["area"].options}
