"""The card, and the result that follows it."""

import pytest
from playwright.sync_api import expect

APP = """
name: Spoke
languages: [en]
tasks:
  book:
    about: Book a repair
    examples: [Book a repair, I'd like to bring my bike in]
    slots:
      day: {type: date, min: today}
      parts: {options: [chain, brakes, tyres], many: true}
      speed: {options: [standard, same day, overnight], default: standard}
      name: {type: text, default: Guest}
      tags: {type: text, many: true, default: [new]}
    action: reserve
"""
HANDLERS = """
from towpath import Chart, Figures, File, Markdown, Result, Table

def reserve(spec, ctx):
    return Result("Booked.", [
        Markdown("Bring the **key**. [Map](https://example.com/map)"),
        Figures({"Estimate": "£40"}),
        Table(["Part", "Price"], [["<i>chain</i>", 40]], "Parts"),
        Chart(["Mon", "Tue"], {"Bikes": [3, 5]}, "Queue", kind="bar"),
        File("booking.txt", "See you soon ✓", "text/plain"),
    ])
"""


@pytest.fixture(scope="module")
def url(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("spoke")
    (folder / "app.yaml").write_text(APP, "utf-8")
    (folder / "handlers.py").write_text(HANDLERS, "utf-8")
    return serve(folder, "--encoder=none", "--now=2027-03-08T10:00:00Z").url


@pytest.fixture
def chat(open_chat, url):
    chat = open_chat(url)
    chat.say("Book a repair for the chain tomorrow")
    return chat


def retype(chat, label, text):
    chat.button(f"Change: {label}").click()
    chat.last.get_by_label(label, exact=True).fill(text)
    chat.click("Save")


def test_each_value_is_marked_as_said_or_assumed(chat):
    marks = {label: mark for label, (_, mark) in chat.card().items()}
    assert (marks["Day"], marks["Parts"], marks["Speed"]) == ("You said", "You said", "Assumed")
    expect(chat.row("Speed")).to_contain_text("Assuming standard for the speed.")


def test_a_partial_card_shows_what_is_needed_and_a_list_takes_several_clicks(open_chat, url):
    chat = open_chat(url)
    chat.say("Book a repair tomorrow")
    expect(chat.last.locator(".stage")).to_have_text("In progress")
    assert chat.card()["Parts"] == ("–", "Still needed")
    expect(chat.button("Done")).to_be_disabled()
    chat.button("chain").click()
    chat.button("tyres").click()
    chat.click("Done")
    assert chat.card()["Parts"][0].lower() == "chain, tyres"


def test_a_choice_is_changed_in_one_step_and_the_old_card_is_closed(chat):
    before = chat.card()
    chat.turn(chat.row("Speed").get_by_role("combobox").select_option, "overnight")
    assert chat.card() == before | {"Speed": ("Overnight", "You said")}
    expect(chat.bubbles).to_have_count(1)
    expect(chat.replies.nth(1).locator("button:enabled, select")).to_have_count(0)
    expect(chat.replies.nth(1).locator(".row")).to_contain_text(["Standard"])


def test_stepping_through_a_choice_with_the_arrows_takes_one_turn(chat):
    chat.row("Speed").get_by_role("combobox").focus()
    chat.page.keyboard.press("ArrowDown")
    expect(chat.last.locator("select:open")).to_be_visible()
    chat.page.keyboard.press("ArrowDown")
    chat.page.keyboard.press("ArrowDown")
    chat.turn(chat.page.keyboard.press, "Enter")
    assert (chat.card()["Speed"][0], len(chat.turns)) == ("Overnight", 2)


def test_a_choice_that_was_not_taken_goes_back_to_its_value(chat):
    problem = {"status": 503, "detail": "Nothing has changed."}
    chat.page.route("**/turns", lambda route: route.fulfill(status=503, json=problem))
    chat.row("Speed").get_by_role("combobox").select_option("overnight")
    expect(chat.status).to_contain_text("did not go through")
    assert chat.card()["Speed"] == ("Standard", "Assumed")


def test_a_text_a_date_and_lists_are_changed_on_the_card(chat):
    retype(chat, "Name", "Ada Lovelace")
    retype(chat, "Day", "2027-03-12")
    retype(chat, "Tags", "red, folding,")
    chat.button("Change: Parts").click()
    chat.last.get_by_role("checkbox", name="chain").uncheck()
    chat.last.get_by_role("checkbox", name="brakes").check()
    chat.click("Save")
    values = {label: value for label, (value, mark) in chat.card().items() if mark == "You said"}
    assert "12 March" in values.pop("Day")
    assert values == {"Name": "Ada Lovelace", "Tags": "red, folding", "Parts": "Brakes"}


def test_an_invalid_value_is_explained_and_the_earlier_one_stays(chat):
    day = chat.card()["Day"]
    retype(chat, "Day", "2020-01-01")
    expect(chat.last).to_contain_text("too early")
    assert chat.card()["Day"] == day


def test_confirm_saves_an_open_edit_and_books_nothing_yet(chat):
    chat.button("Change: Name").click()
    chat.page.keyboard.type("Ada")
    chat.click("Confirm")
    assert chat.card()["Name"][0] == "Ada"
    expect(chat.button("Confirm")).to_be_enabled()


def test_escape_closes_an_editor_and_changes_nothing(chat):
    chat.button("Change: Name").click()
    chat.page.keyboard.type("Ada")
    chat.page.keyboard.press("Escape")
    expect(chat.button("Change: Name, Guest")).to_be_focused()
    assert len(chat.turns) == 1


def test_every_kind_of_result_block_is_drawn_and_a_file_downloads(chat):
    chat.confirm()
    expect(chat.page.locator(".card .stage").last).to_have_text("Confirmed")
    expect(chat.last.locator("strong")).to_have_text("key")
    expect(chat.last.get_by_role("link", name="Map")).to_have_attribute("target", "_blank")
    expect(chat.last.locator(".figures dd")).to_have_text("£40")
    expect(chat.last.get_by_role("cell")).to_have_text(["<i>chain</i>", "40"])
    expect(chat.last.locator(".chart .bar")).to_have_count(2)
    with chat.page.expect_download() as started:
        chat.last.get_by_role("link", name="booking.txt").click()
    assert started.value.suggested_filename == "booking.txt"
    assert started.value.path().read_text("utf-8") == "See you soon ✓"
