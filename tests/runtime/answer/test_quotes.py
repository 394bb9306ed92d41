"""What is quoted is a unit of meaning, from the right note."""

import pytest

import towpath
from tests.corpus.note_sets import write

pytestmark = pytest.mark.anyio

TOWNS = [
    f"{first}{last}"
    for first in ["Ash", "Elm", "Oak", "Fir", "Yew", "Box"]
    for last in ["ford", "ton", "by", "wick", "ham", "mouth", "gate", "field", "stead", "bury"]
]
FARES = "".join(f"| {town} | £{n}.50 | {n + 5} minutes |\n" for n, town in enumerate(TOWNS, 1))
NOTES = {
    "fares.md": f"# Ferry fares\n\n| Destination | Fare | Crossing |\n|--|--|--|\n{FARES}",
    "returns.md": "# Returns\n\nSend anything else back within 30 days.\n\n"
    "## What can't be returned\n\n- Opened tea\n- Gift vouchers\n",
    "faq.md": "# Questions\n\n**Are dogs allowed on board?** Yes, on a lead.\n\n"
    "**Is there wifi?**\nNot at sea.\n**Can I bring a bicycle?**\nBicycles go free.\n\n"
    "**How do I get a season ticket?**\n\n1. Fill in the form.\n2. Bring a <b>photo</b> & pay.\n",
    "2025-01-01-mooring.md": "# Mooring\n\nMooring a boat costs £20 a night.",
    "news.md": "---\ntitle: News\ndate: 2026-04-01\n---\n"
    "From April, overnight mooring costs £26. This replaces the earlier rate.",
}


@pytest.fixture
async def ask(visit, tmp_path):
    async def answer(question, notes=NOTES):
        visitor = await visit(towpath.define("Ferry", corpus=str(write(tmp_path, notes))))
        await visitor.say(question)
        return visitor

    return answer


async def test_a_row_comes_alone_with_its_header_and_as_a_table(ask):
    visitor = await ask("How much is the fare to Oakwick?")
    assert visitor.message.text == "Destination: Oakwick; Fare: £24.50; Crossing: 29 minutes"
    assert '<th scope="col">Fare</th>' in visitor.message.html
    assert visitor.message.html.count("<tr>") == 2
    page = await visitor.engine.cited(visitor.id, visitor.message.id)
    assert page.html.count("<mark>") == 3
    assert (await visitor.engine.view(visitor.id)).messages[-1] == visitor.message


async def test_a_list_keeps_the_heading_that_reverses_it(ask):
    visitor = await ask("can opened tea be returned?")
    assert visitor.message.text == "What can't be returned\n• Opened tea\n• Gift vouchers"


async def test_a_part_of_a_long_list_keeps_the_line_that_leads_into_it(ask):
    items = "".join(f"- Parcels for {town}, however small they are\n" for town in TOWNS)
    notes = {"a.md": f"# Parcels\n\nWe do not carry these:\n\n{items}"}
    text = (await ask("Do you carry parcels for Yewgate?", notes)).message.text
    assert text.startswith("We do not carry these:\n") and "Yewgate" in text and len(text) <= 600


async def test_a_sentence_keeps_the_next_one_that_takes_it_back(ask):
    filler = "The harbour was dredged again in the spring of that year. " * 9
    notes = {
        "a.md": f"{filler}Cars are carried free of charge. However, that ended in May. {filler}"
    }
    assert "However, that ended" in (await ask("Are cars carried free?", notes)).message.text


async def test_one_of_several_bold_questions_is_answered_alone(ask):
    text = (await ask("can I take my bicycle on board")).message.text
    assert text == "Can I bring a bicycle?\nBicycles go free."


async def test_numbered_steps_stay_numbered_and_the_question_is_not_echoed(ask):
    message = (await ask("How do I get a season ticket?")).message
    assert message.text == "1. Fill in the form.\n2. Bring a photo & pay."
    assert message.html.endswith('<li value="2">Bring a photo &amp; pay.</li></ol>')


