import pytest

from towpath import locales
from towpath.core.model.access import Waypoint
from towpath.core.model.app import Task
from towpath.core.model.text import script_of
from towpath.language.ghost_wording import wordings


def first(about, task=None, names=("Getting started",), questions=()):
    language = "zh" if script_of(about) == "han" else "en"
    waypoint = Waypoint(id="w", about={"": about})
    return next(wordings(waypoint, task, questions, names, locales.named(language).voice))


@pytest.mark.parametrize(
    ("about", "ghost"),
    [
        ("Knows our prices", "Can you tell me about your prices?"),
        ("The visitor understands how to claim expenses.", "How do I claim expenses?"),
        ("Understands how we work", "How do you work?"),
        ("Knows how refunds are handled", "How are refunds handled?"),
        ("Knows how the warranty works", "How does the warranty work?"),
        ("Learns when they can cancel", "When can I cancel?"),
        ("Grasps what makes us different", "What makes you different?"),
        ("Knows which plan fits their team", "Can you tell me which plan fits my team?"),
        ("Has seen the Harbour Line project", "Can I see the Harbour Line project?"),
        ("Learns that we are remote-first", "Is it true that you are remote-first?"),
        ("Compares our plans", "Can you tell me about your plans?"),
        ("Parental leave", "Can you tell me about parental leave?"),
        ("Benefits for veterans", "Can you tell me about benefits for veterans?"),
        ("Becomes curious", "Can you tell me about getting started?"),
        ("了解我们的价格", "能介绍一下你们的价格吗？"),
        ("知道如何申请退款", "如何申请退款？"),
        ("看过港口项目", "能看看港口项目吗？"),
    ],
)
def test_a_description_becomes_the_visitors_own_message(about, ghost):
    assert first(about) == ghost


@pytest.mark.parametrize(
    ("about", "ghost"),
    [
        ("Books a visit", "I'd like to book a visit."),
        ("Has requested a quote from us", "I'd like to request a quote from you."),
        ("Converts", "I'd like to schedule a demo."),
        ("预约到店", "我想预约到店。"),
    ],
)
def test_a_terminal_is_asked_for_plainly(about, ghost):
    assert first(about, Task("demo", {"": "Schedule a demo"}, {"": "demo"})) == ghost


def test_a_question_of_the_notes_own_comes_before_any_that_a_rule_makes():
    own = ["你们怎么收费？", "what does a logo cost?"]
    assert first("Knows our prices", questions=own) == "What does a logo cost?"
