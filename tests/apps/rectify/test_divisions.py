import subprocess
import sys

import pytest

from towpath.apps.rectify import divisions, places


def offered(text):
    found = places.find(text)
    return found.doubt, [places.full_name(each, found.name, "zh") for each in found.places]


@pytest.mark.parametrize(
    ("text", "address"),
    {
        "湖南省平江县": "湖南省岳阳市平江县",
        "中国湖南岳阳平江": "湖南省岳阳市平江县",
        "平江縣，湖南": "湖南省岳阳市平江县",
        "平江县, Hunan": "湖南省岳阳市平江县",
        "平江县长寿镇": "湖南省岳阳市平江县",
        "河北省涉县": "河北省邯郸市涉县",
        "大田县": "福建省三明市大田县",
        "平山县": "河北省石家庄市平山县",
        "长沙": "湖南省长沙市",
        "长沙县": "湖南省长沙市长沙县",
        "西安": "陕西省西安市",
        "石柱县": "重庆市石柱土家族自治县",
        "陕西神木市": "陕西省榆林市神木县",
        "乾县": "陕西省咸阳市乾县",
        "北京": "北京市",
    }.items(),
)
def test_a_division_is_found_and_shown_with_its_province(text, address):
    assert offered(text) == (None, [address])


def test_a_county_lies_at_its_seat():
    seat = places.find("平江县").places[0]
    assert (seat.latitude, seat.longitude) == pytest.approx((28.70, 113.58), abs=0.02)


@pytest.mark.parametrize(
    ("text", "some"),
    {
        "平山": {"河北省石家庄市平山县", "辽宁省本溪市平山区", "中国广东平山"},
        "大田": {"福建省三明市大田县", "韩国大田"},
        "朝阳区": {"北京市朝阳区", "吉林省长春市朝阳区"},
        "江苏鼓楼区": {"江苏省南京市鼓楼区", "江苏省徐州市鼓楼区"},
    }.items(),
)
def test_namesakes_are_a_choice_and_each_option_settles_it(text, some):
    doubt, names = offered(text)
    assert doubt == "several"
    assert some <= {*names}
    assert [places.find(name).doubt for name in names] == [None] * len(names)


@pytest.mark.parametrize(
    ("text", "closest"),
    {
        "岳阳市某某县": "湖南省岳阳市",
        "湖南省长沙市平江县": "湖南省岳阳市平江县",
        "广东省平山县": "中国广东平山",
        "定州市": "中国河北定州",
        "神木市": "陕西省榆林市神木县",
    }.items(),
)
def test_a_loose_match_is_offered_and_never_taken(text, closest):
    doubt, names = offered(text)
    assert (doubt, names[0]) == ("inexact", closest)


@pytest.mark.parametrize("text", ["南安普顿", "长安镇"])
def test_a_name_that_only_starts_like_a_county_is_not_that_county(text):
    assert not any("省" in name for name in offered(text)[1])


def test_every_address_on_a_card_is_read_as_the_same_place():
    seats = {each.place for named in divisions._by_name().values() for each in named}
    cities = [seat for seat in seats if places.find(seat.name).doubt != "too_wide"]
    assert len(seats) - len(cities) == 27
    assert len(cities) > 3000
    assert [seat for seat in cities if places.find(seat.name) != places.Found([seat])] == []


def test_pandas_is_not_loaded():
    script = (
        "import sys; from towpath.apps.rectify import divisions;"
        "assert divisions.addresses('\\u6d89\\u53bf') and 'pandas' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
