"""What holds of stored turns after any sequence of inputs. See also core/test_properties.py."""

import asyncio
import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import towpath
from tests.visitor import DESK, NOW
from towpath import Input
from towpath.runtime.engine import services_of
from towpath.store import results

PHRASES = [
    *(
        "Book a table for four tomorrow at 7pm under Smith",
        "I want my money back",
        "I feel sick",
        "book",
    ),
    *(
        "I need a haircut on Sunday",
        "I also need a taxi",
        "I want to book a call instead",
        "帮我叫辆车",
    ),
    *(
        "Something is broken",
        "Friday",
        "7",
        "03/04",
        "20 people",
        "email and vpn",
        "jo@example.com",
        "Tom",
    ),
    *(
        "yes",
        "/confirm",
        "no",
        "undo",
        "cancel",
        "start over",
        "no preference",
        "hi",
        "talk to a human",
    ),
    *(
        "what does it cost?",
        "wire the money",
        "change the day",
        "not Friday",
        "the second one",
        "keep it",
    ),
]
VALUES = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from(PHRASES)
    | st.lists(st.text(max_size=5), max_size=2)
)
TEXTS = st.sampled_from(PHRASES) | st.sampled_from(PHRASES) | st.text(min_size=1).filter(str.strip)
MOVES = st.lists(
    TEXTS | st.integers(0, 4) | st.tuples(st.integers(0, 4), VALUES), min_size=4, max_size=16
)


@pytest.fixture(scope="module")
def world(new_db):
    path = new_db()
    engine = towpath.Engine(towpath.load(DESK), db=path, now=NOW, encoder="none")
    failures = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = failures.append
    logging.getLogger("towpath").addHandler(handler)
    loop = asyncio.new_event_loop()
    yield loop.run_until_complete, engine, path, failures
    logging.getLogger("towpath").removeHandler(handler)
    loop.run_until_complete(engine.close())
    loop.close()


def as_input(move, message):
    question, rows = message.question, message.card.rows if message.card else []
    if isinstance(move, int) and question and question.options:
        return Input(question=question.id, option=question.options[move % len(question.options)].id)
    if isinstance(move, tuple) and rows:
        return Input(question=question.id, slot=rows[move[0] % len(rows)].slot, value=move[1])
    return Input(text=move if isinstance(move, str) else PHRASES[0])


async def play(engine, moves):
    views = [await engine.open()]
    for key, move in enumerate(moves):
        given_input = as_input(move, views[-1].messages[-1])
        views.append(await engine.send(views[0].id, given_input, key=str(key)))
        assert await engine.send(views[0].id, given_input, key=str(key)) == views[-1]
    return views


@settings(max_examples=40)
@given(MOVES)
def test_the_invariants_hold(world, moves):
    run, engine, _, failures = world
    views = run(play(engine, moves))
    reloaded = run(engine.view(views[0].id))
    assert failures == []

    live = {message.id: message for view in views for message in view.messages}
    assert (list(live.values()), views[-1].state) == (reloaded.messages, reloaded.state)
    assert reloaded.revision == len(moves)

    questions = [message.question for message in reloaded.messages if message.question]
    assert len({question.id for question in questions}) == len(questions)
    still_open = [question for question in questions if question.status == "open"]
    waits = reloaded.state.phase in ("narrowing", "awaiting_confirmation")
    assert still_open == ([reloaded.messages[-1].question] if waits else [])

    for job in services_of(engine).database.read_snapshot(results.of, reloaded.id):
        number = job.turn
        shown, (answered, *_) = views[number - 1].state, views[number].messages
        assert (shown.phase, answered.question.status) == ("awaiting_confirmation", "answered")
        assert job.spec.but(confirmed_at=None) == shown.spec
