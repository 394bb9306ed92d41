"""The widget on a host's page, and a server for such pages."""

from http.server import SimpleHTTPRequestHandler

from playwright.sync_api import expect


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Widget:
    def __init__(self, page, url):
        page.goto(url)
        self.page, self.launcher = page, page.locator("towpath-widget > button")
        self.frame = page.frame_locator("towpath-widget iframe")
        self.box = self.frame.locator("towpath-composer textarea")
        self.last = self.frame.locator("article.assistant").last

    def say(self, text, reply):
        expect(self.frame.get_by_role("log")).to_have_attribute("aria-busy", "false")
        self.box.fill(text)
        self.box.press("Enter")
        expect(self.last).to_contain_text(reply)
