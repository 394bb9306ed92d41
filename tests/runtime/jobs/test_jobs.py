import asyncio
from datetime import timedelta

import pytest

import towpath
from towpath import Input, Reopen, Stale
from towpath.authoring.python import TaskKeys
from towpath.runtime.jobs import attempt, worker

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(attempt, "BACKOFF_SECONDS", (0, 0))
    monkeypatch.setattr(worker, "GRACE_SECONDS", 0)
    monkeypatch.setattr(worker, "LEASE_SECONDS", 0.3)


def shop(action=None, slots=None, **keys):
    slots = slots or {
        "cups": {"type": "integer"},
        "size": {"options": ["small", "large"], "default": "small"},
    }
    task = {
        "about": "Order coffee",
        "examples": ["I want coffee"],
        "slots": slots,
        "action": action,
    }
    return towpath.define("Cafe", [TaskKeys("order", task | keys)])


@pytest.fixture
def at_card(visit):
    async def reach(app, **options):
        visitor = await visit(app, encoder="none", **options)
        await visitor.say("I want coffee", "2")
        return visitor

    return reach


async def test_three_confirmations_of_a_slow_action_make_one_job(at_card):
    calls, release = [], asyncio.Event()

    async def slow(spec, ctx):
        calls.append(ctx.key)
        await release.wait()
        return "Ready."

    visitor = await at_card(shop(slow))
    click = Input(question=visitor.question.id, option="confirm")
    sends = [visitor.engine.send(visitor.id, each) for each in (click, click, "yes", "/confirm")]
    first, second, *rest = await asyncio.gather(*sends, return_exceptions=True)
    assert isinstance(second, Stale) and all(view.busy for view in (first, *rest))
    await asyncio.sleep(worker.LEASE_SECONDS * 3)
    release.set()
    await visitor.wait()
    assert (len(calls), visitor.view.state.result.text) == (1, "Ready.")


async def test_the_action_runs_once_on_the_last_draft_and_an_old_card_cannot_confirm(at_card):
    specs = []
    visitor = await at_card(shop(lambda spec, ctx: specs.append(spec)))
    old_card = visitor.question.id
    await visitor.say("make it 3", "large", "make it 4")
    with pytest.raises(Stale):
        await visitor.engine.send(visitor.id, Input(question=old_card, option="confirm"))
    await visitor.click("confirm")
    await visitor.wait()
    assert [dict(spec) for spec in specs] == [{"cups": 4, "size": "large"}]
    assert specs[0].query == "I want coffee" and specs[0].confirmed_at


async def test_a_yes_sent_behind_a_change_does_not_confirm_the_unseen_card(at_card):
    visitor = await at_card(shop())
    *_, last = await asyncio.gather(
        *(visitor.engine.send(visitor.id, text) for text in ("make it 3", "yes"))
    )
    assert (last.state.phase, last.state.spec["cups"]) == ("awaiting_confirmation", 3)


async def test_a_failing_action_is_retried_with_one_key_and_then_the_card_comes_back(at_card):
    keys = []

    def failing(spec, ctx):
        keys.append(ctx.key)
        raise RuntimeError("secret")

    visitor = await at_card(shop(failing))
    await visitor.click("confirm")
    await visitor.wait()
    assert (len(keys), len(set(keys))) == (3, 1)
    assert (visitor.phase, visitor.spec["cups"], visitor.spec.confirmed_at) == (
        "awaiting_confirmation",
        2,
        None,
    )
    assert "secret" not in visitor.view.model_dump_json()


async def test_an_action_can_reopen_a_slot(at_card):
    def sold_out(spec, ctx):
        raise Reopen("cups", "Only one is left.")

    visitor = await at_card(shop(sold_out))
    await visitor.click("confirm")
    await visitor.wait()
    assert (visitor.question.subject, visitor.message.text) == ("cups", "Only one is left.")
    assert "cups" not in visitor.spec


