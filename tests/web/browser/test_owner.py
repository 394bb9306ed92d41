"""The widget on another site, and the console behind it."""

import re
import shutil
from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.loopback import Loopback
from tests.receiver import Receiver
from tests.visitor import SITE
from tests.web.widget import Quiet, Widget

HOST_PAGE = """<!doctype html><html lang="en"><title>A shop</title>
<style>
  html { font-size: 10px }
  body > :not(main) { display: none !important; opacity: 0.2 !important }
  button, iframe, svg { padding: 40px !important; background: red !important; position: static }
</style>
<main><h1>A shop</h1><a href="other.html">Another page</a></main>
<script src="URL/embed.js" data-color="#7a2e8e"></script><script src="URL/embed.js"></script>
"""


@pytest.fixture(scope="module")
def shop(serve, tmp_path_factory):
    folder = shutil.copytree(SITE, tmp_path_factory.mktemp("shop") / "app")
    pages, file = tmp_path_factory.mktemp("pages"), folder / "app.yaml"
    handler = partial(Quiet, directory=pages)
    with Receiver() as receiver, Loopback(handler) as host:
        action = f"      day: date\n    action: {{webhook: '{receiver.url}'}}\n"
        more = f"handoff: true\nwidget: {{origins: ['http://shop.localhost:{host.server_port}']}}\n"
        file.write_text(file.read_text().replace("      day: date\n", action) + more)
        served = serve(folder, "--encoder=none", env={"TOWPATH_CONSOLE_PASSWORD": "hush hush"})
        served.url, served.receiver, served.port = (
            served.url.rstrip("/"),
            receiver,
            host.server_port,
        )
        served.pages = pages
        for name in ("index", "other"):
            (pages / f"{name}.html").write_text(HOST_PAGE.replace("URL", served.url))
        yield served


@pytest.fixture
def console(new_page, shop):
    (page := new_page()).goto(f"{shop.url}/console/")
    assert_accessible(page)
    page.get_by_label("Password").fill("hush hush")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Insights")).to_be_visible()
    return page


def go(console, name):
    console.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(console.get_by_role("heading", level=1)).to_contain_text(name, ignore_case=True)
    assert_accessible(console)


def assert_accessible(page):
    page.wait_for_function("document.getAnimations().every(a => a.playState !== 'running')")
    found = Axe().run(page).response["violations"]
    assert [each for each in found if each["impact"] in ("serious", "critical")] == []


def test_the_whole_way(console, new_page, shop):
    go(console, "Roles")
    waypoint = console.locator("#waypoint-prices")
    waypoint.locator("summary").first.click()
    waypoint.get_by_label("Ghosts in your own words").fill("What does a basic service cost?")
    waypoint.get_by_role("button", name="Save waypoint").click()
    expect(console.get_by_role("status")).to_contain_text("Saved to app.yaml")
    go(console, "Codes")
    console.get_by_role("link", name="Issue a code").first.click()
    console.get_by_label("Role", exact=False).first.select_option("visitor")
    console.get_by_label("Quota").fill("3")
    console.get_by_role("button", name="Issue the code").click()
    code = console.locator("#issued code").first.inner_text()
    assert_accessible(console)
    console.reload()
    expect(console.locator("#issued")).to_have_count(0)

    page = new_page()
    with_code = HOST_PAGE.replace("URL", shop.url).replace(
        "data-color", f'data-code="{code}" data-color'
    )
    (shop.pages / "invited.html").write_text(with_code)
    widget = Widget(page, f"http://shop.localhost:{shop.port}/invited.html")
    widget.launcher.click()
    widget.say("How do you build wheels by hand?", "truing stand")
    expect(widget.frame.locator("button.ghost")).to_have_text("What does a basic service cost?")
    widget.box.press("Tab")
    widget.box.press("Enter")
    expect(widget.last).to_contain_text("£40")
    widget.say("Can I book a visit for 2099-03-06?", "2099")
    assert_accessible(page)
    assert_accessible(page.frames[1])
    widget.last.locator(".option.primary").click()
    expect(widget.last.locator(".option.primary")).to_have_count(0)

    go(console, "Results")
    console.locator("#confirmed").get_by_role("link", name="Book a workshop visit").click()
    expect(console.locator("#delivery")).to_contain_text("204")
    assert_accessible(console)
    console.get_by_role("link", name="See the conversation").click()
    expect(console.locator("main")).to_contain_text("prices · turn 2, by ghost")
    assert_accessible(console)
    go(console, "Setup")
    secret = re.search(r"whsec_[\w+/=]+", console.locator("#webhooks").text_content())[0]
    (delivery,) = shop.receiver.deliveries
    assert Webhook(secret).verify(delivery.body, delivery.headers)["data"]["values"] == {
        "day": "2099-03-06"
    }
    go(console, "Insights")
    expect(console.locator("#funnel tr").last).to_contain_text(
        re.compile(r"terminal.*\b1 of", re.S)
    )
    go(console, "Codes")
    expect(console.locator("main")).to_contain_text("1 of 3")


