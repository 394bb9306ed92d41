"""A website on loopback, whose pages a test can change."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Website:
    """A page is text, bytes, or (status, headers, body). Any other path answers `otherwise`."""

    def __init__(self, pages=()):
        self.pages, self.otherwise, self.requests = dict(pages), (404, {}, "Not found"), []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                page = site.pages.get(self.path, site.otherwise)
                page = page.pop(0) if isinstance(page, list) else page
                status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
                body = body if isinstance(body, bytes) else body.encode()
                tag = f'"{hashlib.sha256(body).hexdigest()[:9]}"'
                if status == 200 and self.headers["If-None-Match"] == tag:
                    status, body = 304, b""
                site.requests.append((self.path, status))
                self.send_response(status)
                usual = {"Content-Type": "text/html; charset=utf-8", "ETag": tag}
                for name, value in (usual | headers | {"Content-Length": len(body)}).items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    @property
    def paths(self):
        return [path for path, _ in self.requests]
