"""Two engines on one database stand for two processes, each with its own memory."""

from contextlib import closing

import pytest
from sqlalchemy import update

import towpath
from tests.visitor import DESK, SITE, Visitor
from towpath.store import jobs, schema
from towpath.store.conversations import NotFound
from towpath.store.database import Database

pytestmark = pytest.mark.anyio

BOOKING = "Book a table for four tomorrow at 7pm under Smith"


@pytest.fixture
def twice(visit, db):
    async def one_conversation(app):
        here, other = [await visit(app, db=db, encoder="none") for _ in range(2)]
        return here, Visitor(other.engine, here.view)

    return one_conversation


async def test_a_click_on_a_card_that_has_changed_elsewhere_is_stale(twice):
    here, there = await twice(DESK)
    await here.say(BOOKING)
    await there.say("make it six")
    click = towpath.Input(question=here.question.id, option="confirm")
    with pytest.raises(towpath.Stale) as refused:
        await here.engine.stream(here.id, click)
    assert refused.value.view.state.spec["guests"] == 6


async def test_a_click_that_was_taken_elsewhere_is_replayed_by_its_key(twice):
    here, there = await twice(DESK)
    await here.say(BOOKING)
    click = towpath.Input(question=here.question.id, option="confirm")
    taken = await there.engine.send(here.id, click, key="a")
    assert await here.engine.send(here.id, click, key="a") == taken


async def test_a_click_keeps_a_rating_given_elsewhere_and_revives_nothing_erased(twice):
    here, there = await twice(DESK)
    await here.say(BOOKING)
    await there.engine.rate(here.id, here.message.id, "up")
    await here.click("cancel")
    assert here.view.messages[0].rating == "up"
    await here.say(BOOKING)
    await there.engine.erase(here.id)
    with pytest.raises(NotFound):
        await here.click("confirm")


async def test_a_ghost_is_seen_from_the_other_process(twice, monkeypatch):
    monkeypatch.setattr("towpath.runtime.engine.GHOST_MOMENT", 30)
    here, there = await twice(SITE)
    await here.say("How do you build wheels by hand?")
    assert (await there.engine.view(here.id)).ghost == await here.ghost() is not None


async def test_a_retry_leaves_an_attempt_that_is_running_alone(visit, db):
    visitor = await visit(DESK, db=db, encoder="none")
    await visitor.say(BOOKING, "yes")
    await visitor.engine.close()
    with closing(Database(db)) as database:
        failing = update(schema.jobs).values(status="pending", awaited=False, error="busy")
        database.run_here(lambda connection: connection.execute(failing))
        (job,) = database.run_here(jobs.lease, 1, 100)
        assert not database.run_here(jobs.retry, job.key)
        database.run_here(jobs.record, job, jobs.JobChange("pending", "busy", delay=100))
        assert database.run_here(jobs.retry, job.key)
        database.run_here(jobs.postpone, job.key, 100)
        assert len(database.run_here(jobs.lease, 1, 100)) == 1
