from contextlib import closing
from dataclasses import replace

import pytest

import towpath
from tests.visitor import SITE
from towpath.store.database import Database


@pytest.fixture
def site():
    """The site, with changes to its public role."""

    def changed(**changes):
        app = towpath.load(SITE)
        return replace(app, roles={**app.roles, "visitor": app.roles["visitor"].but(**changes)})

    return changed


@pytest.fixture
def stored(db):
    def rows(query):
        with closing(Database(db)) as database:
            return [
                tuple(row) for row in database.run_here(lambda c: c.exec_driver_sql(query).all())
            ]

    return rows
