"""What an owner reads and changes in the database. Each method blocks, so call it in a thread."""

import os
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any, Literal, TextIO

from towpath.core.model.results import Outcome
from towpath.core.model.spec import Upload
from towpath.core.turn import Turn
from towpath.runtime import maintenance, webhooks
from towpath.runtime.access import hashed
from towpath.runtime.owner.console_auth import ConsoleAuth
from towpath.store import (
    backups,
    codes,
    conversations,
    counters,
    exports,
    files,
    ghosts,
    results,
    summaries,
    visitors,
)
from towpath.store.codes import Code
from towpath.store.conversations import Conversation
from towpath.store.database import Database
from towpath.store.jobs import Job
from towpath.store.summaries import Filter, StoredSummary

REPEAT_SECONDS = 60


class Records:
    def __init__(self, database: Database) -> None:
        self._database, self.auth = database, ConsoleAuth(database)
        self._read, self._write = database.read_snapshot, database.run_blocking

    @staticmethod
    @contextmanager
    def open(location: str | os.PathLike[str], *, upgrades: bool = True) -> Iterator["Records"]:
        with closing(Database(location, revision="head" if upgrades else None)) as database:
            yield Records(database)

    @property
    def is_current(self) -> bool:
        """Whether the database has this release's tables."""
        return self._database.is_current

    def is_repeat(self, form: str) -> bool:
        """Whether the very same form was sent a moment ago."""
        return self._write(counters.add, hashed(form), 1, time.time() + REPEAT_SECONDS)[0] > 1

    def conversation(self, id: str) -> Conversation:
        return self._read(conversations.find, id)

    def channels(self, ids: Sequence[str]) -> dict[str, str | None]:
        return self._read(conversations.channels, ids)

    def turns(self, conversation: str) -> list[Turn]:
        return self._read(conversations.between, conversation)

    def dated_turns(self, conversation: str) -> list[tuple[Turn, float]]:
        return self._read(conversations.dated, conversation)

    def conversations_of(self, subject: str) -> list[str]:
        return [each.id for each in self._read(visitors.visits, subject)]

    def ghosts(self, conversation: str) -> dict[int, dict[str, Any]]:
        """By turn."""
        return self._read(ghosts.of, conversation)

    def files(self, conversation: str) -> list[Upload]:
        return self._read(files.of, conversation)

    def file(self, id: str) -> tuple[Upload, bytes]:
        return self._read(files.read, id, None)

    def jobs(self, conversation: str) -> list[Job]:
        return self._read(results.of, conversation)

    def summaries(self, wanted: Filter, offset: int, most: int) -> list[StoredSummary]:
        return self._read(summaries.page, wanted, offset, most)

    def count_summaries(self, wanted: Filter) -> int:
        return self._read(summaries.count, wanted)

    def update_summaries(self, seconds: float) -> int:
        """Returns how many are still behind when the time is up."""
        return maintenance.catch_up(self._database, seconds)

    def results(self, task: str, offset: int, most: int) -> list[Job]:
        return self._read(results.page, task, offset, most)

    def result(self, key: str) -> tuple[Job, Outcome | None, str]:
        """The job, its result, and the language that it is in."""
        return self._read(results.find, key)

    def shared_result(self, secret: str) -> tuple[Job, Outcome | None, str]:
        return self._read(results.shared, secret)

    def share_result(self, key: str) -> None:
        self._write(results.share, key, secrets.token_urlsafe(24))

    def unshare_result(self, key: str) -> None:
        self._write(results.share, key, None)

    def troubled_jobs(self, most: int) -> list[Job]:
        return self._read(results.troubled, most)

    def count_troubled_jobs(self) -> int:
        return self._read(results.count_troubled)

    def codes(self) -> list[Code]:
        """The oldest first."""
        return self._read(codes.listed)

    def add_code(self, code: Code) -> None:
        self._write(codes.add, code)

    def revoke_code(self, hashed: str) -> None:
        self._write(codes.revoke, hashed)

    def webhook_secret(self) -> str:
        return webhooks.secret_of(self._database)

    def export(self, form: Literal["csv", "jsonl"], file: TextIO) -> None:
        self._read(exports.write_csv if form == "csv" else exports.write_lines, file)

    def back_up(self, target: str | os.PathLike[str]) -> int:
        """Returns how many conversations were copied."""
        return backups.copy(self._database, target)
