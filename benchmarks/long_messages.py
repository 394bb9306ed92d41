"""What a 4,000-character message costs, and what five of them cost another visitor.

    python -m benchmarks.long_messages [--whole] [APP ...]

Each kind of long message is sent to each bundled app at each stage of a conversation. Its CPU, the
least of three wordings, is held against the mean of that app's ordinary typed turns. Then a visitor
types in a served `concierge`, alone and while five others keep sending the worst of them.
With --whole, each message is instead the longest that is still read whole.
"""

import asyncio
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from threading import Event

import towpath
from benchmarks import intake
from towpath.language.text.excerpts import is_long

LONGEST, TRIES, OTHERS = 4000, 3, 5
PIECES = {
    "times": ["at 7 "],
    "numbers": [f"{n} " for n in range(1, 400)],
    "dates": ["4 June to 7 June, ", "next Friday at 3pm, ", "in 2019 and ", "12/03/2027 "],
    "amounts": ["$50 or ", "2 hours 15 minutes ", "three hundred kg, "],
    "number words": ["one two three twenty five hundred "],
    "names": ["Sam Lee ", "Harbour Road, ", "BTC ", "ETH and ", "Leeds "],
    "contacts": ["a.b@example.org ", "+44 20 7946 0123 ", "kit dot hale at example dot org "],
    "negations": ["no not never ", "but not that, ", "yes "],
    "requests": ["I want to book a call and ", "what does it cost? ", "also cancel it. "],
    "prose": [
        "We met last spring and talked about a new logo for the bakery. ",
        "My sister thinks that the colours are wrong, but I rather like them. ",
        "The printer in the back office has been making a noise since we moved. ",
    ],
    "one word": ["a"],
    "letters": [f"{a}{b}{c} " for a in "bcdfg" for b in "aeiou" for c in "klmnp"],
    "marks": ["?", "!", ",", ". ", "-", "\n"],
    "Chinese times": ["七点", "明天下午三点到", "6月4日到7日，"],
    "Chinese prose": ["我们去年春天聊过面包店的新标志，", "不是这个，", "想预约通话。", "多少钱？"],
}
STAGES = {
    "concierge": ["Can I book a call?", "Tuesday at 3pm", "Sam Lee", "sam@example.com"],
    "finance": ["Analyse an asset for me", "BTC"],
    "triage": ["My laptop is very slow", "yes"],
    "rectify": [
        "Find my birth time",
        "4 June 1990",
        "Leeds",
        "about 8 in the morning",
        "yes",
        "I moved house in 2012 and got married in 2018",
    ],
}
ORDINARY = [
    "What would a new logo cost for a small shop?",
    "How long does a project usually take?",
    "I would like to talk it over next week",
    "Do you work with people outside the country?",
]


def message(kind, seed):
    chance = Random(seed)
    pieces = (chance.choice(PIECES[kind]) for _ in range(LONGEST))
    # A different start, so that nothing is answered from a cache.
    text = f"{seed} {''.join(pieces)}"[:LONGEST]
    while "--whole" in sys.argv and is_long(text):
        text = text[:-10]
    return text


async def cost(engine, before, text):
    conversation = (await engine.open()).id
    for each in before:
        await engine.send(conversation, each)
        await engine.ghost(conversation, (await engine.wait(conversation)).revision)
    began = time.process_time()
    view = await engine.send(conversation, text)
    await engine.ghost(conversation, view.revision)
    return time.process_time() - began


async def worst_for(app):
    """The costliest first: the ratio, the kind and the stage."""
    steps, seeds = STAGES[app], count()
    async with towpath.Engine(towpath.load(app)) as engine:
        own = [(steps[:n], text) for n, text in enumerate(steps)] + [([], e) for e in ORDINARY]
        # Patterns are compiled at the first. A full stop keeps the second from the caches.
        for ending in ("", "."):
            usual = mean([await cost(engine, before, text + ending) for before, text in own])
        found = []
        for kind in PIECES:
            for stage in range(len(steps) + 1):
                texts = [message(kind, next(seeds)) for _ in range(TRIES)]
                least = min([await cost(engine, steps[:stage], each) for each in texts])
                found.append((least / usual, kind, stage))
    found.sort(reverse=True)
    worst = "; ".join(f"{ratio:.1f} for {kind} at turn {n + 1}" for ratio, kind, n in found[:4])
    print(f"{app}: an ordinary turn takes {1000 * usual:.0f} ms. Times that: {worst}", flush=True)
    return found


def typed(client, text):
    opened = client.post("/api/conversations").raise_for_status().json()
    headers, began = {"Authorization": f"Bearer {opened['token']}"}, time.perf_counter()
    path = f"/api/conversations/{opened['id']}/turns"
    client.post(path, json={"text": text}, headers=headers).raise_for_status()
    return time.perf_counter() - began


def beside(kind, folder):
    command = ["-m", "towpath", "serve", "concierge", "--port=0", "--db=towpath.db"]
    texts, done = (f"{text} ({n})" for n, text in enumerate(cycle(ORDINARY))), Event()
    with (
        intake.running(command, folder, stdout=subprocess.PIPE) as server,
        intake.client_of(server.stdout.readline().split()[-1]) as client,
        ThreadPoolExecutor(OTHERS) as others,
    ):

        def visit(turns):
            return median(time.sleep(0.1) or typed(client, next(texts)) for _ in range(turns))

        def flood(first):
            for seed in count(first, OTHERS):
                if done.is_set():
                    return
                typed(client, message(kind, seed))

        visit(4)
        alone = visit(24)
        floods = [others.submit(flood, n) for n in range(OTHERS)]
        try:
            among = visit(24)
        finally:
            done.set()
        for each in floods:
            each.result()
    print(
        f"Beside {OTHERS} of {kind}, a turn takes {among / alone:.1f} times {1000 * alone:.0f} ms."
    )


if __name__ == "__main__":
    named = [each for each in sys.argv[1:] if each != "--whole"]
    costs = {app: asyncio.run(worst_for(app)) for app in named or STAGES}
    if "concierge" in costs:
        with TemporaryDirectory() as scratch:
            beside(next(kind for _, kind, stage in costs["concierge"] if not stage), Path(scratch))
