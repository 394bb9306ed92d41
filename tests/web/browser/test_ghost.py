"""The ghost in the input box."""

import pytest
from playwright.sync_api import expect

OPENING = "What does the beginners class teach?"
GHOST = "How much does a class cost?"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
# Playwright's routes pass a response whole, so the ghost's frame is held back inside the page.
HOLD_GHOSTS = """() => {
  const usual = window.fetch;
  const released = new Promise((release) => { window.release = release; });
  const read = new Promise((resolve) => { window.wasRead = resolve; });
  window.letThrough = (isCut) => { release(isCut); return read; };
  window.fetch = async (url, options) => {
    const response = await usual(url, options);
    if (!url.endsWith("/turns")) return response;
    const [turn, ghost] = (await response.text()).split(/(?=event: ghost)/);
    const parts = [turn, ghost];
    const pull = async (stream) => {
      if (!parts[0]) return stream.close();
      if (parts[0] === ghost) {
        if (await released) stream.error(new TypeError("cut"));
        setTimeout(wasRead);
      }
      stream.enqueue(new TextEncoder().encode(parts.shift()));
    };
    return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
  };
}"""


def offered(chat):
    chat.say(OPENING)
    expect(chat.ghost).to_have_text(GHOST)
    return chat


@pytest.fixture
def chat(open_chat, pottery):
    return offered(open_chat(pottery.url))


@pytest.fixture
def waiting(open_chat, pottery):
    """The reply is done, and its ghost is still on its way."""
    chat = open_chat(pottery.url)
    chat.page.evaluate(HOLD_GHOSTS)
    chat.say(OPENING)
    return chat


def sent(chat):
    chat.turn(chat.box.press, "Enter")
    return chat.turns[-1].post_data_json


@pytest.mark.parametrize("key", ["Tab", "ArrowRight"])
def test_a_key_puts_the_ghost_in_the_box_and_its_message_carries_the_id(chat, key):
    expect(chat.box).to_have_value("")
    chat.page.keyboard.press(key)
    expect(chat.box).to_have_value(GHOST)
    expect(chat.ghost).to_have_count(0)
    assert len(chat.turns) == 1
    assert sent(chat)["ghost"]
    expect(chat.last).to_contain_text("40 pounds")


def test_enter_alone_sends_no_ghost(chat):
    chat.box.press("Enter")
    expect(chat.ghost).to_be_visible()
    assert len(chat.turns) == 1


def test_an_edited_ghost_still_carries_its_id(chat):
    chat.page.keyboard.press("Tab")
    chat.page.keyboard.type(" Roughly.")
    assert (message := sent(chat))["text"] == f"{GHOST} Roughly."
    assert message["ghost"]


@pytest.mark.parametrize(
    "keys",
    [
        [],
        ["Escape"],
        ["a", "Backspace"],
        ["Tab", "ControlOrMeta+a"],
        ["Tab", "ControlOrMeta+a", "Delete"],
    ],
    ids=" ".join,
)
def test_a_message_typed_in_place_of_the_ghost_carries_no_id(chat, keys):
    for key in keys:
        chat.page.keyboard.press(key)
    expect(chat.ghost).to_have_count(0 if keys else 1)
    chat.page.keyboard.type("Parking?")
    expect(chat.ghost).to_have_count(0)
    assert sent(chat) == {"text": "Parking?"}


def test_a_ghost_whose_message_did_not_go_through_keeps_its_id(chat):
    chat.page.route(
        "**/turns", lambda route: route.fulfill(status=503, json={"status": 503}), times=1
    )
    chat.box.press("Tab")
    chat.box.press("Enter")
    expect(chat.status).to_contain_text("did not go through")
    assert sent(chat)["ghost"]


def test_shift_tab_goes_back_and_leaves_the_ghost(chat):
    chat.page.keyboard.press("Shift+Tab")
    expect(chat.button("Say it another way")).to_be_focused()
    expect(chat.ghost).to_be_visible()


