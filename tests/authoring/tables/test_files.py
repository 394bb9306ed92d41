"""However a spreadsheet saved a table, it makes the same interview."""

import re

import pytest

from tests.tables import column, interview

CLEAN = """\
fault,chain slips,noise,where,weight
Worn chain,yes,no,rear,9.5
Bent hanger,yes,yes,rear,11.25
Dry bearing,no,yes,front|rear,12.75
Loose spoke,no,yes,front,8.1
Café rack,no,yes,,14.6
Flat tyre,no,no,front|rear,10.4
Worn pads,no,,front,
Loose crank,yes,yes,middle,21.9
"""
SEMICOLONS = CLEAN.replace(",", ";")


def lines(change):
    return "".join(change(line) + "\n" for line in CLEAN.splitlines())


def polar(yes, no):
    return re.sub(r"\bno\b", no, re.sub(r"\byes\b", yes, CLEAN))


def meaning(made):
    """Yes and no keep the table's spelling as their ids, and the engine labels them."""
    return made.candidates(), [
        (each.id, each.is_polar, list(each.answers.values()), made.likelihood(each).tolist())
        for each in made.probes()
    ]


SAVED = {
    "semicolons": SEMICOLONS,
    "tabs": CLEAN.replace(",", "\t"),
    "a byte-order mark": "\ufeff" + CLEAN,
    "a sep line": "\ufeffsep=;\r\n" + SEMICOLONS,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line break": CLEAN.strip(),
    "a title": "Bicycle faults\n" + CLEAN,
    "a padded title and a gap": "Bicycle faults,,,,\n,,,,\n" + CLEAN,
    "a title with commas": "Faults, by symptom, 2027;;;;\n" + SEMICOLONS,
    "a date above": "Exported,2027-03-08\n\n" + CLEAN,
    "a note below": CLEAN + "\nSource: the workshop\n",
    "totals": CLEAN + "Total,,,,88.5\n",
    "a repeated header": CLEAN.replace("Flat", CLEAN.splitlines()[0] + "\nFlat"),
    "empty rows": lines(lambda line: f"{line}\n,,,,\n  "),
    "an empty first column": lines(lambda line: "," + line),
    "an empty middle column": lines(lambda line: line.replace(",", ",,", 1)),
    "empty last columns": lines(lambda line: line + ",,,"),
    "every cell quoted": lines(lambda line: '"' + line.replace(",", '" , "') + '"'),
    "stray spaces": CLEAN.replace(",", " ,  ").replace("|", " | "),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "letter case": CLEAN.replace("yes,rear", "YES,Rear"),
    "a full stop": CLEAN.replace("yes,rear", "Yes.,rear."),
    "a full-width bar": CLEAN.replace("|", "｜"),
    "decimal commas": SEMICOLONS.replace(".", ","),
    "quoted decimal commas": re.sub(r"(\d+)\.(\d+)", r'"\1,\2"', CLEAN),
    "mixed yeses": CLEAN.replace("yes", "Y", 2).replace("yes", "是", 1).replace("yes", "TRUE", 1),
    **{
        pair: polar(*pair.split("/"))
        for pair in ("Yes/No", "Y/N", "TRUE/FALSE", "是/否", "有/无", "1/0", "✓/✗", "+/-")
    },
    **{
        f"{marker} for unknown": re.sub(r",(?=[,\n])", f",{marker}", CLEAN)
        for marker in ("?", "-", "N/A", "#N/A", "Unknown", "不详")
    },
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_as_a_spreadsheet_saves_it_means_the_same_as_a_clean_one(tmp_path, form):
    assert meaning(interview(tmp_path, SAVED[form])) == meaning(interview(tmp_path, CLEAN))


def test_a_clean_table_gives_its_candidates_and_a_probe_for_each_column(tmp_path):
    made = interview(tmp_path, CLEAN)
    slips, _, where, _ = made.probes()
    assert [each.id for each in made.candidates()][:2] == ["Worn chain", "Bent hanger"]
    assert (slips.id, list(slips.answers)) == ("chain slips", ["yes", "no"])
    assert list(where.answers) == ["rear", "front", "middle"]


def labels(folder, cells, name="size", **keys):
    (probe,) = interview(folder, column(cells, name, ";"), **keys).probes()
    return list(probe.answers.values())


def test_many_numbers_are_asked_in_ranges_that_end_at_round_numbers(tmp_path):
    assert labels(tmp_path, range(100), "length (cm)") == [
        "Under 20 cm",
        "20 to 39 cm",
        "40 to 59 cm",
        "60 to 79 cm",
        "80 cm or more",
    ]


def test_ranges_are_labelled_in_the_language_of_the_visitor(tmp_path):
    assert labels(tmp_path, range(100), language="zh")[0] == "不到 20"


def test_every_number_falls_in_the_range_that_its_row_expects(tmp_path):
    numbers = [-40, -0.5, 0, 0.001, 3, 3, 3, 10, 19.99, 20, 1e6]
    made = interview(tmp_path, column(numbers))
    (probe,) = made.probes()
    expected = [sum(number >= bound for bound in probe.bounds) for number in numbers]
    assert made.likelihood(probe).argmax(axis=1).tolist() == expected
    assert set(expected) == set(range(len(probe.answers)))


def test_a_few_numbers_are_offered_as_they_are_in_rising_order(tmp_path):
    assert labels(tmp_path, ["8", "0", "4", "4.0", "4", "2"]) == ["0", "2", "4", "8"]


@pytest.mark.parametrize("shape", ["${},000.50", "{}.000,50 €", "{} 000,5", "{}000.5 kg"])
def test_a_number_may_have_grouping_and_a_currency_or_a_unit(tmp_path, shape):
    (probe,) = interview(tmp_path, column(map(shape.format, range(1, 11)), separator=";")).probes()
    assert 1000 < probe.bounds[0] < probe.bounds[-1] <= 10_000


@pytest.mark.parametrize(("mark", "bound"), [(".", 2000), (",", 2)])
def test_the_author_can_name_the_decimal_mark(tmp_path, mark, bound):
    table = column(["1,500", "2,500"], separator=";")
    assert interview(tmp_path, table, decimal=f"'{mark}'").probes()[0].bounds == (bound,)


def test_a_cell_that_says_stop_is_not_taken_for_the_option_that_ends_an_interview(tmp_path):
    assert list(interview(tmp_path, column(["stop", "go"])).probes()[0].answers) == ["Stop", "go"]


def test_advice_keeps_its_lines_and_ignored_columns_are_not_asked(tmp_path):
    table = 'id,fault,noise,fix\n1,Chain,yes,"Oil it.\n\nThen ride."\n2,Tyre,no,\n'
    made = interview(tmp_path, table, advice="Fix", ignore="id")
    assert [(each.id, each.advice) for each in made.candidates()] == [
        ("Chain", "Oil it.\n\nThen ride."),
        ("Tyre", ""),
    ]
    assert [probe.id for probe in made.probes()] == ["noise"]


def test_in_a_column_of_ticks_a_blank_is_a_no(tmp_path):
    ticked, spelled = (
        interview(tmp_path, column(cells)) for cells in (["x", "", "X"], ["yes", "no", "yes"])
    )
    assert ticked.probes() == spelled.probes()
    (one,), (other,) = (each._table.columns.values() for each in (ticked, spelled))
    assert (one.meanings[:, one.cells] == other.meanings[:, other.cells]).all()
