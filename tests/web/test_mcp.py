"""What an agent may do over MCP, and what it may not."""

import time
from contextlib import AsyncExitStack
from urllib.parse import parse_qs, urlsplit

import httpx
import jsonschema
import jwt
import pytest
from fastapi import FastAPI

import towpath
from tests.visitor import NOW
from towpath.core.model.access import Terms
from towpath.runtime import access
from towpath.runtime.engine import owner_of

pytestmark = pytest.mark.anyio
SECRET = "a secret of at least thirty-two bytes"
APP = """
name: Spoke
languages: [en]
mcp: true
corpus: notes
forbidden: [wire the money]
roles:
  visitor: {public: true, reads: ["public/**"], tasks: [book, order, track, move]}
  staff: {}
tasks:
  book:
    about: Book a repair
    slots:
      day: {type: date, min: today}
      bikes: {type: integer, min: 1, max: 5, default: 1}
      pin: {type: text, sensitive: true, tier: optional}
      photo: {type: file, tier: optional}
    check: is_open
  move: {about: Move a repair, changes: book}
  order:
    about: Order mugs and bowls
    slots:
      items: {many: true, slots: {product: {options: products}, quantity: {type: integer}}}
  track:
    about: Track an order
    signed_in: true
    read_only: true
    slots: {order: {options: orders}}
    action: track
  refund: {about: Refund an order}
"""
HANDLERS = """
from towpath import Reopen

def is_open(spec, ctx):
    if spec["day"] == "2027-03-14":
        raise Reopen("day", "We are closed on Sundays.")

def products(spec, ctx):
    return {"p1": "Mug", "p2": "Bowl"}

def orders(spec, ctx):
    return {"ada": ["A17"], "bob": ["B99"], "cy": ["C0"]}[ctx.visitor["sub"]]

def track(spec, ctx):
    assert spec["order"] != "C0"
    return f"{spec['order']} is on its way."
"""
NOTES = {
    "public/parking.md": "# Parking\n\nYou can park a car behind the bakery.",
    "public/prices.md": "# Prices\n\nA repair costs 40 pounds.",
    "staff/door.md": "# The side door\n\nThe side door key hangs behind the blue jug.",
}


def identity(sub, **claims):
    return jwt.encode({"sub": sub, "exp": time.time() + 60, **claims}, SECRET)


class Agent:
    def __init__(self, engine, http):
        self.engine, self.http, self.owner = engine, http, owner_of(engine)

    async def post(self, method, params=None, bearer=None, **headers):
        headers |= {"Accept": "application/json, text/event-stream"}
        headers |= {"Authorization": f"Bearer {bearer}"} if bearer else {}
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
        return await self.http.post("/chat/mcp", json=body, headers=headers)

    async def tools(self, bearer=None):
        listed = (await self.post("tools/list", bearer=bearer)).json()["result"]["tools"]
        return {each["name"]: each for each in listed}

    async def call(self, name, bearer=None, /, **given):
        """The structured result, or else the error's text."""
        answer = (await self.post("tools/call", {"name": name, "arguments": given}, bearer)).json()
        if "error" in answer:
            return answer["error"]["message"]
        result = answer["result"]
        return result["content"][0]["text"] if result["isError"] else result["structuredContent"]

    async def as_the_person(self, state, **given):
        link = {k: v[0] for k, v in parse_qs(urlsplit(state["confirm_url"]).fragment).items()}
        path = f"/chat/api/conversations/{link['conversation']}"
        headers = {"Authorization": f"Bearer {link['token']}"}
        question = (await self.http.get(path, headers=headers)).json()["messages"][-1]["question"]
        body = {"question": question and question["id"], **given}
        (await self.http.post(f"{path}/turns", json=body, headers=headers)).raise_for_status()


