"""The page with an LLM, when its stream breaks, and inside another site."""

import socket
import threading
from contextlib import asynccontextmanager

import pytest
import uvicorn
from fastapi import FastAPI
from playwright.sync_api import expect

import towpath
from tests.scripted_llm import Held, ScriptedLlm
from tests.visitor import DESK

OPENING = "I'd like to book a table"
STEM = {"stem": "Which day would suit you best?", "kind": "slot", "subject": "day"}
BEGUN = "Book a table"
# Playwright's routes pass a response whole, so the connection is dropped from inside the page.
CUTTABLE = """() => {
  const usual = window.fetch;
  window.fetch = (url, options) => {
    const connection = new AbortController();
    window.cut = () => connection.abort();
    return usual(url, { ...options, signal: connection.signal });
  };
}"""


def understood(*values):
    return {"act": "request", "requests": [{"task": "table", "confidence": 0.95, "values": values}]}


@pytest.fixture(scope="module")
def model():
    with ScriptedLlm() as server:
        yield server


@pytest.fixture(scope="module")
def url(serve, model):
    options = ["--model=m", f"--model-url={model.url}", "--model-timeout=60"]
    return serve(DESK, *options, "--encoder=none").url


@pytest.fixture
def paused(model):
    """The model holds back its next stem, until this is set."""
    model.requests.clear()
    model.script[:] = [understood(), Held(resume := threading.Event(), STEM)]
    yield resume
    resume.set()


@pytest.fixture
def site():
    engine = towpath.Engine(towpath.load(DESK), encoder="none")

    @asynccontextmanager
    async def lifespan(_):
        async with engine:
            yield

    host = FastAPI(lifespan=lifespan)
    host.mount("/help/chat", towpath.asgi(engine))
    server = uvicorn.Server(uvicorn.Config(host, log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listening:
        thread = threading.Thread(target=server.run, args=[[listening]])
        thread.start()
        yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        server.should_exit = True
        thread.join()


def expect_the_whole_reply_once(chat, model):
    expect(chat.last.locator(".body")).to_contain_text(BEGUN)
    expect(chat.last.locator(".stem")).to_have_text(STEM["stem"])
    expect(chat.status).to_be_empty()
    chat.reload()
    assert (chat.articles.count(), len(model.requests)) == (3, 2), (
        "One call understands, and one words."
    )


def test_a_value_that_the_model_infers_is_marked_as_inferred(open_chat, url, model):
    model.script[:] = [understood({"slot": "seating", "value": "terrace", "quote": ""})]
    chat = open_chat(url)
    chat.say("a table in the sun")
    assert chat.card()["Seating"] == ("Terrace", "Inferred")


def test_the_body_streams_into_the_article_that_then_gets_the_question(open_chat, url, paused):
    chat = open_chat(url)
    chat.submit(OPENING)
    expect(chat.last).to_contain_text(BEGUN)
    streaming = chat.last.element_handle()
    chat.submit("tomorrow")
    expect(chat.box).to_have_value("tomorrow")

    paused.set()
    expect(chat.last.locator(".stem")).to_have_text(STEM["stem"])
    assert chat.last.evaluate("(last, streaming) => last === streaming", streaming)
    expect(chat.last.locator(".body")).to_contain_text(BEGUN)
    expect(chat.articles).to_have_count(3)


def test_a_cut_stream_commits_once_and_the_page_recovers_the_reply(open_chat, url, paused, model):
    chat = open_chat(url)
    chat.page.evaluate(CUTTABLE)
    chat.submit(OPENING)
    expect(chat.last).to_contain_text(BEGUN)
    with chat.page.expect_response(lambda response: response.status == 409):
        chat.page.evaluate("cut()")
    paused.set()
    expect_the_whole_reply_once(chat, model)


def test_a_reload_in_the_middle_of_a_stream_recovers_the_reply(open_chat, url, paused, model):
    chat = open_chat(url)
    chat.submit(OPENING)
    expect(chat.last).to_contain_text(BEGUN)
    chat.page.reload()
    expect(chat.last.get_by_role("img", name="Thinking…")).to_be_visible()
    paused.set()
    expect_the_whole_reply_once(chat, model)


@pytest.mark.parametrize("path", ["/help/chat", "/help/chat/"])
def test_the_page_works_mounted_under_a_path_of_another_app(site, open_chat, path):
    chat = open_chat(site + path)
    chat.say(OPENING)
    expect(chat.last.locator(".card")).to_have_css("border-top-style", "dashed")
    assert chat.page.locator("header .logo").bounding_box()["width"] > 0
    assert chat.turns[0].url.startswith(f"{site}/help/chat/api/")
