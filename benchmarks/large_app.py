"""The CPU and memory of an app with 100 tasks of 30 examples. Linux only.

    python -m benchmarks.large_app

It is started with nothing cached, started again, and then one example is edited while it runs.
Every task has three slots. A third of the examples label a free-text one that all tasks share.
"""

import asyncio
import os
import resource
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ruamel.yaml import YAML

import towpath

VERBS = "book cancel repair renew return insure deliver inspect replace upgrade"
THINGS = "bicycle laptop boiler passport sofa piano printer caravan camera freezer"
FRAMES = (
    "I would like to {} my {}",
    "Can you {} a {} for me",
    "Please {} the {}",
    "We need someone to {} our {}",
    "Is it possible to {} an old {}",
    "Help me {} this {}",
    "How do I {} my {}",
    "I was hoping that you could {} the {}",
)
ENDINGS = ("", "today", "as soon as you can", "next week", "before the holidays", "again", "please")
TOWNS = ("Leeds", "York", "Bath", "Derby", "Milton Keynes", "St Albans")
SLOTS = {"town": "text", "day": "date", "speed": {"options": ["standard", "express"]}}


def write(folder):
    chance, tasks = Random(1), {}
    for verb, thing in product(VERBS.split(), THINGS.split()):
        examples = []
        for number, (frame, end) in enumerate(chance.sample([*product(FRAMES, ENDINGS)], 30)):
            town = chance.choice(TOWNS) if number % 3 == 0 else None
            text = " ".join(filter(None, [frame.format(verb, thing), town and f"in {town}", end]))
            examples.append({"text": text, "slots": {"town": town}} if town else text)
        slots = {name: dict(e) if isinstance(e, dict) else e for name, e in SLOTS.items()}
        about = f"{verb.title()} a {thing}"
        tasks[f"{verb}_{thing}"] = {"about": about, "examples": examples, "slots": slots}
    yaml = YAML()
    yaml.representer.ignore_aliases = lambda _: True
    yaml.dump({"name": "Large", "tasks": tasks}, folder / "app.yaml")


async def serve(folder, edits):
    """Prints the CPU seconds and the peak megabytes so far, after the start and after an edit."""

    async def report(engine, since):
        view = await engine.send((await engine.open()).id, "Could you repair my piano in York?")
        assert (view.state.spec.task, view.state.spec["town"]) == ("repair_piano", "York")
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 // 10**6
        print(time.process_time() - since, peak)

    async with towpath.Engine(towpath.load(folder)) as engine:
        await report(engine, 0)
        if edits:
            file, began = folder / "app.yaml", time.process_time()
            file.write_text(file.read_text().replace("Please book the", "Kindly reserve the", 1))
            await engine.reload(towpath.load(folder))
            await report(engine, began)


def main(scratch):
    write(scratch)
    env = os.environ | {"TOWPATH_NOTES_CACHE": str(scratch / "cache")}
    command = [sys.executable, "-m", "benchmarks.large_app", scratch]
    printed = [subprocess.check_output([*command, *more], env=env) for more in ([], ["edit"])]
    rows = [line.split() for line in b"".join(printed).splitlines()]
    for name, (seconds, peak) in zip(("cold start", "cached start", "edit"), rows, strict=True):
        share = float(seconds) / float(rows[0][0])
        print(f"{name:13}{float(seconds):6.1f} CPU s, {share:.2f} of cold; peak {int(peak)} MB")


if __name__ == "__main__":
    if sys.argv[1:]:
        asyncio.run(serve(Path(sys.argv[1]), bool(sys.argv[2:])))
    else:
        with TemporaryDirectory() as folder:
            main(Path(folder))
