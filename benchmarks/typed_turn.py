"""The CPU of a typed turn, as a click plus so many bare passes of the encoder.

python -m benchmarks.typed_turn DATA
"""

import asyncio
import sys
import time
from collections import Counter
from pathlib import Path

from benchmarks.sets import app_from, lines
from towpath import Engine, Input
from towpath.language.encoder.model import load_encoder

SETS = ("clinc150/banking", "snips", "xsid-zh", "crosswoz-zh", "sgd/Restaurants_1")
CASES = 70


async def measure(folder):
    encoder, spent, counts = load_encoder(), Counter(), Counter()

    async def timed(name, work):
        start = time.process_time()
        returned = await work
        spent[name] += time.process_time() - start
        counts[name] += 1
        return returned

    async def bare(text):
        encoder.embed_once(text)

    cases = lines(folder / "cases.jsonl")
    async with Engine(app_from(folder)) as engine:
        for number, case in enumerate(cases[:: len(cases) // CASES]):
            conversation = (await engine.open()).id
            await timed("encoder", bare(case["text"]))
            view = await timed("typed", engine.send(conversation, case["text"]))
            if (question := view.messages[-1].question) and question.options:
                click = Input(question=question.id, option=question.options[0].id)
                await timed("click", engine.send(conversation, click))
            if number < 3:
                # Patterns are compiled when they are first needed.
                spent.clear(), counts.clear()
    typed, click, bare_pass = (1000 * spent[n] / counts[n] for n in ("typed", "click", "encoder"))
    print(
        f"{folder.name}: typed {typed:.1f} ms, click {click:.1f} ms, encoder {bare_pass:.1f} ms; "
        f"a click plus {(typed - click) / bare_pass:.2f} passes"
    )


if __name__ == "__main__":
    for name in SETS:
        asyncio.run(measure(Path(sys.argv[1], name)))
