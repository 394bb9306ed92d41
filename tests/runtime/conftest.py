import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

import towpath
from tests.visitor import SITE


@pytest.fixture
def site():
    """The site, with changes to its public role."""

    def changed(**changes):
        app = towpath.load(SITE)
        return replace(app, roles={**app.roles, "visitor": app.roles["visitor"].but(**changes)})

    return changed


@pytest.fixture
def stored(tmp_path):
    def rows(query):
        with closing(sqlite3.connect(tmp_path / "a.db")) as database:
            return database.execute(query).fetchall()

    return rows
