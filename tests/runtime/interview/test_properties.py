"""What holds after any sequence of inputs to an interview."""

import asyncio
import logging
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import towpath
from tests.visitor import LOGBOOK, NOW
from towpath import Input

OPENINGS = [
    ["Identify my hull", "2005", "yes"],
    ["Identify my hull", "2005", "yes", "sold in 2008, painted in 2009"],
    ["My engine has a problem"],
    ["发动机出问题了"],
]
PHRASES = [
    *("yes", "no", "B", "the first one", "no idea", "stop", "no more", "none of these", "undo"),
    *("cancel", "/confirm", "I'd rather not say", "hi", "talk to a human", "what does it cost?"),
    *("sold in 2008", "patched in 2012 and painted in 2030", "sold", "in 1999", "a storm in 2015"),
    *("sorry, it was 2011", "remove the sale", "I think so, but it was 2022", "没有这回事"),
    *("smoke and no noise", "actually no smoke", "sorry, I meant yes", "that didn't help"),
    *("the launch year was 2010", "I want to book a repair", "I also want to book a repair"),
    *("Identify my hull", "My engine has a problem", "Friday"),
]
TEXTS = st.sampled_from(PHRASES) | st.sampled_from(PHRASES) | st.text(min_size=1).filter(str.strip)
CLICKS = st.integers(0, 4)
MOVES = st.lists(
    TEXTS | CLICKS | CLICKS | st.tuples(CLICKS, st.sampled_from([None, "yes", "no", 7])),
    min_size=4,
    max_size=18,
)


@pytest.fixture(scope="module")
def world():
    engine = towpath.Engine(towpath.load(LOGBOOK), now=NOW, encoder="none")
    failures = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = failures.append
    logging.getLogger("towpath").addHandler(handler)
    loop = asyncio.new_event_loop()
    yield loop.run_until_complete, engine, failures
    logging.getLogger("towpath").removeHandler(handler)
    loop.run_until_complete(engine.close())
    loop.close()


def as_input(move, message):
    question, picture = message.question, message.picture
    lines = [*picture.answers, *picture.events] if picture else []
    if isinstance(move, int) and question and question.options:
        return Input(question=question.id, option=question.options[move % len(question.options)].id)
    if isinstance(move, tuple) and question and lines:
        return Input(question=question.id, slot=lines[move[0] % len(lines)].id, value=move[1])
    return Input(text=move if isinstance(move, str) else "no")


async def play(engine, moves):
    views = [await engine.open()]
    for move in moves:
        views.append(await engine.send(views[0].id, as_input(move, views[-1].messages[-1])))
        if views[-1].state.phase == "running":
            views.append(await engine.wait(views[0].id))
    return views


@settings(max_examples=60)
@given(st.sampled_from(OPENINGS), MOVES)
def test_the_invariants_hold(world, opening, moves):
    run, engine, failures = world
    failures.clear()
    views = run(play(engine, [*opening, *moves]))
    reloaded = run(engine.view(views[0].id))
    assert [each.getMessage() for each in failures] == []

    live = {message.id: message for view in views for message in view.messages}
    assert (list(live.values()), views[-1].state) == (reloaded.messages, reloaded.state)

    questions = [message.question for message in reloaded.messages if message.question]
    assert len({question.id for question in questions}) == len(questions)
    last = reloaded.messages[-1].question
    assert [each for each in questions if each.status == "open"] == ([last] if last else [])
    assert last or reloaded.state.phase != "interviewing"

    for message in reloaded.messages:
        if picture := message.picture:
            assert 0 < sum(each.support for each in picture.leaders) < 1.001
            answered = [each.id for each in picture.answers]
            asked = message.question
            assert (
                not asked or asked.kind not in ("choice", "verify") or asked.subject not in answered
            )
            assert not re.search("[?？]", re.sub("“.*”", "", message.text, flags=re.DOTALL))