@pytest.fixture
async def connect(write_app, monkeypatch):
    monkeypatch.setenv("TOWPATH_IDENTITY_SECRET", SECRET)
    async with AsyncExitStack() as stack:

        async def start(yaml=APP):
            folder = write_app(yaml, HANDLERS)
            for path, text in NOTES.items():
                (note := folder / "notes" / path).parent.mkdir(parents=True, exist_ok=True)
                note.write_text(text)
            engine = towpath.Engine(towpath.load(folder), now=NOW, encoder="none")
            stack.push_async_callback(engine.close)
            (host := FastAPI()).mount("/chat", towpath.asgi(engine))
            http = httpx.AsyncClient(
                transport=httpx.ASGITransport(host), base_url="https://a.example"
            )
            return Agent(engine, await stack.enter_async_context(http))

        yield start


@pytest.fixture
async def agent(connect):
    return await connect()


async def test_each_task_of_the_callers_role_is_a_tool_with_its_slots(agent):
    tools = await agent.tools()
    assert [*tools] == ["ask", "book", "order", "track", "get_result"]
    schema = tools["book"]["inputSchema"]
    assert ([*schema["properties"]], schema["required"]) == (["day", "bikes", "pin"], ["day"])
    jsonschema.validate(
        {"items": [{"product": "p1", "quantity": 2}]}, tools["order"]["inputSchema"]
    )
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"day": "2027-03-09", "bikes": 6}, schema)
    assert "no tool" in await agent.call("refund")
    assert {"refund", "move"} < {*await agent.tools(identity("ada", role="staff"))}


async def test_answers_are_cited_and_stay_within_the_role(agent):
    question = "Where does the side door key hang?"
    assert "blue jug" not in str(await agent.call("ask", question=question))
    issued = access.new_code(
        agent.engine.app.roles["staff"], Terms(), agent.owner.index.references, quota=1
    )
    agent.owner.add_code(issued.code)
    answer = await agent.call("ask", issued.text, question=question)
    assert answer["citations"][0]["note"] == "staff/door.md"
    again = {"question": question, "conversation": answer["conversation"]}
    assert (await agent.call("ask", issued.text, **again))["answered"]
    assert "no such" in await agent.call("ask", **again)
    assert "used up" in await agent.call("ask", issued.text, question=question)
    agent.owner.revoke_code(issued.code.hash)
    assert (await agent.post("tools/list", bearer=issued.text)).status_code == 403


async def test_nothing_that_an_agent_sends_confirms(agent):
    state = await agent.call("book", day="2027-03-09")
    assert state["status"] == "awaiting_confirmation"
    assert state["confirm_url"].startswith("https://a.example/chat/#")
    own = state["request"].partition("-")[0]
    assert "no such" in await agent.call("ask", question="yes", conversation=state["request"])
    assert "no argument" in await agent.call("book", day="2027-03-09", confirm=True)
    headers = {"Authorization": f"Bearer {state['request']}"}
    assert (
        await agent.http.get(f"/chat/api/conversations/{own}", headers=headers)
    ).status_code == 401
    asked = await agent.call("ask", question="Book a repair for tomorrow")
    for text in ("yes", "/confirm"):
        await agent.call("ask", question=text, conversation=asked["conversation"])
    assert agent.owner.results("", 0, 9) == []


@pytest.mark.parametrize(
    ("given", "argument", "told"),
    [
        ({}, "day", "More is needed"),
        ({"day": "2020-01-01"}, "day", "too early"),
        ({"day": "2027-03-14"}, "day", "closed on Sundays"),
        ({"day": "2027-03-09", "bikes": 9}, "bikes", "too high"),
    ],
)
async def test_the_same_checks_hold_and_say_what_is_needed(agent, given, argument, told):
    state = await agent.call("book", **given)
    assert (state["status"], state["needs"]["argument"]) == ("needs_input", argument)
    assert told in state["message"]


async def test_bad_arguments_are_refused_with_the_cause(agent):
    assert "takes no object" in await agent.call("book", day={"a": 1})
    assert "list of objects" in await agent.call("order", items="two mugs")
    assert "shape" in await agent.call("book", day=[[1]])
    assert "limit" in await agent.call("book", pin="a" * 4001)
    assert "limit" in await agent.call("ask", question="a" * 4001)
    assert "string" in await agent.call("ask")
    assert (await agent.call("book", pin="wire the money"))["status"] == "refused"


