"""The server's CPU for a click over HTTP, beside an empty floor and LangGraph. Linux only.

    python -m benchmarks.speed PEERS [--rounds N] [--conversations N]

PEERS is a script that serves the same three-slot intake, as `PEERS KIND PORT`. Every server
commits each turn to a SQLite file. In a round, each in turn has conversations opened up to their
first question, comes to rest, and is then measured over three clicks in each, on one connection.
"""

import argparse
import ctypes
import json
import socket
import sys
import time
import uuid
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from benchmarks import intake

PEERS = ("floor", "langgraph", "langgraph-tuned")
REST_SECONDS = 0.1


class PeerVisitor:
    def __init__(self, client):
        self.client, self.path = client, f"/{uuid.uuid4().hex}"
        self.choices = iter(["", *intake.CHOICES.values()])
        self.click()

    def click(self):
        response = self.client.post(self.path, json={"choice": next(self.choices)})
        self.reply = response.raise_for_status().json()

    def is_at_card(self):
        return self.reply["text"].endswith("Is that right?")


class Visitor(intake.Visitor):
    def is_at_card(self):
        return self.question["kind"] == "confirm"


class PageVisitor(Visitor):
    """Clicks with an idempotency key, for a stream, under a rate limit. No peer has any of them."""

    def __init__(self, client):
        # As a proxy on this machine would name the visitor. Nothing is sent to that address.
        client.headers["X-Forwarded-For"] = address = f"2001:db8:{uuid.uuid4().hex[:4]}::1"
        super().__init__(client)
        self.headers["X-Forwarded-For"] = address

    def click(self):
        more = {"Accept": "text/event-stream", "Idempotency-Key": uuid.uuid4().hex}
        response = self.client.post(self.path, json=self.choice, headers=self.headers | more)
        done = response.raise_for_status().text.partition("event: done\ndata: ")[2]
        self.view = json.loads(done.partition("\n")[0])


def cpu(process):
    """To the nanosecond, and with the threads that have ended: LangGraph starts some each turn."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)):
        sys.exit(f"Cannot read the CPU clock of {process.args}.")
    return time.clock_gettime(clock.value)


def start_peer(stack, script, kind, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    process = stack.enter_context(intake.running([script, kind, str(port)], folder))
    client = stack.enter_context(intake.client_of(f"http://127.0.0.1:{port}"))
    for _ in range(600):
        if process.poll() is not None:
            break
        with suppress(httpx.TransportError):
            client.get("/healthz").raise_for_status()
            return process, partial(PeerVisitor, client)
        time.sleep(0.1)
    sys.exit(f"{kind} did not start. LangGraph is in the dependency group `peers`.")


def measure(process, visit, conversations):
    """Seconds of CPU a click, with whatever the server does after it has answered."""
    visitors = [visit() for _ in range(conversations)]
    time.sleep(REST_SECONDS)
    before = cpu(process)
    for visitor in visitors:
        for _ in intake.CHOICES:
            visitor.click()
    time.sleep(REST_SECONDS)
    spent = cpu(process) - before
    assert all(visitor.is_at_card() for visitor in visitors)
    return spent / (conversations * len(intake.CHOICES))


def run(folder, arguments):
    with ExitStack() as stack:
        process, url = stack.enter_context(intake.served(folder))
        client = stack.enter_context(intake.client_of(url))
        (own := folder / "limited").mkdir()
        limited, url = stack.enter_context(intake.served(own, is_limited=True))
        page = stack.enter_context(intake.client_of(url))
        servers = {
            **{kind: start_peer(stack, arguments.peers.resolve(), kind, folder) for kind in PEERS},
            "towpath": (process, partial(Visitor, client)),
            "towpath, as the page": (limited, partial(PageVisitor, page)),
        }
        names, costs = list(servers), {name: [] for name in servers}
        for number in range(1 + arguments.rounds):
            first = number % len(names)
            for name in names[first:] + names[:first]:
                costs[name].append(measure(*servers[name], arguments.conversations))
    # The first round only warms the servers.
    return {name: own[1:] for name, own in costs.items()}


def report(costs):
    """A ratio is the median of the rounds' own ratios, so that the machine's drift cancels."""
    print(f"{'':22}{'ms a click':>10}{'range':>14}" + "".join(f"{f'/ {p}':>19}" for p in PEERS))
    for name, own in costs.items():
        ratios = (median(a / b for a, b in zip(own, costs[p], strict=True)) for p in PEERS)
        spread = f"{1000 * min(own):.2f}-{1000 * max(own):.2f}"
        cells = "".join(f"{ratio:19.2f}" for ratio in ratios)
        print(f"{name:22}{1000 * median(own):10.2f}{spread:>14}{cells}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, metavar="PEERS")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--conversations", type=int, default=20, help="a server, in each round")
    with TemporaryDirectory() as scratch:
        report(run(Path(scratch), parser.parse_args()))
