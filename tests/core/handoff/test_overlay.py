from tests.core.conversations import begin, take
from towpath.core import view
from towpath.core.model.commands import (
    Choose,
    Confirm,
    Fill,
    Handoff,
    Start,
    Succeeded,
    Unsupported,
)
from towpath.core.model.results import Outcome
from towpath.core.turn import Input


def test_a_mistyped_address_just_after_a_result_is_asked_for_again():
    last = begin()
    for commands, said in (
        ([Start("haul", 1, "Friday", (Fill("day", "2027-03-12"),))], "Friday"),
        ([Choose("small")], "small"),
        ([Confirm()], "yes"),
        ([Handoff()], "a person"),
        ([Succeeded(Outcome(text="Booked."))], None),
        ([Unsupported()], "ada@"),
    ):
        last = take(last, commands, said and Input(text=said)).turn
    shown = view.whole("", [last])
    assert (shown.state.phase, shown.messages[-1].question.kind) == ("idle", "contact")
    assert "doesn't look like an email" in shown.messages[-1].text
