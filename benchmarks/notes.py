"""Compares the CPU for an answer from some notes with that from ten times as many.

    python -m benchmarks.notes [--notes N] [--sentences N] [--questions N]

Words are made up, and drawn by Zipf's law. Embedding is slow, so each note has one title and some
sentences from a pool, whose vectors are worked out once. Every copy is still indexed and searched.
"""

import argparse
import asyncio
import os
import random
import time
from contextlib import AsyncExitStack
from functools import cache
from itertools import accumulate, product
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import towpath
from towpath.language.encoder.model import DEFAULT, load_encoder

VOCABULARY, POOL, TITLES = 30_000, 2_000, 500
WARM_UP = 10
SYLLABLES = ["".join(each) for each in product("bdfgklmnprstvz", "aiou")]


class Writer:
    def __init__(self):
        self.random = random.Random(0)
        words = ["".join(each) for each in product(SYLLABLES, repeat=3)]
        self.words = self.random.sample(words, VOCABULARY)
        self.odds = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))
        self.titles = [self.phrase(2) for _ in range(TITLES)]
        self.pool = [f"{self.phrase(12)}." for _ in range(POOL)]

    def phrase(self, length):
        drawn = self.random.choices(self.words, cum_weights=self.odds, k=length)
        return " ".join(drawn).capitalize()

    def write(self, folder, size, length):
        """Returns the sentences. Each note has keywords of its own, so the vocabulary grows."""
        folder.mkdir()
        written = []
        for number in range(size):
            own = self.random.sample(self.pool, length)
            head = f"title: {self.random.choice(self.titles)}\nkeywords: [{self.phrase(8)}]"
            body = "\n\n".join(" ".join(own[n : n + 5]) for n in range(0, length, 5))
            (folder / f"{number}.md").write_text(f"---\n{head}\n---\n{body}\n")
            written += own
        return written

    def question(self, sentences):
        """A few words of a sentence, and one that may be in no note."""
        words = self.random.choice(sentences).rstrip(".").lower().split()[:4]
        return f"What is {' '.join(words)} {self.random.choice(self.words)}?"


async def answer(engine, question):
    """The CPU of every thread, and whether a note was cited."""
    view = await engine.open()
    start = time.process_time()
    view = await engine.send(view.id, question)
    return time.process_time() - start, bool(view.messages[-1].citations)


async def measure(folder, arguments):
    sizes = arguments.notes, 10 * arguments.notes
    writer, encoder = Writer(), load_encoder(DEFAULT)
    encoder.embed_once = cache(encoder.embed_once)
    async with AsyncExitStack() as stack:
        engines, sentences, turns = {}, {}, {size: [] for size in sizes}
        for size in sizes:
            sentences[size] = writer.write(folder / str(size), size, arguments.sentences)
            app = towpath.define("Notes", corpus=str(folder / str(size)))
            engine = towpath.Engine(app, db=folder / f"{size}.db")
            engines[size] = await stack.enter_async_context(engine)
        for _, size in product(range(WARM_UP + arguments.questions), sizes):
            turns[size].append(await answer(engines[size], writer.question(sentences[size])))
    costs = []
    for size, own in turns.items():
        cost, cited = map(mean, zip(*own[WARM_UP:], strict=True))
        costs.append(cost)
        print(f"{size:,} notes: {cost * 1000:.1f} ms of CPU an answer; {cited:.0%} cite a note")
    print(f"ratio {costs[1] / costs[0]:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=int, default=200)
    parser.add_argument("--sentences", type=int, default=10, help="in each note")
    parser.add_argument("--questions", type=int, default=60)
    with TemporaryDirectory() as scratch:
        os.environ["TOWPATH_NOTES_CACHE"] = f"{scratch}/cache"
        asyncio.run(measure(Path(scratch), parser.parse_args()))