async def test_a_draft_and_a_running_job_survive_a_restart(db):
    keys, started = [], asyncio.Event()

    async def brew(spec, ctx):
        keys.append(ctx.key)
        if not started.is_set():
            started.set()
            await asyncio.Future()
        return f"{spec['cups']} cups"

    def engine():
        return towpath.Engine(shop(brew), db=db, encoder="none")

    async with engine() as first:
        conversation = (await first.open()).id
        await first.send(conversation, "I want coffee, 2 cups")
    async with engine() as second:
        await second.send(conversation, "yes")
        await started.wait()
    async with engine() as third:
        assert (await third.wait(conversation)).state.result.text == "2 cups"
    assert keys == [keys[0]] * 2


async def test_nothing_is_confirmed_while_its_check_cannot_run(at_card):
    visitor = await at_card(shop(check=lambda spec, ctx: 1 / 0))
    await visitor.click("confirm")
    assert (visitor.phase, visitor.spec["cups"]) == ("awaiting_confirmation", 2)
    assert "could not check" in visitor.message.text


async def test_an_option_that_is_gone_by_the_confirmation_is_asked_for_again(visit):
    beans = ["Kenya", "Peru"]
    visitor = await visit(
        shop(slots={"bean": {"options": lambda spec, ctx: beans}}), encoder="none"
    )
    await visitor.say("I want coffee", "peru")
    beans.remove("Peru")
    await visitor.click("confirm")
    assert (visitor.phase, [option.id for option in visitor.question.options]) == (
        "narrowing",
        ["Kenya"],
    )


async def test_a_renamed_slot_is_asked_for_and_nothing_is_submitted_unconfirmed(at_card):
    visitor = await at_card(shop())
    await visitor.say("large")
    await visitor.engine.reload(
        shop(slots={"mugs": "integer", "size": {"options": ["small", "large"]}})
    )
    await visitor.click("confirm")
    assert (visitor.question.subject, dict(visitor.spec)) == ("mugs", {"size": "large"})


async def test_rewording_an_app_leaves_its_card_valid(at_card):
    visitor = await at_card(shop())
    await visitor.engine.reload(shop(about="Get a hot drink"))
    await visitor.click("confirm")
    assert visitor.phase == "completed"


async def test_a_removed_task_ends_with_a_notice(at_card):
    visitor = await at_card(shop())
    await visitor.engine.reload(towpath.define("Closed"))
    await visitor.click("confirm")
    assert visitor.phase == "idle" and "no longer offered" in visitor.message.text


async def test_an_action_whose_result_cannot_be_shown_is_not_run_again(at_card):
    runs = []
    visitor = await at_card(shop(lambda spec, ctx: runs.append(ctx.key) or {"id": 1}))
    await visitor.click("confirm")
    await visitor.wait()
    assert (visitor.phase, len(runs)) == ("completed", 1)


async def test_a_refusal_stands_even_if_its_slot_does_not_apply(at_card):
    def refuse(spec, ctx):
        raise Reopen("lid", {"en": "No lids today.", "zh": "今天没有杯盖。"})

    slots = {"cups": "integer", "lid": {"type": "boolean", "when": {"cups": 9}}}
    visitor = await at_card(shop(slots=slots, check=refuse))
    await visitor.click("confirm")
    assert (visitor.phase, visitor.message.text) == ("awaiting_confirmation", "No lids today.")


async def test_time_passing_spoils_a_past_day_but_not_a_default_of_now(visit):
    slots = {"day": {"type": "date", "min": "today"}, "at": {"type": "datetime", "default": "now"}}
    visitor = await visit(shop(slots=slots), encoder="none")
    await visitor.say("I want coffee", "tomorrow")
    visitor.engine.now += timedelta(days=5)
    await visitor.click("confirm")
    assert (visitor.question.subject, "too early" in visitor.message.text) == ("day", True)
    await visitor.say("tomorrow")
    visitor.engine.now += timedelta(seconds=5)
    await visitor.click("confirm")
    assert visitor.phase == "completed"


async def test_a_job_does_not_run_against_a_task_that_has_changed(at_card):
    runs = []

    async def reloading(spec, ctx):
        runs.append(dict(spec))
        await visitor.engine.reload(shop(reloading, slots={"mugs": "integer"}))
        raise RuntimeError

    visitor = await at_card(shop(reloading))
    await visitor.click("confirm")
    await visitor.wait()
    assert (len(runs), visitor.question.subject) == (1, "mugs")
