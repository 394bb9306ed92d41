import asyncio
import threading
from dataclasses import replace

import pytest

import towpath
from tests.visitor import LOGBOOK, Visitor
from towpath import Input

pytestmark = pytest.mark.anyio


@pytest.fixture
def settings():
    return {}


@pytest.fixture
async def visitor(visit, settings):
    return await visit(replace(towpath.load(LOGBOOK), settings=settings), encoder="none")


async def begin(visitor, *said):
    await visitor.say("Identify my hull", "2005", "yes", *said)


async def answer_as_oak(visitor, until):
    while visitor.question and visitor.question.kind != until:
        await visitor.click("oak" if visitor.question.kind == "adopt" else "no")


async def adopt_oak(visitor):
    await begin(visitor, "sold in 2008, painted in 2009")
    await answer_as_oak(visitor, "confirm")


def leader(visitor):
    return visitor.message.picture.leaders[0].id


async def test_the_stages_come_in_order_and_no_probe_is_asked_twice(visitor):
    await adopt_oak(visitor)
    await visitor.wait()
    asked = [each.question for each in visitor.view.messages if each.question][2:]
    kinds = [each.kind for each in asked]
    assert list(dict.fromkeys(kinds)) == ["collect", "choice", "adopt", "verify"]
    assert kinds.count("verify") == 2
    assert len({each.subject for each in asked}) == len(asked)
    assert (visitor.phase, visitor.message.text) == ("completed", "Registered as oak.")
    assert [event.topic for event in visitor.spec.finding.events] == ["sale", "paint"]


async def test_not_knowing_changes_no_score_and_uses_the_probe_up(visitor):
    await begin(visitor, "sold in 2008, painted in 2009")
    asked, before = visitor.question.subject, visitor.message.picture.leaders
    await visitor.click("unknown")
    assert visitor.message.picture.leaders == before
    assert visitor.question.subject != asked


async def test_a_revised_answer_leaves_no_trace_of_the_old_one(visit):
    straight, revised = [await visit(LOGBOOK, encoder="none") for _ in range(2)]
    await straight.say("My engine has a problem: smoke and no noise")
    await revised.say("My engine has a problem: smoke and noise")
    assert leader(revised) == "bad injector"
    await revised.edit("noise", "no")
    assert revised.message.picture.leaders == straight.message.picture.leaders
    assert leader(revised) == "worn rings"


async def test_an_answer_that_is_taken_back_is_asked_for_again(visitor):
    await visitor.say("My engine has a problem: smoke and noise")
    await visitor.edit("noise", None)
    assert visitor.question.subject == "noise"
    assert [line.id for line in visitor.message.picture.answers] == ["smoke"]


async def test_revising_evidence_clears_the_adoption(visitor):
    await begin(visitor, "sold in 2008, painted in 2009")
    await answer_as_oak(visitor, "verify")
    assert visitor.message.picture.adopted.id == "oak"
    await visitor.edit("#1", None)
    assert (visitor.message.picture.adopted, visitor.question.kind) == (None, "adopt")


async def test_a_hit_raises_nothing_and_only_the_first_miss_reopens_the_choice(visitor):
    await begin(visitor, "sold in 2008, painted in 2009")
    await answer_as_oak(visitor, "verify")
    before = visitor.message.picture.leaders
    await visitor.click("no")
    assert visitor.message.picture.leaders == before
    await visitor.click("yes")
    assert visitor.question.kind == "adopt"
    await visitor.click("steel")
    while visitor.question:
        assert visitor.question.kind == "verify"
        await visitor.click("other_time")
    assert visitor.spec.finding.adopted.id == "steel"


async def test_stopping_with_too_little_gives_the_result_so_far_and_runs_nothing(visitor):
    await begin(visitor, "stop")
    assert (visitor.phase, visitor.spec.finding.adopted) == ("completed", None)
    assert "at least 1" in visitor.message.text
    await visitor.say("she was repaired in 2012")
    assert (visitor.question.kind, leader(visitor)) == ("adopt", "steel")


@pytest.mark.parametrize(
    ("said", "cause"),
    [("sold in 2031", "in the future"), ("sold in 1999", "before the launch"), ("sold", "a date")],
)
async def test_an_impossible_event_gets_a_question_that_names_the_cause(visitor, said, cause):
    await begin(visitor, said)
    assert cause in visitor.message.text
    assert (visitor.question.kind, visitor.message.picture.events) == ("collect", [])
    await visitor.say("2011")
    assert [(each.label, each.shown) for each in visitor.message.picture.events] == [
        ("Sales", "2011")
    ]


async def test_a_declined_topic_stays_closed(visitor):
    await begin(visitor, "I'd rather not say", "sold in 2008, painted in 2009")
    assert visitor.question.kind == "adopt"


def _fails():
    raise ValueError("no record")


