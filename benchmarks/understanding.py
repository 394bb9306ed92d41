"""What an opening message leads to, as `towpath eval` scores it, beside a TF-IDF baseline.

python -m benchmarks.understanding DATA [SET ...] [--examples N ...] [--failures]
"""

import argparse
import asyncio
from pathlib import Path
from statistics import fmean

from benchmarks.sets import HELD_OUT, app_from
from benchmarks.tfidf import Baseline
from towpath import Engine
from towpath.proving.eval import cases
from towpath.proving.eval.scores import scores
from towpath.proving.eval.trials import trial

CLINC = ("banking", "kitchen_and_dining", "small_talk", "work", "travel")
SETS = [*(f"clinc150/{name}" for name in CLINC), "xsid-zh", "xsid-de", "snips", "crosswoz-zh"]
RATES = ("right_task", "right_or_offered", "wrong_task", "out_of_scope_taken")


async def trials(app, labelled):
    async with Engine(app) as engine:
        return [await trial(engine, case) for case in labelled]


def baseline(app, labelled, taken):
    """Its threshold is chosen with hindsight, to take as many out-of-scope cases as the engine."""
    model = Baseline(app)
    ranked = [(case, *model.rank(case.text)) for case in labelled]
    foreign = sorted((sure for case, _, sure in ranked if not case.task), reverse=True)
    threshold = [*foreign, 0][taken]
    served = [(case, names, sure > threshold) for case, names, sure in ranked if case.task]
    matched = total = 0
    for case, names, sure in served:
        task = case.task if not sure and case.task in names[:4] else names[0]
        read = {(task, name, v.lower()) for name, v in model.values(task, case.text).items()}
        meant = {(case.task, name, str(v[0]).lower()) for name, v in case.slots.items()}
        matched, total = matched + len(read & meant), total + len(read) + len(meant)
    return (
        fmean(sure and names[0] == case.task for case, names, sure in served),
        fmean(case.task in names[: 1 if sure else 4] for case, names, sure in served),
        fmean(sure and names[0] != case.task for case, names, sure in served),
        taken / len(foreign) if foreign else None,
        2 * matched / total if total else None,
    )


def row(figures):
    *rates, f1 = figures
    shown = [f"{'–':>6}" if each is None else f"{each:6.1%}" for each in rates]
    return " ".join([*shown, f"{'–':>6}" if f1 is None else f"{f1:6.3f}"])


def measure(folder, examples, shows_failures):
    app = app_from(folder, examples=examples)
    labelled = cases.read(folder / "cases.jsonl", app)
    found = scores(asyncio.run(trials(app, labelled)), app)
    for each in found.failures if shows_failures and folder.name not in HELD_OUT else ():
        print("   ", each.text, each.task, each.outcome, each.likeliest, each.missed, each.extra)
    own = [*(found.rates[name].rate for name in RATES), found.slots.f1]
    rival = baseline(app, labelled, found.rates["out_of_scope_taken"].count)
    asked = found.rates["out_of_scope_asked"].count
    print(f"{folder.name:18} {examples:2} {row(own)} {asked:6} | {row(rival)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=SETS)
    parser.add_argument("--examples", type=int, nargs="+", default=[10])
    parser.add_argument("--failures", action="store_true")
    arguments = parser.parse_intermixed_args()
    print(f"{'examples':>21}  right +offer  wrong  taken     F1  asked | TF-IDF")
    for count in arguments.examples:
        for name in arguments.sets:
            measure(arguments.data / name, count, arguments.failures)
