"""What a large table costs: to load, to choose a probe in, and for the visitors who wait meanwhile.

    python -m benchmarks.probes

The tables are random, with a row for each candidate, 2 to 5 answers a column, and a tenth of the
cells empty. Times are medians.
"""

import asyncio
import random
import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import median, quantiles
from types import SimpleNamespace

import towpath
from benchmarks.interviews import OPENING, write_app
from towpath.core.interview.rank import Ranker
from towpath.core.model.interview_log import Entry, InterviewLog
from towpath.runtime import blas

SIZES = ((1250, 200), (2500, 200), (5000, 200), (10_000, 50), (10_000, 100), (10_000, 200))
REPEATS = 9
TURNS, PAUSE = 200, 0.01
CROWDS = (1, 4)
BOOKING = "  book: {about: Book a table, examples: [Book a table], slots: {guests: integer}}\n"


def write_table(folder, candidates, questions):
    draw = random.Random(0)
    columns = [[f"candidate {number}" for number in range(candidates)]]
    for number in range(questions):
        values = ["red", "green", "blue", "black", "white"][: 2 + number % 4]
        columns.append(draw.choices(["", *values], [len(values), *[9] * len(values)], k=candidates))
    header = ["candidate", *(f"question {number}" for number in range(questions))]
    write_app(folder, [header, *zip(*columns, strict=True)])
    with (folder / "app.yaml").open("a") as file:
        file.write(BOOKING)


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def choose(app):
    """The fourth probe of an interview, as a turn chooses it."""
    log = [Entry(step=step, key=f"question {step}", answer="red") for step in range(3)]
    interview = app.tasks["find"].interview(None, SimpleNamespace(language="en"))
    assert Ranker(interview, InterviewLog(entries=tuple(log))).ranking().probe


def growth(folder):
    """Returns the largest app."""
    apps, loads = {}, {}
    for size in SIZES:
        write_table(folder, *size)
        apps[size], loads[size] = timed(towpath.load, folder)
    # The sizes take turns, so that a busy moment weighs on all alike.
    rounds = [{size: timed(choose, apps[size])[1] for size in SIZES} for _ in range(REPEATS)]
    choices = {size: median(each[size] for each in rounds) for size in SIZES}
    largest = SIZES[-1]
    for size in SIZES:
        print(
            f"{size[0]:,} x {size[1]}: {size[0] * size[1] / (largest[0] * largest[1]):.2f} of the "
            f"cells, {choices[size] / choices[largest]:.2f} of the time, "
            f"a choice {choices[size] * 1000:.0f} ms, loading {loads[size]:.2f} s"
        )
    return apps[largest]


def memory(folder):
    tracemalloc.start()
    app = towpath.load(folder)
    loading = tracemalloc.get_traced_memory()[1]
    tracemalloc.reset_peak()
    choose(app)
    held, choosing = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(
        f"A file of {(folder / 'table.csv').stat().st_size / 1e6:.0f} MB holds {held / 1e6:.0f} MB,"
        f" {loading / 1e6:.0f} MB while loading, and {choosing / 1e6:.0f} MB while choosing"
    )


async def interview(engine, stop):
    """Clicks without a pause, so that a probe is always being chosen."""
    while not stop.is_set():
        conversation = (await engine.open()).id
        view = await engine.send(conversation, OPENING)
        while (question := view.messages[-1].question).kind == "choice" and not stop.is_set():
            click = towpath.Input(question=question.id, option=question.options[0].id)
            view = await engine.send(conversation, click)


async def latencies(engine, crowd):
    """Of a typed answer to another task. A wait to be woken counts, as it would on a socket."""
    stop, seconds = asyncio.Event(), []
    conversations = [(await engine.open()).id for _ in range(TURNS)]
    for conversation in conversations:
        await engine.send(conversation, "Book a table")
    async with asyncio.TaskGroup() as others:
        for _ in range(crowd):
            others.create_task(interview(engine, stop))
        for conversation in conversations:
            due = time.perf_counter() + PAUSE
            await asyncio.sleep(PAUSE)
            view = await engine.send(conversation, "4")
            seconds.append(time.perf_counter() - due)
            assert view.state.phase == "awaiting_confirmation"
        stop.set()
    return median(seconds) * 1000, quantiles(seconds, n=20)[-1] * 1000


async def stalls(app):
    async with towpath.Engine(app, encoder="none") as engine:
        alone = await latencies(engine, 0)
        print(f"Another visitor's turn, alone: {alone[0]:.1f} ms, p95 {alone[1]:.1f} ms")
        for crowd in CROWDS:
            usual, slow = await latencies(engine, crowd)
            print(
                f"Beside {crowd} choosing: {usual:.1f} ms ({usual / alone[0]:.1f} times), "
                f"p95 {slow:.1f} ms ({slow / alone[1]:.1f} times)"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, blas.one_thread():
        largest = growth(Path(scratch))
        memory(Path(scratch))
    asyncio.run(stalls(largest))
