"""Fits the weights that turn features into probabilities, and writes calibration.json.

    python -m benchmarks.calibrate DATA [tasks] [spans]

It sees apps of many sizes, most with 0 to 10 examples a task.
The sets in HELD_OUT are never read.
"""

import json
import math
import random
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

import towpath.language.encoder
from benchmarks.labelled import messages
from benchmarks.sets import HELD_OUT, app_from, app_of, declared_tasks, lines
from towpath.language.encoder.model import load_encoder
from towpath.language.local.examples import ExampleReader
from towpath.language.local.slots.from_examples import tagged_examples
from towpath.language.local.slots.tagger import Tagger
from towpath.language.local.tasks.classifier import TaskModel

SIZES = (0, 2, 3, 5, 10, 10)
CASES_AN_APP, CASES_A_TASK = 90, 30
OUT_OF_SCOPE, NEAR_MISSES = 0.2, 0.4
PENALTY = 0.3
WRITTEN = 5
NONE_FEATURES = 11
"""The last ones belong to "none of these", and the first of those is a constant."""


def tasks(folders, encoder):
    """Two fits. A small app has few rivals to a near miss, so it must be the warier."""
    bots = [folder for folder in folders if folder.parent.name == "hint3"]
    public = [*public_sets(folders, bots, encoder)]
    return {
        "tasks": fit([*public, *real_bots(bots, encoder)]),
        "few_tasks": _with_fewer_near_misses(fit([*public, *small_apps(encoder)])),
    }


def _with_fewer_near_misses(weights):
    """The labelled requests have about twice the share of near misses that visitors bring."""
    weights[-NONE_FEATURES] = round(weights[-NONE_FEATURES] - math.log(2), 3)
    return weights


def real_bots(folders, encoder):
    """With many examples, and what visitors really ask."""
    for folder in folders:
        app = app_from(folder, examples=100)
        model = TaskModel(app, ExampleReader(app, encoder), str)
        outcomes = [*model.names, None]
        for case in lines(folder / "cases.jsonl"):
            yield model.features(case["text"]), outcomes.index(case["task"])


def public_sets(folders, bots, encoder):
    """The features of each outcome of a case, with the one that is right."""
    draw = random.Random(0)
    cases = {folder: lines(folder / "cases.jsonl") for folder in folders}
    # With only a few of its examples, a real bot would teach that anything may be a task.
    for folder in (each for each in folders if each not in bots):
        names = [task["name"] for task in declared_tasks(folder)]
        chinese = folder.name.endswith("-zh")
        foreign = [
            case["text"]
            for other in folders
            if other.name.endswith("-zh") == chinese and other != folder
            for case in cases[other]
            if chinese or case["task"] is None
        ]
        for size in SIZES:
            for count in (max(len(names) - 3, 4), draw.randint(1, 4)):
                only = draw.sample(names, min(count, len(names)))
                app = app_from(folder, examples=size, only=only, skip=draw.randint(0, 10 - size))
                model = TaskModel(app, ExampleReader(app, encoder), str)
                own = [case for case in cases[folder] if case["task"] in only]
                own = draw.sample(own, min(len(own), CASES_AN_APP))
                # A small service's tasks are too alike to serve as each other's near misses.
                near = [
                    c["text"] for c in cases[folder] if c["task"] not in only and len(names) > 3
                ]
                for case in own:
                    yield model.features(case["text"]), model.names.index(case["task"])
                for _ in range(round(len(own) * OUT_OF_SCOPE)):
                    source = near if near and draw.random() < NEAR_MISSES else foreign
                    yield model.features(draw.choice(source)), len(only)


def small_apps(encoder):
    """The locales' labelled requests, with five examples a task, and their near misses."""
    apps = defaultdict(lambda: defaultdict(list))
    for each in messages():
        business, _, task = each.question.partition(" / ")
        if each.asked == "opening" and task:
            apps[business][task].append(each.text)
    for requests in apps.values():
        near = requests.pop("-")
        written = {
            f"task_{number}": {"about": about, "examples": texts[:WRITTEN]}
            for number, (about, texts) in enumerate(requests.items())
        }
        app = app_of("small", written)
        model = TaskModel(app, ExampleReader(app, encoder), str)
        for number, texts in enumerate([*(each[WRITTEN:] for each in requests.values()), near]):
            yield from ((model.features(text), number) for text in texts)


def spans(folders, encoder):
    return {"spans": fit([*_spans(folders, encoder)])}


def _spans(folders, encoder):
    """Each span is a choice between its features and a row of zeros."""
    draw = random.Random(0)
    for folder in folders:
        cases = lines(folder / "cases.jsonl")
        if (folder / "turns.jsonl").exists():
            turns = lines(folder / "turns.jsonl")
            cases = [t | {"slots": {k: v[0] for k, v in t["slots"].items()}} for t in turns]
        for size in (2, 5, 10):
            app = app_from(folder, examples=size)
            for task in app.tasks.values():
                if examples := tagged_examples(app, task):
                    tagger = Tagger(task, examples, ExampleReader(app, encoder))
                    own = [case for case in cases if case["task"] == task.name]
                    for case in draw.sample(own, min(len(own), CASES_A_TASK)):
                        yield from _choices(tagger, case)


def _choices(tagger, case):
    for (slot, start, end), features in zip(*tagger.features(case["text"]), strict=True):
        is_right = case["text"][start:end].lower() == case["slots"].get(slot, "").lower()
        yield np.stack([0 * features, features]), int(is_right)


def fit(choices):
    """Newton's method on the penalised log-likelihood of a softmax."""
    features, sizes = (
        np.concatenate([rows for rows, _ in choices]),
        [len(rows) for rows, _ in choices],
    )
    starts = np.cumsum(sizes) - sizes
    right = features[starts + [index for _, index in choices]].sum(axis=0, dtype=float)
    weights = np.zeros(features.shape[1])
    for step in range(18):
        logits = features @ weights.astype(np.float32)
        odds = np.exp(logits - np.repeat(np.maximum.reduceat(logits, starts), sizes))
        weighted = features * (odds / np.repeat(np.add.reduceat(odds, starts), sizes))[:, None]
        means = np.add.reduceat(weighted, starts)
        curvature = weighted.T @ features - means.T @ means + PENALTY * np.eye(len(weights))
        gradient = means.sum(axis=0, dtype=float) - right + PENALTY * weights
        weights -= (0.7 if step < 6 else 1) * np.linalg.solve(curvature, gradient)
    return [round(float(weight), 3) for weight in weights]


if __name__ == "__main__":
    found = [path.parent for path in sorted(Path(sys.argv[1]).rglob("tasks.json"))]
    folders = [folder for folder in found if folder.name not in HELD_OUT]
    file = Path(towpath.language.encoder.__file__).with_name("calibration.json")
    fitted = json.loads(file.read_text())
    for model in (tasks, spans):
        if model.__name__ in (sys.argv[2:] or [model.__name__]):
            for view, encoder in (("encoder", load_encoder()), ("words", None)):
                for name, weights in model(folders, encoder).items():
                    fitted.setdefault(name, {})[view] = weights
    file.write_text(json.dumps(fitted) + "\n")
