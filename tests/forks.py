"""The command line, forked from a process that has done the importing already."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from towpath.cli import main

PATIENCE = 90
"""Seconds. Only a test that is failing waits for this long."""

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.preload"])


def until(happened):
    deadline = time.monotonic() + PATIENCE
    while not (found := happened()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


class Forked:
    """A `towpath` command in a process of its own. `out` and `log` are its two streams."""

    def __init__(self, arguments, folder, env=None):
        own = Path(mkdtemp(dir=folder))
        self.out, self.log = own / "out", own / "log"
        for file in (self.out, self.log):
            file.touch()
        line, env = [*map(str, arguments)], {**os.environ, **(env or {})}
        self._process = _forks.Process(target=_run, args=(line, env, folder, self.out, self.log))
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


def _run(line, env, folder, out, log):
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
