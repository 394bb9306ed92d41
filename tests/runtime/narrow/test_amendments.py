"""Changing and cancelling a result that stands."""

import asyncio
import time
from contextlib import AsyncExitStack
from random import Random

import pytest
from sqlalchemy import update

import towpath
from tests.visitor import NOW, Visitor
from towpath.runtime.engine import owner_of, services_of
from towpath.runtime.jobs import attempt
from towpath.store import claims, conversations, jobs, schema

pytestmark = pytest.mark.anyio

APP = """
name: Bistro
tasks:
  book:
    about: Book a table
    examples: [Book a table, I would like to book a table]
    slots: {day: date, guests: integer}
    check: free
    action: act
  change:
    about: Change a booking
    examples: [Change my booking, Move my booking]
    changes: book
    action: act
  cancel:
    about: Cancel a booking
    examples: [Cancel my booking]
    cancels: book
    action: act
"""
HANDLERS = """
from towpath import Reopen


def free(spec, ctx):
    if not ctx.claim(spec["day"]):
        raise Reopen("day", "That day is taken.")


def act(spec, ctx):
    if (ctx.folder / "down").exists():
        raise OSError("down")
    with (ctx.folder / "done").open("a") as done:
        print(spec.task, file=done)
    was = spec.previous and dict(spec.previous)
    return f"{spec.task} {[*dict(spec).values()]} {was and [*was.values()]}"
"""
ADA = {"sub": "ada"}
CHANGE, CANCEL = "Change my booking", "Cancel my booking"
FRIDAY, THURSDAY = "2027-03-12", "2027-03-11"


@pytest.fixture
async def engines(write_app, db):
    """Two that share a database, as two processes do."""
    app = towpath.load(write_app(APP, HANDLERS))
    async with AsyncExitStack() as stack:
        both = [towpath.Engine(app, db=db, now=NOW, encoder="none") for _ in range(2)]
        yield [await stack.enter_async_context(each) for each in both]


async def begin(engine, who, *texts):
    visitor = Visitor(engine, await engine.open(visitor=who))
    await visitor.say(*texts)
    return visitor


async def confirm(visitor):
    await visitor.click("confirm")
    await visitor.wait()
    return visitor


async def booked(engine, who=ADA, day=FRIDAY):
    return await confirm(await begin(engine, who, "Book a table", day, "2"))


async def held(engine):
    return await services_of(engine).database.run(claims.held, "")


async def test_a_result_is_changed_twice_and_cancelled_and_its_claim_follows(engines):
    visitor = await booked(engine := engines[0], None)
    await visitor.say(f"{CHANGE} to Thursday")
    _, day, guests = visitor.message.card.rows
    assert (day.was, day.is_kept, guests.is_kept) == ("Friday, March 12, 2027", False, True)
    assert await held(engine) == {FRIDAY}
    await confirm(visitor)
    assert visitor.message.text == f"change ['{THURSDAY}', 2] ['{FRIDAY}', 2]"
    assert await held(engine) == {THURSDAY}

    await visitor.say(f"{CHANGE} to 3 guests")
    await confirm(visitor)
    assert await held(engine) == {THURSDAY}
    first = (await asyncio.to_thread(owner_of(engine).jobs, visitor.id))[-1]
    assert (visitor.spec.previous.key, first.changed["guests"]) == (first.key, 3)

    await visitor.say(CANCEL)
    await confirm(visitor)
    assert visitor.message.text == f"cancel [] ['{THURSDAY}', 3]"
    assert await held(engine) == set()
    await visitor.say(CANCEL)
    assert (visitor.phase, visitor.message.text[:14]) == ("idle", "I find nothing")


async def test_a_change_that_changes_nothing_cannot_be_confirmed(engines):
    visitor = await booked(engines[0])
    await visitor.say(CHANGE, "yes")
    assert visitor.question.stem == "What would you like to change?"
    assert (visitor.engine.app.folder / "done").read_text().split() == ["book"]


async def test_a_change_to_a_day_that_is_taken_or_that_fails_keeps_the_old(engines, monkeypatch):
    monkeypatch.setattr(attempt, "BACKOFF_SECONDS", (0, 0))
    await booked(engine := engines[0], {"sub": "bob"}, THURSDAY)
    await (visitor := await booked(engine)).say(f"{CHANGE} to Thursday")
    assert "That day is taken." in visitor.message.text
    await visitor.say("Wednesday")
    (engine.app.folder / "down").touch()
    await confirm(visitor)
    assert (visitor.phase, await held(engine)) == ("awaiting_confirmation", {THURSDAY, FRIDAY})
    assert (visitor.spec["day"], "taken" in visitor.message.text) == ("2027-03-10", False)


