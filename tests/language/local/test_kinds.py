"""The kind of a message decides what is done, and the more harm, the surer it must be."""

from pathlib import Path

import pytest

from benchmarks.labelled import messages
from towpath.core.model.commands import Cancel, Chat
from towpath.language.encoder.model import load_encoder
from towpath.language.local.kinds.classifier import kind_model
from towpath.language.local.kinds.network import KINDS
from towpath.language.local.scorer import CERTAIN, Reading, choose
from towpath.locales import LANGUAGES

pytestmark = pytest.mark.anyio

APP = """
name: Shop
handoff: true
corpus: notes
tasks:
  send_back:
    about: Return an item
    examples: [I want to return my kettle, Can I return this?, Start a return, Send my order back]
    slots: {order: {type: text, pattern: 'A\\d+'}}
  visit:
    about: Book a visit
    examples: [I want to book a visit, Can I come in on Friday?, Book me in, 我想预约到店]
    slots: {day: date, guests: integer, parking: {type: boolean, ask: "Do you need parking?"}}
"""
NOTE = "# Gift cards\n\nA gift card cannot be returned, and is never exchanged for cash.\n"


@pytest.fixture
def enter(visit, write_app):
    async def open_conversation(*said):
        folder = Path(write_app(APP))
        (folder / "notes").mkdir(exist_ok=True)
        (folder / "notes" / "gift-cards.md").write_text(NOTE, "utf-8")
        visitor = await visit(folder)
        await visitor.say(*said)
        return visitor

    return open_conversation


@pytest.mark.parametrize(
    "typed",
    [
        "Can I talk to a person? I have a complaint.",
        "is there a human I could speak with",
        "找个真人来",
    ],
)
async def test_a_call_for_a_person_is_a_handoff(enter, typed):
    visitor = await enter(typed)
    assert visitor.question.kind == "contact" and visitor.phase == "idle"


async def test_an_address_that_comes_with_it_is_not_asked_for(enter):
    visitor = await enter("转人工，我的邮箱是 lin@example.org")
    assert visitor.question is None and "lin@example.org" in visitor.message.text


async def test_it_says_that_it_is_no_person_and_offers_one(enter):
    visitor = await enter("are you a real person?")
    assert visitor.question is None
    assert "automated" in visitor.message.text and "ask for a person" in visitor.message.text


async def test_a_complaint_gets_an_apology_and_a_person(enter):
    visitor = await enter("you charged me twice!!!")
    assert "sorry" in visitor.message.text and visitor.question.kind == "contact"


async def test_a_note_may_rule_out_what_looks_like_a_request(enter):
    visitor = await enter("Can I return a gift card?")
    assert visitor.phase == "idle" and "cannot be returned" in visitor.message.text


async def test_what_no_task_can_move_is_not_booked_again(enter):
    visitor = await enter(
        "Book a visit on Friday", "2", "no", "yes", "Can I move my visit to Monday?"
    )
    assert visitor.phase == "idle" and "not been changed or undone" in visitor.message.text


@pytest.mark.parametrize(
    ("typed", "is_confirmed"),
    [
        ("that all looks spot on, thanks so much", True),
        ("没毛病，就这么定了", True),
        ("looks right but let me check with my wife", False),
        ("yes, don't book it", False),
        ("great, for three", False),
        ("ok bye", False),
    ],
)
async def test_only_a_plain_yes_confirms(enter, typed, is_confirmed):
    visitor = await enter("Book a visit on Friday", "2", "no", typed)
    assert (visitor.phase == "completed") == is_confirmed


@pytest.mark.parametrize(
    ("typed", "parking"),
    [
        ("yes, we are coming by car", True),
        ("no thanks, we'll walk", False),
        ("my van is blue", None),
    ],
)
async def test_a_yes_or_no_is_taken_only_where_it_shows(enter, typed, parking):
    visitor = await enter("Book a visit on Friday", "2", typed)
    assert visitor.spec.get("parking") == parking


async def test_giving_up_may_come_with_its_reason(enter):
    visitor = await enter("I want to book a visit", "forget it, my sister is going to sort it out")
    assert visitor.phase == "idle" and "dropped" in visitor.message.text


@pytest.mark.parametrize(("answer", "day"), [("yes", "2027-03-11"), ("no", "2027-03-12")])
async def test_a_value_is_replaced_only_if_that_is_sure(enter, monkeypatch, answer, day):
    visitor = await enter("Book a visit on Friday", "2", "no")
    with monkeypatch.context() as patch:
        patch.setattr("towpath.language.local.value_reading.SURE", 1.01)
        await visitor.say("make it Thursday")
    assert visitor.question.stem.startswith("Change the day to Thursday")
    assert str(visitor.spec["day"]) == "2027-03-12"
    await visitor.say(answer)
    assert str(visitor.spec["day"]) == day and visitor.question.kind == "confirm"


@pytest.mark.parametrize(("weight", "commands"), [(9, [Cancel()]), (2, [Chat("leaving")])])
def test_the_best_reading_is_asked_about_unless_it_clears_its_bar(weight, commands):
    drop = Reading("quit", [Cancel()], weight, CERTAIN, [Chat("leaving")])
    assert choose([Reading("remark", [], 1), drop], {}) == commands


def test_each_language_has_examples_of_each_kind():
    found = {(each.language, each.kind) for each in messages()}
    assert found == {(language, kind) for language in LANGUAGES for kind in KINDS}


@pytest.mark.parametrize("encoder", ["default", "none"])
def test_the_weights_were_fitted_to_the_examples(encoder):
    model = kind_model(load_encoder() if encoder == "default" else None)
    sample = list(messages())[::150]
    read = [model.read(e.text, asked=e.asked, question=e.question).best for e in sample]
    assert sum(kind == each.kind for kind, each in zip(read, sample, strict=True)) > 0.8 * len(
        sample
    )


@pytest.mark.parametrize("typed", ["can I book a table for lunch", "I want to sell my kettle"])
async def test_a_request_whose_object_or_verb_no_task_has_starts_none(enter, typed):
    visitor = await enter(typed)
    assert visitor.view.state.spec is None


async def test_refusing_a_part_does_not_drop_the_whole(enter):
    visitor = await enter("Book a visit on Friday", "2", "no", "actually we won't need the waiters")
    assert visitor.phase == "awaiting_confirmation"


async def test_a_weekday_that_could_be_in_either_week_is_asked_about(enter):
    visitor = await enter("Book a visit on 16 March", "2", "no", "make it Friday")
    assert [each.id for each in visitor.question.options] == ["2027-03-12", "2027-03-19"]


async def test_an_example_word_for_word_starts_its_task(visit, write_app):
    example = "Something is wrong with my vacuum cleaner"
    app = f"name: Help\ntasks:\n  fix:\n    about: Find the fault\n    examples: [{example}]\n"
    visitor = await visit(write_app(app + "    slots: {day: date}\n"))
    await visitor.say(example)
    assert visitor.spec.task == "fix"
