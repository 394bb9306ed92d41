"""Access codes: in a link, in the form, and when they lapse."""

import pytest
from playwright.sync_api import expect

PRIVATE = "Where is the side door key?"
ANSWER = "behind the blue jug"


@pytest.fixture(scope="module")
def code(pottery):
    return pottery.issue("--starter", PRIVATE)


def press(chat, name):
    chat.page.get_by_role("button", name=name).click()


def enter(chat, code):
    field = chat.page.get_by_role("textbox", name="Access code")
    field.fill(code)
    field.press("Enter")


def expect_a_member(chat):
    expect(chat.page.get_by_role("button", name="Change code")).to_be_visible()
    chat.say(PRIVATE)
    expect(chat.last).to_contain_text(ANSWER)


@pytest.mark.parametrize(
    ("link", "left"), [("#code={}", ""), ("?code={}&language=en", "?language=en")]
)
def test_a_link_lets_its_holder_in_and_leaves_the_address_bar(open_chat, pottery, code, link, left):
    chat = open_chat(pottery.url + link.format(code))
    assert chat.page.url == pottery.url + left
    expect(chat.page.locator(".starters button")).to_have_text([PRIVATE])
    expect_a_member(chat)


def test_a_link_works_in_a_tab_that_already_shows_the_page(open_chat, pottery, code):
    chat = open_chat(pottery.url)
    expect(chat.page.locator(".starters button")).to_have_text(["When is the studio open?"])
    chat.page.goto(f"{pottery.url}#code={code}")
    expect_a_member(chat)
    assert chat.page.url == pottery.url


def test_a_code_for_one_conversation_keeps_leading_back_to_it(open_chat, pottery):
    code = pottery.issue("--quota=1")
    chat = open_chat(f"{pottery.url}#code={code}")
    expect_a_member(chat)
    chat.reload()
    expect(chat.last).to_contain_text(ANSWER)
    expect(chat.another_tab().last).to_contain_text(ANSWER)

    press(chat, "New chat")
    expect(chat.page.get_by_role("alert")).to_contain_text("used up")
    press(chat, "Back to the chat")
    expect(chat.box).to_be_focused()

    press(chat, "Change code")
    press(chat, "Go on without a code")
    expect(chat.articles).to_have_count(1)
    chat.page.goto(f"{pottery.url}?code={code.lower().replace('-', '')}")
    expect(chat.last).to_contain_text(ANSWER)


def test_a_new_chat_keeps_the_access(open_chat, pottery, code):
    chat = open_chat(f"{pottery.url}#code={code}")
    expect_a_member(chat)
    chat.reload()
    press(chat, "New chat")
    expect(chat.articles).to_have_count(1)
    expect_a_member(chat)


def test_a_public_visitor_can_try_a_code_and_go_back_or_on(open_chat, pottery, code):
    chat = open_chat(pottery.url)
    chat.say(PRIVATE)
    expect(chat.last).not_to_contain_text(ANSWER)
    press(chat, "I have a code")
    enter(chat, "WRONG")
    expect(chat.page.get_by_role("alert")).to_contain_text("not known")
    press(chat, "Go on without a code")
    expect(chat.bubbles).to_have_text([PRIVATE])
    press(chat, "I have a code")
    enter(chat, code)
    expect_a_member(chat)


def test_a_bad_link_is_explained_in_the_visitors_language(open_chat, pottery):
    chat = open_chat(f"{pottery.url}#code=WRONG", is_let_in=False, locale="zh-CN")
    expect(chat.page.get_by_role("alert")).to_contain_text("没有这个访问码")
    press(chat, "不用访问码")
    chat.settle(1)
    expect(chat.box).to_be_focused()


def test_a_code_revoked_in_mid_conversation_says_so_and_keeps_what_was_typed(open_chat, pottery):
    code = pottery.issue()
    chat = open_chat(f"{pottery.url}#code={code}")
    other = chat.another_tab()
    pottery.codes("revoke", code)
    chat.submit(PRIVATE)
    other.page.reload()
    for each in (chat, other):
        expect(each.page.get_by_role("alert")).to_contain_text("revoked")
        expect(each.page.get_by_role("button", name="Back to the chat")).to_be_hidden()
    press(chat, "Go on without a code")
    expect(chat.box).to_be_visible()
    expect(chat.box).to_have_value(PRIVATE)


def test_with_no_public_role_the_page_is_a_form_until_a_code_is_given(open_chat, members_only):
    chat = open_chat(members_only.url, is_let_in=False)
    expect(chat.page.get_by_role("textbox", name="Access code")).to_be_focused()
    expect(chat.page.get_by_role("button")).to_have_text(["Continue"])
    expect(chat.box).to_be_hidden()
    enter(chat, members_only.issue())
    expect_a_member(chat)


def test_too_many_guesses_are_told_to_wait(open_chat, serve, write_app):
    app = write_app("name: Club\nroles: {member: {}}")
    url = serve(app, "--encoder=none", env={"TOWPATH_RATE_LIMITS": ""}).url.rstrip("/")
    chat = open_chat(url, is_let_in=False)
    for _ in range(10):
        chat.page.request.post(f"{url}/api/conversations", data={"code": "WRONG"})
    with chat.page.expect_response(lambda response: response.status == 429) as refused:
        enter(chat, "WRONG")
    expect(chat.page.get_by_role("alert")).to_have_text(refused.value.json()["detail"])


def test_an_app_with_no_codes_offers_no_form(open_chat, finance_url):
    chat = open_chat(finance_url)
    expect(chat.page.get_by_role("button", name="I have a code")).to_have_count(0)
