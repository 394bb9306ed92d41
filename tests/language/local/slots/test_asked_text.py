import pytest

pytestmark = pytest.mark.anyio

APP = """
name: Post
tasks:
  send:
    about: Send a parcel
    examples: [I want to send a parcel, 我要寄包裹]
    slots:
      weight: number
      address: {type: text, label: {en: address, zh: 地址}}
      name: {type: text, label: {en: name, zh: 姓名}}
      product: text
      description: text
      day: date
      time: time
      speed: {options: [standard, express]}
"""
HELD = {
    "weight": 12,
    "address": "1 Quay Lane",
    "name": "Jo",
    "product": "tea",
    "description": "It is fragile",
    "day": "2027-03-19",
    "time": "10:00",
    "speed": "standard",
}


@pytest.fixture
def changes(visit, write_app):
    async def by(typed, asked):
        visitor = await visit(write_app(APP))
        await visitor.say("I want to send a parcel")
        for slot, value in HELD.items():
            if slot == asked:
                break
            await visitor.edit(slot, value)
        before = dict(visitor.spec)
        await visitor.say(typed)
        return {slot: now for slot, now in dict(visitor.spec).items() if before.get(slot) != now}

    return by


@pytest.mark.parametrize(
    ("asked", "typed"),
    [
        ("address", "12 High Street, Leeds LS1 4AB"),
        ("address", "12 May Street, Flat 3"),
        ("address", "12 Mill Road"),
        ("address", "230 Fine Oak Ave, Salem"),
        ("address", "Flat 4, 17 Albert Terrace"),
        ("address", "成都市锦江区春熙路9号"),
        ("address", "flat 2, 7 march lane, york"),
        ("address", "杭州市西湖区文三路8号"),
        ("name", "April Friday"),
        ("product", "dog food"),
        ("address", "建国路5号B栋302"),
        ("name", "maria de la luz del campo"),
        ("product", "Skip Hire"),
        ("description", "No paper is stuck but the error won't clear"),
        ("description", "不能打印"),
    ],
)
async def test_an_answer_is_kept_as_typed(changes, asked, typed):
    assert await changes(typed, asked) == {asked: typed}


@pytest.mark.parametrize(
    ("asked", "typed", "value"),
    [
        ("address", "send it to 12 Mill Road, on Friday", "12 Mill Road"),
        ("address", "12 Mill Road on Friday", "12 Mill Road"),
        ("name", "Ana Reyes, Friday", "Ana Reyes"),
        ("name", "under Reyes for Friday", "Reyes"),
    ],
)
async def test_a_value_that_is_set_apart_fills_its_own_slot(changes, asked, typed, value):
    assert await changes(typed, asked) == {asked: value, "day": "2027-03-12"}


@pytest.mark.parametrize(
    ("asked", "typed"),
    [
        ("name", "I'd rather not say"),
        ("name", "actually can we do the afternoon"),
        ("name", "改成晚上"),
        ("name", "a friend told me about you by the way"),
        ("name", "my sister is so looking forward to this"),
        ("name", "我姐姐已经在催我了呢"),
        ("address", "one moment, the kettle is boiling"),
        (None, "the address is wrong"),
        (None, "is the express van insured?"),
        ("address", "no idea yet"),
        ("description", "will I be charged for this?"),
        (None, "i have a photo of it"),
        (None, "danke"),
    ],
)
async def test_what_is_no_value_changes_nothing(changes, asked, typed):
    assert await changes(typed, asked) == {}


async def test_a_slot_that_is_called_wrong_takes_the_value_that_follows(changes):
    assert await changes("the address is wrong, it's 3 Dock Row", None) == {"address": "3 Dock Row"}


async def test_a_name_ends_with_its_line(changes):
    assert await changes("Sam Lee\nLee's Bakery", "name") == {"name": "Sam Lee"}
