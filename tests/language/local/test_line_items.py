import asyncio
from dataclasses import replace
from datetime import date, datetime
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel

import towpath
from towpath import Engine, Input, slot

PRODUCTS = {
    "mug": {"label": {"en": "Mug", "zh": "马克杯"}, "synonyms": ["杯子"]},
    "bowl": {"label": {"en": "Bowl", "zh": "汤碗"}, "synonyms": ["碗"]},
    "teapot": {"label": {"en": "Teapot", "zh": "茶壶"}},
    "dinner": {"label": {"en": "Dinner plate", "zh": "大餐盘"}},
    "side": {"label": {"en": "Side plate", "zh": "小餐盘"}},
}
COLOURS = {"blue": ["蓝色"], "white": ["白色"]}


class Line(BaseModel):
    product: Annotated[str, slot(options=lambda spec, ctx: PRODUCTS)]
    colour: Annotated[Literal["blue", "white"], slot(options=COLOURS, when={"product": "mug"})]
    quantity: Annotated[int, slot(min=1, max=20)] = 1


class Order(BaseModel):
    """Order pottery"""

    items: list[Line]
    day: date


class Nothing(BaseModel):
    pass


OPENING = "I'd like to place an order"
EXAMPLES = [OPENING, "Can I buy some pottery?", "我要下单", "我想买陶器"]
APP = towpath.define(
    "Pottery",
    [
        towpath.task(Order, examples=EXAMPLES),
        towpath.task(Nothing, "change", about="Change an order", changes="order"),
        towpath.task(Nothing, "cancel", about="Cancel an order", cancels="order"),
        towpath.task(Nothing, "broken", about="Return something that arrived broken"),
    ],
)
HELD = "2 mug blue, 3 bowl, 1 teapot"


def lines_of(text):
    return [
        {"product": name, **({"colour": colour[0]} if colour else {}), "quantity": int(count)}
        for count, name, *colour in map(str.split, filter(None, text.split(", ")))
    ]


@pytest.fixture(scope="module")
def after():
    """The lines and the options after some messages. `held` is on the card before them."""

    async def play(held, texts, confirms):
        view = await engine.open()
        steps = [OPENING, {"day": "2027-03-12"}, {"items": lines_of(held)}] if held else []
        for step in [*steps, *["/confirm"] * confirms, *texts]:
            if isinstance(step, dict):
                ((name, value),) = step.items()
                step = Input(question=view.messages[-1].question.id, slot=name, value=value)
            view = await engine.send(view.id, step)
        question, spec = view.messages[-1].question, getattr(view.state, "spec", None)
        options = [each.id for each in question.options] if question else []
        return spec and spec.get("items", []), options if "#drop" in options else []

    with asyncio.Runner() as runner:
        engine = Engine(APP, now=datetime(2027, 3, 8, 10))
        yield lambda held, *texts, confirms=False: runner.run(play(held, texts, confirms))
        runner.run(engine.close())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("two blue mugs, a bowl and 3 side plates", "2 mug blue, 1 bowl, 3 side"),
        ("Hi, could I get 4 bowls for Friday please?", "4 bowl"),
        ("bowl x2 teapot x3", "2 bowl, 3 teapot"),
        ("2x teapot 4x bowl", "2 teapot, 4 bowl"),
        ("half a dozen bowls and a couple of teapots", "6 bowl, 2 teapot"),
        ("three mugs, one blue and two white", "1 mug blue, 2 mug white"),
        ("a blue and a white mug", "1 mug blue, 1 mug white"),
        ("two blue mugs and one white", "2 mug blue, 1 mug white"),
        ("I want 2 bowls, no wait, 3", "3 bowl"),
        ("bowls and teapots, two of each", "2 bowl, 2 teapot"),
        ("I'd like to order a teapot as a gift for a friend", "1 teapot"),
        ("two mugs in white on 12 March", "2 mug white"),
        ("bowls, 5 boxes, for Friday", "5 bowl"),
        ("I'd like to order: 1. bowl 2. teapot", "1 bowl, 1 teapot"),
        ("I'd like bowls, about ten", "10 bowl"),
        ("汤碗给我留四个", "4 bowl"),
        ("我要两个蓝色杯子和三个汤碗", "2 mug blue, 3 bowl"),
        ("茶壶一个，小餐盘四个", "1 teapot, 4 side"),
    ],
)
def test_an_opening_gives_its_lines(after, text, expected):
    assert after("", text) == (lines_of(expected), [])


