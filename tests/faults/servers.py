"""Servers of the cafe, which a test can kill or hold at any step."""

from contextlib import contextmanager
from pathlib import Path

from tests.forks import Forked, until

CAFE = Path(__file__).with_name("cafe")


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
        line = ["serve", CAFE, "--port=0", "--encoder=none", f"--db={self.db}", *arguments]
        server = Forked(line, self.folder, env)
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
