"""`towpath serve` of the cafe, forked from a process that has done the importing already."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from towpath.cli import main

CAFE = Path(__file__).with_name("cafe")
PATIENCE = 90
"""Seconds. Only a test that is failing waits for this long."""

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.faults.preload"])


def until(happened):
    deadline = time.monotonic() + PATIENCE
    while not (found := happened()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


@contextmanager
def crashed(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


class Site:
    """A database, and a folder that all its servers share."""

    def __init__(self, folder, db):
        self.folder, self.db, self._servers = Path(folder), db, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for server in self._servers:
            server.kill()

    def serve(self, *arguments, **env):
        server = Server(self, arguments, env)
        self._servers.append(server)
        return server.listening()

    def kill_at(self, step):
        (self.folder / f"kill-{step}").touch()

    def hold_at(self, step):
        (self.folder / f"at-{step}").unlink(missing_ok=True)
        (self.folder / f"hold-{step}").touch()

    def release(self, step):
        (self.folder / f"hold-{step}").unlink()

    def notes(self, name):
        file = self.folder / name
        return file.read_text().splitlines() if file.exists() else []

    def processes(self, name, count):
        """Waits until so many have noted that they are there."""
        until(lambda: len(self.notes(name)) >= count)
        return [int(each) for each in self.notes(name)]


class Server:
    def __init__(self, site, arguments, env):
        own = Path(mkdtemp(dir=site.folder))
        self.out, self.log = own / "out", own / "log"
        for file in (self.out, self.log):
            file.touch()
        line = ["serve", str(CAFE), "--port=0", "--encoder=none", f"--db={site.db}", *arguments]
        self._process = _forks.Process(
            target=_serve, args=(line, {**os.environ, **env}, site.folder, self.out, self.log)
        )
        self._process.start()
        self.pid = self._process.pid

    def listening(self):
        until(lambda: "\n" in self.out.read_text() or not self.is_alive())
        assert "http://" in self.out.read_text(), self.log.read_text()
        self.url = self.out.read_text().splitlines()[0].split()[-1]
        return self

    def is_alive(self):
        return self._process.is_alive()

    def ended(self):
        """Waits, and gives the exit status."""
        until(lambda: not self.is_alive())
        return self._process.exitcode

    def kill(self):
        """With its workers, which are in its group."""
        if self.is_alive():
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            self._process.kill()
            self.ended()


def _serve(line, env, folder, out, log):
    os.setpgid(0, 0)
    threading.Thread(target=_end_with_the_tests, daemon=True).start()
    os.chdir(folder)
    os.environ.update(env)
    for descriptor, file in ((1, out), (2, log)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND), descriptor)
    # multiprocessing has moved it to a descriptor that workers would not inherit.
    sys.stdin = None
    sys.argv = ["towpath", *line]
    main()


def _end_with_the_tests():
    multiprocessing.parent_process().join()
    os.killpg(0, signal.SIGKILL)
