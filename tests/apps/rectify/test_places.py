import pytest
from hypothesis import given
from hypothesis import strategies as st

from towpath.apps.rectify import places

CHENGDU, NEW_YORK = (30.66, 104.06), (40.71, -74.01)


def point(text):
    found = places.find(text)
    assert found.doubt is None
    return found.places[0].latitude, found.places[0].longitude


def offered(text, language="en"):
    found = places.find(text)
    return found.doubt, [places.full_name(each, found.name, language) for each in found.places]


@pytest.mark.parametrize(
    ("text", "where"),
    {
        "成都": CHENGDU,
        "成都市": CHENGDU,
        "四川省成都市": CHENGDU,
        "成都市武侯区": CHENGDU,
        "Chengdu": CHENGDU,
        "chengdu, sichuan, china": CHENGDU,
        "纽约": NEW_YORK,
        "紐約": NEW_YORK,
        "美國紐約市": NEW_YORK,
        "New York": NEW_YORK,
        "New York, NY": NEW_YORK,
        "北京朝阳区": (39.92, 116.44),
        "Paris": (48.86, 2.35),
        "Paris, Texas": (33.66, -95.56),
        "Victoria, Canada": (48.43, -123.37),
        "Bombay": (19.07, 72.88),
        "sao paulo": (-23.55, -46.63),
        "Saint Louis, Missouri": (38.63, -90.2),
    }.items(),
)
def test_a_city_is_found_however_it_is_written(text, where):
    assert point(text) == pytest.approx(where, abs=0.1)


@pytest.mark.parametrize(
    ("text", "where"),
    {
        "30.66N 104.06E": CHENGDU,
        "104.06E, 30.66N": CHENGDU,
        "北纬30.66 东经104.06": CHENGDU,
        "40.71, -74.01": NEW_YORK,
        "33°52'S 151°12'E": (-(33 + 52 / 60), 151.2),
    }.items(),
)
def test_coordinates_are_taken_as_written(text, where):
    assert point(text) == pytest.approx(where)


def test_coordinates_take_the_zone_of_the_nearest_city():
    assert places.find("27.7, 85.3").places[0].zone == "Asia/Kathmandu"


def test_the_numbers_of_an_address_are_no_coordinates():
    assert all(each.name for each in places.find("flat 4, 12 Mill Road, Leeds").places)


def test_a_name_that_several_towns_have_is_a_choice_and_each_option_names_one():
    doubt, names = offered("Springfield")
    assert doubt == "several"
    assert {f"Springfield, {state}, United States" for state in ("Illinois", "Missouri")} < {*names}
    assert len({point(name) for name in names}) == len(names)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Qwzxville", "unknown"),
        ("花果山", "unknown"),
        ("???", "unknown"),
        ("Texas", "too_wide"),
        ("四川", "too_wide"),
        ("India", "too_wide"),
        ("95, 20", "off_the_map"),
        ("吉林省", "too_wide"),
    ],
)
def test_what_names_no_one_town_has_its_reason(text, doubt):
    assert places.find(text).doubt == doubt


def test_a_near_spelling_is_offered_and_never_taken():
    doubt, names = offered("Manchster")
    assert (doubt, names[0]) == ("inexact", "Manchester, England, United Kingdom")


@pytest.mark.parametrize(
    "text",
    [
        "广东省平江县",
        "湖南省某某县",
        "平江县, Hubei",
        "美国朝阳",
        "Paris, Japan",
        "Manchster, Texas",
        "Qwzxville, Washington",
    ],
)
def test_nothing_is_offered_outside_the_region_that_was_named(text):
    assert offered(text) == ("unknown", [])


def test_an_airport_code_is_no_town_but_initials_are():
    assert places.find("BST").doubt
    assert point("NYC") == pytest.approx(NEW_YORK, abs=0.1)


@given(st.text(max_size=40) | st.text("0123456789.,-°' NESW北纬市区", max_size=20))
def test_any_text_is_a_place_or_a_doubt(text):
    doubt, names = offered(text)
    assert doubt or len(names) == 1
