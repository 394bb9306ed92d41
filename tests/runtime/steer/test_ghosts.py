import asyncio
import threading

import pytest

import towpath
from tests.scripted_llm import HANG
from towpath import Input
from towpath.core.model.access import Waypoint
from towpath.runtime.engine import services_of
from towpath.runtime.steer import choose

pytestmark = pytest.mark.anyio

OPENING = "What is done in an overhaul?"
GOOD = {"text": "What are your prices for that?", "target": "prices", "follows_from": "overhaul"}
PRICES = Waypoint(id="prices", about={"": "Knows our prices"}, evidence=("prices",))
VAGUE = Waypoint(id="ethos", about={"": "Understands our ethos"})


@pytest.fixture
def arrive(visit, site, db):
    async def opened(models=None, **changes):
        visitor = await visit(site(**changes), db=db, models=models)
        await visitor.say(OPENING)
        return visitor

    return opened


@pytest.fixture
def with_llm(llm):
    return towpath.Models("local", url=llm.url, ghosts="small", timeout=60)


async def target(visitor):
    await visitor.ghost()
    return getattr((await services_of(visitor.engine).load(visitor.id)).ghost, "target", None)


async def test_a_showing_is_stored_with_its_hook_and_a_silence_with_its_reason(arrive, stored):
    visitor = await arrive()
    reply = visitor.message.text
    await visitor.accept()
    await visitor.ghost()
    await visitor.say("Do you sell helmets?")
    await visitor.ghost()
    rows = stored("SELECT source, target, accepted_at > 0, silence FROM ghosts WHERE turn > 0")
    assert rows == [
        ("policy", "prices", 1, None),
        ("policy", "wheels", None, None),
        (None, None, None, "the reply has no hook"),
    ]
    assert stored("SELECT hook FROM ghosts WHERE turn = 1")[0][0] in reply


async def test_a_reload_brings_back_the_ghost_and_it_changes_no_revision(arrive):
    visitor = await arrive()
    ghost = await visitor.ghost()
    reloaded = await visitor.engine.view(visitor.id)
    assert (reloaded.ghost, reloaded.revision) == (ghost, 1)


@pytest.mark.parametrize("cooldown", [3, 1])
async def test_a_declined_waypoint_rests_and_then_comes_back(arrive, cooldown):
    visitor, offered = await arrive(waypoints=(PRICES,), cooldown=cooldown), []
    for _ in range(cooldown + 2):
        offered.append(await target(visitor))
        await visitor.say(OPENING)
    assert offered == ["prices", *[None] * cooldown, "prices"]


async def test_an_edited_ghost_is_accepted_and_visits_nothing_by_itself(arrive, stored):
    visitor = await arrive()
    await visitor.accept(edited=OPENING)
    assert stored("SELECT accepted_at > 0 FROM ghosts WHERE turn = 1") == [(1,)]
    assert await target(visitor) == "wheels"
    offered = []
    for _ in range(4):
        await visitor.say(OPENING)
        offered.append(await target(visitor))
    assert offered[0] == "visit"
    assert offered.index("prices") >= 2


async def test_a_foreign_ghost_id_declines_and_starts_nothing(arrive):
    visitor = await arrive()
    ghost = await visitor.ghost()
    await visitor.engine.send(visitor.id, Input(text=OPENING, ghost=f"{ghost.id}0"))
    assert await target(visitor) != "prices"


async def test_a_waypoint_with_no_evidence_is_never_pushed_or_else_until_it_is_taken(arrive):
    assert await target(await arrive(waypoints=(VAGUE,))) is None
    vague = VAGUE.but(about={"": "Knows about the overhaul of a frame"})
    visitor = await arrive(waypoints=(vague,), require_ghost_evidence=False)
    await visitor.accept()
    assert (bool(visitor.message.citations), await target(visitor)) == (True, None)


async def test_a_line_that_the_notes_would_not_answer_gives_way_to_one_that_they_would(arrive):
    visitor = await arrive(waypoints=(PRICES.but(say=("Do you sell canoes?",)),))
    assert "prices" in (await visitor.ghost()).text


async def test_a_ghost_is_in_the_visitors_language(arrive):
    about = {"en": "Knows our prices", "zh": "了解我们的价格"}
    visitor = await arrive(waypoints=(PRICES.but(about=about),))
    offered = []
    for _ in range(4):
        await visitor.say("保修包括六个月的人工费吗？")
        if visitor.question:
            await visitor.click("section-1")
        offered.append(await visitor.ghost())
    assert "你们的价格" in next(filter(None, offered)).text


async def test_a_ghost_model_sees_the_message_the_reply_and_the_history(arrive, llm, with_llm):
    llm.script += [GOOD]
    visitor = await arrive(with_llm)
    assert (await visitor.ghost()).text == GOOD["text"]
    await visitor.accept()
    await visitor.ghost()
    sent = llm.data(1)
    assert (sent["message"], sent["reply"]) == (GOOD["text"], visitor.message.text)
    assert sent["earlier"] == [{"text": GOOD["text"], "accepted": True}]
    assert {each["model"] for each in llm.requests} == {"small"}


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ({"text": "What are your prices" + ", really" * 15 + "?"}, "one short line"),
        ({"text": "你们的 prices 是多少？"}, "language"),
        ({"text": "Did the lawsuit change your prices?"}, "forbidden topic"),
        ({"text": "Don't miss our prices!"}, "sells"),
        ({"text": "Do you sell canoes?"}, "evidence"),
        ({"text": "My overhaul is booked, so what are your prices?"}, "must not add"),
        ({"follows_from": "unicorns"}, "hook"),
        ({"target": "margins"}, "no candidate"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_a_ghost_that_fails_a_check_is_not_shown(arrive, llm, with_llm, stored, bad, reason):
    llm.script += [GOOD | bad]
    ghost = await (await arrive(with_llm)).ghost()
    assert ghost.text != (GOOD | bad)["text"]
    assert reason in stored("SELECT trace FROM ghosts WHERE turn = 1")[0][0]


async def test_a_model_may_find_no_hook(arrive, llm, with_llm):
    llm.script += [{"text": None}]
    assert await (await arrive(with_llm)).ghost() is None


async def test_with_no_candidate_left_no_model_is_called(arrive, llm, with_llm):
    assert await (await arrive(with_llm, waypoints=(VAGUE,))).ghost() is None
    assert llm.requests == []


async def test_a_model_that_hangs_delays_no_message_and_its_ghost_is_dropped(
    arrive, llm, with_llm, stored
):
    llm.script += [HANG]
    visitor = await arrive(with_llm)
    waiting = asyncio.create_task(visitor.engine.ghost(visitor.id, 1))
    await visitor.say("Do you sell canoes?")
    assert (await waiting, visitor.view.revision) == (None, 2)
    assert stored("SELECT silence FROM ghosts WHERE turn = 1") == [("the next message came first",)]


async def test_a_policy_that_blocks_its_threads_delays_no_message(arrive, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(choose.GhostChooser, "_offers", lambda *_: released.wait(60) and iter([]))
    visitor = await arrive()
    await visitor.say(*[OPENING] * 8)
    assert (visitor.view.revision, released.is_set()) == (9, False)
    released.set()


async def test_a_policy_that_fails_breaks_no_turn(arrive, monkeypatch, stored):
    monkeypatch.setattr(choose.GhostChooser, "_offers", lambda *_: 1 / 0)
    visitor = await arrive()
    assert (await visitor.ghost(), bool(visitor.message.citations)) == (None, True)
    assert stored("SELECT silence FROM ghosts WHERE turn = 1") == [("the policy failed",)]
