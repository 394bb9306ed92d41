"""What chat apps send and are sent, when things go well and when they do not."""

import asyncio
import json
import logging
import re
import socket
import time
from contextlib import AsyncExitStack

import httpx
import pytest
import uvicorn
from hypothesis import given, strategies
from markdown_it import MarkdownIt

import towpath
from tests.chat_apps import Chatwoot, Telegram
from tests.photos import photo
from tests.receiver import until
from tests.visitor import NOW
from tests.web.owner import Owner
from towpath.core.model.access import Terms
from towpath.runtime import access
from towpath.runtime.channels import chatwoot, plain, telegram, worker
from towpath.runtime.channels.interface import ChannelSettingError
from towpath.runtime.engine import owner_of, services_of
from towpath.store import chats

pytestmark = pytest.mark.anyio
APP = """
name: Spoke
languages: [en, de]
tasks:
  book:
    about: Book a repair
    examples: [Book a repair]
    slots:
      name: {type: text, ask: Which name is it under?}
      speed: {options: [standard, express], default: standard}
    action: reserve
  claim:
    about: Report some damage
    examples: [Report some damage]
    slots:
      photo: {type: file}
"""
HANDLERS = """
from towpath import File, Result, Table

def reserve(spec, ctx):
    rows = [[n, "é" * 200] for n in range(30)]
    return Result("**Booked.** See [the map](https://spoke.example/map).", [
        Table(["Row", "Text"], rows), File("visit.ics", "BEGIN:VCALENDAR", "text/calendar"),
    ])
"""
SERVICES = {
    "polling": lambda: Telegram(gap=0),
    "webhook": lambda: Telegram("hush", 0),
    "chatwoot": Chatwoot,
}


@pytest.fixture
async def connect(write_app, monkeypatch):
    """Serves an app in this process, with a stand-in behind it."""
    monkeypatch.setattr(telegram, "CHAT_SECONDS", 0)
    monkeypatch.setattr(worker, "POLL_SECONDS", 0.05)
    async with AsyncExitStack() as stack:

        async def start(service, yaml=APP, db=":memory:"):
            if not service.server_url:
                stack.enter_context(service)
            for name, value in service.env.items():
                monkeypatch.setenv(name, value)
            app = towpath.load(write_app(yaml, HANDLERS))
            engine = towpath.Engine(app, db=db, now=NOW, encoder="none")
            listener = socket.create_server(("127.0.0.1", 0))
            service.server_url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            server = uvicorn.Server(uvicorn.Config(towpath.asgi(engine), log_config=None))
            stack.push_async_callback(stop, server, asyncio.create_task(server.serve([listener])))
            await until(lambda: server.started)
            http = httpx.AsyncClient(
                base_url=service.server_url, trust_env=False, verify=False, follow_redirects=True
            )
            service.engine, service.http = engine, await stack.enter_async_context(http)
            return service

        async def stop(server, serving):
            server.should_exit = True
            await serving

        yield start


@pytest.fixture(params=["polling", "chatwoot"])
async def service(request, connect):
    return await connect(SERVICES[request.param]())


async def reply(service, chat, act, *arguments, count=1):
    before = len(service.sent[chat])
    act(chat, *arguments)
    await until(lambda: len(service.sent[chat]) >= before + count)
    return service.sent[chat][-1]


async def at_the_card(service, chat=1, name="Ada"):
    await reply(service, chat, service.say, "Book a repair")
    return await reply(service, chat, service.say, f'"{name}"')


async def conversation_of(service, chat=1):
    return await services_of(service.engine).database.run(chats.conversation_of, service.key(chat))


async def jobs_of(service, chat=1):
    return owner_of(service.engine).jobs(await conversation_of(service, chat))


async def test_a_card_a_result_and_its_file_each_have_a_plain_form(service):
    card = await at_the_card(service)
    assert "• Name: Ada\n• Speed: standard (Assumed)" in card.text
    assert [label for label, _ in card.buttons] == ["Confirm", "Discard"]
    service.press(1, card, 0)
    await until(lambda: service.sent[1][-1].file)
    assert service.sent[1][-1].file == ("visit.ics", b"BEGIN:VCALENDAR")
    assert "Booked. See the map (https://spoke.example/map)." in service.said(1)
    assert re.findall(r"Row: (\d+); Text: é{200}", service.said(1)) == [*map(str, range(30))]
    assert service.breaches == []


