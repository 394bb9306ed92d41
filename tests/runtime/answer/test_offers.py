"""Two notes have the same heading, so the question that it asks can only get an offer."""

import threading

import pytest

import towpath
from tests.corpus.note_sets import write
from towpath.language.encoder import for_notes
from towpath.runtime.engine import services_of

pytestmark = pytest.mark.anyio

APP = """
name: Shop
corpus: notes
contact: Ring us.
tasks:
  book:
    about: Book a repair
    examples: [I'd like to book a repair, Can I bring my bike in?]
    slots:
      name: {type: text, ask: "What is your name?"}
      urgent: {type: boolean, ask: "Is it urgent?"}
"""
NOTES = {
    "notes/hire.md": "# Hire\n\n## What is the deposit?\n\nIt is £50 a bike.",
    "notes/storage.md": "# Storage\n\n## What is the deposit?\n\nIt is £10 a locker.",
}
UNSURE, BOOK = "What is the deposit?", "I'd like to book a repair"


@pytest.fixture
def app(write_app):
    return write(write_app(APP), NOTES)


@pytest.fixture
async def visitor(visit, app):
    return await visit(app)


async def test_an_offer_cites_nothing_until_a_click_gives_the_answer(visitor):
    await visitor.say(UNSURE)
    assert (visitor.question.kind, visitor.message.citations) == ("note", [])
    assert [(each.id, each.label) for each in visitor.question.options] == [
        ("section-1", "Hire: What is the deposit?"),
        ("section-2", "Storage: What is the deposit?"),
        ("none", "None of these"),
    ]
    assert await visitor.ghost() is None
    await visitor.click("section-2")
    assert ("£10" in visitor.message.text, visitor.message.citations[0].note) == (
        True,
        "storage.md",
    )
    assert visitor.view.messages[0].question.chosen == "section-2"


async def test_an_option_may_be_typed(visitor):
    await visitor.say(UNSURE, "the second one")
    assert visitor.message.citations[0].note == "storage.md"


async def test_none_records_the_question_and_gives_a_way_on(visit, app, db, stored):
    visitor = await visit(app, db=db)
    await visitor.say(UNSURE)
    await visitor.click("none")
    assert "ask for a person" in visitor.message.text and "Book a repair" in visitor.message.text
    assert stored("SELECT rejection FROM turns WHERE rejection IS NOT NULL") == [("unanswered",)]


async def test_an_offer_in_mid_task_keeps_the_task_and_its_question(visitor):
    await visitor.say(BOOK, UNSURE)
    assert (visitor.question.kind, visitor.spec.task) == ("note", "book")
    await visitor.click("section-1")
    assert ("£50" in visitor.message.text, visitor.question.subject) == (True, "name")
    await visitor.say(UNSURE, "Ada Lovelace")
    assert (visitor.spec.get("name"), visitor.question.subject) == ("Ada Lovelace", "urgent")


@pytest.mark.parametrize("word", ["yes", "no", "/confirm", "go ahead and book it"])
async def test_nothing_said_to_an_offer_confirms_the_card_beneath_it(visitor, word):
    await visitor.say(BOOK, "Ada Lovelace", "no", UNSURE, word)
    assert (visitor.phase, visitor.question.kind) == ("awaiting_confirmation", "confirm")


async def test_a_yes_to_an_offer_is_no_answer_to_the_question_beneath_it(visitor):
    await visitor.say(BOOK, "Ada Lovelace", UNSURE, "yes")
    assert visitor.question.subject == "urgent"


async def test_an_offer_shows_and_gives_nothing_of_a_note_that_has_been_withdrawn(visitor, app):
    await visitor.say(UNSURE)
    (app / "notes/storage.md").unlink()
    await visitor.engine.reload(towpath.load(app))
    assert "Storage" not in (await visitor.engine.view(visitor.id)).model_dump_json()
    await visitor.click("section-2")
    assert visitor.message.citations == []
    assert "Storage" not in visitor.view.model_dump_json()


async def test_a_click_calls_no_model(visit, app, llm):
    visitor = await visit(app, models=towpath.Models("local", url=llm.url, wording="m"))
    await visitor.say(UNSURE)
    await visitor.click("section-1")
    assert (len(llm.requests), "£50" in visitor.message.text) == (1, True)


async def test_a_question_in_the_folder_is_searched_under_its_section_s_access(visit, app):
    kept = "sections:\n  storage.md#What is the deposit?: [where can my quokka stay?]"
    write(app, {"kept-questions.yaml": kept})
    visitor = await visit(app)
    await visitor.say("Where can my quokka stay")
    assert visitor.message.citations[0].note == "storage.md"
    write(app, {"app.yaml": APP + "roles:\n  all: {public: true, reads: hire.md}"})
    visitor = await visit(app)
    await visitor.say("Where can my quokka stay")
    assert "storage" not in visitor.view.model_dump_json().lower()


