import shutil

import pytest

import towpath
from tests.corpus.note_sets import write
from tests.visitor import SITE

pytestmark = pytest.mark.anyio

QUESTION = "Are labour and parts included?"


@pytest.fixture
async def visitor(visit, site, llm):
    models = towpath.Models("local", url=llm.url, wording="m")
    return await visit(site(persona="A calm mechanic"), models=models)


async def test_an_app_that_is_only_a_corpus_answers_and_records_what_it_lacks(
    visit, write_app, db, stored
):
    app = write_app(f"name: Shop\ncorpus: {SITE / 'notes' / 'public'}")
    visitor = await visit(app, db=db)
    assert "Ask me anything about Shop" in visitor.message.text
    await visitor.say("How much is a full overhaul?")
    assert ("£120" in visitor.message.text, visitor.message.citations[0].note) == (
        True,
        "prices.md",
    )
    await visitor.say("Do you sell helmets?")
    assert (visitor.phase, visitor.message.citations) == ("idle", [])
    assert stored("SELECT rejection FROM turns WHERE rejection IS NOT NULL") == [("unanswered",)]


async def test_with_no_encoder_words_alone_answer(visit):
    visitor = await visit(SITE, encoder="none")
    await visitor.say("What does the warranty cover?")
    assert (visitor.message.citations[0].note, bool(await visitor.ghost())) == (
        "public/warranty.md",
        True,
    )
    await visitor.say("Do you sell canoes?")
    assert visitor.message.citations == []


async def test_tell_me_more_reads_on_and_ends_with_the_note(visit, write_app, tmp_path):
    (notes := tmp_path / "notes").mkdir()
    steps = [f"Step {n} of the truing routine is to turn nipple number {n}." for n in range(25)]
    (notes / "truing.md").write_text("\n\n".join(["## What is the truing routine?", *steps]))
    visitor, said = await visit(write_app(f"name: Shop\ncorpus: {notes}"), encoder="none"), ""
    await visitor.say("What is the truing routine?")
    while visitor.message.citations:
        said += visitor.message.text
        await visitor.say("tell me more")
    assert [said.count(step) for step in steps] == [1] * len(steps)
    assert visitor.message.text == "That is all that this note says."


async def test_a_forbidden_topic_is_neither_taken_nor_quoted(visit):
    visitor = await visit(SITE)
    await visitor.say("What changed the terms in 2019?", "What does the warranty cover?")
    page = await visitor.engine.cited(visitor.id, visitor.message.id)
    assert "lawsuit" not in (await visitor.engine.view(visitor.id)).model_dump_json() + page.html
    await visitor.say("Tell me about the lawsuit")
    assert visitor.view.state.kind == "forbidden"


async def test_a_citation_of_a_passage_that_was_not_retrieved_is_dropped(visitor, llm):
    llm.script += [{"cited": [2, 7], "body": "Labour is part of it [2][7]."}]
    await visitor.say(QUESTION)
    (citation,) = visitor.message.citations
    assert visitor.message.text == "Labour is part of it."
    assert citation.quote in llm.data(0)["passages"][1]["text"]
    assert llm.data(0)["owner"]["persona"] == "A calm mechanic"
    assert (await visitor.engine.view(visitor.id)).messages[-1] == visitor.message
    assert "<mark>" in (await visitor.engine.cited(visitor.id, visitor.message.id)).html


@pytest.mark.parametrize(
    "reply",
    [
        {"cited": [9], "body": "Everything is free."},
        {"cited": [], "body": "Everything is free."},
        {"cited": [1], "body": "Everything is free since the lawsuit."},
        {"cited": [1], "body": "We refund £9,999 of it."},
        {"cited": [1], "body": "Labour is included until March."},
        {"cited": [1], "body": "Labour is included by Brunel."},
        {"cited": [1, 2], "body": "Your repair is booked."},
        {"cited": [1, 2], "body": "Labour is covered for six months, and you're all set."},
        "Everything is free.",
        500,
    ],
    ids=str,
)
async def test_an_answer_that_rests_on_nothing_gives_way_to_the_quote(visitor, llm, reply):
    llm.script += [reply]
    await visitor.say(QUESTION)
    assert visitor.message.text == visitor.message.citations[0].quote


