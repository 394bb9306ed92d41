"""A real browser on the chat page."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.forks import Forked

QUIET = ["--disable-background-networking", "--disable-component-update"]

POTTERY = """
name: {en: Kiln Lane Pottery, zh: 窑巷陶艺}
languages: [en, zh]
corpus: notes
roles:
  member:
    reads: ["**"]
"""
PUBLIC_ROLE = """
  visitor:
    public: true
    reads: ["public/**"]
    starters: [When is the studio open?]
    waypoints:
      - id: prices
        about: Knows what a class costs
        evidence: [public/prices.md]
        say: [How much does a class cost?]
"""
NOTES = {
    "public/classes.md": "# Classes\n\n## Beginners\n\n"
    "The beginners class teaches throwing on the wheel in six evenings.\n",
    "public/prices.md": "# Prices\n\nA class costs 40 pounds, with clay and firing.\n",
    "public/visiting.md": "# Visiting\n\n## History\n\n"
    + "".join(f"In {year} the roof was mended once more.\n\n" for year in range(1950, 1990))
    + "## Hours\n\nThe studio is open from nine to five, as the \\<b\\>sign\\</b\\> says.\n",
    "public/packing.md": "# Packing\n\nBring these things with you:\n\n"
    "- An apron\n- An old towel\n",
    "public/parking.md": "# Parking\n\nYou can park a car behind the bakery.\n",
    "members/door.md": "# The side door\n\nThe side door key hangs behind the blue jug.\n",
}

expect.set_options(timeout=20_000)


class Chat:
    """One tab, as a visitor uses it."""

    def __init__(self, page, url, *, is_let_in=True):
        self.page, self.url = page, url
        self.box = page.locator("towpath-composer textarea")
        self.status = page.get_by_role("status")
        self.articles = page.locator("article")
        self.bubbles = page.locator("article.user")
        self.replies = page.locator("article.assistant")
        self.last = self.replies.last
        self.ghost = page.locator("button.ghost")
        self.turns = []
        page.on("request", lambda sent: sent.url.endswith("/turns") and self.turns.append(sent))
        page.goto(url)
        if is_let_in:
            self.settle()

    def settle(self, replies=None):
        if replies:
            expect(self.replies).to_have_count(replies)
        expect(self.page.get_by_role("log")).to_have_attribute("aria-busy", "false")

    def turn(self, act, *arguments):
        """Does something that takes a turn, and waits for the whole reply."""
        before = self.replies.count()
        act(*arguments)
        self.settle(before + 1)

    def submit(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, *texts):
        for text in texts:
            self.turn(self.submit, text)

    def button(self, name):
        """In the latest message, or under it."""
        return self.page.locator("towpath-message").last.get_by_role("button", name=name)

    def click(self, name):
        self.turn(self.button(name).click)

    def confirm(self):
        self.last.locator(".option.primary").click()
        expect(
            self.last.locator(".result").or_(self.last.get_by_text("no prices")).first
        ).to_be_visible()

    def row(self, label):
        return self.last.locator(".row", has=self.page.locator(f'dt:text-is("{label}")'))

    def card(self):
        """Each label on the latest card, with its value and its mark."""
        rows = self.last.locator(".row").evaluate_all(
            """rows => rows.map(({children: [label, {firstChild: value}, mark]}) =>
                [label, value.selectedOptions?.[0] ?? value, mark].map(each => each.textContent))"""
        )
        return {label: (value, mark) for label, value, mark in rows}

    def reload(self):
        self.page.reload()
        self.settle()

    def pick(self, place):
        self.turn(self.last.locator(".option").nth(place).click)

    def shown(self):
        """All that a reload must bring back."""
        log = self.page.get_by_role("log").inner_html()
        return log, self.status.inner_text(), self.box.get_attribute("placeholder")

    def another_tab(self):
        return Chat(self.page.context.new_page(), self.url)


class Pottery:
    """A served app that is only notes and roles, as its owner runs it."""

    def __init__(self, serve, folder, yaml):
        self.folder, self.database = folder, f"--db={folder / 'towpath.db'}"
        (folder / "app.yaml").write_text(yaml, "utf-8")
        for path, text in NOTES.items():
            (note := folder / "notes" / path).parent.mkdir(parents=True, exist_ok=True)
            note.write_text(text, "utf-8")
        served = serve(folder, self.database, "--encoder=none")
        self.url, self._scratch = served.url.rstrip("/") + "/", served.log.parent

    def codes(self, command, *arguments):
        line = ["codes", command, self.folder, self.database, *arguments]
        ran = Forked(line, self._scratch)
        assert ran.ended() == 0, ran.log.read_text()
        return ran.out.read_text()

    def issue(self, *options):
        return self.codes("issue", "--role=member", *options).split()[-1]


# Not for the whole run: while it is open, Playwright holds the loop that async tests need.
@pytest.fixture(scope="package")
def chromium(program):
    path = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_chat(chromium):
    """Opens the page as a new visitor. A script error or a blocked resource fails the test."""
    errors = []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    with ExitStack() as contexts:

        def open_page(url, *, is_let_in=True, **options):
            usual = {"locale": "en-GB", "timezone_id": "Europe/London"}
            context = contexts.enter_context(chromium.new_context(**usual | options))
            context.on("weberror", lambda raised: errors.append(raised.error))
            context.on("console", note)
            return Chat(context.new_page(), url, is_let_in=is_let_in)

        yield open_page
    assert errors == []


@pytest.fixture(scope="session")
def triage_url(serve):
    return serve("triage", "--encoder=none").url


@pytest.fixture(scope="session")
def finance_url(serve):
    return serve("finance", "--encoder=none", env={"TOWPATH_PRICES": ""}).url


@pytest.fixture(scope="session")
def pottery(serve, tmp_path_factory):
    return Pottery(serve, tmp_path_factory.mktemp("pottery"), POTTERY + PUBLIC_ROLE)


@pytest.fixture(scope="session")
def members_only(serve, tmp_path_factory):
    return Pottery(serve, tmp_path_factory.mktemp("members"), POTTERY)


@pytest.fixture
def new_page(chromium):
    yield lambda: chromium.new_page(locale="en-GB")
    for context in chromium.contexts:
        context.close()
