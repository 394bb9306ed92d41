"""Asks a set's questions of its corpus, through the engine, with no LLM.

    python -m benchmarks.answers DATA [SET ...] [--encoder none] [--one-conversation]

An answer is right if it holds a labelled answer, and cites the labelled note first. Every second
article is held out from tuning. A question with no labelled note goes with the nearest article.

The baseline quotes the whole paragraph of the highest TF-IDF cosine. It refuses below the threshold
that leaves it as many right answers as the engine, or refuses nothing if it has fewer.
"""

import argparse
import asyncio
import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import mean

import towpath
from benchmarks.sets import lines
from towpath.core.model.text import HAN
from towpath.corpus.read.folder import read
from towpath.language.encoder.model import DEFAULT


@dataclass(frozen=True)
class Answer:
    note: str | None = None
    text: str = ""

    def is_right(self, case):
        return self.note == case["note"] and any(each in self.text for each in case["answers"])


def words(text):
    pairs = (a + b for run in re.findall(f"[{HAN}]+", text) for a, b in pairwise(run))
    return Counter([*re.findall(rf"[{HAN}]|[^\W{HAN}]+", text.lower()), *pairs])


def nearest(notes, cases):
    """Each question's best cosine, and its paragraph."""
    paragraphs = [Answer(path, each.text) for path, note in notes.items() for each in note.blocks]
    held = Counter(word for each in paragraphs for word in words(each.text))

    def vector(text):
        weights = {
            word: (1 + math.log(count)) * (1 + math.log((1 + len(paragraphs)) / (1 + held[word])))
            for word, count in words(text).items()
        }
        length = math.hypot(*weights.values())
        return {word: weight / length for word, weight in weights.items()}

    vectors = [vector(each.text) for each in paragraphs]
    for case in cases:
        asked = vector(case["question"])
        cosines = [sum(w * own.get(word, 0) for word, w in asked.items()) for own in vectors]
        yield max(cosines), paragraphs[cosines.index(max(cosines))]


def baseline(cases, found, wanted):
    right = sorted(s for case, (s, own) in zip(cases, found, strict=True) if own.is_right(case))
    threshold = right[-wanted] if 0 < wanted <= len(right) else 0
    return [own if cosine >= threshold else Answer() for cosine, own in found]


async def replies(engine, cases, together):
    view = await engine.open()
    for case in cases:
        view = view if together else await engine.open()
        message = (await engine.send(view.id, case["question"])).messages[-1]
        yield Answer(message.citations[0].note, message.text) if message.citations else Answer()


def report(name, asked):
    answerable = [(case, answer) for case, answer in asked if case["note"]]
    others = [(case.get("near"), not answer.note) for case, answer in asked if not case["note"]]
    rates = {
        "right": [answer.is_right(case) for case, answer in answerable],
        "refused though answerable": [not answer.note for _, answer in answerable],
        "off topic, no citation": [refused for near, refused in others if not near],
        "on topic but unanswerable, no citation": [refused for near, refused in others if near],
    }
    lengths = [len(answer.text) for _, answer in answerable if answer.note]
    figures = (f"{rate} {mean(own):.1%} of {len(own)}" for rate, own in rates.items() if own)
    print(f"{name}: {'; '.join(figures)}; length {mean(lengths):.0f}, at most {max(lengths)}")


async def measure(folder, arguments):
    near = [{**case, "near": True} for case in lines(folder / "questions-near.jsonl")]
    cases, notes = [*lines(folder / "questions.jsonl"), *near], read(folder / "corpus").notes
    app = towpath.define(folder.name, corpus=str(folder / "corpus"))
    async with towpath.Engine(app, encoder=arguments.encoder) as engine:
        answers = [each async for each in replies(engine, cases, arguments.one_conversation)]
    asked, found = list(zip(cases, answers, strict=True)), list(nearest(notes, cases))
    report(folder.name, asked)
    articles = [case["note"] or own.note for case, (_, own) in zip(cases, found, strict=True)]
    for name, half in (("tuned", sorted(notes)[::2]), ("held out", sorted(notes)[1::2])):
        report(f"  {name}", [each for each, a in zip(asked, articles, strict=True) if a in half])
    plain = baseline(cases, found, sum(answer.is_right(case) for case, answer in asked))
    report("  TF-IDF", list(zip(cases, plain, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=["xquad-en", "xquad-zh"])
    parser.add_argument("--encoder", default=DEFAULT)
    parser.add_argument("--one-conversation", action="store_true")
    given = parser.parse_args()
    for name in given.sets:
        asyncio.run(measure(given.data / name, given))