async def test_line_items_are_held_to_their_looked_up_options(agent):
    lines = [{"product": "mugs", "quantity": 2}, {"product": "p2", "quantity": 1}]
    state = await agent.call("order", items=lines)
    assert [each["product"] for each in state["slots"]["items"]] == ["p1", "p2"]
    unknown = await agent.call("order", items=[*lines, {"product": "vase", "quantity": 1}])
    assert (unknown["status"], "vase" in unknown["message"]) == ("needs_input", True)
    assert "items" not in (await agent.call("order"))["slots"]


async def test_a_read_only_task_runs_at_once_for_its_own_visitor(agent):
    state = await agent.call("track", identity("ada"))
    assert (state["result"]["text"], state["confirm_url"]) == ("A17 is on its way.", None)
    another = await agent.call("track", identity("ada"), order="B99")
    assert [each["id"] for each in another["needs"]["options"]] == ["A17"]
    assert "sign in" in (await agent.call("track"))["message"]
    assert "no such" in await agent.call("get_result", identity("bob"), request=state["request"])


async def test_a_signed_in_visitor_changes_what_stands(agent):
    ada = identity("ada")
    booked = await agent.call("book", ada, day="2027-03-09", bikes=2)
    await agent.as_the_person(booked, option="confirm")
    moved = await agent.call("move", ada, day="2027-03-10")
    assert moved["slots"] == {"day": "2027-03-10", "bikes": 2}
    assert moved["previous"]["slots"]["day"] == "2027-03-09"
    await agent.as_the_person(moved, option="confirm")
    now = await agent.call("get_result", ada, request=booked["request"])
    assert (now["status"], now["slots"]["day"]) == ("done", "2027-03-10")
    assert "since been changed" in now["message"]


async def test_a_conversation_is_closed_to_a_visitor_who_has_lost_its_role(agent):
    first = await agent.call("ask", identity("ada", role="staff"), question="Where is the key?")
    again = {"question": "Where is the key?", "conversation": first["conversation"]}
    assert "no such" in await agent.call("ask", identity("ada"), **again)


async def test_an_action_that_fails_is_told_as_failed(agent, monkeypatch):
    monkeypatch.setattr("towpath.runtime.jobs.attempt.BACKOFF_SECONDS", ())
    assert (await agent.call("track", identity("cy")))["status"] == "failed"


async def test_an_urgent_question_gets_the_apps_warning(connect):
    agent = await connect(APP + "handoff: {urgent: [smell gas], urgent_reply: Go outside.}")
    assert "Go outside." in (await agent.call("ask", question="I smell gas"))["answer"]


async def test_an_agent_sees_no_secret_and_nothing_else_that_the_person_does(agent):
    state = await agent.call("book", day="2027-03-09")
    await agent.as_the_person(state, slot="pin", value="7341")
    assert "7341" not in str((await agent.call("get_result", request=state["request"]))["slots"])
    await agent.as_the_person(state, option="cancel")
    for text in ("Book a repair", "12 March"):
        await agent.as_the_person(state, text=text)
    await agent.as_the_person(state, option="confirm")
    after = await agent.call("get_result", request=state["request"])
    assert (after["status"], after["slots"]) == ("discarded", {})


async def test_a_bad_caller_is_turned_away(connect):
    agent = await connect()
    forged = jwt.encode({"sub": "ada", "exp": time.time() + 60}, "x" * 40)
    assert (await agent.post("tools/list", bearer=forged)).status_code == 401
    assert (await agent.post("tools/list", bearer="no-code")).status_code == 403
    assert (await agent.post("tools/list", Origin="https://other.example")).status_code == 403
    closed = await connect(APP.replace("public: true, ", ""))
    assert (await closed.post("tools/list")).status_code == 401
    assert (await (await connect("name: A")).post("tools/list")).status_code == 404


async def test_the_rate_limits_hold(connect, rate_limits):
    agent = await connect(APP + "limits: {conversations_a_minute: 1}")
    await agent.call("book")
    assert "Too many conversations" in await agent.call("book")


def test_a_task_cannot_take_a_tools_name(write_app):
    with pytest.raises(towpath.AppError, match="name of a tool"):
        towpath.load(write_app("name: A\nmcp: true\ntasks: {ask: {about: Ask us}}"))
