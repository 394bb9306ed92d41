"""What must not leak, be changed or stall, with default settings."""

import asyncio
import sqlite3
import stat
import threading
from contextlib import closing

import httpx
import pytest

import towpath
from tests.corpus.note_sets import write
from towpath.cli import options
from towpath.core.model.access import Terms
from towpath.language.encoder import transformer
from towpath.language.encoder.model import DEFAULT
from towpath.language.llm.providers import model_named
from towpath.runtime import access, author_threads
from towpath.runtime.engine import owner_of, services_of
from towpath.runtime.refusals import Refused
from towpath.store import backends, claims
from towpath.store import database as database_module
from towpath.store.database import Database, DatabaseError

pytestmark = pytest.mark.anyio

SITE = """
name: Shop
corpus: notes
roles:
  visitor: {public: true, reads: ['**', '!private/**']}
"""
STAFF = "  staff: {reads: ['**']}\n"
NOTES = {"notes/hours.md": "We open at nine.", "notes/private/pay.md": "Ada earns 90,000."}


async def test_a_renamed_private_folder_is_served_neither_at_a_reload_nor_at_a_start(write_app):
    folder = write(write_app(SITE), NOTES)
    async with towpath.Engine(towpath.load(folder), encoder="none") as engine:
        (folder / "notes/private").rename(folder / "notes/hr")
        with pytest.raises(access.AccessError, match="withholds no note"):
            await engine.reload(towpath.load(folder))
        view = await engine.send((await engine.open()).id, "What does Ada earn?")
        assert "90,000" not in view.model_dump_json()
    with pytest.raises(access.AccessError):
        towpath.Engine(towpath.load(folder), encoder="none")


async def test_a_removed_role_s_code_stays_dead_when_its_name_is_used_again(write_app):
    app = towpath.load(write(write_app(SITE + STAFF), NOTES))
    async with towpath.Engine(app, encoder="none") as engine:
        owner = owner_of(engine)
        issued = access.new_code(app.roles["staff"], Terms(), owner.index.references)
        owner.add_code(issued.code)
        await engine.open(code=issued.text)
        await engine.reload(towpath.load(write_app(SITE)))
        await engine.reload(app)
        assert [each.status for each in owner.codes()] == ["revoked"]
        with pytest.raises(towpath.Denied):
            await engine.open(code=issued.text)


@pytest.mark.parametrize(
    ("url", "key"),
    [
        ("https://api.openai.com/v1", "sk-own"),
        ("https://api.openai.com.example/v1", None),
        ("http://127.0.0.1:1/v1", None),
    ],
)
def test_openai_s_key_is_for_openai_alone(monkeypatch, url, key):
    monkeypatch.delenv("TOWPATH_MODEL_KEY", raising=False)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-own")
    assert options.model_key(url) == key


def test_a_database_is_readable_by_its_owner_alone(tmp_path):
    (file := tmp_path / "a.db").touch(0o644)
    with closing(Database(file)), closing(Database(tmp_path / "b.db")):
        assert {stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()} == {0o600}


@pytest.mark.parametrize("revision", ["head", None])
def test_another_program_s_database_is_left_as_it_is(tmp_path, revision):
    with closing(sqlite3.connect(file := tmp_path / "theirs.db")) as theirs:
        theirs.execute("CREATE TABLE conversations (id)")
    before = file.read_bytes(), file.stat().st_mode
    with pytest.raises(DatabaseError, match="did not write"):
        Database(file, revision=revision)
    assert (file.read_bytes(), file.stat().st_mode) == before


def test_a_list_of_settings_names_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(DatabaseError, match="postgresql://") as refused:
        Database("host=db password=hunter2")
    assert "hunter2" not in str(refused.value) and not list(tmp_path.iterdir())


def test_a_command_that_reads_migrates_nothing(tmp_path):
    Database(file := tmp_path / "old.db", revision="0005").close()
    before = file.read_bytes()
    with pytest.raises(SystemExit, match="older"), options.existing_records("workshop", str(file)):
        pass
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("headers", "is_shared"),
    [
        ({}, False),
        ({"Origin": "https://shop.example"}, True),
        ({"X-Real-IP": "203.0.113.9"}, True),
        ({"X-Forwarded-For": "203.0.113.9"}, True),
        ({"X-Forwarded-For": "127.0.0.1"}, False),
    ],
)
async def test_a_proxy_that_names_no_client_is_reported(rate_limits, caplog, headers, is_shared):
    async with towpath.Engine(towpath.define("A"), encoder="none") as engine:
        transport = httpx.ASGITransport(towpath.asgi(engine))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
            for _ in range(2):
                await http.post("/api/conversations", headers=headers)
        assert ("share one" in str(owner_of(engine).troubles.recent())) == is_shared
    assert caplog.text.count("share one rate limit") == is_shared


async def test_a_hung_function_holds_up_only_its_own_callers():
    threads, released = author_threads.AuthorThreads(), threading.Event()
    calls = range(author_threads.AT_ONCE + 5)
    hung = [asyncio.create_task(threads.run("hung", released.wait)) for _ in calls]
    assert await threads.run("other", lambda: 7) == 7
    own = [each for each in threading.enumerate() if each.name == "towpath-handler"]
    assert all(each.daemon for each in own) and not any(each.done() for each in hung)
    released.set()
    assert all(await asyncio.gather(*hung))


