import pytest

from towpath.apps.finance import prices


def read(tmp_path, text):
    (file := tmp_path / "A.csv").write_text(text)
    return [*prices.read(file).values()]


def test_a_whole_price_shows_that_a_point_groups_thousands(tmp_path):
    assert read(tmp_path, "Date;Close\n13.03.2026;1.234\n16.03.2026;998\n") == [1234, 998]


def test_coingecko_s_names_are_known(tmp_path):
    assert read(tmp_path, "snapped_at,price\n2026-03-13 00:00:00 UTC,1.234\n") == [1.234]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date;Close\n13.03.2026;1,234\n16.03.2026;1,236\n", "line 2 .* thousands or decimals"),
        ("Date,Close\n26/03/13,10\n26/03/16,11\n", "line 2 .* year first"),
    ],
)
def test_what_can_be_read_two_ways_is_refused_with_its_line(tmp_path, text, cause):
    with pytest.raises(prices.Unreadable, match=cause):
        read(tmp_path, text)
