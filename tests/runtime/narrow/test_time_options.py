"""A `datetime` slot whose options are looked up."""

import pytest

pytestmark = pytest.mark.anyio

APP = """
name: Baths
tasks:
  swim:
    about: Book a swim
    slots:
      start: {type: datetime, options: sessions}
      email: email
"""
HANDLERS = """
from towpath import Reopen

def sessions(spec, ctx):
    days = (9, 10, 11, 12, 17)
    return [f"2027-03-{day:02}T{hour:02}:00:00+00:00" for day in days for hour in (8, 9, 14, 15)]

def is_open(spec, ctx):
    if spec["start"] not in sessions(spec, ctx):
        raise Reopen("start", "The pool is shut then.", sessions(spec, ctx)[:1])
"""


@pytest.fixture
async def swimmer(visit, write_app):
    visitor = await visit(write_app(APP + "    check: is_open", HANDLERS))
    await visitor.say("Book a swim")
    return visitor


def shown(visitor):
    return [option.id[8:13] for option in visitor.question.options]


async def test_a_few_times_are_shown_from_the_first_days(swimmer):
    assert shown(swimmer) == ["09T09", "09T15", "10T09", "10T15", "11T09", "11T15"]


@pytest.mark.parametrize(
    ("said", "times"),
    [
        (["Friday"], ["12T08", "12T09", "12T14", "12T15"]),
        (["tomorrow morning"], ["09T08", "09T09"]),
        (["明天下午"], ["09T14", "09T15"]),
        (["Friday", "afternoon"], ["12T14", "12T15"]),
        (["2pm"], ["09T14", "10T14", "11T14"]),
        (["next week", "Wednesday"], ["17T08", "17T09", "17T14", "17T15"]),
        (["Friday at 2pm", "make it Thursday morning"], ["11T08", "11T09"]),
    ],
)
async def test_a_stretch_of_time_narrows_those_shown(swimmer, said, times):
    await swimmer.say(*said)
    assert shown(swimmer) == times


async def test_a_typed_time_need_not_have_been_shown_and_the_timetable_settles_am_or_pm(swimmer):
    await swimmer.say("Friday at 2")
    assert swimmer.spec["start"] == "2027-03-12T14:00:00+00:00"


@pytest.mark.parametrize("said", ["Friday at 6pm", "Saturday", "tomorrow night"])
async def test_the_check_says_at_once_why_a_time_is_not_offered(swimmer, said):
    await swimmer.say(said)
    assert "The pool is shut then." in swimmer.message.text
    assert shown(swimmer) == ["09T08"]


async def test_without_a_check_a_time_that_is_not_offered_is_still_refused(visit, write_app):
    visitor = await visit(write_app(APP, HANDLERS))
    await visitor.say("Book a swim on Friday at 6pm")
    assert "is not available" in visitor.message.text
    assert "start" not in visitor.spec
