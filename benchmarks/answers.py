"""Asks each set's questions of its corpus, through the engine, with no LLM.

    python -m benchmarks.answers DATA [SET ...] [--encoder none] [--expanded FOLDER] [--cost]

An answer is right if it cites a labelled note first, and holds a labelled answer. `--expanded`
names a folder with a SET.yaml for each set, as `towpath expand` wrote it.
"""

import argparse
import asyncio
import shutil
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import towpath
from benchmarks.sets import languages_of
from towpath.authoring import wordings
from towpath.language.encoder.model import DEFAULT, load_encoder
from towpath.proving.eval import questions
from towpath.runtime.engine import services_of

SETS = (
    *("help-shop", "help-campsite", "help-hotel-zh", "covid-faq-en", "dureader-zh"),
    *("xquad-en", "xquad-zh", "xquad-es", "clapnq"),
)


def questions_of(folder, references):
    """XQuAD has a file of its own for those on topic, so its others with no note are not."""
    own = questions.read(folder / "questions.jsonl", references)
    if not (near := folder / "questions-near.jsonl").exists():
        return own
    marked = [replace(each, is_off_topic=not each.notes) for each in own]
    return [*marked, *questions.read(near, references)]


def app_of(folder, expanded):
    app = towpath.define(folder.name, corpus=str(folder / "corpus"), languages=languages_of(folder))
    if expanded is None:
        return app
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(expanded / f"{folder.name}.yaml", Path(scratch, wordings.EXPANDED))
        return replace(app, wordings=wordings.read(Path(scratch)))


async def cost(engine, asked):
    """The CPU of a whole turn, in bare passes of the encoder over its question."""
    encoder, turns, passes = load_encoder(DEFAULT), 0, 0
    for each in asked[:40]:
        view, start = await engine.open(), time.process_time()
        await engine.send(view.id, each.question)
        middle = time.process_time()
        for _ in range(5):
            encoder.embed_once(each.question)
        turns, passes = turns + middle - start, passes + (time.process_time() - middle) / 5
    return turns / passes


async def measure(folder, arguments):
    app = app_of(folder, arguments.expanded)
    async with towpath.Engine(app, encoder=arguments.encoder) as engine:
        loaded = services_of(engine).loaded_app
        loaded.wait_for_models()
        asked = questions_of(folder, loaded.index.references)
        if arguments.cost:
            print(f"{folder.name}: {await cost(engine, asked):.0f} passes")
            return
        rates = questions.scores([await questions.tried(engine, each) for each in asked]).rates
    figures = (f"{name} {each.rate:.1%} of {each.of}" for name, each in rates.items() if each.of)
    print(f"{folder.name}: {'; '.join(figures).replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=SETS)
    parser.add_argument("--encoder", default=DEFAULT)
    parser.add_argument("--expanded", type=Path)
    parser.add_argument("--cost", action="store_true")
    given = parser.parse_args()
    for name in given.sets:
        asyncio.run(measure(given.data / name, given))
