import gzip
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.visitor import DESK

BOOKING = "Book a table for four on 2099-03-09 at 7pm under Smith\nyes\nwire the money"


@pytest.fixture
def exported(run, db):
    run("chat", DESK, f"--db={db}", typed=BOOKING)
    return run("export", DESK, f"--db={db}").out


def test_a_copy_is_restored_whole_to_either_kind(run, db, exported, postgres, tmp_path):
    assert "Copied 1 conversation" in run("backup", DESK, "copy.db", f"--db={db}").out
    assert stat.S_IMODE((tmp_path / "copy.db").stat().st_mode) == 0o600
    run("backup", DESK, restored := postgres.new(), "--db=copy.db")
    assert len(exported.splitlines()) == 2
    for each in ("copy.db", restored):
        assert run("export", DESK, f"--db={each}").out == exported


def test_nothing_is_overwritten(run, db, exported, tmp_path):
    (tmp_path / "mine.db").write_text("mine")
    for target, cause in (
        ("mine.db", "left as it is"),
        (db, "left as it is"),
        ("no/a.db", "no/a.db"),
    ):
        ran = run("backup", DESK, target, f"--db={db}")
        assert ran.status == 1 and cause in ran.err
    assert (tmp_path / "mine.db").read_text() == "mine"
    assert run("export", DESK, f"--db={db}").out == exported


def test_an_older_database_is_copied_as_it_is_and_not_upgraded(run, tmp_path):
    older = gzip.decompress((DESK.parents[1] / "frozen" / "0005" / "towpath.db.gz").read_bytes())
    (tmp_path / "old.db").write_bytes(older)
    assert "Copied 6 conversations" in run("backup", DESK, "copy.db", "--db=old.db").out
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT * FROM alembic_version").fetchall() == [("0005",)]
    assert (tmp_path / "old.db").read_bytes() == older