async def test_of_two_dated_notes_that_answer_the_later_wins(ask):
    message = (await ask("How much does mooring a boat cost?")).message
    assert [each.note for each in message.citations] == ["news.md"]


@pytest.mark.parametrize(
    ("question", "note"),
    [("What are your prices?", "pricing.md"), ("你们以前做过什么项目？", "zh/portfolio.md")],
)
async def test_the_visitor_s_language_wins(visit, question, note):
    visitor = await visit("concierge")
    await visitor.say(question)
    assert visitor.message.citations[0].note == note


async def test_a_note_in_another_language_is_found_where_there_is_no_other(ask):
    visitor = await ask("可以带狗上船吗？")
    if visitor.question:
        await visitor.click("section-1")
    assert "on a lead" in visitor.message.text


@pytest.mark.parametrize(
    "message", ["love your tea", "how are you?", "You there?", "who won the cup?"]
)
async def test_small_talk_and_other_subjects_get_neither_an_answer_nor_an_offer(ask, message):
    visitor = await ask(message)
    assert (visitor.message.citations, visitor.question) == ([], None)


async def test_a_detail_that_the_notes_lack_is_not_answered_from_its_neighbours(ask):
    assert (await ask("how many people can the Oakwick ferry hold")).message.citations == []


@pytest.mark.parametrize(
    "question", ["Can I see some of your previous work?", "can I get a quote?"]
)
async def test_a_visitor_is_never_left_with_no_way_on(visit, question):
    visitor = await visit("concierge")
    await visitor.say(question)
    assert visitor.message.citations or visitor.question or "Book a call" in visitor.message.text


@pytest.mark.parametrize("follow_up", ["is it gluten free?", "do they need a passport?"])
async def test_a_follow_up_is_not_answered_by_its_subject_alone(ask, follow_up):
    visitor = await ask("Are dogs allowed on board?")
    await visitor.say(follow_up)
    assert visitor.message.citations == []


async def test_a_question_that_sounds_a_little_like_a_complaint_reaches_the_notes(ask):
    notes = {
        "fees.md": "# 收费标准\n\n每节课收费 200 元，按月结算。",
        "hours.md": "# 时间\n\n每天九点开门。",
    }
    assert (await ask("你们怎么收费的", notes)).message.citations[0].note == "fees.md"


async def test_a_question_in_the_form_of_asking_for_a_bot_is_answered_from_the_notes(visit):
    visitor = await visit("concierge")
    await visitor.say("are you hiring at the moment?", "Are you a real person?")
    hiring, real = (await visitor.engine.view(visitor.id)).messages[2::2]
    assert (hiring.citations[0].note, real.citations) == ("careers.md", [])


@pytest.mark.parametrize(("said", "goes_ahead"), [("ok thanks", False), ("ok, go ahead", True)])
async def test_taking_note_of_an_answer_confirms_no_card(visit, write_app, said, goes_ahead):
    task = "{about: Book a repair, slots: {day: date}}"
    folder = write_app(f"name: Spoke\ncorpus: notes\ntasks: {{book: {task}}}")
    (folder / "notes").mkdir()
    (folder / "notes/parking.md").write_text("# Where can I park?\nPark behind the bakery.")
    visitor = await visit(folder)
    await visitor.say("Book a repair for Friday", "Where can I park?")
    assert visitor.message.citations
    await visitor.say(said)
    assert (visitor.phase != "awaiting_confirmation") == goes_ahead


async def test_a_question_with_nothing_below_it_is_not_its_own_answer(visit, write_app):
    folder = write_app("name: Spoke\ncorpus: notes")
    (folder / "notes").mkdir()
    (folder / "notes/faq.md").write_text("## Is there parking?\n## Do you deliver?\nYes, by van.")
    (folder / "notes/draft.md").write_text("# Draft\n## Are there lockers?")
    visitor = await visit(folder)
    await visitor.say("Is there parking?")
    assert not visitor.message.citations
