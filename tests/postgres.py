"""A PostgreSQL server of the tests' own, on a free port of loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

DEBIAN = [str(each) for each in sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))]


class Postgres:
    def __init__(self, pg_ctl):
        self._pg_ctl, self._folder, self._numbers = pg_ctl, tempfile.mkdtemp(), count()
        # It refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"postgresql://towpath@127.0.0.1:{self._port}/postgres"

    def __enter__(self):
        self._control("initdb", "-o", "-U towpath -A trust -E UTF8 --locale=C.UTF-8 --no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync=off -c shared_buffers=16MB"
        self._control("start", "-l", f"{self._folder}/log", "-o", options)

    def stop(self):
        """As in a crash: nothing is written out first."""
        self._control("stop", "-m", "immediate")

    def new(self):
        """The URL of an empty schema, which is far quicker to make than a database."""
        name = f"test{next(self._numbers)}"
        with psycopg.connect(self.url) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self.url}?options=-csearch_path%3D{name}"

    def _control(self, *arguments):
        line = [self._pg_ctl, "-s", "-D", f"{self._folder}/data", *arguments]
        subprocess.run(line, check=True, user=self._user, cwd=self._folder)
