"""China's summer time ran from 1986 to 1991. It began and ended at 02:00 on a Sunday."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from towpath.apps.rectify import clocks


def hours(reading, zone):
    folds = clocks.folds(datetime.fromisoformat(reading), ZoneInfo(zone))
    return tuple(offset / timedelta(hours=1) for offset in folds)


@pytest.mark.parametrize(
    ("reading", "folds"),
    [
        ("1985-07-01 12:00", (8, 8)),
        ("1986-05-04 02:30", (8, 9)),
        ("1988-07-01 12:00", (9, 9)),
        ("1991-09-15 01:30", (9, 8)),
        ("1992-07-01 12:00", (8, 8)),
    ],
)
def test_the_two_folds_tell_a_skipped_time_from_a_repeated_one(reading, folds):
    assert hours(reading, "Asia/Shanghai") == folds


@pytest.mark.parametrize(
    ("zone", "month", "offset"),
    [
        ("Asia/Shanghai", 7, 8),
        ("Europe/Dublin", 1, 0),
        ("Europe/Dublin", 7, 0),
        ("Australia/Sydney", 1, 10),
    ],
)
def test_standard_time_leaves_out_the_summer_hour(zone, month, offset):
    assert clocks.standard(datetime(1990, month, 15), ZoneInfo(zone)) == timedelta(hours=offset)


@pytest.mark.parametrize(
    ("written", "shown"),
    [("UTC+8", "UTC+08:00"), ("gmt -3:30", "UTC-03:30"), ("UTC+0545", "UTC+05:45")],
)
def test_an_offset_is_shown_in_one_form(written, shown):
    assert clocks.show(clocks.read(written)) == shown


@pytest.mark.parametrize("written", ["UTC+15", "UTC-13", "UTC+5:75", "soon"])
def test_an_offset_that_no_clock_keeps_is_refused(written):
    assert clocks.read(written) is None
