"""Who may use the console: whoever knows the password, or holds a one-time link."""

import os
import secrets
from dataclasses import dataclass

from towpath.runtime.access import hashed
from towpath.store import credentials
from towpath.store.database import Database

PASSWORD = "TOWPATH_CONSOLE_PASSWORD"
LINK_SECONDS = 24 * 3600
SESSION_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class ConsoleAuth:
    _database: Database

    @property
    def has_password(self) -> bool:
        return bool(_password())

    def new_link(self, url: str) -> str:
        token = secrets.token_urlsafe(32)
        self._database.run_blocking(credentials.grant, "link", hashed(token), LINK_SECONDS)
        return f"{url.rstrip('/')}/console/enter?key={token}"

    def by_link(self, token: str) -> str | None:
        """A new session. With a password set, no link works."""
        if self.has_password:
            return None
        spent = self._database.run_blocking(credentials.spend, "link", hashed(token))
        return self._new_session() if spent else None

    def by_password(self, typed: str) -> str | None:
        is_right = self.has_password and secrets.compare_digest(hashed(typed), hashed(_password()))
        return self._new_session() if is_right else None

    def is_signed_in(self, session: str) -> bool:
        return self._database.read_snapshot(credentials.holds, "session", _name(session))

    def sign_out(self, session: str) -> None:
        self._database.run_blocking(credentials.spend, "session", _name(session))

    def _new_session(self) -> str:
        session = secrets.token_urlsafe(32)
        self._database.run_blocking(credentials.grant, "session", _name(session), SESSION_SECONDS)
        return session


def _password() -> str:
    return os.environ.get(PASSWORD, "")


def _name(session: str) -> str:
    """It takes in the password, so that changing that signs everyone out."""
    return hashed(f"{session}:{_password()}")