@pytest.mark.parametrize(("first", "value"), [("Tab", GHOST), ("Escape", "")])
def test_tab_leaves_the_box_once_the_ghost_is_taken_or_dismissed(chat, first, value):
    chat.page.keyboard.press(first)
    expect(chat.box).to_be_focused()
    chat.page.keyboard.press("Tab")
    expect(chat.box).not_to_be_focused()
    expect(chat.box).to_have_value(value)


def test_no_key_takes_the_ghost_while_an_input_method_is_composing(chat):
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        for key in ("Tab", "ArrowRight", "Escape"):
            chat.box.dispatch_event("keydown", {"key": key, **composing})
    expect(chat.box).to_have_value("")
    expect(chat.ghost).to_be_visible()


def test_a_screen_reader_hears_the_ghost_once_and_has_a_button_for_it(chat):
    voice = chat.page.locator("towpath-composer [aria-live=polite]")
    expect(voice).to_contain_text(f"“{GHOST}” Press Tab")
    heard = voice.evaluate_handle("voice => voice.firstChild")
    chat.button("Good reply").click()
    expect(chat.button("Good reply")).to_have_attribute("aria-pressed", "true")
    assert heard.evaluate("words => words.isConnected")
    expect(chat.page.get_by_role("combobox")).to_have_count(0)
    chat.page.get_by_role("button", name=f"Use the suggestion: {GHOST}").press("Enter")
    expect(chat.box).to_have_value(GHOST)
    expect(chat.box).to_be_focused()


def test_on_a_phone_a_tap_takes_the_ghost_and_a_button_dismisses_it(open_chat, pottery):
    chat = offered(open_chat(pottery.url, **PHONE))
    expect(chat.page.get_by_text("Tap to use")).to_be_visible()
    chat.page.get_by_role("button", name="Dismiss the suggestion").tap()
    expect(chat.box).to_have_attribute("placeholder", "Say what you need…")
    chat.reload()
    chat.ghost.tap()
    expect(chat.box).to_have_value(GHOST)


def test_a_reload_brings_back_a_pending_ghost_and_a_silent_turn_clears_it(chat):
    chat.reload()
    expect(chat.ghost).to_have_text(GHOST)
    chat.say("Who won the World Cup?")
    expect(chat.ghost).to_have_count(0)
    chat.reload()
    expect(chat.ghost).to_have_count(0)


def test_a_long_starter_of_a_code_wraps_inside_the_box_clear_of_the_hint(open_chat, pottery):
    starter = "Where is the <b>side door</b> key, for when I come early on a Sunday to trim my $&?"
    chat = open_chat(f"{pottery.url}#code={pottery.issue('--starter', starter)}", **PHONE)
    expect(chat.ghost).to_have_text(starter)
    expect(chat.box).to_have_attribute("placeholder", "")
    ghost, hint, box = (
        chat.page.locator(f"towpath-composer {part}").evaluate("e => e.getBoundingClientRect()")
        for part in (".ghost", ".hint", "form")
    )
    assert ghost["height"] > 60
    assert ghost["right"] <= box["right"]
    assert box["top"] <= ghost["top"] < ghost["bottom"] <= hint["top"] < box["bottom"]
    chat.turn(chat.page.locator(".starters").get_by_role("button", name=starter).tap)
    assert chat.turns[0].post_data_json["ghost"]


@pytest.mark.parametrize("is_cut", [False, True], ids=["whole stream", "cut stream"])
def test_a_slow_ghost_shows_when_it_comes(waiting, is_cut):
    expect(waiting.ghost).to_have_count(0)
    waiting.page.evaluate("isCut => letThrough(isCut)", is_cut)
    expect(waiting.ghost).to_have_text(GHOST)


def test_the_box_is_free_at_done_and_a_ghost_after_the_next_message_is_dropped(waiting):
    waiting.say("Who won the World Cup?")
    waiting.page.evaluate("letThrough()")
    waiting.box.press("Tab")
    expect(waiting.box).to_have_value("")


def test_a_ghost_that_comes_while_the_visitor_types_leaves_their_text_alone(waiting):
    waiting.box.fill("Parking?")
    waiting.page.evaluate("letThrough()")
    waiting.box.press("ArrowRight")
    expect(waiting.ghost).to_have_count(0)
    assert sent(waiting) == {"text": "Parking?"}
