"""Each figure, against a history that is small enough to count by hand."""

import pytest

from towpath.core.insights.metrics import Lift, Share
from towpath.language.encoder.model import DEFAULT
from towpath.runtime import access
from towpath.store.summaries import Filter

pytestmark = pytest.mark.anyio

TABLES = """
name: Bistro
tasks:
  table:
    about: Book a table
    examples: [I want to book a table, Can I reserve a table?]
    slots:
      day: date
      name: {type: text, label: surname}
      guests: {type: integer, default: 2}
      seating: {options: [inside, terrace], default: inside}
"""
TABLE, VISIT = "I want to book a table", "Can I book a visit for Friday?"
PRICE, WHEELS = "What does a basic service cost?", "How do you build wheels by hand?"
TAKES_THE_GHOST = ...


async def figures(owner, **wanted):
    await owner.get()
    return owner.facade.insights(Filter(**wanted))


async def test_completion_drop_off_and_changed_assumptions(console, write_app, talk):
    owner = await console(write_app(TABLES))
    await talk(owner)
    await talk(owner, TABLE)
    await talk(owner, TABLE, "Friday")
    await talk(owner, TABLE, "Friday", "Smith")
    await talk(owner, TABLE, "Friday", "Smith", "yes")
    await talk(owner, TABLE, "Friday", "Smith", "make it 5 guests", "yes")
    counted = (await figures(owner)).figures
    assert (counted.conversations, counted.spoke, counted.completed) == (6, 5, Share(2, 5))
    assert counted.drop_off == {
        ("table", "day"): Share(1, 5),
        ("table", "name"): Share(1, 4),
        ("table", "(card)"): Share(1, 3),
    }
    assert counted.changed == {("table", "guests"): Share(1, 3), ("table", "seating"): Share(0, 3)}
    assert "Surname left here 25% 1 of 4" in await owner.reads(part="completion")
    assert "Guests Book a table 33% 1 of 3" in await owner.reads(part="assumptions")


async def test_the_funnel_arrivals_wandering_acceptance_and_silence(console, site, talk, db):
    owner = await console(site, db=db)
    await talk(owner)
    await talk(owner, "hello")  # wanders; silent, as the reply has no hook
    await talk(owner, WHEELS, TAKES_THE_GHOST)  # visits wheels, then prices
    await talk(owner, WHEELS, WHEELS)  # leaves the ghost; the second wanders
    await talk(owner, VISIT)
    await talk(owner, VISIT, "yes")  # arrives in 2
    await talk(owner, PRICE, "thanks", VISIT, "yes")  # wanders once, in silence; arrives in 4
    found = await figures(owner)
    counted = found.figures
    assert counted.funnel == {"opened": 7, "spoke": 6, "visited": 5, "began": 3, "arrived": 2}
    assert (counted.arrivals, counted.median_arrival) == ({2: 1, 4: 1}, 3)
    # Outside a task there were 1 + 2 + 2 + 2 turns.
    assert counted.wandering == Share(3, 7)
    assert found.silence == Share(2, 7)
    assert found.acceptance["visitor", "prices"] == Share(1, 2)
    assert sum(each.whole for each in found.acceptance.values()) == 5
    assert "Reached a terminal 29% 2 of 7" in await owner.reads(part="funnel")
    assert "prices visitor 50% 1 of 2" in await owner.reads(part="acceptance")
    assert "Silent 29% 2 of 7" in await owner.reads(part="silence")
    assert (await figures(owner, role="dealer")).figures.conversations == 0


async def test_the_lift_compares_those_held_out(console, site, talk, monkeypatch):
    owner = await console(site)
    await talk(owner, VISIT, "yes")  # before any were held out, so it is in neither arm
    for held_out, arrives in ((False, 1), (False, 1), (False, 0), (True, 1), (True, 0)):
        monkeypatch.setattr(access, "held_out", lambda *_, held_out=held_out: held_out)
        await talk(owner, VISIT, *["yes"] * arrives)
    assert (await figures(owner)).figures.lifts == {"visitor": Lift(Share(2, 3), Share(1, 2))}
    shown = await owner.reads(part="lift")
    assert "+16.7 points" in shown and "That may be chance" in shown


def test_the_interval_is_that_of_newcombes_paper():
    """Statistics in Medicine 17 (1998), 873-890, table II, method 10."""
    assert Lift(Share(56, 70), Share(48, 80)).interval == pytest.approx((0.0524, 0.3339), abs=1e-4)
    assert Lift(Share(0, 10), Share(0, 20)).interval == pytest.approx((-0.1611, 0.2775), abs=1e-4)


async def test_what_was_not_served_is_grouped_by_meaning(console, site, talk):
    owner = await console(site, encoder=DEFAULT)
    gifts = ["Do you sell gift vouchers?", "Do you have gift cards?"]
    await talk(owner, *gifts)
    await talk(owner, gifts[0], "Can my dog come with me?")
    found = await figures(owner)
    assert found.unanswered.groups == [{gifts[0]: 2, gifts[1]: 1}, {"Can my dog come with me?": 1}]
    assert f"{gifts[0]} and 1 other wording 3" in await owner.reads(part="unanswered")


async def test_unsupported_requests_are_counted(console, write_app, talk):
    owner = await console(write_app(TABLES))
    await talk(owner, "What is the weather in Paris?", "how is the weather in paris", TABLE)
    assert "and 1 other wording 2" in await owner.reads(part="unsupported")
