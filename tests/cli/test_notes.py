import httpx
import pytest

import towpath
from tests.cli.test_serve import save_until
from tests.corpus.note_sets import write
from towpath.cli import reloading

APP = """\
name: Boatyard
corpus: notes
roles:
  guest:
    public: true
    reads: ["**", "!private"]
    waypoints:
      - id: rates
        about: What a survey costs
        evidence: [{evidence}]
"""
NOTES = {"notes/rates.md": "A survey costs ninety pounds.", "notes/private/wages.md": "Low."}


def boatyard(folder, evidence="rates", **more):
    return write(folder, {"app.yaml": APP.format(evidence=evidence), **NOTES, **more})


def test_check_counts_the_notes(run, tmp_path):
    ran = run("check", boatyard(tmp_path))
    assert (ran.status, ran.out.split(". ")[-1]) == (0, "Notes: 2.\n")


@pytest.mark.parametrize(
    ("evidence", "problem"),
    [
        ("prices", "'prices' is dropped: it names no note"),
        ("'rates#Winter'", "it names no note"),
        ("wages", "does not read private/wages.md"),
        ("", "Nothing can visit it"),
    ],
)
def test_check_reports_bad_evidence_with_file_and_line(run, tmp_path, evidence, problem):
    ran = run("check", boatyard(tmp_path, evidence))
    assert ran.status == 1
    assert "app.yaml:8: roles.guest.waypoints.rates: " in ran.err
    assert problem in ran.err


def test_check_only_warns_of_a_skipped_note(run, tmp_path):
    ran = run("check", boatyard(tmp_path, **{"notes/old.txt": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"}))
    assert ran.status == 0
    assert (
        "old.txt: This note is skipped: it is not text in a known encoding. Save it as UTF-8.\n"
        in ran.out
    )


def test_check_warns_of_a_link_that_shows_a_withheld_note_s_name(run, tmp_path):
    ran = run("check", boatyard(tmp_path, **{"notes/jobs.md": "See [[wages]] and [[rates]]."}))
    assert ran.status == 0
    assert ran.out.count("It links to") == ran.out.count("jobs.md: It links to [[wages]]") == 1


def test_check_warns_of_a_corpus_with_no_notes(run, tmp_path):
    ran = run("check", write(tmp_path, {"app.yaml": "name: Boatyard\ncorpus: .\n"}))
    assert ran.status == 0
    assert "There are no notes here" in ran.out


@pytest.mark.parametrize(
    ("name", "reloads"),
    [
        *(("app.yaml", True), ("a.PDF", True), ("v1.2", True), ("moved-away.2024", True)),
        *(("chats", False), ("chats-wal", False), (".obsidian/a.md", False), ("_site/a.md", False)),
    ],
)
def test_only_a_change_to_the_app_or_its_notes_reloads_it(tmp_path, name, reloads):
    write(tmp_path, {"app.yaml": "name: A\ncorpus: .\n", "v1.2/a.md": "Oak.", "chats": "SQLite"})
    assert reloading._is_source(towpath.load(tmp_path), tmp_path / name) == reloads


def test_an_edited_added_or_deleted_note_is_served_from_outside_the_app(serve, tmp_path):
    write(tmp_path, {"app/app.yaml": "name: Boatyard\ncorpus: ../notes\n", **NOTES})
    (tmp_path / "notes/private").rename(tmp_path / "notes/staff")
    served, notes = serve(tmp_path / "app", "--encoder=none"), tmp_path / "notes"

    def answer(text):
        with httpx.Client(base_url=served.url, timeout=60, trust_env=False) as client:
            view = client.post("/api/conversations").json()
            turn = client.post(
                f"/api/conversations/{view['id']}/turns",
                json={"text": text},
                headers={"Authorization": f"Bearer {view['token']}"},
            )
        return str(turn.json()["messages"][-1]["citations"])

    survey, mooring = "What does a survey cost?", "What does a mooring cost?"
    assert "ninety" in answer(survey)
    assert save_until(
        notes / "rates.md", "A survey costs sixty.", lambda: "sixty" in answer(survey)
    )
    assert save_until(notes / "new.txt", "A mooring costs ten.", lambda: "ten." in answer(mooring))
    (notes / "new.txt").unlink()
    assert save_until(tmp_path / "unwatched", "", lambda: "ten." not in answer(mooring))