@pytest.mark.parametrize("confirms", [False, True])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("add two side plates", f"{HELD}, 2 side"),
        ("another teapot please", "2 mug blue, 3 bowl, 2 teapot"),
        ("two more bowls", "2 mug blue, 5 bowl, 1 teapot"),
        ("make it 5 bowls", "2 mug blue, 5 bowl, 1 teapot"),
        ("change the bowls to 4", "2 mug blue, 4 bowl, 1 teapot"),
        ("sorry, 4 bowls not 3", "2 mug blue, 4 bowl, 1 teapot"),
        ("make the mugs white", "2 mug white, 3 bowl, 1 teapot"),
        ("make one of the mugs white", "1 mug blue, 1 mug white, 3 bowl, 1 teapot"),
        ("swap the bowls for dinner plates", "2 mug blue, 3 dinner, 1 teapot"),
        ("a side plate instead of the teapot", "2 mug blue, 3 bowl, 1 side"),
        ("remove the teapot and the bowls", "2 mug blue"),
        ("take the teapot off", "2 mug blue, 3 bowl"),
        ("I don't need the bowls any more", "2 mug blue, 1 teapot"),
        ("cancel the teapot", "2 mug blue, 3 bowl"),
        ("one less bowl", "2 mug blue, 2 bowl, 1 teapot"),
        ("just the bowls please", "3 bowl"),
        ("drop the teapot and add a white mug", "2 mug blue, 3 bowl, 1 mug white"),
        ("keep the mugs but lose the bowls", "2 mug blue, 1 teapot"),
        ("I forgot the side plate. Can you add one?", f"{HELD}, 1 side"),
        ("I ordered bowls but meant side plates", "2 mug blue, 3 side, 1 teapot"),
        ("increase the bowls by two", "2 mug blue, 5 bowl, 1 teapot"),
        ("3 bowls is too many, 2 will do", "2 mug blue, 2 bowl, 1 teapot"),
        ("swap two bowls for a side plate", "2 mug blue, 1 bowl, 1 side, 1 teapot"),
        ("茶壶不要了", "2 mug blue, 3 bowl"),
        ("汤碗改成五个", "2 mug blue, 5 bowl, 1 teapot"),
        ("再加一个茶壶", "2 mug blue, 3 bowl, 2 teapot"),
        ("把茶壶换成大餐盘", "2 mug blue, 3 bowl, 1 dinner"),
    ],
)
def test_a_message_edits_the_lines_of_a_card_or_of_an_order(after, text, expected, confirms):
    assert after(HELD, text, confirms=confirms) == (lines_of(expected), [])


@pytest.mark.parametrize(
    "text",
    [
        "how much are the side plates?",
        "do you sell dinner plates?",
        "my sister loves the dinner plates",
        "it's for a party",
        "we had your side plates at a wedding and they were lovely",
        "don't remove the teapot",
        "don't add any more bowls",
        "I might get side plates next time",
        "小餐盘下次再买",
        "make it Saturday",
        "茶壶多少钱",
    ],
)
def test_a_thing_that_is_only_mentioned_changes_nothing(after, text):
    assert after(HELD, text) == (lines_of(HELD), [])


ALL = [*PRODUCTS, "#drop"]


@pytest.mark.parametrize(
    ("text", "options", "answer", "expected"),
    [
        ("add 2 vases", ALL, "teapot", "2 mug blue, 3 bowl, 3 teapot"),
        ("add a vase and a bowl", ALL, "never mind", "2 mug blue, 4 bowl, 1 teapot"),
        ("再来两个花瓶", ALL, "算了", HELD),
        ("add four plates", ["dinner", "side", "#drop"], "the side ones", f"{HELD}, 4 side"),
        ("add a bowl or a side plate", ["bowl", "side", "#drop"], "side", f"{HELD}, 1 side"),
        ("five fewer bowls", ["#drop"], "one", "2 mug blue, 1 bowl, 1 teapot"),
        ("add a salad bowl", ["bowl", "#drop"], "yes", "2 mug blue, 4 bowl, 1 teapot"),
        ("make it 50 bowls", ["#drop"], "20", "2 mug blue, 20 bowl, 1 teapot"),
        ("add a few side plates", ["#drop"], "three", f"{HELD}, 3 side"),
        (
            "make that four",
            ["mug/blue", "bowl/", "teapot/", "#drop"],
            "the teapot",
            "2 mug blue, 3 bowl, 4 teapot",
        ),
    ],
)
def test_what_is_unclear_is_asked_about(after, text, options, answer, expected):
    assert after(HELD, text)[1] == options
    assert after(HELD, text, answer) == (lines_of(expected), [])


