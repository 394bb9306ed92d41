"""Fits the softmax that turns task scores into confidences, and writes calibration.json.

    python -m benchmarks.calibrate DATA

It sees apps of many sizes, with 0 to 10 examples a task. The sets in HELD_OUT are never read.
"""

import json
import random
import sys
from pathlib import Path

import numpy as np

import towpath.language
from benchmarks.sets import app_from, declared_tasks, lines
from towpath.language.encoder import load_encoder
from towpath.language.tasks import TaskModel

HELD_OUT = ("travel", "Homes_1")
SIZES = (0, 2, 2, 3, 5, 10)
CASES_AN_APP = 120
OUT_OF_SCOPE = 0.2
PENALTY = 0.3


def samples(data, encoder):
    """The features of each case, with the row that is right."""
    draw = random.Random(0)
    folders = [p.parent for p in sorted(data.rglob("tasks.json")) if p.parent.name not in HELD_OUT]
    cases = {folder: lines(folder / "cases.jsonl") for folder in folders}
    for folder in folders:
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
            for count in (len(names), min(len(names), draw.randint(1, 4))):
                only = draw.sample(names, count)
                app = app_from(folder, examples=size, only=only, skip=draw.randint(0, 10 - size))
                model = TaskModel(app, encoder, str)
                own = [case for case in cases[folder] if case["task"] in only]
                own = draw.sample(own, min(len(own), CASES_AN_APP))
                # A small service's tasks are too alike to serve as each other's near misses.
                near = [
                    c["text"] for c in cases[folder] if c["task"] not in only and len(names) > 3
                ]
                for case in own:
                    yield model.features(case["text"]), model.names.index(case["task"])
                for _ in range(round(len(own) * OUT_OF_SCOPE)):
                    source = near if near and draw.random() < 0.3 else foreign
                    yield model.features(draw.choice(source)), count


def fit(rows):
    """Newton's method on the penalised log-likelihood."""
    width = rows[0][0].shape[1]
    weights = np.zeros(width)
    for _ in range(25):
        gradient, curvature = PENALTY * weights, PENALTY * np.eye(width)
        for features, right in rows:
            odds = np.exp(features @ weights - (features @ weights).max())
            shares = odds / odds.sum()
            mean = shares @ features
            gradient = gradient + mean - features[right]
            curvature += (features.T * shares) @ features - np.outer(mean, mean)
        weights -= 0.7 * np.linalg.solve(curvature, gradient)
    return [round(float(weight), 3) for weight in weights]


if __name__ == "__main__":
    fitted = {
        name: fit(list(samples(Path(sys.argv[1]), encoder)))
        for name, encoder in (("encoder", load_encoder()), ("words", None))
    }
    Path(towpath.language.__file__).with_name("calibration.json").write_text(
        json.dumps(fitted) + "\n"
    )
    print(fitted)
