import pytest


@pytest.fixture
def visit(visit, new_db):
    """The job queue is mostly SQL, so each test here runs on both databases."""
    return lambda app, **options: visit(app, **{"db": new_db()} | options)
