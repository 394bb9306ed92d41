"""Plays table interviews through the engine by clicking, beside naive Bayes on the same answers.

    python -m benchmarks.interviews DATA [SET ...] [--seeds N] [--folds N] [--sure SHARE]

A set is a folder with table.csv, and cases.csv unless the table's own rows are played. A case's
empty cell is answered "not sure", and counts as a question. With --folds the cases are cut from the
table and cases.csv is never read: choose constants that way.
"""

import argparse
import asyncio
import csv
import random
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

import towpath
from benchmarks.bayes import NaiveBayes
from towpath.core.interview.table import SURE

WRONG = 0.1
OFFERED = 3
OPENING = "Start the interview"
BASELINES = {
    "greedy naive Bayes, to 95%": (0.95, True),
    "greedy naive Bayes, to 90%": (0.9, True),
    "fixed order, to 95%": (0.95, False),
}


def read(file):
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.reader(lines))


def write_app(folder, rows, sure=SURE):
    with (folder / "table.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    interview = f"{{table: table.csv, sure: {sure}}}"
    task = f"{{about: {OPENING}, examples: [{OPENING}], interview: {interview}}}"
    (folder / "app.yaml").write_text(f"name: Table\ntasks:\n  find: {task}\n", "utf-8")


def splits(folder, rows, folds):
    """The rows to learn from, with the cases to play."""
    if not folds:
        yield rows, read(folder / "cases.csv")[1:] if (folder / "cases.csv").exists() else rows
        return
    dealt = sorted(random.Random(0).sample(rows, len(rows)), key=lambda row: row[0])
    for fold in range(folds):
        yield [row for at, row in enumerate(dealt) if at % folds != fold], dealt[fold::folds]


def with_slips(cases, rows, seed):
    """One answer in ten becomes another of its column's values."""
    draw = random.Random(seed)
    values = [sorted(set(column) - {""}) for column in zip(*rows, strict=True)]

    def answer(cell, known):
        others = [each for each in known if each != cell]
        return draw.choice(others) if cell and others and draw.random() < WRONG else cell

    return [[case[0], *map(answer, case[1:], values[1:])] for case in cases]


async def play(engine, header, case):
    """The number of questions, and the candidates that are offered."""
    conversation, cells = (await engine.open()).id, dict(zip(header, case, strict=True))
    view, asked = await engine.send(conversation, OPENING), 0
    while (question := view.messages[-1].question).kind == "choice":
        cell = cells[question.subject]
        click = towpath.Input(
            question=question.id, option=cell if question.offers(cell) else "unknown"
        )
        view, asked = await engine.send(conversation, click), asked + 1
    assert question.kind == "adopt", question
    return asked, [option.id for option in question.options]


def scores(cases, played, rows):
    """A twin has the very same rows as the true candidate, so that no question tells them apart."""
    kinds = defaultdict(set)
    for name, *cells in rows:
        kinds[name].add(tuple(cells))
    return [
        (asked, offered[0] == name, kinds[offered[0]] == kinds[name], name in offered[:OFFERED])
        for (name, *_), (asked, offered) in zip(cases, played, strict=True)
    ]


async def measure(folder, arguments):
    header, *table = read(folder / "table.csv")
    results = defaultdict(lambda: defaultdict(list))
    for rows, cases in splits(folder, table, arguments.folds):
        with tempfile.TemporaryDirectory() as scratch:
            write_app(Path(scratch), [header, *rows], arguments.sure)
            app = towpath.load(scratch)
        baselines = {name: NaiveBayes(rows, *each) for name, each in BASELINES.items()}
        async with towpath.Engine(app, encoder="none") as engine:
            for seed in (None, *range(arguments.seeds)):
                told = cases if seed is None else with_slips(cases, rows, seed)
                played = {"Towpath": [await play(engine, header, case) for case in told]}
                played |= {name: list(map(each.play, told)) for name, each in baselines.items()}
                for name, each in played.items():
                    results[seed is not None, name][seed] += scores(cases, each, rows)
    for (slips, name), runs in results.items():
        means = np.array([np.mean(run, axis=0) for run in runs.values()])
        questions, right, twin, offered = means.mean(axis=0)
        spread = f" ({means[:, 1].min():.1%} to {means[:, 1].max():.1%})" * slips
        print(
            f"{folder.name}{', one in ten wrong' * slips}, {name}: {questions:.2f} questions, "
            f"right {right:.1%}{spread}, or a twin {twin:.1%}, in the first three {offered:.1%}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=["soybean", "zoo"])
    parser.add_argument("--seeds", type=int, default=5, help="runs with wrong answers")
    parser.add_argument("--folds", type=int, default=0)
    parser.add_argument("--sure", type=float, default=SURE)
    arguments = parser.parse_intermixed_args()
    for name in arguments.sets:
        asyncio.run(measure(arguments.data / name, arguments))
