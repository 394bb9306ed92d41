import gc
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

import towpath
from tests.forks import Forked
from tests.mailbox import Mailbox
from tests.postgres import DEBIAN, Postgres
from tests.receiver import Receiver
from tests.scripted_llm import ScriptedLlm
from tests.visitor import NOW, Visitor
from towpath import locales
from towpath.language.encoder import for_notes
from towpath.language.encoder.model import Encoder
from towpath.language.encoder.retriever import Retriever
from towpath.language.local.app_model import AppModel
from towpath.locales import scope
from towpath.store.database import Database

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["TOWPATH_RATE_LIMITS"] = "off"


def pytest_collection_finish():
    """What has been imported stays, so the collector need not go through it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session", autouse=True)
def notes_cache(tmp_path_factory):
    """Keeps notes out of the user's cache, in servers too and where the environment is cleared."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOWPATH_NOTES_CACHE", str(shared / "notes"))
        patch.setenv("SHOP_STORE", str(own / "shop-store.db"))
        patch.setattr("towpath.cache.user_cache_path", lambda _: shared)
        yield


@pytest.fixture(scope="session", autouse=True)
def models_for_notes():
    """On a new machine they would arrive in the middle of some test."""
    for profile in (locales.named(each).profile for each in locales.LANGUAGES):
        if not for_notes.is_on_disk(profile):
            for_notes.load(profile)


@pytest.fixture(scope="session", autouse=True)
def trained_once():
    """Hundreds of tests load the same few apps, and training gives the same model each time."""
    trained = {}

    def train(app, encoder):
        taught = repr((app.tasks, app.unsupported, app.threshold, app.languages))
        key = re.sub(r" at 0x\w+", "", taught), encoder, scope.applying()
        if key not in trained:
            trained[key] = AppModel(app, encoder)
        return trained[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("towpath.language.local.language.AppModel", train)
        yield


@pytest.fixture(scope="session", autouse=True)
def embedded_once():
    """Tests copy the same notes to new folders, which the cache on disk takes for new notes."""
    vectors = {}

    def remembered(embed):
        def embed_once(model, text):
            if (key := (model.identity, text)) not in vectors:
                vectors[key] = embed(model, text)
            return vectors[key].copy()

        return embed_once

    with pytest.MonkeyPatch.context() as patch:
        for kind in (Encoder, Retriever):
            patch.setattr(kind, "embed_once", remembered(kind.embed_once))
        yield


@pytest.fixture(scope="session", autouse=True)
def migrated_once(migrated_file):
    """A database in memory starts as a copy. One in a file still goes through the migrations."""
    migrate = Database._migrate

    def copy_or_migrate(database, connection, revision):
        if revision != "head" or database._backend.reader is not None:
            return migrate(database, connection, revision)
        with closing(sqlite3.connect(migrated_file)) as migrated:
            return migrated.backup(connection.connection.driver_connection)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "_migrate", copy_or_migrate)
        yield


@pytest.fixture
def rate_limits(monkeypatch):
    """They are off in every other test."""
    monkeypatch.delenv("TOWPATH_RATE_LIMITS")


@pytest.fixture
def write_app(tmp_path):
    def write(yaml, handlers=None):
        folder = tmp_path / "app"
        folder.mkdir(exist_ok=True)
        (folder / "app.yaml").write_text(yaml, "utf-8")
        if handlers:
            (folder / "handlers.py").write_text(handlers, "utf-8")
        return folder

    return write


@pytest.fixture
async def visit():
    """Opens a conversation with an app, on an engine of its own."""
    async with AsyncExitStack() as engines:

        async def open_conversation(app, *, language=None, timezone=None, now=NOW, **options):
            app = app if isinstance(app, towpath.App) else towpath.load(app)
            engine = await engines.enter_async_context(towpath.Engine(app, now=now, **options))
            return Visitor(engine, await engine.open(language=language, timezone=timezone))

        yield open_conversation


@pytest.fixture(scope="session")
def postgres(program):
    with Postgres(program("pg_ctl", *DEBIAN)) as server:
        yield server


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    Database(file := tmp_path_factory.mktemp("migrated") / "a.db").close()
    return file


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_db(request, tmp_path_factory, migrated_file):
    """Names a new database. A test that uses it runs on both kinds, so use it only for SQL."""
    if request.param == "postgres":
        server = request.getfixturevalue("postgres")
        return lambda **_: server.new()

    def new(*, is_blank=False):
        file = tmp_path_factory.mktemp("db") / "a.db"
        return str(file if is_blank else shutil.copy(migrated_file, file))

    return new


@pytest.fixture
def db(new_db):
    return new_db()


@pytest.fixture
def llm():
    with ScriptedLlm() as server:
        yield server


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server


@dataclass
class Served:
    url: str
    process: subprocess.Popen
    log: Path


@pytest.fixture(scope="session")
def serve(tmp_path_factory):
    """Starts `towpath serve` on a free port. It is stopped when the tests end."""
    started = []

    def start(app, *arguments, env=None):
        folder = tmp_path_factory.mktemp("served")
        started.append(Forked(["serve", app, "--port=0", *arguments], folder, env))
        return started[-1].listening()

    yield start
    for server in started:
        server.kill()


@pytest.fixture(scope="session")
def serve_anew(tmp_path_factory):
    """Like `serve`, in a new interpreter. It is slower, so it is for tests of a start or an end."""
    started = []

    def start(app, *arguments, env=None):
        folder = tmp_path_factory.mktemp("served")
        command = [sys.executable, "-m", "towpath", "serve", str(app), "--port=0", *arguments]
        with (log := folder / "log").open("w") as errors:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env={**os.environ, **(env or {})},
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            )
        started.append(process)
        announced = process.stdout.readline()
        assert "http://" in announced, log.read_text()
        return Served(announced.split()[-1], process, log)

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture(scope="session")
def program():
    """Finds a program on PATH. Without it a test is skipped, except in CI."""

    def find(*names):
        if found := next(filter(None, map(shutil.which, names)), None):
            return found
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")

    return find


@pytest.fixture
def mailbox(monkeypatch):
    with Mailbox() as server:
        monkeypatch.setenv("TOWPATH_SMTP_URL", server.url)
        monkeypatch.setenv("TOWPATH_MAIL_FROM", "Desk <desk@shop.example>")
        yield server