async def test_health_is_not_claimed_while_the_database_does_not_answer(monkeypatch):
    monkeypatch.setattr("towpath.runtime.owner.actions.HEALTH_SECONDS", 0.05)
    async with towpath.Engine(towpath.define("A"), encoder="none") as engine:
        released = threading.Event()
        stuck = asyncio.create_task(engine._database.run(lambda _: released.wait()))
        await asyncio.sleep(0)
        transport = httpx.ASGITransport(towpath.asgi(engine))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
            status = (await http.get("/healthz")).status_code
        released.set()
        await stuck
    assert status == 503


BOOKING = """
name: Diary
timezone: Europe/London
handoff: true
roles: {visitor: {public: true}, member: {}}
tasks:
  book: {about: Book a call, slots: {start: datetime}, action: take}
"""
TAKE = "def take(spec, ctx):\n    return str(ctx.claim('noon'))\n"


async def booked(visit, write_app):
    visitor = await visit(write_app(BOOKING, TAKE), timezone="Asia/Tokyo", encoder="none")
    await visitor.say("Book a call")
    await visitor.edit("start", "2027-03-12T21:00")
    await visitor.click("confirm")
    await visitor.engine.wait(visitor.id)
    return visitor


async def test_an_erased_booking_frees_its_time(visit, write_app):
    visitor = await booked(visit, write_app)
    database = services_of(visitor.engine).database
    assert await database.run(claims.held, "") == {"noon"}
    await visitor.engine.erase(visitor.id)
    assert await database.run(claims.held, "") == set()


async def test_results_show_a_booking_in_the_owner_s_zone(visit, write_app):
    engine = (await booked(visit, write_app)).engine
    transport = httpx.ASGITransport(towpath.asgi(engine))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
        await http.get(owner_of(engine).auth.new_link("http://localhost"))
        assert "12:00" in (page := (await http.get("/console/results")).text)
        assert "UTC+09" not in page


async def test_a_reply_that_the_visitor_could_not_read_is_refused(write_app):
    async with towpath.Engine(towpath.load(write_app(BOOKING, TAKE)), encoder="none") as engine:
        owner = owner_of(engine)
        issued = access.new_code(engine.app.roles["member"], Terms(), owner.index.references)
        owner.add_code(issued.code)
        view = await engine.send((await engine.open(code=issued.text)).id, "talk to a human")
        owner.revoke_code(issued.code.hash)
        with pytest.raises(Refused, match="could not read it"):
            await owner.reply(view.id, "Hello")


async def test_a_model_that_is_asked_too_often_is_left_alone(visit, write_app, llm):
    llm.script += [429] * 5
    models = towpath.Models("m", url=llm.url)
    visitor = await visit(write_app(BOOKING, TAKE), models=models, encoder="none")
    await visitor.say("Book a call", "on 12 March at noon")
    assert (visitor.phase, len(llm.script)) == ("awaiting_confirmation", 4)


async def test_a_model_on_this_machine_is_reached_past_a_proxy(
    visit, write_app, llm, receiver, monkeypatch
):
    monkeypatch.setenv("HTTP_PROXY", receiver.url)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    llm.script += [500]
    models = towpath.Models("m", url=llm.url)
    visitor = await visit(write_app(BOOKING, TAKE), models=models, encoder="none")
    await visitor.say("Book a call")
    assert not llm.script and not receiver.deliveries


def test_a_named_provider_does_not_retry(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "unused")
    assert model_named("anthropic:claude-haiku-4-5", None, None).client.max_retries == 0


async def test_under_a_lock_those_who_queue_give_up_with_the_first(tmp_path, monkeypatch):
    for module in (backends, database_module):
        monkeypatch.setattr(module, "BUSY_SECONDS", 0.2)
    tried = []

    def write(connection):
        tried.append(connection)
        claims.take(connection, "a name", "a key")

    with (
        closing(Database(tmp_path / "a.db")) as own,
        closing(sqlite3.connect(tmp_path / "a.db")) as other,
    ):
        other.execute("BEGIN IMMEDIATE")
        failed = await asyncio.gather(*(own.run(write) for _ in range(4)), return_exceptions=True)
        assert ([type(each) for each in failed], len(tried)) == ([DatabaseError] * 4, 1)
        other.rollback()
        await own.run(write)


def test_a_silent_model_hub_is_asked_once_and_for_a_pinned_revision(monkeypatch):
    asked = []

    class Silent:
        def head(self, url, timeout):
            asked.append((url, timeout))
            raise TimeoutError

    monkeypatch.setattr(transformer, "downloaded", lambda *_: None)
    monkeypatch.setattr("huggingface_hub.get_session", Silent)
    with pytest.raises(TimeoutError):
        transformer.download(DEFAULT, ["config.json"])
    ((url, timeout),) = asked
    assert transformer.REVISIONS[DEFAULT] in url and timeout <= 10
