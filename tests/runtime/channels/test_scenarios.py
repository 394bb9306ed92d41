"""The same scenario files over the web and each chat app, against a served process."""

import asyncio
import itertools
import re
import socket
import sqlite3
from contextlib import closing

import httpx
import pytest

import towpath
from tests.chat_apps import Chatwoot, Telegram
from tests.forks import PATIENCE, Forked
from towpath.authoring.folder import bundled
from towpath.core.model.markup import unmarked
from towpath.proving import scenarios
from towpath.proving.run_scenario import play

pytestmark = pytest.mark.anyio
FILES = {"workshop": "booking.yaml", "concierge": "steering.yaml", "triage": "english.yaml"}
chats = itertools.count(1)


def letters(text):
    return re.sub(r"[\W_]", "", text)


async def until(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


class Remote:
    """Looks like an engine to a scenario. It reads the database, and speaks by a channel."""

    def __init__(self, reader, db):
        self._reader, self._db = reader, db

    def __getattr__(self, name):
        return getattr(self._reader, name)

    async def ghost(self, conversation):
        """On a busy machine, the server's may take longer than a view waits."""
        last = "SELECT max(number) FROM turns WHERE conversation = ?1"
        query = f"SELECT 1 FROM ghosts WHERE conversation = ?1 AND turn = ({last})"
        if self._reader.app.public_role.waypoints:
            await until(lambda: self.read(query, conversation))

    def read(self, query, *values):
        with closing(sqlite3.connect(self._db)) as database:
            return database.execute(query, values).fetchall()


class OverTheWeb(Remote):
    def __init__(self, reader, db, http):
        super().__init__(reader, db)
        self._http = http

    async def open(self, language, **_):
        opened = (await self._http.post("/api/conversations", json={"language": language})).json()
        self._headers = {"Authorization": f"Bearer {opened['token']}"}
        return await self._reader.view(opened["id"])

    async def send(self, conversation, given):
        path, body = f"/api/conversations/{conversation}/turns", given.model_dump()
        (await self._http.post(path, json=body, headers=self._headers)).raise_for_status()


class OverAChat(Remote):
    def __init__(self, reader, db, service):
        super().__init__(reader, db)
        self.service, self.chat, self.inputs = service, next(chats), 0
        self._key = service.key(self.chat)

    async def open(self, **_):
        self.service.say(self.chat, "/start")
        await until(lambda: self.service.sent[self.chat])
        ((self.id,),) = self.read("SELECT id FROM conversations WHERE chat = ?", self._key)
        return await self._reader.view(self.id)

    async def send(self, conversation, given):
        before, last = await self.wait(conversation), self.service.sent[self.chat][-1]
        if given.option:
            question = before.messages[-1].question
            place = [each.id for each in question.options].index(given.option)
        elif given.ghost and last.buttons:
            place = [label[:50] for label, _ in last.buttons].index(given.text[:50])
        if last.buttons and (given.option or given.ghost):
            self.service.press(self.chat, last, place)
        elif given.option:
            self.service.say(self.chat, "yes" if given.option == "confirm" else "ABCDEFGH"[place])
        else:
            self.service.say(self.chat, given.text)
        self.inputs += 1
        await until(lambda: self._stored_inputs() >= self.inputs)

    async def wait(self, conversation):
        view = await self._reader.wait(conversation)
        await until(lambda: not self.read("SELECT 1 FROM outbox WHERE chat = ?", self._key))
        return view

    async def check_what_was_sent(self, *, once):
        assert self._stored_inputs() == self.inputs
        view = await self._reader.view(self.id)
        replies = [each for each in view.messages if each.role == "assistant"]
        sent = [letters(each.text) for each in self.service.sent[self.chat] if each.text]
        if once:
            assert len(sent) == len(replies)
        for reply in replies:
            stem = letters(reply.question.stem if reply.question else "")
            told = letters(unmarked(reply.text))
            sent = [*itertools.dropwhile(lambda e: told not in e or stem not in e, sent)]  # noqa: B023
            assert sent, reply.text

    def _stored_inputs(self):
        query = "SELECT count(*) FROM turns WHERE conversation = ? AND input IS NOT NULL"
        return self.read(query, self.id)[0][0]


def playable(app):
    """A chat has no sign-in and no card to edit, and the server has one clock."""
    found = scenarios.read_all([bundled()[app] / "scenarios" / FILES[app]])
    own = [
        each
        for each in found
        if not each.conversation.model_fields_set
        & {"role", "visitor", "now", "language", "timezone"}
        and not any(step.edit for step in each.conversation.steps)
    ]
    assert len(own) >= 3
    return own[:6]


class Served:
    def __init__(self, app, folder, *services):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
        self.db, self.url = folder / "a.db", f"http://127.0.0.1:{port}"
        line = ["serve", app, f"--port={port}", f"--db={self.db}", f"--now={scenarios.NOW}"]
        env = {name: value for each in services for name, value in each.env.items()}
        for each in services:
            each.server_url = self.url
        self.start = lambda: Forked(line, folder, env).listening()

    def __enter__(self):
        self.process = self.start()
        return self

    def __exit__(self, *_):
        self.process.kill()


@pytest.mark.parametrize(
    ("app", "inbox", "secret"),
    [("workshop", "Whatsapp", ""), ("concierge", "WebWidget", "hush"), ("triage", "Whatsapp", "")],
)
async def test_the_same_scenarios_pass_over_every_channel(tmp_path, app, inbox, secret):
    with (
        Telegram(secret) as telegram,
        Chatwoot(inbox) as chatwoot,
        Served(app, tmp_path, telegram, chatwoot) as served,
    ):
        reader, own = towpath.Engine(towpath.load(app), db=served.db, encoder="none"), playable(app)
        async with httpx.AsyncClient(
            base_url=served.url, trust_env=False, timeout=PATIENCE
        ) as http:
            web = [(OverTheWeb(reader, served.db, http), each) for each in own]
            pushed = [
                (OverAChat(reader, served.db, s), e) for s in (telegram, chatwoot) for e in own
            ]
            failures = await asyncio.gather(*itertools.starmap(play, [*web, *pushed]))
        assert failures == [None] * len(failures)
        for remote, _ in pushed:
            await remote.check_what_was_sent(once=True)
        assert telegram.breaches == chatwoot.breaches == []
        assert len(telegram.tries[pushed[0][0].chat]) == len(telegram.sent[pushed[0][0].chat])
        await reader.close()


async def test_they_pass_with_the_server_killed_in_the_middle(tmp_path):
    with (
        Telegram() as telegram,
        Chatwoot() as chatwoot,
        Served("workshop", tmp_path, telegram, chatwoot) as served,
    ):
        reader = towpath.Engine(towpath.load("workshop"), db=served.db, encoder="none")
        own = playable("workshop")
        pushed = [(OverAChat(reader, served.db, s), e) for s in (telegram, chatwoot) for e in own]
        playing = asyncio.gather(*itertools.starmap(play, pushed))
        on_telegram, on_chatwoot = pushed[0][0], pushed[len(own)][0]
        for is_due in (lambda: on_chatwoot.inputs >= 2, lambda: on_telegram.inputs >= 4):
            await until(is_due)
            served.process.kill()
            served.process = await asyncio.to_thread(served.start)
        assert await playing == [None] * len(pushed)
        for remote, _ in pushed:
            await remote.check_what_was_sent(once=False)
        assert on_telegram.read("SELECT status FROM jobs") == [("done",)] * 2
        await reader.close()
