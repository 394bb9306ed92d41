"""Plays real people's sentences through the engine, and counts how many reach the right spec.

    python -m benchmarks.conversations DATA [SET ...] [--failures] [--examples N]

A request is a dialogue's first sentence for a task. When the engine asks for a slot, the answer is
the sentence in which that person first gave it. When it asks which task or which reading, the right
option is clicked. Where the person never gave a slot that is asked for, the request is left out.
"""

import argparse
import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from pathlib import Path

from benchmarks.sets import app_from, lines
from towpath import Engine, Input

TODAY = datetime(2019, 3, 1, 8)
MOST_TURNS = 12


@dataclass
class Request:
    task: str
    sentences: list
    """Each is its text, and the slots that it gives with their accepted forms. The first opens."""
    correction: tuple | None = None


def requests(folder, app):
    if not (folder / "turns.jsonl").exists():
        for case in lines(folder / "cases.jsonl"):
            if case["task"]:
                slots = {name: [value] for name, value in case["slots"].items()}
                yield Request(case["task"], [(case["text"], slots)])
        return
    turns = lines(folder / "turns.jsonl")
    for (_, task), run in groupby(turns, lambda turn: (turn["dialogue"], turn["task"])):
        run = list(run)
        if task is None or "INFORM_INTENT" not in run[0]["acts"]:
            continue
        given = [run[0], *(turn for turn in run[1:] if turn["asked"] and turn["slots"])]
        required = {name for name, slot in app.tasks[task].slots.items() if slot.tier == "required"}
        if required <= {name for turn in given for name in turn["slots"]}:
            fixes = [t for t in run if t["confirming"] and "NEGATE" in t["acts"] and t["slots"]]
            correction = (fixes[0]["text"], fixes[0]["slots"]) if fixes else None
            yield Request(task, [(turn["text"], turn["slots"]) for turn in given], correction)


def same(value, forms):
    return str(value).lower() in [form.lower() for form in forms]


def differences(spec, wanted):
    said = {name: filled.value for name, filled in spec.slots.items() if filled.source != "default"}
    wanted = {name: forms for name, forms in wanted.items() if forms != ["dontcare"]}
    return {
        name: (spec.get(name), wanted.get(name))
        for name in said | wanted
        if not same(spec.get(name), wanted.get(name, []))
    }


async def play(engine, request, counts):
    """Returns what went wrong, if anything did."""
    conversation = (await engine.open()).id
    (text, wanted), unsaid = request.sentences[0], list(request.sentences[1:])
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

    counts["requests"] += 1
    counts["asked again"] += asked_again
    if view.state.phase != "awaiting_confirmation" or view.state.spec.task != request.task:
        return said, view.state.phase, view.messages[-1].text
    wrong = differences(view.state.spec, wanted)
    counts["right card"] += not wrong
    if request.correction:
        before, (text, changes) = view.state.spec, request.correction
        view = await engine.send(conversation, text)
        kept = {name: [str(before[name])] for name in before.slots}
        counts["corrections"] += 1
        if view.state.phase != "awaiting_confirmation":
            return [text], view.state.phase, view.messages[-1].text
        missed = differences(view.state.spec, kept | changes)
        counts["corrected"] += not missed
        said, wrong = ([*said, text], wrong | missed) if missed else (said, wrong)
    counts["confirmed"] += (await engine.send(conversation, "/confirm")).state.phase == "completed"
    return (said, wrong) if wrong or asked_again else None


async def measure(folder, arguments):
    app = app_from(
        folder, examples=arguments.examples, slot_examples=not arguments.no_slot_examples
    )
    counts = Counter()
    async with Engine(app, now=TODAY) as engine:
        for request in requests(folder, app):
            if (failure := await play(engine, request, counts)) and arguments.failures:
                print("   ", *failure)
    rates = [
        f"{name} {counts[name] / counts['requests']:.0%}"
        for name in ("confirmed", "right card", "asked again")
    ]
    corrections = f", corrections {counts['corrected']}/{counts['corrections']}" * bool(
        counts["corrections"]
    )
    print(f"{folder.name}: {counts['requests']} requests, {', '.join(rates)}{corrections}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=["sgd/Restaurants_1", "crosswoz-zh"])
    parser.add_argument("--examples", type=int, default=10)
    parser.add_argument("--no-slot-examples", action="store_true")
    parser.add_argument("--failures", action="store_true")
    arguments = parser.parse_intermixed_args()
    for name in arguments.sets:
        asyncio.run(measure(arguments.data / name, arguments))