def test_the_widget_keeps_its_size_and_its_conversation_across_pages(new_page, shop):
    widget = Widget(new_page(), f"http://shop.localhost:{shop.port}/")
    expect(widget.launcher).to_have_css("background-color", "rgb(122, 46, 142)")
    assert widget.launcher.bounding_box()["width"] == 56 and len(widget.page.frames[1].url) < 12
    widget.launcher.click()
    widget.say("What does a basic service cost?", "£40")
    widget.page.get_by_role("link", name="Another page").click()
    expect(widget.last).to_contain_text("£40")
    widget.frame.get_by_role("button", name="Close").click()
    expect(widget.page.locator("towpath-widget iframe")).to_be_hidden()
    expect(widget.launcher).to_be_focused()


def test_a_site_that_is_not_listed_gets_no_launcher_and_cannot_frame_the_chat(new_page, shop):
    page = new_page()
    with page.expect_console_message(lambda each: "widget.origins" in each.text):
        page.goto(f"http://stranger.localhost:{shop.port}/")
    expect(page.locator("towpath-widget")).to_have_count(0)
    with page.expect_console_message(lambda each: "frame-ancestors" in each.text):
        page.set_content(f'<iframe src="{shop.url}/"></iframe>')


def test_the_owners_reply_appears_in_the_open_chat(console, open_chat, shop):
    chat = open_chat(shop.url)
    chat.say("Can I talk to a person?", "ada@example.org")
    go(console, "Conversations")
    go(console, "Handoffs")
    console.locator(".list a").first.click()
    console.get_by_label("Your reply").fill("Hello <b>Ada</b>")
    console.get_by_role("button", name="Send reply").click()
    expect(chat.page.get_by_role("log")).to_contain_text("Hello <b>Ada</b>")
    assert_accessible(chat.page)


def test_a_page_with_no_code_in_its_tag_has_none_of_another_page_s_access(console, new_page, shop):
    console.goto(f"{shop.url}/console/codes/new?role=dealer")
    console.get_by_role("button", name="Issue the code").click()
    tag = f'data-code="{console.locator("#issued code").first.inner_text()}" data-color'
    private = HOST_PAGE.replace("URL", shop.url).replace("data-color", tag)
    (shop.pages / "dealers.html").write_text(private)
    page, site = new_page(), f"http://shop.localhost:{shop.port}"
    widget = Widget(page, f"{site}/dealers.html")
    widget.launcher.click()
    widget.say("Which suppliers do the rims come from?", "Suppliers")
    widget = Widget(page, f"{site}/other.html")
    expect(widget.frame.locator("article")).to_have_count(1)
    widget = Widget(page, f"{site}/dealers.html")
    expect(widget.last).to_contain_text("Suppliers")


def test_a_double_click_issues_one_code(console, shop):
    console.goto(f"{shop.url}/console/codes/new?role=dealer")
    submit_twice = """form => [0, 1].map(() =>
        form.dispatchEvent(new Event("submit", {bubbles: true, cancelable: true})))"""
    assert console.locator("main form").evaluate(submit_twice) == [True, False]


def test_saving_one_form_keeps_what_was_typed_in_another(console):
    go(console, "Roles")
    console.locator("#role").get_by_label("Tone").fill("Never rushed")
    waypoint = console.locator("details.item").first
    waypoint.locator("> summary").click()
    waypoint.get_by_label("Weight").fill("7")
    waypoint.get_by_role("button", name="Save waypoint").click()
    expect(waypoint).to_contain_text("Weight 7")
    expect(console.locator("#role").get_by_label("Tone")).to_have_value("Never rushed")


def test_the_widget_outlives_a_browser_that_empties_a_frame_s_storage(new_page, shop):
    page = new_page()
    page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple Inc.'})")
    widget = Widget(page, f"http://shop.localhost:{shop.port}/")
    widget.launcher.click()
    widget.say("What does a basic service cost?", "£40")
    page.frames[1].evaluate("try { localStorage.clear() } catch {}")
    page.evaluate("sessionStorage.clear()")
    page.reload()
    widget.launcher.click()
    expect(widget.last).to_contain_text("£40")
