"""Plays real people's sentences through the engine, and counts how many reach the right spec.

    python -m benchmarks.conversations DATA [SET ...] [--failures] [--examples N]

A request is the sentence in which a person states a task. When the engine asks for a slot, the
answer is the sentence in which they gave it, or the value alone if they took it from the system's
offer. When it asks which task or which reading, the right option is clicked. At the card comes
their first correction. A task that the system proposed is opened by one of its examples, and only
its correction is counted.
"""

import argparse
import asyncio
import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, takewhile
from pathlib import Path

from dateutil.parser import parse

from benchmarks.sets import HELD_OUT, app_from, lines
from benchmarks.tfidf import Baseline
from towpath import Engine, Input
from towpath.core.model.text import spell_out

TODAY = datetime(2019, 3, 1, 8)
MOST_TURNS = 12
SERVICES = ("Banks_1", "Buses_2", "Calendar_1", "Restaurants_1", "Homes_1")


@dataclass
class Request:
    task: str
    sentences: list
    """Each is its text, and the slots that it gives with their accepted forms. The first opens."""
    correction: tuple | None = None


def requests(folder, app):
    for _, dialogue in groupby(lines(folder / "turns.jsonl"), lambda turn: turn["dialogue"]):
        earlier = []
        for task, run in groupby(dialogue, lambda turn: turn["task"]):
            run = list(run)
            if task and {"INFORM_INTENT", "AFFIRM_INTENT"} & {*run[0]["acts"]}:
                yield from _request(app.tasks[task], run, earlier)
            earlier += run


def _request(task, run, earlier):
    def sentence(turn):
        return turn["text"], {name: v for name, v in turn["slots"].items() if name in task.slots}

    before = list(takewhile(lambda turn: not turn["confirming"], run[1:]))
    after = run[1 + len(before) :]
    # A sentence that asks for an earlier task would be no answer.
    informing = [turn for turn in earlier if "INFORM_INTENT" not in turn["acts"]]
    given = [sentence(turn) for turn in (run[0], *before, *reversed(informing))]
    if "INFORM_INTENT" not in run[0]["acts"]:
        # They said yes to the system's offer, which says nothing of the task.
        given.insert(0, (None, {}))
    spellings = {v[0]: v for turn in (*earlier, *run) for v in turn["slots"].values()}
    for turn in (*after, *run):
        for name, (value, *_) in turn["slots_before"].items():
            given.append((value, {name: spellings.get(value, [value])}))
    fixes = [t for t in after if t["confirming"] and "NEGATE" in t["acts"] and t["slots"]]
    required = {name for name, slot in task.slots.items() if slot.tier == "required"}
    if required <= {name for _, slots in given for name in slots}:
        yield Request(task.name, given, sentence(fixes[0]) if fixes else None)


def same(value, forms):
    """A time that the system offered has no canonical form in the data."""
    clocks = [f"{parse(each):%H:%M}" for each in forms if re.fullmatch(r"[\d:]+ [ap]m", each)]
    return str(value).lower() in [form.lower() for form in (*forms, *clocks)]


def differences(spec, wanted):
    said = {name: filled.value for name, filled in spec.slots.items() if filled.source != "default"}
    wanted = {name: forms for name, forms in wanted.items() if forms != ["dontcare"]}
    return {
        name: (spec.get(name), wanted.get(name))
        for name in said | wanted
        if not same(spec.get(name), wanted.get(name, []))
    }


def _baseline_is_right(baseline, request, said, wanted):
    """It is given the same sentences, and is told the task if it is among its first four."""
    read = baseline.values(request.task, " ".join(said))
    return (
        request.task in baseline.rank(said[0])[0][:4]
        and read.keys() == wanted.keys()
        and all(same(value, wanted[name]) for name, value in read.items())
    )


async def play(engine, baseline, request, counts):
    """Returns what went wrong, if anything did."""
    conversation = (await engine.open()).id
    (text, wanted), unsaid = request.sentences[0], list(request.sentences[1:])
    plain = (each.text for each in engine.app.tasks[request.task].examples if not each.slots)
    is_own, text = bool(text), text or next(plain, spell_out(request.task))
    said, asked_again = [text], False
    view = await engine.send(conversation, text)
    for _ in range(MOST_TURNS):
        question = view.messages[-1].question
        if question is None or question.kind == "confirm":
            break
        options = [option.id for option in question.options]
        known = wanted.get(question.subject, [])
        sentence = next((each for each in unsaid if question.subject in each[1]), None)
        if question.kind == "slot" and sentence and not known:
            unsaid.remove(sentence)
            said.append(sentence[0])
            wanted = wanted | sentence[1]
            view = await engine.send(conversation, sentence[0])
            continue
        right = [o for o in options if o in (request.task, "stay") or same(o, known)]
        asked_again |= question.kind == "slot"
        if not right and not known:
            break
        # Asked for something that they have said, people say the value alone.
        answer = Input(question=question.id, option=right[0]) if right else known[0]
        said.append(f"[{question.subject or question.kind}]")
        view = await engine.send(conversation, answer)

    counts["requests"] += is_own
    counts["asked again"] += asked_again and is_own
    counts["corrections"] += bool(request.correction)
    counts["baseline"] += is_own and _baseline_is_right(baseline, request, said, wanted)
    if view.state.phase != "awaiting_confirmation" or view.state.spec.task != request.task:
        return said, view.state.phase, view.messages[-1].text
    wrong = differences(view.state.spec, wanted)
    counts["right card"] += is_own and not wrong
    if request.correction:
        before, (text, changes) = view.state.spec, request.correction
        view = await engine.send(conversation, text)
        kept = {name: [str(before[name])] for name in before.slots}
        if view.state.phase != "awaiting_confirmation":
            return [text], view.state.phase, view.messages[-1].text
        missed = differences(view.state.spec, kept | changes)
        counts["corrected"] += not missed
        said, wrong = ([*said, text], wrong | missed) if missed else (said, wrong)
    view = await engine.send(conversation, "/confirm")
    counts["confirmed"] += is_own and view.state.phase == "completed"
    return (said, wrong) if wrong or asked_again else None


async def measure(folder, arguments):
    app = app_from(
        folder, examples=arguments.examples, slot_examples=not arguments.no_slot_examples
    )
    counts, baseline = Counter(), Baseline(app)
    async with Engine(app, now=TODAY) as engine:
        for request in requests(folder, app):
            failure = await play(engine, baseline, request, counts)
            if failure and arguments.failures and folder.name not in HELD_OUT:
                print("   ", *failure)
    rates = [
        f"{name} {counts[name] / counts['requests']:.0%}"
        for name in ("confirmed", "right card", "baseline", "asked again")
    ]
    corrections = f", corrections {counts['corrected']}/{counts['corrections']}" * bool(
        counts["corrections"]
    )
    print(f"{folder.name}: {counts['requests']} requests, {', '.join(rates)}{corrections}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=[f"sgd/{name}" for name in SERVICES])
    parser.add_argument("--examples", type=int, default=10)
    parser.add_argument("--no-slot-examples", action="store_true")
    parser.add_argument("--failures", action="store_true")
    arguments = parser.parse_intermixed_args()
    for name in arguments.sets:
        asyncio.run(measure(arguments.data / name, arguments))
