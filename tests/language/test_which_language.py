import pytest

import towpath
from tests.visitor import DESK

pytestmark = pytest.mark.anyio

APP = """
name: Taxi
languages: [en, es, de, fr]
starters: {en: [A taxi], es: [Un taxi], de: [Ein Taxi], fr: [Un VTC]}
tasks:
  ride:
    about: {en: Book a taxi, es: Pedir un taxi, de: Taxi bestellen, fr: Réserver un taxi}
    slots: {address: text, seats: integer}
"""


@pytest.fixture
def app(write_app):
    return towpath.load(write_app(APP))


@pytest.mark.parametrize(
    ("opens", "text", "language"),
    [
        ("en", "quiero pedir un taxi para mañana", "es"),
        ("en", "Ich möchte bitte ein Taxi bestellen", "de"),
        ("es", "je voudrais réserver un taxi", "fr"),
        ("de", "can you book me a taxi", "en"),
        ("en", "can we speak German?", "de"),
        ("de", "en español, por favor", "es"),
        *(("es", each, "es") for each in ("ok", "4", "John Smith", "jo@example.com", "no", "taxi")),
        *(("en", each, "en") for each in ("Juan de la Cruz", "I am José María del Río", "ok 12")),
    ],
)
async def test_a_sentence_or_a_request_switches_and_a_name_never_does(
    visit, app, opens, text, language
):
    await (visitor := await visit(app, language=opens, encoder="none")).say(text)
    assert visitor.view.language == language


async def test_an_address_in_another_language_does_not_switch(visit, app):
    await (visitor := await visit(app, encoder="none")).say("Book a taxi", "12 rue de la paix")
    assert (visitor.view.language, visitor.spec["address"]) == ("en", "12 rue de la paix")


@pytest.mark.parametrize(
    "text", ["en français", "On peut parler français ?", "can we speak French"]
)
async def test_a_request_switches_while_a_slot_is_asked_for(visit, app, text):
    await (visitor := await visit(app, encoder="none")).say("Book a taxi", text)
    assert (visitor.view.language, dict(visitor.spec)) == ("fr", {})


async def test_the_starters_are_those_that_were_written_for_the_language(visit, app):
    assert (await visit(app, language="fr-CA", encoder="none")).view.starters == ["Un VTC"]


@pytest.mark.parametrize(("tag", "is_told"), [("it", True), ("und-IT", False), (None, False)])
async def test_a_chat_that_opens_in_a_language_that_is_not_served_says_so(visit, app, tag, is_told):
    visitor = await visit(app, language=tag, encoder="none")
    assert ("English, Español, Deutsch, Français" in visitor.message.text) is is_told


@pytest.mark.parametrize("text", ["Do you speak Italian?", "¿Hablas español?"])
async def test_a_request_for_one_that_is_not_served_is_told_so(visit, text):
    await (visitor := await visit(DESK, encoder="none")).say(text)
    assert (visitor.view.language, "English, 中文" in visitor.message.text) == ("en", True)


async def test_an_app_that_names_no_languages_does_not_answer_in_a_third(visit):
    await (visitor := await visit(DESK, encoder="none")).say("quiero reservar una mesa")
    assert visitor.view.language == "en"
