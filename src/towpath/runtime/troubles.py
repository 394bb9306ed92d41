"""What has gone wrong in the last hour, in any process, for the console to show."""

import time

from towpath.store import counters
from towpath.store.database import Database

HOUR = 3600
PREFIX = "trouble: "
LONGEST, MOST_SHOWN = 400, 5


class Troubles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, text: str, seconds: float = HOUR) -> None:
        """It neither waits nor raises. The text must hold no visitor's words."""
        self._database.run_later(counters.add, PREFIX + text[:LONGEST], 1, time.time() + seconds)

    def clear(self, start: str) -> None:
        """Those that start so are over."""
        self._database.run_later(counters.end, PREFIX + start)

    def recent(self) -> list[tuple[str, int]]:
        """Each with how often it happened, newest first. It blocks."""
        found = self._database.run_blocking(counters.running, PREFIX, MOST_SHOWN)
        return [(name.removeprefix(PREFIX), count) for name, count in found]
