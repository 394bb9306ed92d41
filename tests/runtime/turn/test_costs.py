"""What a conversation may cost, in all but time."""

import pytest

import towpath
from benchmarks import growth, intake, llm_use

pytestmark = pytest.mark.anyio


@pytest.fixture
def app(tmp_path):
    return towpath.load(intake.write(tmp_path))


async def test_six_turns_with_four_clicks_take_at_most_four_calls_and_5000_tokens(app):
    requests, view = await llm_use.converse(app)
    # The stem and the correction are the model's, so it was not saved by falling back.
    assert llm_use.REPLIES[1]["stem"] in view.model_dump_json()
    assert (view.state.phase, view.state.spec["urgency"]) == ("completed", "low")
    assert len(requests) <= 4
    assert sum(sum(llm_use.tokens(request)) for request in requests) <= 5000


@pytest.mark.parametrize("kind", ["typed", "clicked", "concierge"])
async def test_a_turn_stores_at_most_2_kb_however_long_the_conversation(app, tmp_path, kind):
    app = towpath.load(kind) if kind == "concierge" else app
    script = {"typed": growth.TYPED, "clicked": growth.CLICKED, "concierge": growth.CONCIERGE}[kind]
    short = await growth.bytes_a_turn(app, script, tmp_path / "short.db", turns=6, total=120)
    long = await growth.bytes_a_turn(app, script, tmp_path / "long.db", turns=200)
    assert 0 < short <= 2000
    assert 0 < long <= min(2000, 1.2 * short)
