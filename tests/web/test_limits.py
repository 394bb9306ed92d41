"""Two engines on one database stand for two processes."""

from contextlib import AsyncExitStack
from dataclasses import replace

import httpx
import pytest

import towpath
from tests.visitor import DESK
from tests.web.test_api import Client
from towpath.core.model.app import Limits

pytestmark = pytest.mark.anyio


@pytest.fixture
async def reach(rate_limits, db):
    async with AsyncExitStack() as stack:

        async def client(address, models=None, **limits):
            app = replace(towpath.load(DESK), limits=Limits(**limits))
            engine = towpath.Engine(app, db=db, encoder="none", models=models)
            server = towpath.asgi(await stack.enter_async_context(engine))
            transport = httpx.ASGITransport(server, client=(address, 1))
            return await stack.enter_async_context(
                httpx.AsyncClient(transport=transport, base_url="http://test")
            )

        yield client


async def test_an_address_has_one_allowance_of_conversations_over_all_processes(reach):
    addresses = ("2001:db8::1", "2001:db8::2", "203.0.113.9", "127.0.0.1")
    one, same, other, local = [await reach(each, conversations_a_minute=2) for each in addresses]
    opened = [await each.post("/api/conversations") for each in (one, same, one, same, other)]
    assert [each.status_code for each in opened] == [201, 201, 429, 429, 201]
    assert 0 < int(opened[2].headers["retry-after"]) <= 60
    assert "the limit is 2 a minute" in opened[2].json()["detail"]
    statuses = [(await local.post("/api/conversations")).status_code for _ in range(3)]
    assert statuses == [201, 201, 429]


async def test_a_message_past_the_rate_changes_nothing_and_reading_still_works(reach):
    one, two = [await reach("203.0.113.9", turns_a_minute=2) for _ in range(2)]
    client, statuses = await Client.open(one), []
    for client.http in (one, two, one):
        statuses.append((await client.turn(text="hello")).status_code)
    assert statuses == [200, 200, 429] and (await client.view())["revision"] == 2


async def test_a_full_conversation_says_so_and_still_replays_its_last_turn(reach):
    client, key = await Client.open(await reach("127.0.0.1", turns=1)), {"Idempotency-Key": "a"}
    first, second = await client.turn(key, text="hello"), await client.turn(text="hello")
    assert (second.status_code, second.json()["type"]) == (413, "urn:towpath:conversation-full")
    assert (await client.turn(key, text="hello")).json() == first.json()


async def test_past_the_days_budget_no_process_calls_the_model_and_turns_go_on(reach, llm):
    models = towpath.Models(url=llm.url, wording="local", budget=3000)
    one, two = [await reach("127.0.0.1", models) for _ in range(2)]
    calls = []
    for http in (one, two) * 4:
        turn = await (await Client.open(http)).turn(text="I'd like to book a table")
        assert turn.json()["state"]["spec"]["task"] == "table"
        calls.append(len(llm.requests))
    assert 0 < calls[0] <= calls[3] == calls[-1] < 4


async def test_every_response_has_the_headers_that_protect_a_browser(reach):
    http = await reach("203.0.113.9")
    for path in ("/", "/api/app", "/static/index.html", "/console/sign-in", "/nowhere"):
        headers = (await http.get(path)).headers
        assert "frame-ancestors" in headers["content-security-policy"]
        assert headers["x-content-type-options"] == "nosniff" and headers["referrer-policy"]


async def test_an_id_with_a_nul_is_not_found(reach):
    http = await reach("127.0.0.1")
    headers = {"Authorization": "Bearer a"}
    assert (await http.get("/api/conversations/%00", headers=headers)).status_code == 404
