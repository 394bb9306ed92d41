"""Plays visitors who take every ghost, who take none, and who are off topic, with no LLM.

    python -m benchmarks.steering DATA [--transcripts] [--simulate VISITORS]

The corpus is the TTS Handbook. Each waypoint has only a description and evidence. `--simulate`
plays the visitors of `towpath simulate` instead.
"""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path
from statistics import mean

from pydantic import BaseModel
from ruamel.yaml import YAML

import towpath
from towpath.corpus.search.references import References
from towpath.language.encoder.model import DEFAULT
from towpath.proving.simulation.arms import ARMS, SimulationSetting, simulate
from towpath.proving.simulation.metrics import COMPARED, ArmMetrics, summary
from towpath.runtime.engine import services_of
from towpath.runtime.loaded_app import read_notes

PLAN = YAML(typ="safe", pure=True).load(Path(__file__).with_suffix(".yaml"))
TURNS, COOLDOWN = 8, 3
TERMINAL = {"id": "call", "about": "Books a call", "task": "call", "terminal": True}


class Call(BaseModel):
    """Book a call with People Ops"""

    email: str


def app_of(data, waypoints):
    role = {"public": True, "waypoints": [*waypoints, TERMINAL]}
    corpus = str(data / "site-tts-handbook" / "corpus")
    return towpath.define("Handbook", [towpath.task(Call)], corpus=corpus, roles={"visitor": role})


async def target_of(engine, view):
    """The API keeps it from visitors."""
    await engine.ghost(view.id)
    return getattr((await services_of(engine).load(view.id)).ghost, "target", None)


async def accepting(engine, opening, evidence, rates, show):
    view, seen = await engine.send((await engine.open()).id, opening), set()
    show(f"\n> {opening}", view)
    while view.revision < TURNS and (ghost := await engine.ghost(view.id)):
        seen |= {citation.note for citation in view.messages[-1].citations}
        target = await target_of(engine, view)
        view = await engine.send(view.id, towpath.Input(text=ghost.text, ghost=ghost.id))
        show(f"~ {ghost.text}", view)
        if target != TERMINAL["id"]:
            cited = {citation.note for citation in view.messages[-1].citations}
            is_new = not seen & evidence[target]
            rates["a cited answer on a new waypoint"].append(
                is_new and bool(cited & evidence[target])
            )
    rates["reach the terminal in eight turns"].append(view.state.phase == "narrowing")


async def declining(engine, rates):
    view, offered = await engine.open(), []
    for message in PLAN["on_topic"]:
        view = await engine.send(view.id, message)
        if target := await target_of(engine, view):
            rates["not offered again for three turns"].append(target not in offered[-COOLDOWN:])
        offered.append(target)


async def measure(name, arguments):
    app, rates = app_of(arguments.data, PLAN["sets"][name]), defaultdict(list)
    resolve = References(read_notes(app)).resolve
    evidence = {each["id"]: {*resolve(each["evidence"])} for each in PLAN["sets"][name]}

    def show(line, view):
        if arguments.transcripts:
            message = view.messages[-1]
            print(line, [each.note for each in message.citations], f"\n    {message.text[:200]!r}")

    async with towpath.Engine(app) as engine:
        for opening in PLAN["on_topic"]:
            await accepting(engine, opening, evidence, rates, show)
        await declining(engine, rates)
        for message in PLAN["off_topic"]:
            view = await engine.send((await engine.open()).id, message)
            rates["off topic, silence"].append(await engine.ghost(view.id) is None)
            show(f"\n> {message}", view)
    print(f"{name}:", "; ".join(f"{k} {mean(own):.0%} of {len(own)}" for k, own in rates.items()))


async def simulated(name, arguments):
    app, arms = app_of(arguments.data, PLAN["sets"][name]), {e: ArmMetrics() for e in ARMS}
    async for played in simulate(app, SimulationSetting("visitor", arguments.simulate, 0), DEFAULT):
        arms[played.arm].add(played)
    print(f"{name}:", {arm: f"{each.shares['terminal'].rate:.1%}" for arm, each in arms.items()})
    for each in summary(arms)["differences"][: len(COMPARED)]:
        print(f"  {each['arm']} against {each['against']}: {each['difference']} {each['interval']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--transcripts", action="store_true")
    parser.add_argument("--simulate", type=int)
    given = parser.parse_args()
    for each in PLAN["sets"]:
        asyncio.run((simulated if given.simulate else measure)(each, given))
