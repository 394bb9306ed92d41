"""A limit on a request's address and headers, which uvicorn's quick parser would hoard for ever."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 65_536
STEP = 16_384
"""The parser is fed this much at a time, so the limit is kept to within it."""
REASON = b"The request's address and headers are too large. The limit is 64 kB."
REFUSAL = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-type: text/plain\r\n"
    b"connection: close\r\ncontent-length: %d\r\n\r\n%s" % (len(REASON), REASON)
)


class HeaderLimit(HttpToolsProtocol):
    _held = 0
    """Bytes since the parser last handed anything on. So trailers count too."""

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), STEP):
            piece = data[start : start + STEP]
            self._held += len(piece)
            super().data_received(piece)
            if self.transport.is_closing():
                return
            if self._held > LARGEST_HEAD:
                self.transport.write(REFUSAL)
                self.transport.close()
                return

    def on_headers_complete(self) -> None:
        self._held = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)
