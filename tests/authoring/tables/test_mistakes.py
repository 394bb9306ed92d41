"""A table that cannot be used is refused with its place and the cause."""

import subprocess
import sys

import pytest

import towpath
from tests.tables import APP, column, refusals, write
from towpath.authoring.tables import csv_file, sheets

HEADER = "fault,noise,smell\n"
TABLE = HEADER + "Chain,yes,no\nTyre,no,yes\n"
AT_SIZE = "t.csv:10: Row 10, column B (size): "


@pytest.mark.parametrize(
    ("table", "place", "cause"),
    [
        ("", "t.csv:1: ", "is empty"),
        (HEADER, "t.csv:1: Row 1: ", "no rows under the header"),
        ("fault\nChain\nTyre", "t.csv:1: Row 1: ", "only one column"),
        (TABLE.removeprefix(HEADER), "t.csv:1: Row 1: ", "look like answers"),
        (HEADER + "Chain,yes,no", "t.csv:2: Row 2, column A (fault): ", "the only candidate"),
        (HEADER + "Chain,yes,no\nTyre,Y,N", "t.csv:1: Row 1: ", "no question tells"),
        (HEADER + "Chain,bad,\nTyre,,bad", "t.csv:1: Row 1: ", "write 'no' where"),
        (TABLE + ",yes,yes", "t.csv:4: Row 4, column A (fault): ", "names no candidate"),
        (TABLE + "Bell,yes", "t.csv:4: Row 4, column C (smell): ", "this row has 2"),
        (TABLE + "Bell, loose,yes,no", "t.csv:4: Row 4, column D: ", "Quote a cell"),
        (TABLE + 'Bell,"yes,no\nRack,no,no', "t.csv:4: Row 4, column B: ", "does not close"),
        (TABLE + '"A\nbell",no,no\n,no,no', "t.csv:6: Row 5, column A", "names no candidate"),
        (TABLE.replace("smell", "Noise"), "t.csv:1: Row 1, column C (Noise): ", "column B has"),
        (TABLE.replace("noise", ""), "t.csv:1: Row 1, column B: ", "no header"),
        ((TABLE + "Café,no,no").encode("cp1252"), "t.csv:4: ", "save it as 'CSV UTF-8'"),
        (TABLE.encode("utf-16"), "t.csv:1: ", "save it as 'CSV UTF-8'"),
        (TABLE + "\0", "t.csv:4: ", "NUL"),
        (column([*range(8), "#DIV/0!"]), AT_SIZE, "'#DIV/0!' is not a number"),
        (column([*(f"{n} kg" for n in range(8)), "9 lb"]), AT_SIZE, "'9 lb' is not in kg"),
        (column([*(f"{n}.5" for n in range(8)), "9,5"]), AT_SIZE, "decimal point"),
        (column([*range(8), "1.500"], separator=";"), AT_SIZE, "may mean 1.5 or 1500"),
        (column(f"note {n}" for n in range(51)), "t.csv:1: Row 1, column B (size): ", "`ignore`"),
    ],
    ids=lambda each: repr(each)[-30:],
)
def test_a_mistake_is_reported_once_with_its_place_and_cause(tmp_path, table, place, cause):
    (refusal,) = refusals(tmp_path, table)
    assert refusal.startswith(place)
    assert cause in refusal


@pytest.mark.parametrize(
    ("limit", "most", "refused"),
    [
        ("MOST_BYTES", 10, "t.csv: The file is larger than"),
        ("MOST_ROWS", 1, "t.csv:3: Row 3: the table has more than 1 rows"),
        ("MOST_COLUMNS", 2, "t.csv:1: Row 1: the table has more than 2 columns"),
        ("MOST_CELLS", 5, "t.csv:3: Row 3: the table has more than 5 cells"),
    ],
)
def test_reading_stops_at_a_limit_and_names_it(tmp_path, monkeypatch, limit, most, refused):
    monkeypatch.setattr(csv_file, limit, most)
    (refusal,) = refusals(tmp_path, TABLE + '"never read')
    assert refusal.startswith(refused)


def test_a_table_at_the_limits_loads(tmp_path, monkeypatch):
    for limit, most in {"MOST_ROWS": 2, "MOST_COLUMNS": 3, "MOST_CELLS": 6}.items():
        monkeypatch.setattr(csv_file, limit, most)
    assert towpath.load(write(tmp_path, TABLE))


def test_a_flood_of_mistakes_is_cut_short(tmp_path):
    assert len(refusals(tmp_path, TABLE + ",no,no\n" * 500)) == sheets.MOST_MISTAKES + 1


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        (APP.replace("t.csv", "tt.csv"), "Did you mean 't.csv'?"),
        (APP.replace("t.csv", "t.xlsx"), "Save the spreadsheet as 'CSV UTF-8'"),
        (APP + "      wording: words.yaml", "There is no file 'words.yaml'"),
        (APP + "      advice: smel", "Did you mean 'smell'?"),
        (APP + "      sure: 90", "sure"),
        (APP + "    otherwise: find", "cannot follow itself"),
        (APP + "    otherwise: tiket\n  ticket: {about: File}", "Did you mean 'ticket'?"),
        (APP + "  ticket: {about: File, otherwise: find}", "only follows an interview"),
    ],
)
def test_a_mistake_in_the_task_is_reported_in_the_app_file(tmp_path, yaml, cause):
    (write(tmp_path, TABLE) / "app.yaml").write_text(yaml)
    with pytest.raises(towpath.AppError) as raised:
        towpath.load(tmp_path)
    (mistake,) = raised.value.mistakes
    assert mistake.file.endswith("app.yaml")
    assert mistake.line >= 5
    assert cause in mistake.message


def test_check_lists_the_mistakes_of_the_table_and_its_wording_together(tmp_path):
    write(tmp_path, TABLE + ",no,no", "nois: Any noise?")
    command = [sys.executable, "-m", "towpath", "check", tmp_path]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 1
    assert "t.csv:4: Row 4, column A (fault)" in checked.stderr
    assert "t.yaml:1: " in checked.stderr
