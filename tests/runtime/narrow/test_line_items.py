"""Line items beside the rest of an app: cards, changes, other lists, and edits to the app."""

import pytest

import towpath
from towpath.runtime.engine import owner_of

pytestmark = pytest.mark.anyio

APP = """
name: Pottery
tasks:
  order:
    about: Order pottery
    examples: [Place an order]
    slots:
      items:
        many: true
        slots:
          product: {options: products}
          colour: {options: [blue, white], when: {product: m1}}
          quantity: {type: integer, max: 20, default: 1}
      drinks:
        many: true
        tier: optional
        slots: {drink: {options: [coffee, juice]}, quantity: {type: integer, default: 1}}
    action: place
  change: {about: Change an order, examples: [Change my order], changes: order, check: in_time}
  cancel: {about: Cancel an order, examples: [Cancel my order], cancels: order}
  taste: {about: Book a tasting, examples: [Book a tasting]}
  skip: {about: Cancel a tasting, examples: [Cancel my tasting], cancels: taste}
"""
HANDLERS = """
from towpath import Reopen, Result


def products(spec, ctx):
    gone = (ctx.folder / "gone").exists()
    return {"m1": "Mug", "t1": "Teapot", **({} if gone else {"b1": "Bowl"})}


def place(spec, ctx):
    return Result("Placed.", reference="Order 1002")


def in_time(spec, ctx):
    if (ctx.folder / "sent").exists():
        raise Reopen("order", "It has been sent.")
"""


def counts(visitor, slot="items"):
    return [(next(iter(each.values())), each["quantity"]) for each in visitor.spec.get(slot, [])]


@pytest.fixture
async def visitor(visit, write_app):
    await (own := await visit(write_app(APP, HANDLERS))).say("2 bowls and a blue mug please")
    return own


@pytest.fixture
async def customer(visitor):
    await visitor.click("confirm")
    await visitor.wait()
    return visitor


@pytest.mark.parametrize("text", ["yes plus a candle", "fine, candles as well", "yes and a teapot"])
async def test_a_yes_with_something_more_confirms_nothing(visitor, text):
    await visitor.say(text)
    assert visitor.spec.confirmed_at is None


async def test_a_line_that_the_card_cannot_hold_costs_no_other(visitor):
    await visitor.edit("items", [{"product": "teapot", "quantity": "50"}, {"product": "b1"}])
    assert counts(visitor) == [("b1", 1)] and "maximum" in visitor.message.text
    await visitor.say("five")
    assert counts(visitor) == [("b1", 1), ("t1", 5)]


async def test_each_list_takes_its_own_things(visitor):
    await visitor.say("add 3 coffees", "make that four")
    assert (counts(visitor), counts(visitor, "drinks")) == ([("b1", 2), ("m1", 1)], [("coffee", 4)])
    assert visitor.phase == "awaiting_confirmation"


async def test_a_thing_that_is_withdrawn_is_told_and_holds_up_no_other(visitor):
    (visitor.engine.app.folder / "gone").touch()
    await visitor.say("add a teapot")
    assert counts(visitor) == [("m1", 1), ("t1", 1)] and "not available" in visitor.message.text


async def test_too_many_edits_in_one_message_change_nothing(visitor):
    await visitor.say("make them all 3, " * 51)
    assert counts(visitor) == [("b1", 2), ("m1", 1)] and "more than I can" in visitor.message.text


async def test_a_change_keeps_lines_that_were_stored_with_other_slots(customer):
    folder = customer.engine.app.folder
    (folder / "gone").touch()
    (folder / "app.yaml").write_text("\n".join(e for e in APP.split("\n") if "colour" not in e))
    await customer.engine.reload(towpath.load(folder))
    await customer.say("Change my order", "add a teapot")
    assert counts(customer) == [("b1", 2), ("m1", 1), ("t1", 1)]


async def test_the_owner_has_the_labels_that_the_visitor_saw(customer):
    (job,) = owner_of(customer.engine).jobs(customer.id)
    assert job.spec.labels == {"items": "2 × Bowl, 1 × Mug (blue)"}


async def test_a_result_is_named_by_its_reference_and_not_by_another(customer):
    await customer.say("cancel order 1001")
    assert [each.label[:10] for each in customer.question.options] == ["Order 1002"]
    await customer.say("never mind", "cancel order 1002")
    assert (customer.phase, customer.spec.task) == ("awaiting_confirmation", "cancel")


async def test_a_later_booking_does_not_take_what_is_said_of_the_order(customer):
    await customer.say("Book a tasting", "/confirm", "cancel the pottery order")
    assert customer.spec.task == "cancel"


async def test_an_edit_to_one_order_does_not_bring_its_lines_to_another(customer):
    await customer.say("Place an order", "5 teapots", "/confirm")
    await customer.wait()
    await customer.say("Change my order")
    teapots, bowls = customer.question.options
    await customer.click(bowls.id)
    await customer.say("add a bowl")
    await customer.edit("#standing", teapots.id)
    assert counts(customer) == [("t1", 5)] and "say again" in customer.message.text


async def test_a_cancellation_that_turns_into_a_change_keeps_the_edit(customer):
    await customer.say("Cancel my order", "no, change my order instead, add a teapot")
    if customer.question.kind == "switch":
        await customer.click("instead")
    assert counts(customer) == [("b1", 2), ("m1", 1), ("t1", 1)]


async def test_a_check_can_refuse_a_whole_change(customer):
    (customer.engine.app.folder / "sent").touch()
    await customer.say("add a teapot")
    assert (customer.phase, customer.message.text) == ("idle", "It has been sent.")


@pytest.mark.parametrize(
    ("slot", "says"),
    [
        ("{slots: {a: text}}", "many: true"),
        ("{many: true, slots: {a: integer}}", "must name the line"),
        ("{many: true, max: 3, slots: {a: text}}", "no such key"),
        ("{many: true, slots: {a: text, b: file}}", "holds one value"),
        ("{type: file, options: [a]}", "no `options`"),
    ],
)
def test_a_mistake_in_a_list_is_named(write_app, slot, says):
    with pytest.raises(towpath.AppError, match=says):
        towpath.load(write_app(f"name: A\ntasks: {{a: {{about: A, slots: {{b: {slot}}}}}}}"))