async def test_a_model_may_find_that_the_passages_do_not_say(visitor, llm):
    llm.script += [{"cited": [], "body": None}]
    await visitor.say(QUESTION)
    assert ("don't say" in visitor.message.text, visitor.message.citations) == (True, [])


async def test_regenerating_an_answer_keeps_its_citations(visitor, llm):
    llm.script += [{"cited": [1], "body": "Labour."}, {"cited": [1], "body": "<labour>"}]
    await visitor.say(QUESTION)
    (again,) = (await visitor.engine.regenerate(visitor.id, visitor.message.id)).messages
    assert (again.html, again.citations) == (
        "<p>&lt;labour&gt;</p>",
        visitor.message.citations,
    )


async def test_an_answer_is_withheld_once_its_note_leaves_the_grant(visit, site):
    visitor = await visit(SITE)
    await visitor.engine.send(visitor.id, "How much is a full overhaul?", key="k")
    await visitor.engine.reload(site(reads=("public/wheels.md",)))
    replayed = await visitor.engine.send(visitor.id, "How much is a full overhaul?", key="k")
    for view in (replayed, await visitor.engine.view(visitor.id)):
        assert "£120" not in view.model_dump_json()
    with pytest.raises(LookupError):
        await visitor.engine.cited(visitor.id, "a1")


async def test_an_answer_is_withheld_once_its_note_is_moved(visit, write_app, tmp_path):
    shutil.copytree(SITE / "notes", notes := tmp_path / "notes")
    app = write_app(f"name: Shop\ncorpus: {notes}\nroles:\n  all: {{public: true, reads: public}}")
    visitor = await visit(app)
    await visitor.say("How much is a full overhaul?")
    assert "£120" in visitor.message.text
    (notes / "public/prices.md").rename(notes / "private/prices.md")
    await visitor.engine.reload(towpath.load(app))
    assert "£120" not in (await visitor.engine.view(visitor.id)).model_dump_json()


async def test_a_request_and_a_question_in_one_message_get_both(visit):
    visitor = await visit(SITE)
    await visitor.say("I'd like to bring my bike in. What does the warranty cover?")
    assert visitor.message.citations[0].note == "public/warranty.md"
    assert visitor.question.subject == "day"


@pytest.mark.parametrize(("cited", "streamed"), [([1], "Labour is. Parts are not."), ([9], "")])
async def test_only_an_answer_that_rests_on_a_passage_is_streamed(visitor, llm, cited, streamed):
    llm.script += [{"cited": cited, "body": "Labour is [1]. Parts are not [1]."}]
    *deltas, done = [each async for each in await visitor.engine.stream(visitor.id, QUESTION)]
    assert "".join(deltas) == (streamed or done.messages[-1].citations[0].quote)


async def test_a_figure_that_the_passages_lack_is_never_streamed(visitor, llm):
    llm.script += [{"cited": [1], "body": "Labour is, and we refund £9,999 for parts."}]
    *deltas, done = [each async for each in await visitor.engine.stream(visitor.id, QUESTION)]
    assert "9" not in "".join(deltas) + done.messages[-1].text


async def test_a_model_knows_the_date_and_may_search_again_in_its_own_words(visit, tmp_path, llm):
    notes = {f"{n}.md": f"Can you see whether rule {n} is so? It is." for n in range(6)}
    write(tmp_path, notes | {"z.md": "Quadrupeds are welcome."})
    app, models = towpath.define("A", corpus=str(tmp_path)), towpath.Models("m", url=llm.url)
    visitor = await visit(app, models=models, encoder="none")
    llm.script += [
        {"cited": [], "search": "quadrupeds"},
        {"cited": [1], "body": "Yes, quadrupeds are welcome."},
    ]
    await visitor.say("Is there a rule for my poodle?")
    assert (visitor.message.citations[0].note, llm.data(0)["today"]) == (
        "z.md",
        "Monday 2027-03-08",
    )