def test_a_lacking_detail_is_asked_for_and_may_split_the_line(after):
    assert after("", "three mugs please") == (lines_of("3 mug"), ["blue", "white", "#drop"])
    split = after("", "three mugs please", "two blue and one white")[0]
    assert sorted(split, key=str) == lines_of("2 mug blue, 1 mug white")


def test_that_is_the_line_that_was_last_changed(after):
    assert after(HELD, "add a side plate", "make that three")[0] == lines_of(f"{HELD}, 3 side")


def test_each_unknown_thing_has_its_own_question(after):
    first = ["2 vases, a bowl and 3 jugs", "leave it out"]
    assert after("", *first) == (lines_of("1 bowl"), ALL)
    assert after("", *first, "teapots") == (lines_of("1 bowl, 3 teapot"), [])


def test_unknown_things_between_commas_are_asked_about(after):
    said = ["I want 2 bowls, candles, coasters and a teapot", "leave it out"]
    assert after("", *said) == (lines_of("2 bowl, 1 teapot"), ALL)


def test_an_address_counts_nothing(after):
    assert after(HELD, "it's for Flat 2, 14 Mill Lane, Leeds LS1 4AB") == (lines_of(HELD), [])


def test_undo_takes_back_the_last_edit_and_keeps_an_earlier_question(after):
    said = ["add 3 vases", "add a side plate", "undo"]
    assert after(HELD, *said) == (lines_of(HELD), ALL)


@pytest.mark.anyio
@pytest.mark.parametrize(
    "text", ["two packs of 250g rice", "2 x 250 g rice", "half a kilo of rice"]
)
async def test_a_count_of_weights_is_their_sum(write_app, text):
    weighed = (
        "{many: true, slots: {grain: {options: [rice, oats]}, weight: {type: number, unit: kg}}}"
    )
    app = f"name: Mill\ntasks:\n  order: {{about: Order grain, slots: {{items: {weighed}}}}}"
    async with Engine(towpath.load(write_app(app))) as engine:
        view = await engine.send((await engine.open()).id, f"I'd like to order {text}")
    assert view.state.spec["items"] == [{"grain": "rice", "weight": 0.5}]


def test_no_part_of_a_phone_number_is_a_count(after):
    assert after(HELD, "add a side plate, my number is 01632 960123")[0] == lines_of(
        f"{HELD}, 1 side"
    )


@pytest.mark.anyio
async def test_a_whole_order_for_another_day_is_asked_about_and_a_change_can_become_one(visit):
    async def ordered():
        visitor = await visit(APP)
        await visitor.say("I'd like to order two bowls for Friday", "yes")
        return visitor

    await (visitor := await ordered()).say("Three teapots for Saturday please")
    assert {"order", "change"} <= {each.id for each in visitor.question.options}

    await (visitor := await ordered()).say("add a teapot", "no, it is a separate order")
    await visitor.click(visitor.question.options[0].id)
    assert (visitor.spec.task, visitor.spec.get("items")) == ("order", None)


@pytest.mark.anyio
async def test_what_may_be_a_second_order_is_no_question_for_the_notes(visit, tmp_path):
    (tmp_path / "teapots.md").write_text("# Teapots\nWe fire our teapots on Saturday.")
    visitor = await visit(replace(APP, corpus=str(tmp_path)))
    await visitor.say("I'd like to order two bowls for Friday", "yes")
    await visitor.say("Three teapots for Saturday please")
    assert {"order", "change"} <= {each.id for each in visitor.question.options}
