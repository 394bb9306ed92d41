import csv
import io
import json

import pytest

from tests.visitor import LOGBOOK

BOOKING = "Book a workshop visit tomorrow, sam@example.com\nA\n"
NOTES = """
name: Notes
forbidden: [wire the money]
unsupported:
  scooters: {examples: [Can you fix my scooter?]}
tasks:
  note:
    about: Leave a note
    slots:
      words: {from_query: true}
      change: {type: integer, default: -2}
"""


def test_piped_lines_are_a_conversation_and_a_letter_picks_an_option(run):
    chatted = run("chat", "workshop", "--now", "2027-03-08T09:00Z", typed=BOOKING)
    assert chatted.status == 0
    assert "You are booked for Tuesday 09 March." in chatted.out
    assert "Estimate: £40" in chatted.out


def test_options_come_from_the_environment(run, monkeypatch, tmp_path):
    monkeypatch.setenv("TOWPATH_NOW", "2030-01-01T09:00")
    monkeypatch.setenv("TOWPATH_DB", "elsewhere.db")
    run("chat", "workshop", typed=BOOKING)
    assert json.loads(run("export", "workshop").out)["slots"]["day"]["value"] == "2030-01-02"
    assert (tmp_path / "elsewhere.db").is_file()


@pytest.fixture
def notes(run, write_app):
    folder = write_app(NOTES)
    for typed in ("=SUM() leave a note, 谢谢\nA", "Wire the money", "Can you fix my scooter?"):
        run("chat", folder, typed=typed)
    return folder


def test_export_gives_specs_and_rejections_with_their_kind(run, notes):
    spec, *rejections = map(json.loads, run("export", notes).out.splitlines())
    assert (spec["task"], spec["query"]) == ("note", "=SUM() leave a note, 谢谢")
    assert [each["kind"] for each in rejections] == ["forbidden", "scooters"]


def test_a_cell_that_looks_like_a_formula_stays_text_and_a_number_a_number(run, notes):
    spec, *rejections = csv.DictReader(io.StringIO(run("export", notes, "--format", "csv").out))
    assert spec["query"] == spec["slot.words"] == "'=SUM() leave a note, 谢谢"
    assert spec["slot.change"] == "-2"
    assert [each["kind"] for each in rejections] == ["forbidden", "scooters"]


def test_export_gives_an_interviews_finding(run):
    run("chat", LOGBOOK, "--db=a.db", typed="My engine has a problem: smoke and no noise\nstop\nA")
    (row,) = csv.DictReader(io.StringIO(run("export", LOGBOOK, "--db=a.db", "--format=csv").out))
    assert row["finding.adopted"] == "worn rings"
    assert row["finding.answers"] == "smoke: yes, noise: no"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chat workshop --now tomorrow", "like 2027-03-08T19:00Z"),
        ("chat workshop --timezone Mars", "Asia/Kolkata"),
        ("chat workshop --model nobody:nothing", "Cannot use the model"),
        ("chat workshop --db mysql:///shop", "not supported"),
        ("chat workshop --db .", "Cannot open"),
        ("chat workshop --db notes.txt", "not a database"),
        ("export workshop --db notes.txt", "not a database"),
        ("export workshop", "There is no database"),
        ("init mine --from finanse", "Did you mean 'finance'?"),
    ],
)
def test_a_bad_option_gets_one_clear_line(run, tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("Buy more brake cables. " * 20)
    ran = run(*arguments.split())
    assert ran.status == 1
    (line,) = ran.err.splitlines()
    assert cause in line
