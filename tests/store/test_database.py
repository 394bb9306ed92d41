import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from towpath.store.database import Database, DatabaseError
from towpath.store.schema import metadata


def test_the_migrations_build_the_schema_and_commits_are_durable(tmp_path):
    database = Database(tmp_path / "new" / "a.db")
    assert database.call(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []
    pragmas = ("journal_mode", "synchronous")
    assert [
        database.call(lambda c, p=p: c.exec_driver_sql(f"PRAGMA {p}").scalar()) for p in pragmas
    ] == ["wal", 2]


def test_a_newer_database_is_refused(tmp_path):
    database = Database(tmp_path / "a.db")
    database.call(lambda c: c.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'"))
    database.close()
    with pytest.raises(DatabaseError, match="newer Towpath"):
        Database(f"sqlite:///{tmp_path}/a.db")


def test_another_kind_of_file_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("my notes " * 100)
    with pytest.raises(DatabaseError, match=r"notes\.txt: file is not a database"):
        Database(path)
    assert path.read_text() == "my notes " * 100
