import time
from email.utils import formatdate

import pytest
import standardwebhooks
from sqlalchemy import select

import towpath
from tests.receiver import until
from towpath.authoring.python import TaskKeys
from towpath.runtime import webhooks
from towpath.runtime.engine import services_of
from towpath.store import jobs, schema

pytestmark = pytest.mark.anyio


def cafe(url):
    task = {"about": "Order coffee", "slots": {"cups": "integer"}, "action": {"webhook": url}}
    return towpath.define("Cafe", [TaskKeys("order", task | {"examples": ["I want coffee"]})])


def job(visitor):
    return services_of(visitor.engine).database.run_blocking(
        lambda connection: jobs.job_of(connection.execute(select(schema.jobs)).one())
    )


@pytest.fixture
def order(visit, receiver):
    async def confirm(url=receiver.url, **options):
        visitor = await visit(cafe(url), encoder="none", **options)
        await visitor.say("I want coffee", "2", "yes")
        await visitor.wait()
        return visitor

    return confirm


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(webhooks, "BACKOFF_SECONDS", (0,))


async def test_a_delivery_verifies_with_the_standards_own_library(order, receiver):
    visitor = await order()
    (delivery,) = receiver.deliveries
    verifier = standardwebhooks.Webhook(services_of(visitor.engine).webhook_secret)
    event = verifier.verify(delivery.body, delivery.headers)
    assert event["type"] == "spec.confirmed"
    assert (event["data"]["task"], event["data"]["values"]) == ("order", {"cups": 2})
    assert event["data"]["conversation"] == visitor.id
    assert visitor.phase == "completed"
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        verifier.verify(delivery.body.replace(b"2", b"9"), delivery.headers)


async def test_it_is_tried_until_a_2xx_with_one_id_and_one_body(order, receiver, hurried):
    receiver.answers = [500, (302, {"Location": "/elsewhere"}, b""), 404, 400, 503, 500, 429]
    visitor = await order()
    await until(lambda: job(visitor).status == "done")
    assert len(receiver.deliveries) == 8
    assert len({(each.headers["webhook-id"], each.body) for each in receiver.deliveries}) == 1
    assert job(visitor).receipt.endswith("answered 204") and "hush" not in job(visitor).receipt


async def test_a_receiver_that_is_gone_is_not_tried_again(order, receiver, hurried):
    receiver.answers = [410]
    visitor = await order()
    assert (job(visitor).status, len(receiver.deliveries)) == ("failed", 1)


async def test_the_visitor_waits_for_three_tries_and_is_then_let_go(order, receiver, hurried):
    receiver.answers = [500, 500, 500, (503, {"Retry-After": 3600}, b"")]
    visitor = await order()
    assert visitor.phase == "completed" and "keep trying" in visitor.message.text
    await until(lambda: job(visitor).attempts == 4 and "503" in job(visitor).error)
    assert job(visitor).status == "pending"
    assert (await visitor.engine.view(visitor.id)).revision == visitor.view.revision


@pytest.mark.parametrize(
    "form", [lambda: "600", lambda: formatdate(time.time() + 600, usegmt=True)]
)
async def test_retry_after_is_honoured_as_seconds_or_as_a_date(order, receiver, form):
    receiver.answers = [(429, {"Retry-After": form()}, b"")]
    visitor = await order()
    assert job(visitor).due_at - receiver.deliveries[0].at == pytest.approx(600, abs=30)


@pytest.mark.parametrize("nonsense", ["soon", "-5", "9" * 5000, "²"])
async def test_a_senseless_retry_after_is_ignored(order, receiver, hurried, nonsense):
    receiver.answers = [(503, {"Retry-After": nonsense}, b"")]
    assert job(await order()).status == "done"


async def test_a_receiver_that_is_down_loses_nothing_across_a_restart(receiver, hurried, db):
    receiver.answers = [(503, {"Retry-After": 3600}, b"")]
    options = {"db": db, "encoder": "none"}
    async with towpath.Engine(cafe(receiver.url), **options) as engine:
        opened = await engine.open()
        for text in ("I want coffee", "2", "yes"):
            await engine.send(opened.id, text)
        await engine.wait(opened.id)
        secret = services_of(engine).webhook_secret
    async with towpath.Engine(cafe(receiver.url), **options) as engine:
        first = receiver.deliveries[0].headers["webhook-id"]
        assert await services_of(engine).database.run(jobs.retry, first)
        again = (await receiver.got(2))[1]
    assert standardwebhooks.Webhook(secret).verify(again.body, again.headers)
    assert again.headers["webhook-id"] == first


@pytest.mark.parametrize(
    ("body", "said"),
    [(b'{"text": "Table **7** is yours."}', "Table **7** is yours."), (b"<h1>OK</h1>", "Done.")],
)
async def test_the_receiver_may_say_what_the_visitor_is_told(order, receiver, body, said):
    receiver.answers = [(200, {}, body)]
    assert (await order()).message.text == said


async def test_the_secret_of_the_environment_is_used_and_a_bad_one_is_named(
    order, receiver, monkeypatch
):
    monkeypatch.setenv("TOWPATH_WEBHOOK_SECRET", secret := "whsec_c2VjcmV0LXNlY3JldC1zZWNyZXQtMTIz")
    await order()
    (delivery,) = receiver.deliveries
    assert standardwebhooks.Webhook(secret).verify(delivery.body, delivery.headers)
    monkeypatch.setenv("TOWPATH_WEBHOOK_SECRET", "my secret!")
    with pytest.raises(ValueError, match="TOWPATH_WEBHOOK_SECRET should be whsec_"):
        await order()