@pytest.mark.parametrize(
    ("gate", "lack"),
    [
        ({"a survey": lambda: True, "a receipt": lambda: False}, "- a receipt"),
        ({"a receipt": lambda: None}, "- a receipt"),
        ({"a receipt": lambda: "yes"}, "- a receipt"),
        ({"a receipt": _fails}, "- a receipt"),
        ({"a survey": True, "a receipt": False}, "- a receipt"),
        ({}, "could not be carried out"),
        ("missing", "could not be carried out"),
    ],
)
async def test_the_gate_fails_closed_and_says_what_is_lacking(visitor, settings, gate, lack):
    settings["gate"] = gate
    await adopt_oak(visitor)
    assert (visitor.phase, visitor.spec.finding.confirmed) == ("completed", False)
    assert lack in visitor.message.text
    assert "survey" not in visitor.message.text
    await visitor.say("/confirm")
    assert visitor.phase == "idle"


@pytest.mark.parametrize(("reply", "confirmed"), [("yes", True), ("no", False), ("stop", False)])
async def test_an_open_gate_still_needs_consent(visitor, settings, reply, confirmed):
    settings["gate"] = {"a survey": lambda: True}
    await adopt_oak(visitor)
    assert visitor.question.kind == "confirm"
    await visitor.say(reply)
    await visitor.wait()
    assert visitor.spec.finding.confirmed == confirmed
    assert visitor.message.text.startswith("Registered") == confirmed


async def test_a_gate_that_shuts_while_consent_is_asked_for_stays_shut(visitor, settings):
    settings["gate"] = {"a survey": lambda: True}
    await adopt_oak(visitor)
    settings["gate"] = {"a survey": lambda: False}
    await visitor.click("confirm")
    assert (visitor.phase, visitor.spec.finding.confirmed) == ("completed", False)


async def test_an_interview_that_fails_keeps_its_place(visitor, settings):
    await begin(visitor, "sold in 2008")
    settings["broken"] = True
    await visitor.say("no")
    assert (visitor.phase, visitor.question.subject) == ("interviewing", "repair")
    assert visitor.message.text.startswith("Something went wrong on my side")
    settings["broken"] = False
    await visitor.say("no")
    assert (visitor.question.subject, len(visitor.message.picture.events)) == ("paint", 1)


async def test_a_changed_slot_is_confirmed_again_and_keeps_what_still_holds(visitor):
    await begin(visitor, "sold in 2008, painted in 2019", "the launch year was 2010")
    assert (visitor.phase, visitor.spec["launched"]) == ("awaiting_confirmation", 2010)
    await visitor.say("yes")
    assert [each.shown for each in visitor.message.picture.events] == ["2019"]
    assert "no longer applies" in visitor.message.text


async def test_another_task_never_drops_an_interview_silently(visitor):
    await visitor.say("My engine has a problem: smoke", "I want to book a repair instead")
    assert visitor.question.kind == "switch"
    await visitor.click("stay")
    assert (visitor.phase, len(visitor.message.picture.answers)) == ("interviewing", 1)


async def test_symptoms_alone_start_the_interview_that_knows_them(visitor):
    await visitor.say("no smoke, but it runs hot and is noisy")
    assert (visitor.phase, leader(visitor)) == ("interviewing", "loose belt")


async def test_advice_that_does_not_help_leads_on_with_all_that_is_known(visitor):
    await visitor.say("My engine has a problem: smoke and noise, and it starts")
    await answer_as_oak(visitor, "adopt")
    await visitor.say("the injector one")
    assert "Service the injector." in visitor.message.text
    await visitor.say("that didn't help")
    assert dict(visitor.spec) == {"finding": "bad injector", "smoke": True}
    assert (visitor.spec.task, visitor.question.subject) == ("repair", "day")


async def test_a_table_that_changes_keeps_the_answers_that_it_still_has(visitor, tmp_path):
    for each in ("app.yaml", "handlers.py", "faults.csv"):
        text = (LOGBOOK / each).read_text("utf-8")
        (tmp_path / each).write_text(text.replace("noise", "rattle"), "utf-8")
    await visitor.say("My engine has a problem: no smoke and no noise")
    await visitor.engine.reload(towpath.load(tmp_path))
    await visitor.click("unknown")
    assert "noise" not in [each.id for each in visitor.message.picture.answers]
    assert "smoke" in [each.id for each in visitor.message.picture.answers]


async def test_an_answer_that_the_probe_does_not_have_changes_nothing(visitor):
    await visitor.say("My engine has a problem: smoke")
    before = visitor.message.picture
    await visitor.edit("smoke", "purple")
    assert visitor.message.picture == before
    with pytest.raises(towpath.Refused):
        await visitor.engine.send(
            visitor.id, Input(question=visitor.question.id, slot="starts", value="no")
        )


async def test_a_slow_interview_holds_up_no_other_visitor(visitor, settings):
    entered, released = threading.Event(), threading.Event()
    settings["gate"] = {"patience": lambda: entered.set() or released.wait(30)}
    slow = asyncio.create_task(adopt_oak(visitor))
    await asyncio.to_thread(entered.wait, 30)
    other = Visitor(visitor.engine, await visitor.engine.open())
    await other.say("My engine has a problem")
    assert (other.question.kind, slow.done()) == ("choice", False)
    released.set()
    await slow
