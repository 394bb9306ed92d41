"""Who may use the console: whoever knows the password, or holds a one-time link."""

import os
import secrets

from towpath.runtime.access import hashed
from towpath.store import credentials
from towpath.store.database import Database

PASSWORD = "TOWPATH_CONSOLE_PASSWORD"
LINK_SECONDS = 24 * 3600
SESSION_SECONDS = 30 * 24 * 3600


def password() -> str:
    return os.environ.get(PASSWORD, "")


def link(database: Database, url: str) -> str:
    token = secrets.token_urlsafe(32)
    database.run_blocking(credentials.grant, "link", hashed(token), LINK_SECONDS)
    return f"{url.rstrip('/')}/console/enter?key={token}"


def by_link(database: Database, token: str) -> str | None:
    """A new session. With a password set, no link works."""
    spent = not password() and database.run_blocking(credentials.spend, "link", hashed(token))
    return _session(database) if spent else None


def by_password(database: Database, typed: str) -> str | None:
    right = password() and secrets.compare_digest(hashed(typed), hashed(password()))
    return _session(database) if right else None


def holds(database: Database, session: str) -> bool:
    return database.read_snapshot(credentials.holds, "session", _name(session))


def end(database: Database, session: str) -> None:
    database.run_blocking(credentials.spend, "session", _name(session))


def _session(database: Database) -> str:
    session = secrets.token_urlsafe(32)
    database.run_blocking(credentials.grant, "session", _name(session), SESSION_SECONDS)
    return session


def _name(session: str) -> str:
    """It takes in the password, so that changing that signs everyone out."""
    return hashed(f"{session}:{password()}")
