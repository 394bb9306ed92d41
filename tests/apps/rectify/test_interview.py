import re
from collections import defaultdict
from itertools import combinations

import pytest

import towpath
from towpath.apps.rectify.words import read
from towpath.authoring.folder import bundled
from towpath.proving import scenarios

pytestmark = pytest.mark.anyio

WALKS = scenarios.read_all([bundled()["rectify"] / "scenarios" / "walk.yaml"])
WHOLE_DAY = "I was born on 3 May 1970 in Leeds, no idea what time"
TOLD = {"education": 1992, "relationship": 1999, "relocation": 2004, "career": 2011}
EVENTS = "graduated in 1992, married in 1999, moved in 2004, promoted in 2011"


@pytest.fixture(scope="module")
def app():
    return towpath.load("rectify")


async def answer_all(visitor):
    """The years that were asked about, by domain."""
    asked = defaultdict(list)
    while visitor.question and visitor.question.kind == "choice":
        domain, year = visitor.question.subject.split("-")
        asked[domain].append(int(year))
        await visitor.click("other_time")
    return asked


@pytest.mark.parametrize("walk", WALKS, ids=["en", "zh"])
async def test_a_reload_shows_what_was_shown_live_after_every_step_of_the_walk(visit, app, walk):
    visitor = await visit(app)
    live = {message.id: message for message in visitor.view.messages}
    for step in walk.conversation.steps:
        await (visitor.say(step.say) if step.say else visitor.click(step.click))
        live |= {message.id: message for message in visitor.view.messages}
        reloaded = await visitor.engine.view(visitor.id)
        assert (reloaded.messages, reloaded.state) == (list(live.values()), visitor.view.state)

    said = " ".join(message.text for message in live.values())
    assert sum(said.count(each) for each in read("words")["result"]["caution"].values()) == 1
    assert visitor.spec.finding.adopted
    assert not visitor.spec.finding.confirmed


async def test_ten_probes_keep_to_past_adult_years_and_away_from_those_covered(visit, app):
    visitor = await visit(app)
    await visitor.say(WHOLE_DAY, "yes", EVENTS)
    asked = await answer_all(visitor)

    assert sum(map(len, asked.values())) == 10
    for domain, years in asked.items():
        assert len(years) <= 3
        assert all(1970 + 16 <= year <= 2026 for year in years)
        covered = [*years, TOLD.get(domain, 0)]
        assert all(abs(one - other) > 1 for one, other in combinations(covered, 2))
    assert len(visitor.question.options) == 3


async def test_a_declined_topic_stays_closed(visit, app):
    visitor = await visit(app)
    await visitor.say(WHOLE_DAY, "yes", EVENTS)
    declined = visitor.question.subject.split("-")[0]
    await visitor.say("I'd rather not talk about that")
    assert declined not in await answer_all(visitor)


async def test_a_corrected_answer_gives_what_the_right_one_would_have(visit, app):
    slipped, careful = await visit(app), await visit(app)
    for visitor in (slipped, careful):
        await visitor.say(WHOLE_DAY, "yes", EVENTS)
    probe = slipped.question.subject
    await slipped.click("yes")
    await careful.click("no")
    assert slipped.message.picture.leaders != careful.message.picture.leaders

    await slipped.edit(probe, "no")
    assert slipped.message.picture == careful.message.picture


@pytest.mark.parametrize(
    ("birth", "certain"),
    [
        ("I was born on 3 May 1990 in Leeds, around 2pm", True),
        ("I was born on 3 May 1960 in Leeds, around 2pm", False),
        ("I was born on 28 October 1990 in Leeds, no idea what time", False),
        ("I was born on 3 May 1990 at 53.8N 1.55W around 2pm", False),
    ],
)
async def test_the_zone_is_doubted_before_1970_across_a_change_and_for_coordinates(
    visit, app, birth, certain
):
    visitor = await visit(app)
    await visitor.say(birth, "yes", "graduated in 2012, married in 2019, moved in 2021", "stop")
    await visitor.click(visitor.question.options[0].id)
    while visitor.question:
        await visitor.click("yes")
    assert ("an unambiguous time zone" not in visitor.message.text) is certain


def wordings(entry):
    if "en" in entry:
        yield entry
    else:
        for each in entry.values():
            yield from wordings(each)


def test_its_own_words_are_in_both_languages_and_make_no_banned_claim(app):
    for entry in wordings(read("words")):
        blanks = [set(re.findall(r"{\w+}", str(entry[language]))) for language in ("en", "zh")]
        assert blanks[0] == blanks[1]
        assert not [claim for claim in app.banned_claims if claim in str(entry).lower()]
