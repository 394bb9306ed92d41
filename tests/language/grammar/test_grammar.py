import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.visitor import NOW
from towpath.language import grammar
from towpath.language.text import lexicon


def find(text, **setting):
    return grammar.find(text, lexicon.fold(text), grammar.Setting(NOW, **setting), ["phone"])


@pytest.mark.parametrize(
    ("text", "readings"),
    {
        "a couple": [2],
        "two and a half thousand": [2500],
        "one thousand six hundred and thirty dollars": [1630],
        "$1.2k": [1200],
        "1,250": [1250],
        "1.250,50": [1250.5],
        "１２": [12],
        "两千五": [2500],
        "一万二": [12000],
        "三个半小时": [3.5],
        "十二块五": [12.5],
        "the 3rd": ["2027-04-03"],
        "Monday": ["2027-03-15"],
        "this Monday": ["2027-03-08"],
        "next Friday": ["2027-03-19"],
        "last Friday": ["2027-03-05"],
        "the day after tomorrow": ["2027-03-10"],
        "in two weeks": ["2027-03-22"],
        "29 February": ["2028-02-29"],
        "13/04": ["2027-04-13"],
        "月底之前": ["2027-03-31"],
        "下週三": ["2027-03-17"],
        "下周三下午三点": ["2027-03-17", "15:00"],
        "明晚八点半": ["2027-03-09", "20:30"],
        "at 7 tonight": ["19:00", "2027-03-08"],
        "quarter to 1 in the afternoon": ["12:45"],
        "seven thirty pm": ["19:30"],
        "12am": ["00:00"],
        "in half an hour": ["2027-03-08T10:30+00:00"],
        "ａ＠ｂ．ｃｏｍ": ["a@b.com"],
        "see example.com/A?b=1.": ["https://example.com/A?b=1"],
        "+44 20 7946 0958": ["+442079460958"],
        "the second one": [],
        "I sat in the sun": [],
        "快一点": [],
    }.items(),
)
def test_a_plain_phrase_has_one_reading(text, readings):
    assert [(each.readings, each.cause) for each in find(text)] == [((r,), None) for r in readings]


@pytest.mark.parametrize(
    ("text", "cause"),
    {
        "half past three": "half_of_day",
        "03/04": "day_or_month",
        "Thursday the 12th": "weekday",
        "last summer": "vague",
        "前年夏天": "vague",
        "Feb 30": "date",
        "25:70": "time",
        "1,23,4": "separator",
    }.items(),
)
def test_an_unclear_phrase_has_a_cause(text, cause):
    assert [each.cause for each in find(text)] == [cause]


def test_the_country_settles_the_order_of_day_and_month():
    assert find("03/04/2027", region="US")[0].readings == ("2027-03-04",)
    assert find("03/04/2027", region="GB")[0].readings == ("2027-04-03",)


def test_a_slot_about_the_past_looks_back():
    assert find("12 March", looks_back=True)[0].readings == ("2026-03-12",)


@given(
    st.dates().filter(lambda day: 1900 <= day.year < 2200),
    st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%b %d, %Y", "%Y年%m月%d日"]),
)
def test_any_full_date_is_read_back(day, spelling):
    assert [each.readings for each in find(day.strftime(spelling))] == [(day.isoformat(),)]


PIECES = [
    *"0123456789 ,.:/-$@点半月号年万十两零",
    "half",
    "past",
    "pm",
    "March",
    "hundred",
    "in ",
    "days",
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    st.sampled_from([None, "date", "time"]),
)
def test_any_text_gives_ordered_finds_with_a_value_or_a_cause(text, asked):
    found = find(text, asked=asked)
    edges = [edge for each in found for edge in (each.start, each.end)]
    assert edges == sorted(edges)
    assert all(each.cause or len(each.readings) == 1 for each in found)


@pytest.mark.parametrize(
    ("typed", "region", "stored"),
    [
        ("07700 900123", "GB", "+447700900123"),
        ("(555) 201-0123", "US", "+15552010123"),
        ("06 12 34 56 78", "GB", "0612345678"),
        ("0412 345 678", "US", "0412345678"),
        ("13800138000", "US", "13800138000"),
    ],
)
def test_a_phone_number_gets_the_region_only_if_it_is_laid_out_as_there(typed, region, stored):
    assert [each.readings for each in find(typed, region=region)] == [(stored,)]
