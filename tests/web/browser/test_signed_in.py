"""The widget on a site whose customers sign in."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests import front_desk
from tests.corpus.note_sets import write
from tests.front_desk import token
from tests.loopback import Loopback
from tests.web.widget import Quiet, Widget

STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}, window.name, location.href])"


@pytest.fixture(scope="module")
def page_for(serve, tmp_path_factory):
    """The address of a host's page whose tag has this identity."""
    pages, app = tmp_path_factory.mktemp("pages"), tmp_path_factory.mktemp("app")
    with Loopback(partial(Quiet, directory=pages)) as host:
        write(app, {"app.yaml": front_desk.APP, "handlers.py": front_desk.HANDLERS})
        served = serve(app, "--encoder=none", env={"TOWPATH_IDENTITY_SECRET": front_desk.SECRET})

        def address(identity):
            tag = f'<script src="{served.url.rstrip("/")}/embed.js" data-identity="{identity}">'
            (page := pages / f"{time.time_ns()}.html").write_text(f"<body>{tag}</script>")
            return f"http://localhost:{host.server_port}/{page.name}"

        yield address


def opened(page, address):
    (widget := Widget(page, address)).launcher.click()
    return widget


def test_a_chat_follows_its_customer_and_leaves_nothing_for_the_next(new_page, page_for):
    widget = opened(new_page(), page_for(""))
    widget.say("Where is my order", "Please sign in")
    widget.page.evaluate("Towpath.signIn", token("ada"))
    widget.say("Where is my order", "A17 of ada")
    widget.frame.get_by_role("button", name="New chat").click()
    expect(widget.frame.locator("article.user")).to_have_count(0)
    widget.say("Book me a tasting", "email")

    phone = opened(new_page(), page_for(token("ada")))
    expect(phone.last).to_contain_text("email")
    phone.frame.get_by_role("button", name="Earlier chats").click()
    phone.frame.get_by_role("button", name="Where is my order").click()
    expect(phone.last).to_contain_text("A17")

    widget.box.fill("half a thought")
    widget.page.evaluate("Towpath.signIn", token("ada", name="Ada"))
    expect(widget.box).to_have_value("half a thought")
    stored = "".join(each.evaluate(STORED) for each in widget.page.frames)
    assert "token" not in stored and "identity" not in stored
    for call, given in (("Towpath.signOut", None), ("Towpath.signIn", token("bob"))):
        widget.page.evaluate(call, given)
        expect(widget.last).to_contain_text("I can help with")
        expect(widget.frame.locator("article")).to_have_count(1)
        expect(widget.frame.get_by_role("button", name="Earlier chats")).to_have_count(0)
    widget.say("Where is my order", "B21")


def test_signing_out_in_one_tab_clears_the_other(chromium, page_for):
    with chromium.new_context() as context:
        one = opened(context.new_page(), address := page_for(token("cy")))
        one.say("Where is my order", "not ordered anything")
        Widget(context.new_page(), address).page.evaluate("Towpath.signOut()")
        expect(one.last).to_contain_text("I can help with")
        expect(one.frame.locator("article")).to_have_count(1)


def test_an_identity_that_has_run_out_says_so_and_a_fresh_one_lets_in(new_page, page_for):
    widget = opened(new_page(), page_for(token("di", exp=time.time() - 5)))
    expect(widget.frame.get_by_role("alert")).to_contain_text("sign-in has run out")
    expect(widget.frame.locator("article")).to_have_count(0)
    widget.page.evaluate("Towpath.signIn", token("di"))
    widget.say("Where is my order", "not ordered anything")
