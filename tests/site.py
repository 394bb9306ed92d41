"""A website on loopback, whose pages a test can change."""

import hashlib

from tests.loopback import Answering, Loopback


class Website(Loopback):
    """A page is text, bytes, or (status, headers, body). Any other path answers `otherwise`."""

    def __init__(self, pages=()):
        self.pages, self.otherwise, self.requests = dict(pages), (404, {}, "Not found"), []
        site = self

        class Handler(Answering):
            def do_GET(self):
                page = site.pages.get(self.path, site.otherwise)
                page = page.pop(0) if isinstance(page, list) else page
                status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
                body = body if isinstance(body, bytes) else body.encode()
                tag = f'"{hashlib.sha256(body).hexdigest()[:9]}"'
                if status == 200 and self.headers["If-None-Match"] == tag:
                    status, body = 304, b""
                site.requests.append((self.path, status))
                usual = {"Content-Type": "text/html; charset=utf-8", "ETag": tag}
                self.answer(status, usual | headers, body)

        super().__init__(Handler)

    @property
    def paths(self):
        return [path for path, _ in self.requests]
