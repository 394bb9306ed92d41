"""A question lives in the message that asked it."""

import pytest
from playwright.sync_api import expect

ASKS_FOR_ASSET = "Is now a good time to get in?"
GETS_A_CARD = "What do you make of BTC?"


@pytest.fixture
def chat(open_chat, finance_url):
    return open_chat(finance_url, permissions=["clipboard-read", "clipboard-write"])


def test_a_click_makes_no_bubble_and_its_option_stays_marked(chat):
    chat.say(ASKS_FOR_ASSET)
    expect(chat.articles).to_have_count(3)
    expect(chat.last.locator(".stem")).to_have_text("Which asset do you have in mind?")
    chat.click("ETH")
    asked = chat.replies.nth(1)
    expect(chat.bubbles).to_have_text([ASKS_FOR_ASSET])
    expect(asked.get_by_role("button", pressed=True)).to_have_text("ETH")
    expect(asked.locator("button:enabled, select")).to_have_count(0)
    expect(chat.page.locator(".question")).to_have_count(2)
    expect(chat.page.locator("article .question")).to_have_count(2)


def test_a_choice_answered_in_words_is_disabled_with_none_marked(chat):
    chat.say(ASKS_FOR_ASSET, "ether")
    asked = chat.replies.nth(1)
    expect(asked.get_by_role("button", name="ETH")).to_be_disabled()
    expect(asked.locator("button:enabled, [aria-pressed=true]")).to_have_count(0)


def test_an_option_from_the_rest_of_a_long_list_stays_visible_once_chosen(chat):
    chat.say(ASKS_FOR_ASSET)
    chat.button("Show all").click()
    chat.click("MSFT")
    expect(chat.replies.nth(1).get_by_role("button", pressed=True)).to_have_text("MSFT")


def test_a_reload_equals_live_and_the_options_still_work(chat):
    chat.say(ASKS_FOR_ASSET)
    chat.click("ETH")
    chat.say("cancel", ASKS_FOR_ASSET)
    live = chat.page.get_by_role("log").inner_html()
    chat.reload()
    assert chat.page.get_by_role("log").inner_html() == live
    chat.click("SOL")
    assert chat.card()["Asset"] == ("SOL", "You said")


def test_a_reload_before_any_input_keeps_one_conversation_and_one_greeting(chat):
    posted = []
    chat.page.on("request", lambda sent: sent.method == "POST" and posted.append(sent.url))
    chat.reload()
    expect(chat.articles).to_have_count(1)
    assert posted == []


def test_a_new_chat_starts_from_the_greeting(chat):
    chat.say(GETS_A_CARD)
    chat.page.get_by_role("button", name="New chat").click()
    expect(chat.articles).to_have_count(1)
    chat.reload()
    expect(chat.articles).to_have_count(1)


def test_a_stale_click_in_a_second_tab_shows_the_current_state(chat):
    chat.say(ASKS_FOR_ASSET)
    other = chat.another_tab()
    chat.click("ETH")
    other.click("SOL")
    expect(other.status).to_contain_text("moved on")
    assert other.card()["Asset"] == ("ETH", "You said")
    expect(other.button("Confirm")).to_be_enabled()


def test_a_rating_survives_a_reload_and_can_be_taken_back(chat):
    chat.say(GETS_A_CARD)
    good = chat.button("Good reply")
    good.click()
    expect(good).to_have_attribute("aria-pressed", "true")
    chat.reload()
    expect(good).to_have_attribute("aria-pressed", "true")
    good.click()
    expect(good).to_have_attribute("aria-pressed", "false")


def test_copy_gives_the_body_a_blank_line_the_stem_and_the_options(chat):
    chat.say(GETS_A_CARD)
    body, stem = (chat.last.locator(part).inner_text() for part in (".body", ".stem"))
    # The button says "Copied" only for a moment.
    chat.page.clock.install(time="2027-03-08")
    chat.page.clock.pause_at("2027-03-09")
    chat.button("Copy").click()
    expect(chat.button("Copied")).to_be_visible()
    copied = chat.page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines() == [body, "", stem, "A. Confirm", "B. Discard"]


def test_regenerate_rewrites_the_body_and_keeps_the_question(chat):
    chat.say(GETS_A_CARD)
    body, question = chat.last.locator(".body"), chat.last.locator(".question")
    said, asked = body.inner_text(), question.inner_html()
    chat.button("Say it another way").click()
    expect(body).not_to_have_text(said)
    assert (question.inner_html(), chat.articles.count()) == (asked, 3)
    chat.confirm()


def test_an_earlier_chat_can_be_opened_again_or_removed(chat):
    chat.say(ASKS_FOR_ASSET)
    button = chat.page.get_by_role("button", name="Earlier chats")
    for then in (ASKS_FOR_ASSET, "Remove from this browser"):
        expect(button).to_have_count(0)
        chat.page.get_by_role("button", name="New chat").click()
        expect(chat.articles).to_have_count(1)
        chat.reload()
        button.click()
        chat.page.locator("#earlier").get_by_role("button", name=then).click()
        expect(chat.articles).to_have_count(3 if then == ASKS_FOR_ASSET else 1)
    expect(button).to_have_count(0)
