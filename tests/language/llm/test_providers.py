"""What each kind of server is sent, held against its own docs."""

import asyncio
import threading

import pytest

import towpath
from tests.scripted_llm import Held
from tests.visitor import DESK
from towpath.language.llm.language import Asked, CallFailed
from towpath.language.llm.providers import Caller, model_named
from towpath.runtime.engine import owner_of

pytestmark = pytest.mark.anyio


@pytest.fixture
def sent(llm, monkeypatch):
    async def request(name, url=None):
        for provider in ("OPENAI", "ANTHROPIC", "DEEPSEEK"):
            monkeypatch.setenv(f"{provider}_API_KEY", "key")
        model = model_named(name, url, None)
        model.client.base_url = llm.url
        with pytest.raises(CallFailed):
            await Caller(model, 10)("stem", {}, Asked, {})
        return llm.requests[-1]

    return request


async def test_openai_gets_a_strict_schema_and_does_not_think(sent):
    body = await sent("openai:gpt-5.2")
    shape = body["text"]["format"]
    assert (shape["strict"], body["reasoning"]["effort"]) == (True, "none")
    assert set(shape["schema"]["required"]) == set(shape["schema"]["properties"])
    by_url = await sent("gpt-5.2", "https://api.openai.com/v1")
    assert by_url["response_format"]["json_schema"]["strict"] and "max_tokens" not in by_url


async def test_anthropic_does_not_think(sent):
    body = await sent("anthropic:claude-sonnet-5")
    assert (body["thinking"], body["max_tokens"]) == ({"type": "disabled"}, 2000)


@pytest.mark.parametrize("named", [("ollama:qwen3",), ("qwen3:8b", "http://127.0.0.1:11434/v1")])
async def test_ollama_gets_max_tokens_and_does_not_think(sent, named):
    body = await sent(*named)
    assert (body["max_tokens"], body["reasoning_effort"]) == (2000, "none")
    assert body["model"].startswith("qwen3") and body["response_format"]["type"] == "json_schema"


@pytest.mark.parametrize(
    "named", [("deepseek:deepseek-flash",), ("deepseek-flash", "https://api.deepseek.com")]
)
async def test_deepseek_gets_no_schema(sent, named):
    body = await sent(*named)
    assert "response_format" not in body and body["max_tokens"] == 2000


@pytest.mark.parametrize(
    ("refusal", "setting"),
    [
        ("This response_format type is unavailable now", "response_format"),
        ("Unrecognized request argument supplied: reasoning_effort", "reasoning_effort"),
    ],
)
async def test_a_setting_that_a_server_refuses_is_left_out_from_then_on(llm, refusal, setting):
    llm.script += [(400, refusal), "{}", "{}"]
    call = Caller(model_named("m", llm.url, None), 10)
    for _ in range(2):
        await call("stem", {}, Asked, {})
    assert [setting in each for each in llm.requests] == [True, False, False]


async def test_a_request_that_waits_for_a_model_to_load_is_not_abandoned(llm):
    llm.script += [Held(loaded := threading.Event(), "{}")]
    call = Caller(model_named("ollama:m", llm.url, None), 0.2)
    with pytest.raises(CallFailed, match=r"within 0\.2 seconds"):
        await call("stem", {}, Asked, {})
    loaded.set()
    assert (await asyncio.wait_for(call._left_running, 30)).text == "{}"


async def test_a_socks_proxy_does_not_break_setting_up(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1:9")
    assert model_named("m", "https://models.example/v1", None).model_name == "m"


async def test_the_owner_sees_a_model_s_own_error_and_no_visitor_s_words(visit, llm, caplog):
    visitor = await visit(DESK, models=towpath.Models("m", url=llm.url), encoder="none")
    llm.script += [(400, "Credit is too low for: a table for Quillfeather")]
    await visitor.say("a table for Quillfeather")
    ((shown, _),) = owner_of(visitor.engine).troubles.recent()
    for text in (shown, caplog.text):
        assert "400: Credit is too low" in text and "Quillfeather" not in text