async def test_no_reply_waits_for_a_download_and_an_app_with_no_notes_starts_none(
    visit, app, monkeypatch
):
    arrived, load, asked = threading.Event(), for_notes.load, []

    def slowly(profile):
        asked.append(profile.language)
        return arrived.wait(30) and load(profile)

    monkeypatch.setattr(for_notes, "is_on_disk", lambda _: False)
    monkeypatch.setattr(for_notes, "load", slowly)
    await visit("workshop")
    visitor = await visit(app)
    await visitor.say("how much is the deposit for a locker in storage?")
    loaded = services_of(visitor.engine).loaded_app
    assert (visitor.message.citations[0].note, loaded.index.rankers) == ("storage.md", {})
    arrived.set()
    loaded.wait_for_models()
    assert list(loaded.index.rankers) == asked == ["en"]


async def test_a_word_of_one_label_picks_it_and_fills_no_slot(visitor):
    await visitor.say(BOOK, UNSURE, "the storage one")
    assert (visitor.message.citations[0].note, visitor.spec.get("name")) == ("storage.md", None)


async def test_an_offer_comes_back_under_the_result_of_an_action(visit, app):
    handlers = "import time\n\ndef fix(spec, ctx):\n    time.sleep(1.5)"
    write(app, {"app.yaml": f"{APP}    action: fix\n", "handlers.py": handlers})
    visitor = await visit(app)
    await visitor.say(BOOK, "Ada Lovelace", "no", "yes", UNSURE)
    await visitor.wait()
    await visitor.click("section-1")
    assert "£50" in visitor.message.text


async def test_a_follow_up_is_not_taken_for_another_note_s_heading(visit, app):
    notes = {
        "notes/class.md": "# Wheel class\n\nThe wheel class is on Sundays. It costs £80.",
        "notes/park.md": "# Parking\n\n## How much does it cost?\n\nIt is £2 an hour.",
    }
    visitor = await visit(write(app, notes))
    await visitor.say("When is the wheel class?", "How much does it cost?")
    assert "£80" in visitor.message.text


async def test_a_kept_question_never_moves_to_another_section_of_the_same_heading(visit, app):
    note = "## Vans\n### Deposit\n£900.\n## Bikes\n### Deposit\n£50."
    kept = "sections: {all.md#Deposit: [quokka], all.md#Bikes#Deposit: [wombat]}"
    visitor = await visit(write(app, {"notes/all.md": note, "kept-questions.yaml": kept}))
    await visitor.say("quokka")
    assert visitor.message.citations == []
    visitor = await visit(app)
    await visitor.say("wombat")
    assert "£50" in visitor.message.text


HELP = {
    "notes/billing.md": "# Billing\n\n## If you were charged twice\n\nWe refund a double charge.",
    "notes/classes.md": "# Classes\n\n## Do I need to be fit?\n\nNo. Anyone who has never ridden "
    "can come, however unfit.",
}


async def test_a_complaint_gets_an_apology_a_person_and_the_note_that_helps(visit, app):
    visitor = await visit(write(app, HELP))
    await visitor.say("you charged me twice!!!")
    assert "sorry" in visitor.message.text and "Ring us." in visitor.message.text
    assert visitor.message.citations[0].note == "billing.md"


async def test_a_question_that_tells_of_a_trouble_gets_no_apology(visit, app):
    visitor = await visit(write(app, HELP))
    await visitor.say("never ridden in my life and not fit at all lol, can i still come")
    assert "sorry" not in visitor.message.text
    assert visitor.message.citations or visitor.question.kind == "note"


async def test_a_broad_question_is_no_small_talk(visit, write_app):
    notes = {"notes/地址.md": "# 地址和交通\n\n我们在中山路12号。坐地铁2号线到湖滨站，步行五分钟。"}
    visitor = await visit(write(write_app("name: 店\nlanguages: [zh]\ncorpus: notes"), notes))
    await visitor.say("怎么去你们那")
    assert visitor.message.citations or visitor.question.kind == "note"


async def test_a_pleasantry_that_shares_a_word_with_a_note_cites_nothing(visit, app):
    hours = {"notes/hours.md": "# Hours\n\nWe open at nine. We are closed at the weekend."}
    visitor = await visit(write(app, hours))
    await visitor.say("how was your weekend?")
    assert not visitor.message.citations and visitor.question is None
