"""A value is read whole, or it is asked about. It is Monday 8 March 2027, at 10:00 UTC."""

import pytest

import towpath

pytestmark = pytest.mark.anyio

ASKED = None
MINUTES = "{type: integer, ask: How many minutes did it take?}"
KILOGRAMS, CENTIMETRES = "{type: number, unit: kg}", "{type: number, label: height (cm)}"
DOLLARS = "{type: money, currency: USD}"
CASES = {
    MINUTES: {
        "2 hours": 120,
        "1 hour 15 minutes": 75,
        "an hour and a half": 90,
        "half an hour": 30,
        "1h30": 90,
        "two and a half hours": 150,
        "three quarters of an hour": 45,
        "about 40": 40,
        "45 mins": 45,
        "一个半小时": 90,
        "两小时十分钟": 130,
        "半个小时": 30,
        "20 km": ASKED,
    },
    KILOGRAMS: {
        "750 g": 0.75,
        "2 1/2": 2.5,
        "1/2": 0.5,
        "2½ kilos": 2.5,
        "half a kilo": 0.5,
        "11 stone 4": 71.67,
        "三斤半": 1.75,
        "500克": 0.5,
        "3 litres": ASKED,
    },
    CENTIMETRES: {"1.82 m": 182, "5 foot 10": 177.8, "5'10\"": 177.8, "1米82": 182, "一米八": 180},
    "{type: number, unit: celsius}": {"98.6°F": 37, "38.5": 38.5},
    "{type: integer, ask: How many cups per day?}": {"3 a day": 3},
    DOLLARS: {
        "50 cents": 0.5,
        "3 dollars and 20 cents": 3.2,
        "$50": 50,
        "C$50": ASKED,
        "50 pesos": ASKED,
        "50 Canadian dollars": ASKED,
    },
    "{type: money, currency: MXN}": {"50 pesos": 50},
    "{type: money, currency: CNY}": {"五毛": 0.5, "三块五毛": 3.5, "壹仟贰佰元": 1200},
    "number": {
        "two thirds": 2 / 3,
        "six and three quarters": 6.75,
        "3.5e3": 3500,
        "四分之三": 0.75,
        "二分之一": 0.5,
        "3万2千5百": 32500,
        "參佰伍拾": 350,
        "三十几": ASKED,
        "7 over 8": ASKED,
        "三百多万": ASKED,
        "3 windows": 3,
        "3w": 30000,
        "一家三口": 3,
        "two million and a half": ASKED,
        "4.5b": ASKED,
        "两千 四百 五十": 2450,
    },
    "datetime": {
        "in 2 hours and 20 minutes": "2027-03-08T12:20:00+00:00",
        "45 minutes from now": "2027-03-08T10:45:00+00:00",
        "2小时20分钟后": "2027-03-08T12:20:00+00:00",
        "Wednesday 3pm Tokyo time": "2027-03-10T06:00:00+00:00",
        "Wednesday 15:00 UTC+8": "2027-03-10T07:00:00+00:00",
        "7 July 3pm London time": "2027-07-07T14:00:00+00:00",
        "英国时间7月7日下午3点": "2027-07-07T14:00:00+00:00",
        "Wednesday 3pm Australia time": ASKED,
    },
    "time": {"3pm Paris time": "14:00", "after 3pm": ASKED},
    "date": {
        "any day after Thursday": ASKED,
        "周四之后": ASKED,
        "Monday next month": ASKED,
        "农历3月15日": ASKED,
        "Friday evening": "2027-03-12",
        "周五下午": "2027-03-12",
        "by Thursday": "2027-03-11",
        "two days before 20 March": "2027-03-18",
        "the day after Easter": "2027-03-29",
        "a week from Friday": "2027-03-19",
        "3月20日的前一天": "2027-03-19",
        "Friday, 2 kids": "2027-03-12",
    },
    "{type: date, max: today}": {
        "17-Feb-94": "1994-02-17",
        "3 May nineteen eighty four": "1984-05-03",
    },
    "phone": {
        "0044 20 7946 0123": "+442079460123",
        "plus four four two oh seven nine four six oh one two three": "+442079460123",
        "幺三八零零幺三八零零零": "+8613800138000",
    },
    "email": {
        "kit dot hale at example dot org": "kit.hale@example.org",
        "it's kit at example dot co dot uk": "kit@example.co.uk",
        "kit艾特example点com": "kit@example.com",
    },
}


@pytest.fixture
def form(visit, write_app):
    async def begun(**slots):
        written = "".join(f"\n      {name}: {slot}" for name, slot in slots.items())
        app = write_app(
            f"name: Form\ntasks:\n  fill:\n    about: Fill in the form\n    slots:{written}"
        )
        visitor = await visit(app, encoder="none")
        await visitor.say("Fill in the form")
        return visitor

    return begun


@pytest.mark.parametrize(
    ("slot", "typed", "value"),
    [(slot, *case) for slot, cases in CASES.items() for case in cases.items()],
)
async def test_an_answer_gives_its_whole_value_or_is_asked_about(form, slot, typed, value):
    visitor = await form(it=slot)
    await visitor.say(typed)
    assert visitor.spec.get("it") == (pytest.approx(value) if isinstance(value, float) else value)
    assert visitor.question.kind == ("slot" if value is ASKED else "confirm")


@pytest.mark.parametrize(
    "typed",
    ["4 to 7 June", "June 4 to 7", "6月4日到7日", "4th-7th of June", "June 4, back on the 7th"],
)
async def test_a_range_gives_both_days(form, typed):
    visitor = await form(arrival="date", departure="date")
    await visitor.say(typed)
    assert dict(visitor.spec) == {"arrival": "2027-06-04", "departure": "2027-06-07"}


async def test_an_amount_in_a_far_larger_unit_fills_no_slot_unasked(form):
    visitor = await form(member="boolean", length="{type: integer, unit: minutes}")
    await visitor.say("yes, for three years")
    assert dict(visitor.spec) == {"member": True}


async def test_an_inexact_conversion_is_rounded(form):
    visitor = await form(mass=KILOGRAMS)
    await visitor.say("22 lbs")
    assert visitor.spec["mass"] == 9.98


async def test_each_amount_goes_to_the_slot_of_its_kind(form):
    visitor = await form(mass=KILOGRAMS, size=CENTIMETRES)
    await visitor.say("it is 1.2 m long and weighs 800 grams")
    assert dict(visitor.spec) == {"mass": 0.8, "size": 120}
    assert visitor.message.card.rows[0].shown == "0.8 kg"


async def test_the_part_that_was_read_is_offered_in_one_click(form):
    visitor = await form(it="date")
    await visitor.say("after Thursday")
    assert "after Thursday" in visitor.message.text
    assert [each.id for each in visitor.question.options] == ["2027-03-11"]


@pytest.mark.parametrize(
    ("slot", "advice"), [("{unit: furlongs}", "not a unit"), ("{type: date, unit: kg}", "Only an")]
)
def test_a_unit_that_cannot_be_used_is_a_mistake(write_app, slot, advice):
    with pytest.raises(towpath.AppError, match=advice):
        towpath.load(write_app(f"name: A\ntasks: {{fill: {{about: B, slots: {{it: {slot}}}}}}}"))
