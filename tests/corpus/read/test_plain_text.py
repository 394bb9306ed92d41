import textwrap

import pytest

from tests.corpus.note_sets import kinds, note, texts

ENGLISH = [
    "We repair wooden boats in a shed by the canal, and have done so for thirty years. Most of "
    "the work is on hulls, though we also fit cabins and engines when we are asked.",
    "A survey takes a day and costs ninety pounds, which we take off the bill if you go on to "
    "have the work done with us. Bring the boat before nine in the morning.",
]
CHINESE = [
    "我们在运河边的船坞里修理木船，已经做了三十年。大部分工作是修船体，客人需要时也安装船舱和发动机。",
    "检查一条船需要一天，费用是九百元。如果之后在我们这里修理，这笔费用可以从账单里扣除，请早上送来。",
]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\r\n\r\n"])
@pytest.mark.parametrize(
    ("paragraphs", "width"), [(ENGLISH, 72), (ENGLISH, 999), (CHINESE, 20), (CHINESE, 999)]
)
def test_paragraphs_are_the_same_whether_or_not_they_are_wrapped(paragraphs, width, between):
    source = between.join(textwrap.fill(each, width) for each in paragraphs)
    assert texts(f"\ufeff{source}", "a.TXT") == paragraphs


def test_headings_and_lists_are_told_by_their_shape():
    source = (
        f"Boatyard\n========\n\nSurveys\n\n{ENGLISH[1]}\n\nWoods\n-----\n- Oak\n2) Ash\n3、松木"
    )
    assert note(source, "a.txt").title == "Boatyard"
    assert kinds(source, "a.txt") == [
        *(("heading", "Surveys"), ("paragraph", ENGLISH[1]), ("heading", "Woods")),
        *(("item", "Oak"), ("item", "Ash"), ("item", "松木")),
    ]


def test_text_under_a_long_rule_is_kept():
    assert texts(f"{'*' * 70}\nWe open at nine.", "a.txt") == ["We open at nine."]


def test_colours_pasted_from_a_terminal_are_left_out():
    assert texts("\x1b[1;32mWe open at nine.\x1b[0m", "a.txt") == ["We open at nine."]


def test_a_line_in_capitals_is_a_heading_and_the_first_is_the_title():
    source = "BREAKDOWNS\n(keep this)\n\nFLAT TYRES\nRing us.\n"
    assert note(source, "a.txt").title == "BREAKDOWNS"
    assert [kind for kind, _ in kinds(source, "a.txt")] == ["paragraph", "heading", "paragraph"]
