import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from towpath.store import counters
from towpath.store.database import Database, DatabaseError
from towpath.store.schema import metadata


def test_the_migrations_build_the_schema(new_db):
    with closing(Database(new_db(is_blank=True))) as database:
        assert not database.run_here(
            lambda c: compare_metadata(MigrationContext.configure(c), metadata)
        )


def test_a_server_that_is_not_there_is_named_without_its_password(postgres):
    wrong = postgres.url.replace("towpath@", "towpath:hush@") + "-gone"
    with pytest.raises(DatabaseError, match=r"towpath:\*\*\*@.*postgres-gone.* does not exist"):
        Database(wrong)


def test_a_count_is_shared_and_starts_again(db):
    with closing(Database(db)) as one, closing(Database(db)) as other:
        soon = time.time() + 100
        with ThreadPoolExecutor(8) as threads:
            adding = (
                threads.submit(e.run_blocking, counters.add, "a", 1, soon)
                for e in [one, other] * 20
            )
            assert sorted(each.result()[0] for each in list(adding)) == list(range(1, 41))
        assert one.run_here(counters.add, "b", 5, 1) == (5, 1)
        assert other.run_here(counters.add, "b", 2, soon) == (2, soon)


def test_commits_to_a_file_are_durable(tmp_path):
    database = Database(tmp_path / "new" / "a.db")
    pragmas = ("journal_mode", "synchronous")
    assert [
        database.run_here(lambda c, p=p: c.exec_driver_sql(f"PRAGMA {p}").scalar()) for p in pragmas
    ] == ["wal", 2]


def test_a_newer_database_is_refused(db):
    database = Database(db)
    database.run_here(
        lambda c: c.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    )
    database.close()
    with pytest.raises(DatabaseError, match="newer Towpath"):
        Database(db)


def test_another_kind_of_file_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("my notes " * 100)
    with pytest.raises(DatabaseError, match=r"notes\.txt: file is not a database"):
        Database(path)
    assert path.read_text() == "my notes " * 100
