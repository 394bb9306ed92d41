import pytest

from tests.faults.servers import Site


@pytest.fixture
def site(tmp_path, db):
    with Site(tmp_path, db) as made:
        yield made


@pytest.fixture
def sqlite_site(tmp_path):
    with Site(tmp_path, tmp_path / "a.db") as made:
        yield made
