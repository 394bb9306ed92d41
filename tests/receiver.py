"""A webhook's receiver on loopback, which answers as it is told to."""

import asyncio
import json
import time
from dataclasses import dataclass

from tests.loopback import Answering, Loopback


@dataclass
class Delivery:
    headers: dict
    body: bytes
    at: float

    @property
    def event(self):
        return json.loads(self.body)


class Receiver(Loopback):
    """`answers` are statuses, or (status, headers, body). After the last, it answers 204."""

    def __init__(self):
        self.answers, self.deliveries = [], []
        receiver = self

        class Handler(Answering):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                headers = {name.lower(): value for name, value in self.headers.items()}
                answer = receiver.answers.pop(0) if receiver.answers else 204
                receiver.deliveries.append(Delivery(headers, body, time.time()))
                self.answer(*(answer if isinstance(answer, tuple) else (answer, {}, b"")))

        super().__init__(Handler)
        self.url += "/hook?key=hush"

    async def got(self, count):
        await until(lambda: len(self.deliveries) >= count)
        return self.deliveries


async def until(holds):
    async with asyncio.timeout(30):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
