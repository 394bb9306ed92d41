import re
from collections import Counter
from dataclasses import replace

import pytest

import towpath
from tests.visitor import DESK, LOGBOOK, NOW, SITE
from towpath import locales
from towpath.core.model.access import Waypoint
from towpath.core.model.values import is_valid
from towpath.proving.simulation import arms, in_task, slot_goals, visitors
from towpath.proving.simulation.arms import ARMS, SimulationSetting
from towpath.proving.simulation.draws import Draws
from towpath.proving.simulation.from_regex import from_regex
from towpath.proving.simulation.utterances import Speech
from towpath.proving.simulation.visitors import Interest, Suggestion, Visitor

pytestmark = pytest.mark.anyio

ROOM = """
name: Inn
tasks:
  room:
    about: Book a room
    examples: [I want to book a room]
    slots:
      guests: {type: integer, min: 1, max: 6}
      bed: {options: beds}
    check: check
    action: ACTION
"""
HANDLERS = """
def beds(spec, ctx):
    return ["single", "double", "twin"]

def check(spec, ctx):
    return CHECKED

def act(spec, ctx):
    (ctx.folder / "acted").touch()
"""
PRICES = Waypoint(id="prices", about={}, evidence=("prices.md",))
CURIOUS_ABOUT_PRICES = Interest("prices.md", (), "How much?")


async def played(app, count, role="visitor", **more):
    setting = SimulationSetting(role, count, **{"seed": 0, **more})
    every = [each async for each in arms.simulate(towpath.load(app), setting, "none")]
    return {arm: [each for each in every if each.arm == arm] for arm in ARMS}


def sent(each):
    return [(turn.input.text, turn.input.option) for turn in each.turns if turn.input]


@pytest.fixture
def inn(write_app):
    def write(action="act", checked="None"):
        return write_app(ROOM.replace("ACTION", action), HANDLERS.replace("CHECKED", checked))

    return write


async def test_the_arms_have_the_same_visitors_and_differ_only_in_what_is_suggested():
    found = await played(SITE, 12)
    assert all(
        [each.visit.visitor for each in found[arm]] == [e.visit.visitor for e in found["off"]]
        for arm in ARMS
    )
    assert sum(each.visit.shown for each in found["off"]) == 0
    by_ghost = {
        arm: any(turn.took_ghost for each in found[arm] for turn in each.turns) for arm in ARMS
    }
    assert by_ghost == {"off": False, "static": False, "policy": True}
    assert any(each.visit.taken for each in found["static"])
    heedless = [n for n, each in enumerate(found["off"]) if not each.visit.visitor.heed]
    assert heedless
    assert all(sent(found[arm][n]) == sent(found["off"][n]) for arm in ARMS for n in heedless)
    assert "quokka" not in str([sent(each) for arm in ARMS for each in found[arm]]).lower()


async def test_visitors_choose_looked_up_options_correct_themselves_and_no_action_runs(
    inn, monkeypatch
):
    monkeypatch.setattr(in_task, "SLIPS", 1)
    found = (await played(folder := inn(), 16))["off"]
    assert {each.visit.ending for each in found} == {"matched"}
    assert len({each.turns[-1].state.draft.spec["bed"] for each in found}) > 1
    texts = [text for each in found for text, _ in sent(each) if text]
    assert any(re.match("Sorry|Actually|No wait", text) for text in texts)
    assert {*texts} & {
        *Speech(towpath.define("Shop", languages=locales.LANGUAGES), "en").words["say"][
            "digression"
        ]
    }
    assert not (folder / "acted").exists()


async def test_no_webhook_is_sent(inn, receiver):
    found = await played(inn(f"{{webhook: '{receiver.url}'}}"), 2)
    assert {each.visit.ending for each in found["policy"]} == {"matched"}
    assert receiver.deliveries == []
    assert all(turn.state.phase != "running" for each in found["policy"] for turn in each.turns)


async def test_an_app_that_changes_a_value_shows_as_mismatched_or_unfinished(inn):
    found = (await played(inn(checked="{'guests': 6}"), 14))["off"]
    wronged = [each.visit for each in found if each.visit.ending != "matched"]
    assert {each.ending for each in wronged} == {"mismatched", None}
    assert {each.stuck for each in wronged} == {"room: the card"}


async def test_visitors_go_through_interviews_as_a_hidden_candidate():
    found = (await played(LOGBOOK, 8, language="en"))["off"]
    endings = Counter(each.visit.ending for each in found if each.visit.interviewee)
    assert endings["matched"] > endings.total() / 2


async def test_chinese_visitors_speak_chinese_and_complete_their_tasks():
    found = (await played(DESK, 4, language="zh"))["off"]
    assert {each.visit.visitor.goal for each in found} <= {"ride", "kennel"}
    assert {each.turns[-1].state.language for each in found} == {"zh"}
    assert any(each.visit.ending == "matched" for each in found)


@pytest.mark.parametrize("ghost", [None, "g1"])
def test_a_ghost_and_a_static_line_are_taken_by_the_same_rule(ghost):
    line = Suggestion("Prices?", PRICES, None, ghost)
    call = Suggestion("Call?", PRICES.but(id="call"), "call", ghost)
    keen = Visitor(
        Draws("a"),
        Speech(towpath.define("Shop", languages=locales.LANGUAGES), "en"),
        "call",
        False,
        (),
        5,
        1.0,
    )
    wanted = [CURIOUS_ABOUT_PRICES]
    assert keen.takes([call, line], 1, "call", wanted, ()) == line
    assert keen.takes([line], 1, "call", wanted, ["prices"]) is None
    assert keen.takes([call], 1, "call", [], ()) == call
    assert keen.takes([call], 1, None, [], ()) is None
    assert replace(keen, heed=0).takes([call, line], 1, "call", wanted, ()) is None


def test_another_seed_draws_other_visitors():
    app = towpath.load(DESK)
    goals = [
        [visitors.draw(app, [], None, Draws(f"{seed}/{n}")).goal for n in range(10)]
        for seed in (0, 0, 1)
    ]
    assert goals[0] == goals[1] != goals[2]


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_required_slot_gets_a_value_that_it_can_hold(language):
    for number, task in enumerate([*towpath.load(DESK).tasks.values()] * 5):
        wanted = slot_goals.slot_goals(
            task,
            Speech(towpath.define("Shop", languages=locales.LANGUAGES), language),
            Draws(str(number)),
            NOW,
        )
        required = {n for n, s in task.slots.items() if s.tier == "required" and not s.lookup}
        assert required <= wanted.keys()
        assert all(is_valid(task.slots[name], value, NOW) for name, value in wanted.items())
        assert wanted.get("drop_off", "") <= wanted.get("pick_up", "")


@pytest.mark.parametrize("pattern", [r"^[A-Z]{2}-\d{4,6}$", r"(INV|ORD)\w+", r"[^\s]{3}\.x?"])
def test_a_value_is_made_up_for_a_pattern(pattern):
    assert re.fullmatch(pattern, from_regex(pattern, Draws("a").random))


def test_each_language_gives_visitors_the_same_things_to_say():
    def catalog(words):
        fields = {k: {*re.findall(r"{(\w+)}", str(v))} for k, v in words["say"].items()}
        return [*words], [*words["formats"]], fields, words["texts"][-1]["match"]

    assert catalog(
        Speech(towpath.define("Shop", languages=locales.LANGUAGES), "zh").words
    ) == catalog(Speech(towpath.define("Shop", languages=locales.LANGUAGES), "en").words)