async def test_an_old_button_confirms_nothing(service):
    old = await at_the_card(service)
    await reply(service, 1, service.say, "make it express")
    again = await reply(service, 1, service.press, old, 0, count=2)
    assert service.sent[1][-2].text == "That button is no longer in use."
    assert "Speed: express" in again.text
    assert await jobs_of(service) == []


async def test_a_yes_that_was_sent_before_the_card_confirms_nothing(connect):
    service = await connect(SERVICES["polling"]())
    await reply(service, 1, service.say, "Book a repair")
    service.answers[1] = [(429, {"parameters": {"retry_after": 1}})]
    service.say(1, '"Ada"')
    await until(lambda: not service.answers[1])
    await reply(service, 1, service.say, "yes", count=2)
    assert await jobs_of(service) == []
    await reply(service, 1, service.say, "yes")
    assert len(await jobs_of(service)) == 1


async def test_a_yes_that_is_delivered_late_confirms_nothing(service):
    await at_the_card(service)
    typed = {"date": int(time.time()) - 9, "created_at": int(time.time()) - 9}
    await reply(service, 1, lambda chat: service.say(chat, "yes", **typed))
    assert await jobs_of(service) == []


async def test_a_yes_beside_a_file_that_is_lost_confirms_nothing(service):
    await reply(service, 1, service.attach, photo(), "Report some damage", count=2)
    await reply(service, 1, service.attach, b"not a picture", "yes", count=2)
    assert await jobs_of(service) == []


async def test_another_chatwoot_has_conversations_of_its_own(connect, tmp_path):
    await at_the_card(await connect(Chatwoot(), db=tmp_path / "a.db"))
    body = json.dumps(
        (other := await connect(Chatwoot(), db=tmp_path / "a.db")).event(1, message_type="incoming")
    )
    (update,) = chatwoot.from_environment().read(
        {k.lower(): e for k, e in other.signed(body).items()}, body.encode()
    )
    assert chats.key_of("chatwoot", update.address) == other.key(1)
    assert await conversation_of(other) is None


async def test_start_offers_the_starters_and_erasing_revives_no_older_conversation(service):
    await at_the_card(service)
    greeting = await reply(service, 1, service.say, "/start")
    assert "Which name" in (await reply(service, 1, service.press, greeting, 0)).text
    await service.engine.erase(await conversation_of(service))
    assert "Ada" not in (await reply(service, 1, service.say, "hello")).text


async def test_where_a_press_names_no_message_there_are_no_buttons(connect):
    service = await connect(Chatwoot("Instagram"))
    card = await at_the_card(service)
    assert (card.buttons, "Say “yes”" in card.text) == ([], True)
    service.say(1, "yes")
    await until(lambda: service.sent[1][-1].file)
    assert service.breaches == []


async def test_a_visitors_text_stays_text(service):
    name = "*a* <b>b</b> {{agent.email}} [@c](mention://user/1/c) _d_ `e` &lt;"
    assert f"Name: {name}\n" in (await at_the_card(service, name=name)).text
    assert service.breaches == []


@given(strategies.text("a1 \n\\`*_[]()<>~{}%|#=-&;!:", max_size=30))
def test_no_text_becomes_chatwoots_markup(text):
    own = chatwoot.escaped(text)
    tags = re.findall(r"<(\w+)", MarkdownIt().enable(["strikethrough", "table"]).render(own))
    assert {*tags} <= {"p", "ul", "ol", "li", "br"}
    assert "{{" not in own and "{%" not in own


