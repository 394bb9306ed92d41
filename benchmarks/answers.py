"""Asks a set's questions of its corpus, through the engine, with no LLM.

    python -m benchmarks.answers DATA [SET ...] [--encoder none] [--one-conversation]

An answer is right if it holds a labelled answer, and cites the labelled note first.
"""

import argparse
import asyncio
import json
from pathlib import Path
from statistics import mean

import towpath
from towpath.language.encoder import DEFAULT


async def replies(engine, file, together):
    view = await engine.open()
    for line in file.read_text("utf-8").splitlines():
        case = json.loads(line)
        view = view if together else await engine.open()
        yield case, (await engine.send(view.id, case["question"])).messages[-1]


def is_right(case, message):
    cited = message.citations and message.citations[0].note == case["note"]
    return bool(cited) and any(answer in message.text for answer in case["answers"])


async def measure(folder, arguments):
    app = towpath.define(folder.name, corpus=str(folder / "corpus"))
    together = arguments.one_conversation
    async with towpath.Engine(app, encoder=arguments.encoder) as engine:
        asked = [each async for each in replies(engine, folder / "questions.jsonl", together)]
        near = [each async for each in replies(engine, folder / "questions-near.jsonl", together)]
    answerable = [(case, message) for case, message in asked if case["note"]]
    rates = {
        "right": [is_right(*each) for each in answerable],
        "refused though answerable": [not message.citations for _, message in answerable],
        "off topic, no citation": [not m.citations for case, m in asked if not case["note"]],
        "on topic but unanswerable, no citation": [not message.citations for _, message in near],
    }
    lengths = [len(message.text) for _, message in answerable if message.citations]
    figures = (f"{name} {mean(own):.1%} of {len(own)}" for name, own in rates.items())
    print(
        f"{folder.name}: {'; '.join(figures)}; length {mean(lengths):.0f}, at most {max(lengths)}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=["xquad-en", "xquad-zh"])
    parser.add_argument("--encoder", default=DEFAULT)
    parser.add_argument("--one-conversation", action="store_true")
    given = parser.parse_args()
    for name in given.sets:
        asyncio.run(measure(given.data / name, given))
