"""An OpenAI-compatible server on loopback that answers from a script."""

import json
import threading
from dataclasses import dataclass

from tests.loopback import Answering, Loopback

LONGEST_WAIT = 30


@dataclass
class Stream:
    """Sent piece by piece. An Event among the pieces holds the stream until it is set."""

    pieces: list
    dies: bool = False


@dataclass
class Held:
    """A reply that waits until the event is set."""

    until: threading.Event
    reply: object


HANG = object()


class ScriptedLlm(Loopback):
    """A reply is a dict, text, a status with or without a message, `Stream`, `Held` or `HANG`.

    With none left, it is 500.
    """

    def __init__(self):
        super().__init__(_Handler)
        self.url += "/v1"
        self.script, self.requests = [], []
        self.closing = threading.Event()

    def __exit__(self, *_):
        self.closing.set()
        super().__exit__()

    def handle_error(self, *_):
        """A client that has given up is part of the test."""

    def data(self, number):
        return json.loads(self.requests[number]["messages"][-1]["content"])


class _Handler(Answering):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        reply = self.server.script.pop(0) if self.server.script else 500
        if isinstance(reply, Held):
            reply.until.wait(LONGEST_WAIT)
            reply = reply.reply
        reply = json.dumps(reply, ensure_ascii=False) if isinstance(reply, dict) else reply
        if reply is HANG:
            self.server.closing.wait(LONGEST_WAIT)
            self.close_connection = True
        elif isinstance(reply, int):
            self._whole(reply, {"error": {"message": "scripted"}})
        elif isinstance(reply, tuple):
            self._whole(reply[0], {"error": {"message": reply[1]}})
        elif isinstance(reply, Stream):
            self._stream(reply)
        elif request.get("stream"):
            self._stream(Stream([reply[i : i + 7] for i in range(0, len(reply), 7)]))
        else:
            message = {"role": "assistant", "content": reply}
            self._whole(200, _completion("chat.completion", message=message, finish_reason="stop"))

    def _whole(self, status, content):
        body = json.dumps(content).encode()
        self._begin(status, "application/json", "Content-Length", len(body))
        self.wfile.write(body)

    def _stream(self, stream):
        self._begin(200, "text/event-stream", "Transfer-Encoding", "chunked")
        for piece in stream.pieces:
            if isinstance(piece, threading.Event):
                piece.wait(LONGEST_WAIT)
            else:
                self._event(_completion("chat.completion.chunk", delta={"content": piece}))
        if not stream.dies:
            self._event(_completion("chat.completion.chunk", delta={}, finish_reason="stop"))
            self._chunk(b"data: [DONE]\n\n")
            self._chunk(b"")

    def _begin(self, status, media_type, *framing):
        self.send_response(status)
        for header in (("Content-Type", media_type), framing, ("Connection", "close")):
            self.send_header(*header)
        self.end_headers()

    def _event(self, content):
        self._chunk(f"data: {json.dumps(content)}\n\n".encode())

    def _chunk(self, data):
        self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))


def _completion(kind, **choice):
    usage = {"prompt_tokens": 11, "completion_tokens": 3, "total_tokens": 14}
    choices = [{"index": 0, **choice}]
    return {
        "id": "1",
        "object": kind,
        "created": 1,
        "model": "m",
        "choices": choices,
        "usage": usage,
    }
