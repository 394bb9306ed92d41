"""The finance app in a browser, with no LLM."""

import math
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


@pytest.fixture
def chat(open_chat, finance_url):
    return open_chat(finance_url, locale="zh-CN")


@pytest.fixture(scope="module")
def priced_url(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("prices")
    for ticker, last in {"BTC": 200, "ETH": 50}.items():
        rows = [
            f"{date(2027, 3, 8) - timedelta(back)},{last * (1 + math.sin(back / 4) / 10):.2f}"
            for back in range(60)
        ]
        (folder / f"{ticker}-USD.csv").write_text("\n".join(["Date,Close", *rows]))
    return serve("finance", "--encoder=none", env={"TOWPATH_PRICES": str(folder)}).url


def test_a_vague_question_gets_a_card_and_a_refinement_lifts_one_assumption(chat):
    chat.say("BTC 怎么看?")
    expect(chat.last.get_by_role("heading")).to_have_text("分析一个标的")
    assert [value for value, _ in chat.card().values()] == ["BTC", "短期", "综合"]
    expect(chat.last.locator(".row small")).to_have_count(2)

    chat.say("改成长期")
    assert chat.card()["时间周期"][0] == "长期"
    expect(chat.row("时间周期").locator(".mark.user")).to_be_visible()
    expect(chat.last.locator(".row small")).to_have_text(["你没有指定角度，默认做综合分析。"])


def test_an_event_is_the_sentence_itself(chat):
    chat.turn(chat.page.get_by_role("button", name="美联储这次讲话怎么看?").click)
    expect(chat.last.get_by_role("heading")).to_have_text("解读一个事件")
    assert chat.card()["事件"][0] == "美联储这次讲话怎么看?"


def test_a_trade_with_no_asset_asks_for_it_beside_the_partial_card(chat):
    chat.say("现在能进场吗?")
    expect(chat.last.locator(".card.draft h2")).to_have_text("交易前的决策参考")
    expect(chat.row("标的").locator(".mark.needed")).to_be_visible()
    expect(chat.last.locator(".stem")).to_have_text("你想看的是哪个标的？")


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("最近有什么机会?", "我不负责找机会"),
        ("帮我反驳一下我看多 BTC 的逻辑", "我不做观点反驳"),
        ("帮我下单买 1 个 BTC", "我不会替你下单"),
    ],
    ids=["opportunities", "counter-argument", "order"],
)
def test_a_declined_request_gets_its_reason_and_no_card(chat, text, reply):
    chat.say(text)
    expect(chat.last).to_contain_text(reply)
    expect(chat.last.locator(".card, .question")).to_have_count(0)


def test_the_language_can_be_switched_before_the_first_message(chat):
    chat.page.get_by_role("button", name="English").click()
    expect(chat.page).to_have_title("Market Desk")
    expect(chat.page.locator("html")).to_have_attribute("lang", "en")
    expect(chat.articles).to_have_count(1)


def test_the_dashboard_draws_the_owners_prices_and_fits_a_phone(open_chat, priced_url):
    chat = open_chat(priced_url, **PHONE)
    chat.say("Compare bitcoin with ether")
    chat.confirm()
    figures = chat.last.locator(".figures")
    expect(figures.locator("dt")).to_have_text(["Last close", "Return", "Volatility", "Drawdown"])
    expect(figures.locator("dd").first).to_have_text("200.00")
    expect(chat.last.locator(".chart svg")).to_have_count(2)
    expect(chat.last.locator(".chart .key")).to_have_text(["BTC", "ETH"])
    expect(chat.last.locator("tbody td:first-child")).to_have_text(["BTC", "ETH"])

    chat.say("What does the Fed's speech mean? https://example.com/" + "long" * 40)
    chat.button("Change: Event").click()
    for part in ("html", "main"):
        assert chat.page.locator(part).evaluate("part => part.scrollWidth") == 360


def test_with_no_prices_the_dashboard_says_so(open_chat, finance_url):
    chat = open_chat(finance_url)
    chat.say("What do you make of BTC?")
    chat.confirm()
    expect(chat.last).to_contain_text("I have no prices for BTC")
    expect(chat.last.locator(".chart, .figures, .table")).to_have_count(0)
