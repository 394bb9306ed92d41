from dataclasses import replace

import pytest

import towpath
from tests.visitor import LOGBOOK

pytestmark = pytest.mark.anyio

ASKED = {"kind": "choice", "subject": "leak-2010", "topic": "repair", "year": 2010}
GOOD = {**ASKED, "stem": "During 2010, did she ever leak?"}
EVENTS = {
    "act": "told",
    "events": [
        {"topic": "sale", "quote": "changed owners in 2008", "when": "in 2008"},
        {"topic": "paint", "quote": "turned blue last year", "when": "last year"},
    ],
}
TOLD = "She changed owners in 2008 and turned blue last year"


@pytest.fixture
def open_visit(visit, llm):
    async def opened(**changes):
        app = replace(towpath.load(LOGBOOK), **changes)
        models = towpath.Models("m", url=llm.url, stems="small")
        visitor = await visit(app, models=models, encoder="none")
        await visitor.say("Identify my hull", "2005")
        await visitor.click("confirm")
        llm.requests.clear()
        return visitor

    return opened


@pytest.fixture
async def visitor(open_visit):
    return await open_visit()


def events(visitor):
    return [(each.label, each.shown) for each in visitor.message.picture.events]


async def test_the_model_finds_events_and_the_server_dates_them(visitor, llm):
    llm.script += [EVENTS, GOOD]
    await visitor.say(TOLD)
    assert events(visitor) == [("Sales", "2008"), ("Painting", "2026")]
    assert visitor.question.stem == GOOD["stem"]
    assert ASKED.items() <= llm.data(1)["question"].items()


@pytest.mark.parametrize(
    "bad",
    [
        {"stem": "Was any water getting in during 2008?"},
        {"stem": "Was any water getting in back then?"},
        {"stem": "After the sale in 2008, did she leak in 2010?"},
        {"stem": "About leak-2010, did it happen?"},
        {"stem": "In 2010, was it a leak or other_time?"},
        {"stem": "Did she leak in 2010? And was it bad?"},
        {"stem": "Was she free of leaks in 2010?"},
        {"stem": "Did she stay dry in 2010?"},
        {"stem": "Since she is surely hull 7, did she leak in 2010?"},
        {"year": 2011},
        {"topic": "sale"},
    ],
    ids=str,
)
async def test_two_bad_stems_give_the_template_on_the_same_turn(visitor, llm, bad):
    llm.script += [EVENTS, GOOD | bad, GOOD | bad]
    before = visitor.view.revision
    await visitor.say(TOLD)
    assert (visitor.question.stem, visitor.view.revision) == ("Did she leak in 2010?", before + 1)
    assert len(llm.requests) == 3
    assert llm.data(2)["refused_because"]


async def test_a_refused_stem_has_one_more_chance(visitor, llm):
    llm.script += [EVENTS, GOOD | {"year": 2011}, GOOD]
    await visitor.say(TOLD)
    assert visitor.question.stem == GOOD["stem"]


@pytest.mark.parametrize(
    "account",
    [
        {"events": [{"topic": "sale", "quote": "sold in 2001", "when": "2001"}]},
        {"events": [{"topic": "piracy", "quote": "painted in 2009", "when": "2009"}]},
        {"answers": [{"probe": "leak-2010", "answer": "yes", "quote": "she leaked"}]},
        {"answers": [{"probe": "leak-2010", "answer": "oak", "quote": "painted"}]},
        {"withdrawn": [{"event": "#1"}]},
        {"act": "adopt"},
        {"act": "solved"},
    ],
    ids=str,
)
async def test_what_the_message_does_not_bear_out_is_left_to_the_rules(visitor, llm, account):
    llm.script += [{"act": "told", **account}]
    await visitor.say("painted in 2009")
    assert (events(visitor), visitor.message.picture.answers) == ([("Painting", "2009")], [])


async def test_the_model_reads_the_opening_words(visit, llm):
    visitor = await visit(LOGBOOK, models=towpath.Models("m", url=llm.url), encoder="none")
    answers = [{"probe": "smoke", "answer": "yes", "quote": "black clouds"}]
    llm.script += [{"act": "request", "requests": [{"task": "fault", "confidence": 0.9}]}]
    llm.script += [{"act": "told", "answers": answers}]
    await visitor.say("There are black clouds behind my boat")
    assert [(each.id, each.shown) for each in visitor.message.picture.answers] == [("smoke", "Yes")]


async def test_a_click_calls_no_model(visitor, llm):
    await visitor.say("sold in 2008, painted in 2009")
    llm.requests.clear()
    await visitor.click("no")
    assert (visitor.question.kind, llm.requests) == ("choice", [])


async def test_an_app_may_have_a_small_model_word_only_the_stem_after_a_click(open_visit, llm):
    visitor = await open_visit(reword_clicks=True)
    await visitor.say("sold in 2008, painted in 2009")
    llm.requests.clear()
    stem = "In 2011, did she ever leak?"
    llm.script += [GOOD | {"subject": "leak-2011", "year": 2011, "stem": stem, "body": "Hacked."}]
    await visitor.click("no")
    assert ([each["model"] for each in llm.requests], visitor.question.stem) == (["small"], stem)
    assert "Hacked" not in visitor.message.text
    await visitor.click("no")
    assert visitor.question.stem.startswith("Did she leak")
