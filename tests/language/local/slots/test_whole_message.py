import pytest

pytestmark = pytest.mark.anyio

APP = """
name: Rowing
tasks:
  course:
    about: Book a rowing course
    examples: [I want to book a rowing course, Can I sign up for rowing lessons?, 我想报名划船课]
    slots:
      hours: {type: number, ask: "How many hours?"}
      day: date
      age: {type: integer, label: {en: age, zh: 年龄}}
      height: {type: number, unit: cm, label: {en: height, zh: 身高}}
      level: {options: [beginner, intermediate]}
      towel: {type: boolean, ask: "Would you like a towel?"}
      address: text
      often: {options: {weekly: [], fortnightly: [every two weeks]}, tier: optional}
"""
HELD = {
    "hours": 3,
    "day": "2027-03-19",
    "age": 30,
    "height": 170,
    "level": "beginner",
    "towel": True,
}


@pytest.fixture
def after(visit, write_app):
    async def by(typed, asked=None):
        visitor = await visit(write_app(APP))
        if asked:
            await visitor.say("I want to book a rowing course")
            for slot in [*HELD][: [*HELD, "address"].index(asked)]:
                await visitor.edit(slot, HELD[slot])
        before = dict(visitor.spec) if asked else {}
        await visitor.say(typed)
        return {slot: now for slot, now in dict(visitor.spec).items() if before.get(slot) != now}

    return by


@pytest.mark.parametrize(
    ("asked", "typed", "changed"),
    [
        (None, "book a rowing course, pick me up at 40 Weir Lane", {"address": "40 Weir Lane"}),
        (None, "book a rowing course, collect me at 2/16 Weir Lane", {"address": "2/16 Weir Lane"}),
        (None, "book a rowing course, I can drop in on 12 March 2027", {"day": "2027-03-12"}),
        (None, "book a one to one rowing course", {}),
        (None, "book a rowing course for my nine year old", {"age": 9}),
        ("hours", "I could spare 4 but only want 2 booked", {}),
        ("hours", "is 2 hours enough to learn the basics?", {}),
        ("day", "are the changing rooms open on Sunday?", {}),
        ("day", "is it busier on a Sunday?", {}),
        ("height", "60 by 90", {}),
        ("height", "一米六五", {"height": 165}),
        ("level", "intermmediatte", {"level": "intermediate"}),
        ("level", "beginner one please", {"level": "beginner"}),
        ("level", "every 2 weeks", {"often": "fortnightly"}),
        ("level", "every 3 weeks", {}),
        ("level", "the last level", {"level": "intermediate"}),
        ("address", "oh, I have the dentist Friday. Make that Monday", {"day": "2027-03-15"}),
    ],
)
async def test_only_what_the_whole_message_means_is_taken(after, asked, typed, changed):
    assert await after(typed, asked) == changed


async def test_a_no_that_sounds_like_giving_up_keeps_the_request(after):
    assert await after("I have my own so don't bother", "towel") in ({}, {"towel": False})


async def test_a_refusal_that_goes_on_to_name_the_thing_is_no_yes(after):
    assert await after("不麻烦了，我有毛巾", "towel") in ({}, {"towel": False})


async def test_the_first_reply_names_the_task_that_a_request_was_taken_for(visit, write_app):
    visitor = await visit(write_app(APP))
    await visitor.say("Can I sign up for rowing?")
    assert "Book a rowing course" in visitor.message.text