@given(strategies.text("ab \n。字😀", max_size=200), strategies.integers(4, 50))
def test_long_text_is_cut_within_the_limit_and_loses_nothing(text, most):
    pieces = [*plain.pieces(text, most)]
    assert all(0 < len(each.encode()) <= most for each in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


async def test_a_photo_goes_to_the_task_that_its_caption_starts(service):
    card = await reply(service, 1, service.attach, photo(), "Report some damage", count=2)
    assert re.search(r"Photo: \w+\.jpg", card.text)
    assert "Nothing needs a file" in (await reply(service, 2, service.attach, photo())).text


async def test_what_cannot_be_read_is_said_so_and_a_group_is_left_alone(connect):
    service = await connect(SERVICES["polling"]())
    service.say(2, "hello", kind="group")
    service.deliver(message={"chat": None})
    service.say(1, voice={"file_id": "a"}, **{"from": {"language_code": "de"}})
    await until(lambda: service.sent[1])
    assert "kann ich nicht lesen" in service.said(1)
    assert "too long" in (await reply(service, 3, service.say, "a" * 4096)).text
    assert await reply(service, 4, service.say, "half \ud83d of one")
    assert not service.sent[2]


async def test_a_429_is_waited_out_and_holds_up_no_other_chat(connect, db):
    service = await connect(SERVICES["polling"](), db=db)
    service.answers[1] = [(429, {"parameters": {"retry_after": 2}})]
    service.say(1, "Book a repair")
    await until(lambda: service.tries[1])
    await reply(service, 2, service.say, "Book a repair")
    await until(lambda: service.sent[1])
    assert service.tries[1][1] - service.tries[1][0] >= 2
    assert service.tries[2][0] < service.tries[1][1]


async def test_a_blocked_bot_tries_nothing_until_the_visitor_writes_again(connect):
    service = await connect(SERVICES["polling"]())
    service.answers[1] = [(403, {"description": "Forbidden: bot was blocked by the user"})]
    service.say(1, "Book a repair")
    await until(lambda: service.tries[1])
    await asyncio.sleep(worker.BACKOFF_SECONDS[0] + 0.3)
    assert len(service.tries[1]) == 1
    await reply(service, 1, service.say, '"Ada"', count=2)
    assert "Which name" in service.sent[1][0].text


async def test_a_message_that_is_refused_is_told_to_the_owner_and_confirms_nothing(connect):
    service = await connect(SERVICES["polling"]())
    await reply(service, 1, service.say, "Book a repair")
    service.answers[1] = [(400, {})]
    service.say(1, '"Ada"')
    await until(lambda: owner_of(service.engine).troubles.recent())
    await reply(service, 1, service.say, "yes")
    assert await jobs_of(service) == []


async def test_an_owners_replies_are_pushed_in_order_by_either_of_two_servers(connect, db):
    service = await connect(SERVICES["polling"](), APP + "handoff: true", db)
    first = service.engine
    await connect(service, APP + "handoff: true", db)
    asked = await reply(service, 1, service.say, "I want to talk to a person")
    await reply(service, 1, service.press, asked, 0)
    service.answers[1] = [(502, {})]
    for number in range(6):
        engine = (first, service.engine)[number % 2]
        await owner_of(engine).reply(await conversation_of(service), f"Reply {number}")
    await until(lambda: "Reply 5" in service.said(1))
    assert re.findall(r"Reply (\d)", service.said(1)) == [*"012345"]
    assert service.answered


async def test_a_handoff_opens_the_conversation_to_chatwoots_agents(connect):
    service = await connect(Chatwoot())
    await at_the_card(service)
    told = await reply(service, 1, service.say, "I want to talk to a person")
    assert "A person's reply will appear in this chat." in told.text
    assert told.buttons == []
    await until(lambda: service.status[1] == "open")
    service.say(1, "yes")
    service.resolve(1)
    owner, own = owner_of(service.engine), await conversation_of(service)
    await until(lambda: owner.turns(own)[-1].state.handoff.stage == "closed")
    assert service.sent[1][-1] is told
    assert await jobs_of(service) == []
    assert "Speed: express" in (await reply(service, 1, service.say, "make it express")).text


async def test_a_conversation_that_is_resolved_while_it_is_handed_over_comes_back(connect):
    class Quick(Chatwoot):
        def posted(self, path, headers, given):
            answer = super().posted(path, headers, given)
            if path.endswith("toggle_status"):
                self.deliver = self.deliver_now
                self.resolve(1)
            return answer

        def deliver_now(self, event):
            body, url = json.dumps(event), f"{self.server_url}/channels/chatwoot"
            self._client.post(url, content=body, headers=self.signed(body))

    service = await connect(Quick())
    await reply(service, 1, service.say, "I want to talk to a person")
    owner, own = owner_of(service.engine), await conversation_of(service)
    await until(lambda: owner.turns(own)[-1].state.handoff.stage == "closed")


async def test_an_update_with_a_wrong_signature_is_refused(connect, monkeypatch):
    monkeypatch.setenv("TOWPATH_URL", "https://chat.example")
    bot = await connect(SERVICES["webhook"]())
    await until(lambda: bot.hook)
    assert bot.hook["url"] == "https://chat.example/channels/telegram"
    desk = await connect(Chatwoot())
    body = json.dumps(desk.event(1, message_type="incoming", content="hello"))
    for name, headers in [
        ("telegram", {}),
        ("telegram", {"X-Telegram-Bot-Api-Secret-Token": "wrong"}),
        ("chatwoot", {}),
        ("chatwoot", desk.signed(body + " ")),
        ("chatwoot", desk.signed(body, time.time() - 3600)),
    ]:
        assert (
            await desk.http.post(f"/channels/{name}", content=body, headers=headers)
        ).status_code == 401
    bad = await desk.http.post("/channels/chatwoot", content="[", headers=desk.signed("["))
    assert (bad.status_code, await conversation_of(desk)) == (400, None)


async def test_a_polling_bot_takes_no_webhook_and_logs_no_token(connect, caplog):
    caplog.set_level(logging.INFO)
    service = await connect(SERVICES["polling"]())
    await reply(service, 1, service.say, "hello")
    headers = {"X-Telegram-Bot-Api-Secret-Token": ""}
    assert (
        await service.http.post("/channels/telegram", json={}, headers=headers)
    ).status_code == 401
    assert service.TOKEN not in caplog.text


async def test_a_code_lets_a_chat_in_until_it_is_revoked(connect):
    service = await connect(SERVICES["polling"](), APP + "roles: {member: {}}")
    assert "need an access code" in (await reply(service, 1, service.say, "Book a repair")).text
    owner = owner_of(service.engine)
    issued = access.new_code(owner.app.roles["member"], Terms(), owner.index.references, quota=1)
    owner.add_code(issued.code)
    for typed in (issued.text.lower(), f"/start {issued.text}"):
        assert "Book a repair" in (await reply(service, 1, service.say, typed)).text
    owner.revoke_code(issued.code.hash)
    await reply(service, 1, service.say, "Book a repair")
    assert "has been revoked" in service.said(1)


async def test_a_full_conversation_gives_way_to_a_new_one(connect):
    service = await connect(SERVICES["polling"](), APP + "limits: {turns: 1}")
    await reply(service, 1, service.say, "hello")
    assert "Which name" in (await reply(service, 1, service.say, "Book a repair", count=2)).text
    assert "too long" in service.sent[1][-2].text


async def test_the_console_shows_the_channel_and_erasing_leaves_no_text(connect, tmp_path):
    service = await connect(SERVICES["polling"](), db=tmp_path / "a.db")
    await at_the_card(service, name="Zebedee")
    owner, own = Owner(service.engine, service.http), await conversation_of(service)
    await owner.sign_in()
    assert "Telegram" in await owner.reads("conversations")
    assert "Telegram" in await owner.reads(f"conversations/{own}")
    await service.engine.erase(own)
    assert not any(b"Zebedee" in each.read_bytes() for each in tmp_path.glob("a.db*"))


@pytest.mark.parametrize(
    ("name", "value", "told"),
    [
        ("TELEGRAM_TOKEN", "bot 1", "BotFather"),
        ("CHATWOOT_TOKEN", "a", "also needs TOWPATH_CHATWOOT_URL"),
    ],
)
def test_a_mistake_in_the_settings_is_named(monkeypatch, name, value, told):
    monkeypatch.setenv(f"TOWPATH_{name}", value)
    with pytest.raises(ChannelSettingError, match=told):
        worker.configured()


async def test_a_yes_by_mail_confirms_in_spite_of_its_signature(connect):
    service = await connect(Chatwoot("Email"))
    await at_the_card(service)
    mail = {"email": {"text_content": {"quoted": "Yes\n\nBea Hall\nTel 01632 960123"}}}
    service.say(1, "Yes", content_attributes=mail, sender={"name": "Bea Hall"})
    await until(lambda: "Booked" in service.said(1))
    assert [job.spec["name"] for job in await jobs_of(service)] == ["Ada"]
