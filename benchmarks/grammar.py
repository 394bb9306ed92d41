"""Dates, times and numbers from Recognizers-Text's specs, each as the answer to a slot's question.

python -m benchmarks.grammar DATA [LANGUAGE ...] [--half even|odd] [--failures]
"""

import argparse
import asyncio
import json
import math
from collections import Counter
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import towpath
from towpath import locales

TYPES = ("date", "time", "datetime", "number")
HALVES = {"both": slice(None), "even": slice(0, None, 2), "odd": slice(1, None, 2)}
APP = """
name: Form
languages: [{language}]
tasks:
  fill: {{about: Fill in the form, slots: {{it: {type}}}}}
"""


def is_same(spec, value):
    if spec["type"] == "number":
        numbers = (float(each.replace(",", ".")) for each in spec["values"])
        return any(math.isclose(each, value, rel_tol=1e-6) for each in numbers)
    length = {"date": 10, "time": 5, "datetime": 16}[spec["type"]]
    return value[:length].replace("T", " ") in [each[:length] for each in spec["values"]]


async def outcome(engine, spec, language):
    engine.now = datetime.fromisoformat(spec.get("now") or "2027-03-08T10:00")
    opened = await engine.open(language=language)
    await engine.send(opened.id, "Fill in the form")
    filled = getattr((await engine.send(opened.id, spec["span"])).state, "spec", None)
    if filled is None or "it" not in filled:
        return "miss", None
    return "right" if is_same(spec, filled["it"]) else "wrong", filled["it"]


async def run(data, folder, language, arguments):
    count = Counter()
    lines = (data / "recognizers-specs" / f"{language}.jsonl").read_text("utf-8").splitlines()
    specs = [*map(json.loads, lines[HALVES[arguments.half]])]
    for kind in TYPES:
        (folder / "app.yaml").write_text(APP.format(type=kind, language=language))
        async with towpath.Engine(towpath.load(folder)) as engine:
            for spec in (each for each in specs if each["type"] == kind):
                result, value = await outcome(engine, spec, language)
                count[result] += 1
                if arguments.failures and result != "right":
                    print(result, kind, spec["span"], value, spec["values"], spec.get("now"))
    rates = ", ".join(f"{e} {count[e] / count.total():.1%}" for e in ("right", "miss", "wrong"))
    print(f"{language}: {rates}, of {count.total()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("languages", nargs="*", default=locales.LANGUAGES)
    parser.add_argument("--half", choices=HALVES, default="both")
    parser.add_argument("--failures", action="store_true")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for language in arguments.languages:
            asyncio.run(run(arguments.data, Path(scratch), language, arguments))
