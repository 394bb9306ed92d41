"""The official MCP clients ask and fill, and a person confirms in a browser."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client
from playwright.sync_api import expect

TYPESCRIPT = Path(__file__).parents[2] / "mcp_client"
APP = """
name: Spoke
languages: [en]
mcp: true
corpus: notes
tasks:
  book:
    about: Book a repair
    slots:
      day: {type: date}
      speed: {options: [standard, express], default: standard}
    action: reserve
"""
HANDLERS = 'def reserve(spec, ctx):\n    return f\'Booked for {spec["day"]}, {spec["speed"]}.\''


@pytest.fixture(scope="module")
def url(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("agents")
    (folder / "notes").mkdir()
    (folder / "notes/parking.md").write_text("# Parking\n\nYou can park a car behind the bakery.")
    (folder / "app.yaml").write_text(APP)
    (folder / "handlers.py").write_text(HANDLERS)
    return serve(folder, "--encoder=none", "--workers=2").url + "/mcp"


@contextmanager
def python(url, mode, _):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(url, mode=mode)) as client,
    ):
        yield lambda name, **given: portal.call(client.call_tool, name, given).structured_content


@contextmanager
def typescript(url, mode, program):
    if not (TYPESCRIPT / "node_modules").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Run npm install in {TYPESCRIPT}")
    line = [program("node"), TYPESCRIPT / "agent.mjs", url, mode]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as agent:

        def call(name, **given):
            print(json.dumps({"name": name, "arguments": given}), file=agent.stdin, flush=True)
            return json.loads(agent.stdout.readline())

        yield call


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("client", [python, typescript])
def test_an_agent_asks_and_fills_and_the_person_confirms(url, open_chat, program, client, mode):
    with client(url, mode, program) as call:
        answer = call("ask", question="Where can I park a car?")
        assert answer["citations"][0]["note"] == "parking.md"
        filled = call("book", day="2031-03-11", speed="express")
        assert call("get_result", request=filled["request"])["status"] == "awaiting_confirmation"

        chat = open_chat(filled["confirm_url"])
        assert chat.card()["Speed"][0].lower() == "express"
        chat.button("Confirm").click()
        expect(chat.last).to_contain_text("Booked for 2031-03-11")

        done = call("get_result", request=filled["request"])
        assert (done["status"], done["result"]["text"]) == (
            "done",
            "Booked for 2031-03-11, express.",
        )
