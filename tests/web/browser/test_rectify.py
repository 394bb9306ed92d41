"""The whole rectification walk, reloaded after every step."""

import pytest
from playwright.sync_api import expect

WALKS = {
    "en-GB": {
        "birth": "I was born on 3 May 1990 in Chengdu, around 2pm",
        "events": [
            "I started university in September 2008, and got my first job in July 2012",
            "I moved to Shanghai in March 2015, and got married in October 2018",
        ],
        "denial": "no, it didn't",
        "caution": "not a recovered fact",
    },
    "zh-CN": {
        "birth": "1990年5月3日下午两点左右出生在成都",
        "events": ["2008年9月上大学，2012年7月参加工作", "2015年3月搬到上海，2018年10月结婚"],
        "denial": "没有这回事",
        "caution": "并不是找回了真实的出生时间",
    },
}
HAPPENED, ANOTHER_TIME, DID_NOT_HAPPEN = range(3)


@pytest.fixture(scope="module")
def rectify_url(serve):
    return serve("rectify", "--encoder=none", "--now=2027-03-08T09:00Z").url


def arrives_at(chat, kind, told):
    """Holds after every step. `kind` is that of the open question, and `told` counts lines."""
    asked = chat.page.locator(".question.open")
    expect(asked).to_have_count(1 if kind else 0)
    if kind:
        expect(chat.last.locator(f".question.open.{kind} .stem")).to_be_in_viewport()
    expect(chat.page.locator(".told li")).to_have_count(told)
    live = chat.shown()
    chat.reload()
    assert chat.shown() == live


@pytest.mark.parametrize("locale", WALKS)
def test_a_reload_equals_live_after_every_step_of_the_walk(open_chat, rectify_url, locale):
    chat, walk = open_chat(rectify_url, locale=locale), WALKS[locale]
    chat.say(walk["birth"])
    arrives_at(chat, "confirm", told=0)
    chat.pick(0)
    arrives_at(chat, "collect", told=0)
    chat.say(walk["events"][0])
    arrives_at(chat, "collect", told=2)
    chat.say(walk["events"][1])
    arrives_at(chat, "choice", told=4)
    expect(chat.last.locator(".profile")).to_contain_text("13:00")

    for told, answer in enumerate((HAPPENED, DID_NOT_HAPPEN, ANOTHER_TIME), 5):
        chat.pick(answer)
        arrives_at(chat, "choice", told)
    chat.say(walk["denial"])
    arrives_at(chat, "choice", told=8)
    expect(chat.replies.nth(-2).locator("button:enabled, [aria-pressed=true]")).to_have_count(0)

    chat.pick(-1)
    arrives_at(chat, "adopt", told=8)
    chat.pick(0)
    arrives_at(chat, "verify", told=8)
    chat.pick(HAPPENED)
    arrives_at(chat, "verify", told=9)
    chat.pick(HAPPENED)
    arrives_at(chat, None, told=10)

    expect(chat.last).to_contain_text(walk["caution"])
    expect(chat.last.locator(".chart, .profile")).to_have_class(["chart"])
    expect(chat.status).not_to_be_empty()
    expect(chat.bubbles).to_have_text([walk["birth"], *walk["events"], walk["denial"]])
    expect(chat.page.locator(".option[aria-pressed=true]")).to_have_count(8)
    questions = [each.locator(".question").count() for each in chat.replies.all()]
    assert questions == [0, *[1] * 11, 0]


def test_an_event_can_be_taken_back_from_the_picture(open_chat, rectify_url):
    chat, walk = open_chat(rectify_url), WALKS["en-GB"]
    chat.say(walk["birth"])
    chat.pick(0)
    expect(chat.box).to_have_attribute("placeholder", "What and when, or say “no more”…")
    chat.say(walk["events"][0])
    profile = chat.last.locator(".profile").inner_html()
    chat.click("Remove: Education, September 2008")
    expect(chat.last.locator(".told li")).to_have_text(["Work July 2012"])
    assert chat.last.locator(".profile").inner_html() != profile
