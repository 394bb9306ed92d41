"""A click's latency while 200 streams are open on a slow LLM, and how many of them fail.

    python -m benchmarks.streams [--streams N] [--conversations N]

A scripted model writes a sentence a second on every stream, until the clicks are timed. The same
clicks are timed on the idle server, half before and half after. A stream fails unless it ends in
`done` with the model's own words, so falling back to the local model is a failure too.
"""

import argparse
import asyncio
import json
import threading
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx

from benchmarks import intake
from tests.scripted_llm import ScriptedLlm, Stream

SENTENCE_SECONDS, SENTENCES, PATIENCE = 1, 100, 150
CLICK_PAUSE = 0.02
"""Spreads the clicks over several of the model's sentences."""
SENTENCE = "We open late."
BODY = " ".join([SENTENCE] * (SENTENCES + 1))
NOTE, QUESTION = f"# When do you open?\n\n{SENTENCE}", "When do you open?"
STEM = {"stem": "Which topic is it about?", "kind": "slot", "subject": "topic"}


class CrowdedLlm(ScriptedLlm):
    request_queue_size = 1024


class Pause(threading.Event):
    """Holds a stream for one sentence's time, and not at all once it is set."""

    def wait(self, _=None):
        return super().wait(SENTENCE_SECONDS)


def time_clicks(visitors):
    times = []
    for visitor in visitors:
        for _ in intake.CHOICES:
            time.sleep(CLICK_PAUSE)
            began = time.perf_counter()
            visitor.click()
            times.append(time.perf_counter() - began)
    return times


async def follow(client, begun):
    """What went wrong, or None. `begun` is set at the first word, or at a failure."""
    try:
        opened = (await client.post("/api/conversations")).raise_for_status().json()
        headers = {"Authorization": f"Bearer {opened['token']}", "Accept": "text/event-stream"}
        path, events = f"/api/conversations/{opened['id']}/turns", {}
        async with client.stream("POST", path, json={"text": QUESTION}, headers=headers) as r:
            async for line in r.raise_for_status().aiter_lines():
                if line.startswith("event: "):
                    event = line.removeprefix("event: ")
                elif line.startswith("data: "):
                    events[event] = json.loads(line.removeprefix("data: "))
                    begun.set()
    except httpx.HTTPStatusError as error:
        return f"status {error.response.status_code}"
    except httpx.HTTPError as error:
        return type(error).__name__
    finally:
        begun.set()
    if "done" not in events:
        return "an error event" if "error" in events else "cut short"
    return None if events["done"]["messages"][-1]["text"] == BODY else "fell back"


async def crowd(url, llm, streams, visitors):
    """The clicks' times, how many streams were open throughout, and the failures."""
    pause = Pause()
    llm.script[:] = [
        Stream(
            [f'{{"cited": [1], "body": "{SENTENCE} ', *[pause, f"{SENTENCE} "] * SENTENCES, '"}']
        )
    ] * streams
    # A connection each, so that none is reused just as the server closes it for being idle.
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    options = {"timeout": PATIENCE, "limits": limits, "trust_env": False}
    async with httpx.AsyncClient(base_url=url, **options) as client:
        beginnings = [asyncio.Event() for _ in range(streams)]
        followers = [asyncio.create_task(follow(client, begun)) for begun in beginnings]
        try:
            await asyncio.gather(*(begun.wait() for begun in beginnings))
            times = await asyncio.to_thread(time_clicks, visitors)
            still_open = sum(not each.done() for each in followers)
        finally:
            pause.set()
        return times, still_open, Counter(filter(None, await asyncio.gather(*followers)))


def main(folder, arguments):
    options = ["--wording-model=m", "--understanding-model=local", f"--model-timeout={PATIENCE}"]
    with (
        CrowdedLlm() as llm,
        intake.served(folder, *options, f"--model-url={llm.url}", note=NOTE) as (_, url),
        intake.client_of(url) as client,
    ):

        def visitors(count):
            llm.script[:] = [STEM] * count
            return [intake.Visitor(client) for _ in range(count)]

        time_clicks(visitors(2))
        half = -(-arguments.conversations // 2)
        idle = time_clicks(visitors(half))
        clickers = visitors(2 * half)
        busy, still_open, failures = asyncio.run(crowd(url, llm, arguments.streams, clickers))
        idle += time_clicks(visitors(half))
    print(f"{arguments.streams} streams, {still_open} open throughout, {failures.total()} errors")
    for failure, count in failures.most_common():
        print(f"  {count}: {failure}")
    print(f"{'a click':16}{'median':>11}{'95th centile':>15}")
    rows = [(median(each), quantiles(each, n=20, method="inclusive")[-1]) for each in (idle, busy)]
    for name, (middle, high) in zip(("idle", "among streams"), rows, strict=True):
        print(f"{name:16}{1000 * middle:8.1f} ms{1000 * high:12.1f} ms")
    print(f"{'ratio':16}{rows[1][0] / rows[0][0]:8.2f}{rows[1][1] / rows[0][1]:15.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=200)
    parser.add_argument("--conversations", type=int, default=40, help="of three timed clicks")
    with TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args())
