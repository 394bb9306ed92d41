"""What a long conversation costs: CPU at turn 200 against turn 20, and the bytes stored a turn.

    python -m benchmarks.growth [--pairs N]

A visitor repeats a short script, so turns 11 to 20 have the same inputs as turns 191 to 200. A
young and an old conversation take those turns alternately, on one engine and one SQLite file.
"""

import argparse
import asyncio
import sqlite3
import time
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import towpath
from benchmarks import intake
from towpath.runtime import maintenance
from towpath.runtime.engine import services_of

SHORT, YOUNG, OLD, WINDOW = 6, 20, 200, 10
TYPED = (intake.OPENING, "It's about billing", "The urgency is high", "By email, please", "yes")
# Only words can start the task again.
CLICKED = (intake.OPENING, *({"option": each} for each in (*intake.CHOICES.values(), "confirm")))
CONCIERGE = (
    *("What services do you offer?", "How much would a project cost?", "Where are you based?"),
    *("Do you sell gift cards?", "How does your process work?", "Can I see some of your work?"),
    *("你们提供哪些服务？", "Who is on the team?", "Can I book a call?", "cancel"),
)


class Visitor:
    def __init__(self, engine, view, script):
        self.engine, self.view, self.script = engine, view, cycle(script)

    async def talk(self, turns):
        """Waits for each ghost, which is part of what a turn costs."""
        for _ in range(turns):
            if isinstance(given := next(self.script), dict):
                given = towpath.Input(question=self.view.messages[-1].question.id, **given)
            self.view = await self.engine.send(self.view.id, given)
            await self.engine.ghost(self.view.id)


async def after(turns, engine, script):
    visitor = Visitor(engine, await engine.open(), script)
    await visitor.talk(turns)
    return visitor


async def cpu_a_turn(app, script, file, pairs):
    """For each pair, the seconds of a young turn and of an old one, over all threads."""
    costs = []
    async with towpath.Engine(app, db=file) as engine:
        for _ in range(pairs):
            spent = {await after(age - WINDOW, engine, script): 0 for age in (YOUNG, OLD)}
            for number in range(WINDOW):
                # Whoever goes second finds the sentence in the encoder's cache.
                for visitor in list(spent)[:: 1 if number % 2 else -1]:
                    before = time.process_time()
                    await visitor.talk(1)
                    spent[visitor] += (time.process_time() - before) / WINDOW
            costs.append(tuple(spent.values()))
    return costs


async def bytes_a_turn(app, script, file, turns, total=OLD):
    """How much the file grows, with indexes, greetings, ghosts and the console's summaries.

    Conversations are held until there are `total` turns, since a file grows by whole pages.
    """
    await towpath.Engine(app, db=file).close()
    empty, conversations = _size(file), -(-total // turns)
    async with towpath.Engine(app, db=file) as engine:
        for _ in range(conversations):
            await after(turns, engine, script)
        await asyncio.to_thread(maintenance.catch_up, services_of(engine).database)
    return (_size(file) - empty) / (conversations * turns)


def _size(file):
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0
    return file.stat().st_size


async def main(folder, pairs):
    app = towpath.load(intake.write(folder))
    kinds = {
        "intake, typed": (app, TYPED),
        "intake, clicked": (app, CLICKED),
        "concierge": (towpath.load("concierge"), CONCIERGE),
    }
    heads = (f"ms at {YOUNG}", f"ms at {OLD}", "ratio", f"B at {SHORT}", f"B at {OLD}", "ratio")
    print(f"{'a turn':16}" + "".join(f"{head:>11}" for head in heads))
    for name, kind in kinds.items():
        costs = await cpu_a_turn(*kind, folder / f"{name}.db", pairs)
        young, old = (1000 * median(each) for each in zip(*costs, strict=True))
        ratio = median(late / early for early, late in costs)
        stored = partial(bytes_a_turn, *kind)
        short, long = [await stored(folder / f"{name} {n}.db", n) for n in (SHORT, OLD)]
        times = f"{young:11.2f}{old:11.2f}{ratio:11.2f}"
        print(f"{name:16}{times}{short:11,.0f}{long:11,.0f}{long / short:11.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=3, help="of a young and an old conversation")
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), parser.parse_args().pairs))
