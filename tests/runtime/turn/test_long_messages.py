import asyncio

import pytest

import towpath
from towpath.language.text import excerpts
from towpath.runtime import pacing

pytestmark = pytest.mark.anyio

STORY = "".join(f"The {each} was painted in the spring, and has faded. " for each in ["gate"] * 30)
IN_PART = "I could read only part of it"
REPAIRS = """
name: Repairs
tasks:
  report:
    about: Report a fault
    examples: [I want to report a fault, Something is broken]
    slots:
      description: {type: text, ask: Describe what is wrong.}
"""


async def test_a_request_is_found_in_the_middle_of_a_long_message(visit):
    visitor = await visit("concierge")
    said = f"{STORY}Could we book a call on Tuesday at 3pm? {STORY}I am at kit@example.org."
    await visitor.say(said)
    assert IN_PART in visitor.message.text
    assert (visitor.spec.query, visitor.spec["email"]) == (said, "kit@example.org")
    assert visitor.spec["start"].startswith("2027-03-09T15:00")


async def test_no_value_is_taken_if_the_unread_part_may_correct_it(visit):
    visitor = await visit("concierge")
    await visitor.say(f"Could we book a call on Tuesday at 3pm? {STORY}Actually, make it Friday.")
    assert visitor.question.subject == "start"
    assert "start" not in visitor.spec


@pytest.mark.parametrize("said", ["at 7 " * 800, f"Cancel that. {STORY}", f"Yes. {STORY}"])
async def test_part_of_a_message_neither_drops_nor_confirms_nor_changes_a_card(visit, said):
    visitor = await visit("concierge")
    await visitor.say("Book a call on Tuesday at 3pm", "Kit Hale", "kit@example.org")
    before = visitor.spec
    await visitor.say(said)
    assert (visitor.phase, visitor.spec) == ("awaiting_confirmation", before)


async def test_a_long_description_is_kept_whole(visit, write_app):
    visitor = await visit(write_app(REPAIRS))
    await visitor.say("I want to report a fault", STORY)
    assert visitor.spec["description"] == STORY.strip()
    assert IN_PART not in visitor.message.text


async def test_a_long_message_that_gives_nothing_is_asked_for_in_pieces(visit):
    visitor = await visit("concierge")
    await visitor.say("Book a call", "at 7 " * 800)
    assert "a few sentences at a time" in visitor.message.text
    assert "start" not in visitor.spec


async def test_the_models_are_given_only_an_excerpt(visit, monkeypatch):
    visitor, lengths = await visit("concierge"), []
    find = towpath.language.grammar.times.find
    monkeypatch.setattr(
        "towpath.language.grammar.times.find",
        lambda folded, setting: lengths.append(len(folded)) or find(folded, setting),
    )
    await visitor.say("Book a call " + "at 7 " * 790, "at 8 " * 800)
    assert 0 < max(lengths) < 200


@pytest.mark.parametrize("text", ["a" * 4000, "七点" * 2000, "?" * 4000, " " * 3000 + "a " * 500])
async def test_an_excerpt_is_short_and_never_empty(text):
    assert 0 < len(excerpts.excerpt(text)) <= 500


async def test_a_paragraph_is_read_whole():
    paragraph = " ".join(f"In {year} I moved to a new town for work." for year in range(2000, 2016))
    assert excerpts.for_values(paragraph) == paragraph


async def test_long_messages_start_in_turn_and_a_short_one_goes_past_them(monkeypatch):
    monkeypatch.setattr(pacing, "GAP_SECONDS", 100)
    monkeypatch.setattr(pacing, "MOST_WAIT", 150)
    pacer, started = pacing.Pacer(), []

    async def turn(text):
        async with pacer.turn(text):
            started.append(text)
            await asyncio.Event().wait()

    turns = [asyncio.create_task(turn(text)) for text in ("a" * 400, "b" * 400, "short")]
    for _ in range(3):
        await asyncio.sleep(0)
    assert set(started) == {"a" * 400, "short"}
    for each in turns:
        each.cancel()
    await asyncio.wait(turns)
