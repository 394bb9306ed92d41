"""What an opening message leads to: its task, a question, another task, or a rejection.

python -m benchmarks.tasks DATA [SET ...] [--examples N ...]
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path

from benchmarks.sets import app_from, lines
from towpath import Engine


async def measure(folder, examples):
    counts, cases = Counter(), lines(folder / "cases.jsonl")
    async with Engine(app_from(folder, examples=examples)) as engine:
        for case in cases:
            view = await engine.send((await engine.open()).id, case["text"])
            spec, question = getattr(view.state, "spec", None), view.messages[-1].question
            if case["task"] is None:
                counts["taken"] += spec is not None
            elif spec:
                counts["right" if spec.task == case["task"] else "wrong"] += 1
            elif question:
                counts["offered"] += question.offers(case["task"])
    served = sum(case["task"] is not None for case in cases)
    print(
        f"{folder.name}, {examples} examples: right at once {counts['right'] / served:.0%}, "
        f"or offered {(counts['right'] + counts['offered']) / served:.0%}, "
        f"wrong {counts['wrong'] / served:.0%}, "
        f"out of scope taken {counts['taken']}/{len(cases) - served}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=["clinc150/travel", "xsid-zh"])
    parser.add_argument("--examples", type=int, nargs="+", default=[2, 10])
    arguments = parser.parse_intermixed_args()
    for name in arguments.sets:
        for examples in arguments.examples:
            asyncio.run(measure(arguments.data / name, examples))