async def test_a_failed_change_cannot_be_retried_onto_what_has_been_cancelled(engines, monkeypatch):
    monkeypatch.setattr(attempt, "BACKOFF_SECONDS", (0, 0))
    await (visitor := await booked(engine := engines[0])).say(f"{CHANGE} to Thursday")
    (down := engine.app.folder / "down").touch()
    await confirm(visitor)
    down.unlink()
    await confirm(await begin(engine, ADA, CANCEL))
    services, failed = (
        services_of(engine),
        (await asyncio.to_thread(owner_of(engine).jobs, visitor.id))[0],
    )
    await services.database.run(jobs.retry, failed.key)
    made = await attempt.attempt(services, failed)
    assert "cancelled" in made.change.error and await held(engine) == set()


async def test_of_several_it_asks_which_from_another_device(engines):
    for day in (THURSDAY, FRIDAY):
        await booked(engines[0], day=day)
    visitor = await begin(engines[1], ADA, CANCEL)
    friday, thursday = visitor.question.options
    assert (friday.label[:6], thursday.label[:8]) == ("Friday", "Thursday")
    await visitor.say("the Thursday one")
    await confirm(visitor)
    assert await held(engines[0]) == {FRIDAY}


async def test_a_card_is_shown_again_if_another_device_has_changed_its_result(engines):
    await (visitor := await booked(engines[0])).say(CANCEL)
    await confirm(await begin(engines[1], ADA, f"{CHANGE} to Thursday"))
    await confirm(visitor)
    assert "changed in the meantime" in visitor.message.text
    assert (visitor.phase, visitor.spec.previous["day"]) == ("awaiting_confirmation", THURSDAY)


async def test_of_amendments_that_race_one_happens(engines):
    await booked(engines[0])
    asked = [CANCEL, f"{CHANGE} to Thursday", f"{CHANGE} to Wednesday", CANCEL]
    racers = [await begin(engines[n % 2], ADA, text) for n, text in enumerate(asked)]
    await asyncio.gather(*map(confirm, racers))
    (winner,) = (each for each in racers if each.phase == "completed")
    assert (engines[0].app.folder / "done").read_text().split() == ["book", winner.spec.task]
    assert await held(engines[0]) == {*filter(None, [winner.spec.get("day")])}


async def test_in_any_order_no_visitor_reaches_another_s_result(engines):
    chance, own = Random(15), {}
    people = [ADA, {"sub": "Ada"}, {"sub": "ada%"}, None]
    for number in range(1, 25):
        who, engine = chance.choice(people), chance.choice(engines)
        mine = own.setdefault(who["sub"] if who else number, set())
        if chance.random() < 0.6:
            mine.add((await booked(engine, who, f"2027-04-{number:02}")).spec["day"])
            continue
        visitor = await begin(engine, who, CANCEL)
        if len(mine) > 1:
            assert len(visitor.question.options) == len(mine)
            await visitor.click(chance.choice(visitor.question.options).id)
        if mine:
            mine.remove((await confirm(visitor)).spec.previous["day"])
        else:
            assert visitor.phase == "idle"
    assert await held(engines[0]) == set().union(*own.values())


async def reloaded(engine, yaml):
    (engine.app.folder / "app.yaml").write_text(yaml)
    await engine.reload(towpath.load(engine.app.folder))
    return engine


PRICED = """
name: Bistro
tasks:
  book:
    about: Book a table
    slots:
      guests: integer
      day: date
      note: {tier: optional}
      deposit: {type: integer, tier: optional}
    check: price
  change:
    about: Change a booking
    examples: [Change my booking]
    changes: book
    slots: {guests: integer, note: {tier: optional}}
"""
PRICE = """
from towpath import Reopen


def price(spec, ctx):
    if spec["guests"] > 6:
        raise Reopen("day", "That day has room for six.")
    return {"deposit": spec["guests"] * 10}
"""


@pytest.fixture
async def priced(visit, write_app):
    await (visitor := await visit(write_app(PRICED, PRICE))).say("Book a table", "2", FRIDAY)
    await visitor.edit("note", "By the window")
    await (await confirm(visitor)).say(f"{CHANGE} to 5 guests")
    return visitor


async def test_a_change_brings_a_worked_out_value_up_to_date(priced):
    assert (priced.message.card.rows[-1].was, priced.message.card.rows[-1].value) == ("20", 50)
    await (await confirm(priced)).say(CHANGE)
    assert priced.spec.previous["deposit"] == 50


async def test_a_refusal_of_a_slot_that_stays_reopens_the_one_that_changed(priced):
    await priced.edit("guests", 8)
    assert priced.question.subject == "guests"


async def test_emptying_a_slot_in_a_change_is_told_and_is_a_step_of_its_own(priced):
    await priced.edit("note", None)
    assert "note" in priced.message.text
    await priced.edit("guests", 4)
    await priced.say("undo")
    assert (priced.spec["guests"], priced.spec.cleared) == (5, ["note"])
    await priced.say("undo")
    assert priced.spec["note"] == "By the window"


