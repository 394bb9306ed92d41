import asyncio
import json

import httpx
import jsonschema
import pytest
from fastapi import FastAPI

import towpath
from tests.scripted_llm import HANG
from tests.visitor import DESK, NOW

pytestmark = pytest.mark.anyio

BOOKING = "Book a table for four tomorrow at 7pm under Smith"


class Client:
    def __init__(self, http, opened):
        self.http, self.path = http, f"/api/conversations/{opened['id']}"
        self.headers = {"Authorization": f"Bearer {opened['token']}"}

    @classmethod
    async def open(cls, http, **body):
        response = await http.post("/api/conversations", json=body)
        assert response.status_code == 201
        return cls(http, response.json())

    async def call(self, method, path="", headers=None, **options):
        return await self.http.request(
            method, self.path + path, headers=self.headers | (headers or {}), **options
        )

    async def turn(self, headers=None, **body):
        return await self.call("POST", "/turns", headers, json=body)

    async def view(self):
        return (await self.call("GET")).json()


def client_of(app, base=""):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=f"http://test{base}")


@pytest.fixture
async def engine():
    async with towpath.Engine(towpath.load(DESK), now=NOW, encoder="none") as engine:
        yield engine


@pytest.fixture
async def client(engine):
    async with client_of(towpath.asgi(engine)) as http:
        yield await Client.open(http)


def problem_of(response):
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json()["status"] == response.status_code
    return response.status_code


async def test_a_second_tab_s_click_gets_409_and_the_next_question_stays_open(client):
    question = (await client.turn(text="I feel sick")).json()["messages"][-1]["question"]
    first, second = [await client.turn(question=question["id"], option="true") for _ in range(2)]
    assert [message["role"] for message in first.json()["messages"]] == ["assistant"] * 2
    assert first.json()["messages"][0]["question"]["chosen"] == "true"
    assert problem_of(second) == 409
    assert second.json()["view"] == await client.view()
    assert second.json()["view"]["messages"][-1]["question"]["status"] == "open"


async def test_a_key_replays_quoted_or_bare_and_refuses_other_input(client):
    first = await client.turn({"Idempotency-Key": '"k"'}, text=BOOKING)
    await client.turn(text="make it five")
    assert (await client.turn({"Idempotency-Key": "k"}, text=BOOKING)).json() == first.json()
    assert problem_of(await client.turn({"Idempotency-Key": "k"}, text="other")) == 422
    assert (await client.view())["revision"] == 2


async def test_a_key_that_is_still_running_gets_409(llm):
    llm.script.append(HANG)
    models = towpath.Models("m", url=llm.url)
    engine = towpath.Engine(towpath.load(DESK), models=models, encoder="none")
    async with engine, client_of(towpath.asgi(engine)) as http:
        client = await Client.open(http)
        sends = [client.turn({"Idempotency-Key": "k"}, text=BOOKING) for _ in range(2)]
        sooner, later = asyncio.as_completed(sends)
        assert problem_of(await sooner) == 409
        llm.closing.set()
        assert (await later).json()["revision"] == 1


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (json.dumps({"text": "字" * 4001}), 413),
        (json.dumps({"text": "x" * 500_000}), 413),
        ('{"text": "  "}', 422),
        ('{"text": "\\ud800"}', 422),
        ('{"text": 5}', 422),
        ('{"option": "confirm"}', 422),
        ('{"question": "Q", "option": "nope"}', 422),
        ('{"question": "Q", "slot": "nope", "value": 1}', 422),
        ('{"question": "Q", "slot": "guests", "value": NaN}', 422),
        ('{"question": "Q", "slot": "guests", "value": {"a": 1}}', 422),
        ('{"question": "Q", "slot": "name", "value": "\\udfff"}', 422),
        ('{"question": "other", "option": "confirm"}', 409),
        ("{", 422),
        ("[" * 50_000, 422),
    ],
    ids=lambda each: str(each)[:40],
)
async def test_bad_input_is_a_problem_and_keeps_the_draft(client, content, status):
    question = (await client.turn(text=BOOKING)).json()["messages"][-1]["question"]["id"]
    before, headers = await client.view(), {"Content-Type": "application/json"}
    response = await client.call("POST", "/turns", headers, content=content.replace("Q", question))
    assert problem_of(response) == status
    assert await client.view() == before


@pytest.mark.parametrize(
    "piece", ["字", "1 ", "a", "9", "not ", ", ", "Friday or ", "\x00", "😀", "A "]
)
async def test_the_longest_message_is_an_ordinary_turn(client, piece):
    await client.turn(text=BOOKING)
    response = await client.turn(text=("x" + piece * 4000)[:4000])
    assert response.json()["state"]["spec"]["query"] == BOOKING


async def test_twenty_visitors_do_not_cross_and_two_quick_messages_are_both_kept(client):
    async def visit(number):
        own = await Client.open(client.http)
        await own.turn(text="Please refund my order")
        await asyncio.gather(
            own.turn(text=f"${number}"), own.turn(text=f"order number 77{number:03}")
        )
        view = await own.view()
        return view["revision"], [each["value"] for each in view["state"]["spec"]["slots"].values()]

    numbers = range(1, 21)
    assert await asyncio.gather(*map(visit, numbers)) == [(3, [n, f"77{n:03}"]) for n in numbers]


async def test_a_token_opens_its_own_conversation_only_until_it_is_erased(client):
    other = await Client.open(client.http)
    assert problem_of(await client.http.get(client.path)) == 401
    assert problem_of(await client.call("GET", headers=other.headers)) == 401
    assert (await client.call("DELETE")).status_code == 204
    assert problem_of(await client.call("GET")) == 404


async def test_an_unknown_code_or_zone_opens_nothing(client):
    assert problem_of(await client.http.post("/api/conversations", json={"code": "x"})) == 403
    assert (
        problem_of(await client.http.post("/api/conversations", json={"timezone": "../x"})) == 422
    )


async def test_rating_and_regenerating_change_one_message_and_no_state(client):
    before = (await client.turn(text=BOOKING)).json()
    await client.call("PUT", "/messages/a1/rating", json={"rating": "up"})
    await client.call("POST", "/messages/a1/regenerate")
    after = await client.view()
    changed = {
        key for key, value in after["messages"][-1].items() if before["messages"][-1][key] != value
    }
    assert (changed, after["state"], after["revision"]) == (
        {"text", "html", "rating"},
        before["state"],
        1,
    )
    assert problem_of(await client.call("POST", "/messages/u1/regenerate")) == 404


async def test_slash_confirm_makes_no_user_message(client):
    await client.turn(text=BOOKING)
    view = (await client.turn(text="/confirm")).json()
    assert (view["state"]["phase"], {each["role"] for each in view["messages"]}) == (
        "completed",
        {"assistant"},
    )


async def test_the_openapi_document_fits_real_views_and_rules_out_another_task_s_value(client):
    document = (await client.http.get("/openapi.json")).json()
    validator = jsonschema.Draft202012Validator({**document, "$ref": "#/components/schemas/View"})
    for text in ("hi", "wire the money", "I feel sick", "start over", BOOKING, "yes"):
        validator.validate(view := (await client.turn(text=text)).json())
    view["state"]["spec"]["task"] = "refund"
    assert not validator.is_valid(view)


async def test_it_can_be_mounted_inside_another_app(engine):
    site = FastAPI()
    site.mount("/chat", towpath.asgi(engine))
    async with client_of(site, "/chat") as http:
        assert (await http.get("/static/js/chat.js")).status_code == 200
        assert (await (await Client.open(http)).turn(text=BOOKING)).json()["revision"] == 1
