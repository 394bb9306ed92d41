import asyncio
import json
import re

import httpx
import pytest

import towpath
from tests.visitor import SITE
from tests.web.test_api import Client, client_of, problem_of

pytestmark = pytest.mark.anyio

QUESTION = "What does the warranty cover?"
EVENTS = {"Accept": "text/event-stream"}


@pytest.fixture
async def server():
    async with towpath.Engine(towpath.load(SITE), encoder="none") as engine:
        yield towpath.asgi(engine)


@pytest.fixture
async def client(server):
    async with client_of(server) as http:
        yield await Client.open(http)


def events(response):
    return re.findall(r"event: (\w+)\ndata: (.*)", response.text)


async def test_the_ghost_follows_done_and_a_silent_turn_has_none(client):
    *_, done, ghost = events(await client.turn(EVENTS, text=QUESTION))
    assert (done[0], json.loads(done[1])["ghost"], ghost[0]) == ("done", None, "ghost")
    assert json.loads(ghost[1]) == (await client.view())["ghost"]
    assert events(await client.turn(EVENTS, text="Do you sell canoes?"))[-1][0] == "done"
    assert (await client.view())["ghost"] is None


async def test_a_json_client_gets_the_ghost_from_get_and_no_target(client):
    await client.turn(text=QUESTION)
    assert set((await client.view())["ghost"]) == {"id", "text"}


async def test_a_citation_opens_its_passage_and_nothing_else_does(client):
    await client.turn(text=QUESTION)
    page = (await client.call("GET", "/messages/a1/citations/0")).json()
    assert "<mark>Our warranty covers labour" in page["html"]
    for path in ("a1/citations/1", "a1/citations/-1", "a0/citations/0", "a9/citations/0"):
        assert problem_of(await client.call("GET", f"/messages/{path}")) == 404


@pytest.mark.parametrize(
    ("address", "headers", "last"),
    [
        ("203.0.113.9", {}, 429),
        ("127.0.0.1", {"X-Forwarded-For": "203.0.113.9"}, 429),
        ("127.0.0.1", {}, 429),
    ],
)
async def test_guessing_is_limited_for_every_client(rate_limits, server, address, headers, last):
    transport = httpx.ASGITransport(server, client=(address, 1))
    async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:
        statuses = [
            problem_of(
                await http.post("/api/conversations", json={"code": str(n)}, headers=headers)
            )
            for n in range(11)
        ]
        assert statuses == [403] * 10 + [last]
        assert (await http.post("/api/conversations", headers=headers)).status_code == 201


async def test_the_page_is_offered_no_starter_of_a_task_that_needs_a_code(client):
    about = (await client.http.get("/api/app")).json()
    assert (about["starters"], about["takes_codes"]) == (["I'd like to bring my bike in"], True)


async def test_a_burst_of_guesses_is_limited_as_a_row_of_them_is(rate_limits, server):
    transport = httpx.ASGITransport(server, client=("203.0.113.9", 1))
    async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:
        guesses = (http.post("/api/conversations", json={"code": str(n)}) for n in range(30))
        statuses = [each.status_code for each in await asyncio.gather(*guesses)]
    assert statuses.count(403) == 10