async def test_the_link_to_a_change_is_out_of_date_after_the_next(priced):
    await confirm(priced)
    owner = owner_of(priced.engine)
    key = next(e.key for e in await asyncio.to_thread(owner.jobs, priced.id) if e.spec.previous)
    await asyncio.to_thread(owner.share_result, key)
    secret = next(e.share for e in await asyncio.to_thread(owner.jobs, priced.id) if e.share)
    assert not (await asyncio.to_thread(owner.shared_result, secret))[0].changed
    await priced.say(f"{CHANGE} to 3 guests")
    await confirm(priced)
    assert (await asyncio.to_thread(owner.shared_result, secret))[0].changed


async def test_a_change_with_its_own_slots_still_passes_the_first_check(engines):
    own = APP.replace("changes: book", "changes: book\n    slots: {day: date}")
    await booked(engine := await reloaded(engines[0], own), {"sub": "bob"}, THURSDAY)
    await (visitor := await booked(engine)).say(CHANGE, "Thursday")
    assert "That day is taken." in visitor.message.text


async def test_the_next_request_sees_what_the_last_has_freed(engines):
    await (visitor := await booked(engines[0])).say(CANCEL, "Also, book a table for 4 on Friday")
    await confirm(visitor)
    assert (visitor.spec.task, visitor.spec["day"]) == ("book", FRIDAY)
    assert await held(engines[0]) == set()


async def test_a_result_that_is_being_worked_on_is_named_and_no_other_is_taken(engines):
    for day in (THURSDAY, FRIDAY):
        last = await booked(engine := engines[0], day=day)
    deferred = update(schema.jobs).where(schema.jobs.c.conversation == last.id)
    deferred = deferred.values(status="pending", due_at=2e10)
    await services_of(engine).database.run(lambda connection: connection.execute(deferred).rowcount)
    visitor = await begin(engine, ADA, CANCEL)
    await visitor.click(visitor.question.options[0].id)
    assert (visitor.phase, "still being worked on" in visitor.message.text) == ("idle", True)


async def test_a_change_can_empty_a_slot_and_drops_one_that_no_longer_applies(engines):
    more = "note: {tier: optional}, deposit: {type: money, when: {guests: 8}}"
    engine = await reloaded(engines[0], APP.replace("integer}", f"integer, {more}}}"))
    visitor = await begin(engine, ADA, "Book a table", FRIDAY, "8", "50")
    await visitor.edit("note", "By the window")
    await (await confirm(visitor)).say(CHANGE)
    await visitor.edit("note", None)
    assert visitor.message.card.rows[3].was == "By the window"
    await visitor.edit("guests", 2)
    await (await confirm(visitor)).say(CANCEL)
    assert dict(visitor.spec.previous) == {"day": FRIDAY, "guests": 2}


async def test_a_moment_is_changed_in_the_zone_of_the_device_in_hand(engines):
    engine = await reloaded(engines[0], APP.replace("day: date", "day: datetime"))
    await booked(engine, day="Friday at 7pm")
    visitor = Visitor(engine, await engine.open(visitor=ADA, timezone="America/New_York"))
    await visitor.say(f"{CHANGE} to Saturday")
    await confirm(visitor)
    assert (visitor.phase, visitor.spec["day"]) == ("completed", "2027-03-13T14:00:00-05:00")


async def test_retention_keeps_a_result_that_has_just_been_changed(engines):
    first = await booked(engine := engines[0])
    since = time.time()
    await confirm(await begin(engine, ADA, f"{CHANGE} to Thursday"))
    assert await services_of(engine).database.run(conversations.expire, since, 10) == 0
    await engine.erase(first.id)
    assert await held(engine) == set()


@pytest.mark.parametrize(
    ("written", "mistake"),
    [
        ("changes: bok", "There is no task 'bok'"),
        ("changes: cancel", "makes no result of its own"),
        ("changes: book\n    cancels: book", "Keep one of"),
    ],
)
async def test_a_task_that_cannot_amend_is_a_mistake(write_app, written, mistake):
    with pytest.raises(towpath.AppError, match=mistake):
        towpath.load(write_app(APP.replace("changes: book", written), HANDLERS))


async def test_an_example_of_a_change_may_label_a_slot_of_the_task_that_it_changes(write_app):
    written = APP.replace("Move my booking", "{text: Move it to Friday, slots: {day: Friday}}")
    example = towpath.load(write_app(written, HANDLERS)).tasks["change"].examples[-1]
    assert example.slots == {"day": ("Friday",)}


async def test_a_confirmation_takes_its_own_claims_and_not_the_next_request_s(engines):
    engine = await reloaded(engines[0], APP.replace("    action: act\n", ""))
    await (visitor := await booked(engine)).say(CANCEL)
    await visitor.say("Also, book a table for 4 on Wednesday")
    await confirm(visitor)
    assert (visitor.spec.task, await held(engine)) == ("book", set())


@pytest.mark.parametrize("said", ["no", "keep it as it is"])
async def test_a_no_to_a_cancellation_leaves_no_card_to_confirm(visit, write_app, said):
    visitor = await visit(write_app(APP, HANDLERS))
    await visitor.say("Book a table", FRIDAY, "2")
    await (await confirm(visitor)).say(CANCEL, said)
    assert (visitor.phase, visitor.question) == ("idle", None)
