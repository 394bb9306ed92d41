"""The picture of an interview: who leads, and what can be taken back."""

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 560}}


def toner_is_low(chat):
    chat.say("Something isn't working")
    for option in ("Printing", "Pages are faint or streaky", "Yes"):
        chat.click(option)
    return chat


@pytest.fixture
def chat(open_chat, triage_url):
    return toner_is_low(open_chat(triage_url))


def leaders(chat):
    return chat.page.get_by_role("region", name="Relative support").get_by_role("listitem")


def told(chat):
    return chat.page.get_by_role("region", name="What you've told me").get_by_role("listitem")


def test_only_the_latest_message_has_the_picture(chat):
    expect(chat.page.locator(".picture")).to_have_count(1)
    expect(chat.last.locator(".picture")).to_be_visible()
    expect(told(chat)).to_have_text(
        [
            "Area Printing",
            "Print result Pages are faint or streaky",
            "Warning on the printer Yes",
        ]
    )


def test_each_bar_is_as_long_as_the_support_beside_it(chat):
    expect(leaders(chat).first).to_contain_text("Low toner")
    for leader in leaders(chat).all():
        bar, track = (leader.locator(part).bounding_box()["width"] for part in ("i", ".track"))
        share = int(leader.locator(".share").inner_text().removesuffix("%"))
        assert 100 * bar / track == pytest.approx(share, abs=1)


def test_there_is_no_picture_until_something_is_told(open_chat, triage_url):
    chat = open_chat(triage_url)
    chat.say("Something isn't working")
    expect(chat.page.locator(".picture")).to_have_count(0)


def test_an_answer_taken_back_with_the_keyboard_is_asked_for_again(chat):
    chat.turn(chat.button("Remove: Warning on the printer, Yes").press, "Enter")
    expect(chat.bubbles).to_have_count(1)
    expect(told(chat)).to_have_count(2)
    expect(chat.last.locator(".stem")).to_have_text("Does the printer's own panel show a warning?")
    chat.pick(1)
    expect(leaders(chat).first).to_contain_text("Dirty printer drum")
    live = chat.shown()
    chat.reload()
    assert chat.shown() == live


def test_an_answer_taken_back_after_an_adoption_reopens_the_choice(chat):
    chat.click("Low toner")
    expect(leaders(chat).first).to_contain_text("Adopted")
    chat.click("Remove: Print result")
    expect(chat.last.locator(".stem")).to_have_text("What happens when you print?")
    expect(chat.last.locator(".adopted")).to_have_count(0)


def test_the_picture_goes_when_another_task_takes_over(chat):
    chat.say("none of these")
    expect(chat.last.locator(".card")).to_be_visible()
    expect(chat.page.locator(".picture")).to_have_count(0)


def test_on_a_small_phone_the_picture_leaves_the_whole_question_in_view(open_chat, triage_url):
    chat = toner_is_low(open_chat(triage_url, **PHONE))
    expect(chat.last.locator(".question")).to_be_in_viewport(ratio=1)
    assert chat.page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")
