import asyncio
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

import towpath

pytestmark = pytest.mark.anyio

SETTINGS = """
[databases]
pooled = host=127.0.0.1 port={theirs} user=towpath
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
"""


@pytest.fixture
def pooled(postgres, program):
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE pooled")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
        file.write(SETTINGS.format(port=port, theirs=urlsplit(postgres.url).port))
        file.flush()
        Path(file.name).chmod(0o644)
        line = [program("pgbouncer", "/usr/sbin/pgbouncer"), "-q", file.name]
        with subprocess.Popen(line, user="postgres" if os.geteuid() == 0 else None) as process:
            while process.poll() is None and not is_listening(port):
                time.sleep(0.05)
            yield f"postgresql://towpath@127.0.0.1:{port}/pooled"
            process.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def test_conversations_go_on_at_once_through_pgbouncer_in_transaction_mode(pooled, write_app):
    app = towpath.load(
        write_app("name: A\ntasks: {book: {about: Book a call, slots: {day: date}}}")
    )

    async def book(engine):
        view = await engine.open()
        for text in ("Book a call", "tomorrow", "yes"):
            await engine.send(view.id, text)
        return (await engine.wait(view.id)).state.phase

    async with towpath.Engine(app, db=pooled, encoder="none") as engine:
        assert await asyncio.gather(*(book(engine) for _ in range(12))) == ["completed"] * 12
