"""An answer's sources, and the note that each one opens."""

import pytest
from playwright.sync_api import expect

HOURS = "When is the studio open?"


@pytest.fixture
def chat(open_chat, pottery):
    return open_chat(pottery.url, permissions=["clipboard-read", "clipboard-write"])


def first_source(chat):
    return chat.last.get_by_role("list", name="Sources").get_by_role("button").first


def test_a_source_opens_its_note_at_the_passage_live_and_after_a_reload(chat):
    chat.say(HOURS)
    for _ in ("live", "reloaded"):
        expect(first_source(chat)).to_have_text("Visiting Hours")
        first_source(chat).click()
        note = chat.page.get_by_role("dialog", name="Visiting")
        expect(note.locator("mark")).to_contain_text("from nine to five")
        expect(note.locator("mark")).to_be_in_viewport()
        expect(note.get_by_text("In 1950")).not_to_be_in_viewport()
        chat.page.keyboard.press("Escape")
        expect(note).to_be_hidden()
        expect(first_source(chat)).to_be_focused()
        chat.reload()


def test_a_note_closes_by_its_button_or_a_click_beside_it(chat):
    chat.say(HOURS)
    note = chat.page.get_by_role("dialog")
    for close in (
        note.get_by_role("button", name="Close").click,
        lambda: chat.page.mouse.click(9, 9),
    ):
        first_source(chat).click()
        note.locator("mark").click()
        expect(note).to_be_visible()
        close()
        expect(note).to_be_hidden()


def test_html_in_a_note_stays_text(chat):
    chat.say(HOURS)
    first_source(chat).click()
    expect(chat.page.locator("mark")).to_contain_text("<b>sign</b>")
    expect(chat.page.locator("b")).to_have_count(0)


def test_a_note_that_is_gone_says_so(chat):
    chat.say(HOURS)
    chat.page.route("**/citations/0", lambda route: route.continue_(url=f"{route.request.url}9"))
    first_source(chat).click()
    expect(chat.page.get_by_role("dialog")).to_contain_text("This note is no longer available.")


def test_a_quoted_list_is_a_list(chat):
    chat.say("What things should I bring?")
    expect(chat.last.locator(".body li")).to_have_text(["An apron", "An old towel"])


def test_a_reply_that_cites_nothing_has_no_sources(chat):
    chat.say("Who won the World Cup?")
    expect(chat.page.get_by_role("list", name="Sources")).to_have_count(0)


def test_copy_ends_with_the_titles_of_the_sources(chat):
    chat.say("Where can I park a car?")
    chat.button("Copy").click()
    copied = chat.page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith("behind the bakery.\n\nSources\n- Parking")
