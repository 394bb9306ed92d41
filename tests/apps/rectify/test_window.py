from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from towpath.apps.rectify import report, window
from towpath.apps.rectify.words import Words

LONDON, DAY = ZoneInfo("Europe/London"), date(1990, 1, 15)


def shown(span, language="en"):
    return report.span(span, range(span.minutes), Words(language))


@pytest.mark.parametrize(
    ("known", "minutes", "span"),
    [
        ("record", 5, "13:58–14:02"),
        ("family", 31, "13:45–14:15"),
        ("roughly", 121, "13:00–15:00"),
        ("early_morning", 240, "04:00–07:59"),
        ("morning", 240, "08:00–11:59"),
        ("afternoon", 360, "12:00–17:59"),
        ("evening", 300, "18:00–22:59"),
        ("night", 300, "23:00–03:59 next day"),
        ("small_hours", 300, "23:00 the day before–03:59"),
        ("nothing", 1440, "00:00–23:59"),
    ],
)
def test_what_is_known_sets_the_window(known, minutes, span):
    found = window.around(DAY, known, time(14), LONDON)
    assert (found.minutes, shown(found)) == (minutes, span)


def test_a_window_crosses_midnight_and_the_new_year():
    found = window.around(date(1990, 1, 1), "roughly", time(0, 20), ZoneInfo("Asia/Kolkata"))
    assert found.start.isoformat() == "1989-12-31T17:50:00+00:00"
    assert shown(found, "zh") == "前一日 23:20–01:20"


@pytest.mark.parametrize(("day", "hours"), [(date(2000, 3, 26), 23), (date(2000, 10, 29), 25)])
def test_a_day_on_which_the_clocks_changed_is_as_long_as_it_was(day, hours):
    found = window.around(day, "nothing", None, LONDON)
    labels = {report.minute(found, each, Words("en")) for each in range(found.minutes)}
    assert found.minutes == len(labels) == 60 * hours
    assert not found.is_steady


def test_a_day_whose_midnight_was_skipped_starts_at_one():
    found = window.around(date(2005, 10, 16), "nothing", None, ZoneInfo("America/Sao_Paulo"))
    assert (found.minutes, shown(found)) == (23 * 60, "01:00–23:59")


def test_an_hour_either_side_is_counted_in_real_minutes_across_a_change():
    found = window.around(date(2000, 3, 26), "roughly", time(2, 15), LONDON)
    assert (found.minutes, shown(found)) == (121, "00:15 UTC+00:00–03:15 UTC+01:00")


def test_the_persons_own_offset_overrules_the_zone():
    found = window.around(DAY, "record", time(14), LONDON, timedelta(hours=5, minutes=30))
    assert (f"{found.start:%H:%M}", shown(found)) == ("08:28", "13:58–14:02")
