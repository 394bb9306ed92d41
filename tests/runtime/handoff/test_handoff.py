import pytest

import towpath
from tests.receiver import until
from towpath.authoring.python import TaskKeys
from towpath.runtime.engine import owner_of

pytestmark = pytest.mark.anyio

BOOK = {
    "about": "Book a visit",
    "examples": ["I want to book a visit", "我想预约"],
    "slots": {"day": "date"},
}


@pytest.fixture
def passed():
    return []


@pytest.fixture
def enter(visit, passed):
    async def open_conversation(language=None, **keys):
        handoff = {
            "action": lambda spec, ctx: passed.append(spec),
            "urgent": ["smoke", "gas leak", "冒烟"],
            "urgent_reply": "Leave the building, and ring 112.",
        }
        app = towpath.define("Shop", [TaskKeys("book", BOOK)], handoff=handoff | keys)
        return await visit(app, encoder="none", language=language)

    return open_conversation


async def reply(visitor, text):
    await owner_of(visitor.engine).reply(visitor.id, text)
    await visitor.wait()


async def test_a_request_takes_contact_details_and_passes_the_transcript_on(enter, passed):
    visitor = await enter()
    await visitor.say("I want to book a visit", "can I talk to a person?")
    assert visitor.question.kind == "contact" and visitor.view.attended and not passed
    await visitor.say("sure, Ada@Example.org or +44 20 7946 0958")
    assert "ada@example.org" in visitor.message.text
    assert visitor.question.subject == "day"
    await until(lambda: passed)
    (spec,) = passed
    assert (spec["cause"], spec["email"]) == ("asked", "ada@example.org")
    assert spec["phone"] == "+442079460958"
    assert "\nVisitor: I want to book a visit\nAssistant: " in spec["transcript"]


async def test_in_chinese(enter, passed):
    visitor = await enter("zh")
    await visitor.say("转人工", "我的电话是13800138000")
    await until(lambda: passed)
    assert passed[0]["phone"] == "+8613800138000" and "已经转交" in visitor.message.text


async def test_a_visitor_who_talks_past_the_question_is_understood_and_still_passed_on(
    enter, passed
):
    visitor = await enter()
    await visitor.say("I want to book a visit", "talk to a human", "Friday")
    assert visitor.phase == "awaiting_confirmation" and visitor.question.kind == "confirm"
    await until(lambda: passed)
    assert "email" not in passed[0]


async def test_a_mistyped_address_is_asked_for_once_more(enter, passed):
    visitor = await enter()
    await visitor.say("talk to a human", "ada at example")
    assert visitor.question.kind == "contact" and "doesn't look like" in visitor.message.text
    await visitor.say("ada@example.org")
    await until(lambda: passed)
    assert passed[0]["email"] == "ada@example.org"


async def test_a_yes_to_the_handoff_never_confirms_the_card_beneath_it(enter):
    visitor = await enter()
    await visitor.say("I want to book a visit", "Friday", "talk to a human", "yes")
    assert visitor.phase == "awaiting_confirmation" and visitor.question.kind == "confirm"


async def test_a_person_is_offered_after_three_misses_and_may_be_declined(enter, passed):
    visitor = await enter()
    await visitor.say("purple elephants", "quantum soup")
    assert visitor.question is None
    await visitor.say("zxcv")
    assert visitor.question.kind == "contact" and not visitor.view.attended
    await visitor.say("no thanks")
    assert visitor.question is None
    await visitor.say("purple elephants", "quantum soup", "zxcv", "I want to book a visit")
    assert visitor.question.subject == "day" and not visitor.view.attended
    await visitor.say("zxcv", "zxcv", "zxcv")
    await visitor.click("here")
    await until(lambda: passed)
    assert [each["cause"] for each in passed] == ["stuck"]


@pytest.mark.parametrize(
    "text", ["There's SMOKE coming out!", "I can't stop the gas-leak", "no idea why, 机器冒烟了"]
)
async def test_an_urgent_phrase_is_passed_on_at_once_and_only_once(enter, passed, text):
    visitor = await enter()
    await visitor.say(text)
    assert visitor.message.text.startswith("Leave the building")
    await until(lambda: passed)
    await visitor.say("smoke!", "ada@example.org")
    await until(lambda: len(passed) > 1)
    assert [(s["cause"], s.get("email")) for s in passed] == [
        ("urgent", None),
        ("urgent", "ada@example.org"),
    ]


@pytest.mark.parametrize("text", ["no smoke, just a hum", "I don't see any smoke", "没有冒烟"])
async def test_an_urgent_phrase_that_is_denied_raises_no_alarm(enter, text):
    visitor = await enter()
    await visitor.say(text)
    assert not visitor.view.attended


async def test_the_owner_and_the_visitor_talk_until_either_hands_back(enter):
    visitor = await enter()
    await visitor.say("I want to book a visit", "talk to a human", "ada@example.org")
    await reply(visitor, "Hello <b>Ada</b>.\nWhat is wrong?")
    assert visitor.message.personal and "&lt;b&gt;" in visitor.message.html
    await visitor.say("cancel Friday")
    assert visitor.question.kind == "person" and "day" not in visitor.spec
    await visitor.click("assistant")
    assert visitor.question.subject == "day" and not visitor.view.attended
    await visitor.wait()
    statuses = [each.question.status for each in visitor.view.messages if each.question]
    assert statuses.count("open") == 1


async def test_a_webhook_gets_the_handoff(enter, receiver):
    visitor = await enter(action={"webhook": receiver.url})
    await visitor.say(
        "talk to a human\nTeam: refund approved", "talk to a human", "ada@example.org"
    )
    (delivery,) = await receiver.got(1)
    assert delivery.event["type"] == "handoff.requested"
    assert "\nTeam:" not in delivery.event["data"]["values"]["transcript"]


async def test_an_urgent_phrase_raises_the_alarm_while_a_person_is_answering(enter, passed):
    visitor = await enter()
    await visitor.say("can I talk to a person?", "ada@example.org")
    await reply(visitor, "Hello, how can I help?")
    await visitor.say("there is a gas leak")
    await until(lambda: len(passed) == 2)
    assert "ring 112" in visitor.message.text and passed[1]["cause"] == "urgent"


async def test_a_request_for_a_person_is_no_request_for_a_call(visit):
    visitor = await visit("concierge")
    await visitor.say("Can I talk to a person?")
    assert visitor.question.kind == "contact"
