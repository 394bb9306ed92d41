"""Writes a labelled data set as the app that its author would have written."""

import json
import tempfile
from pathlib import Path

from ruamel.yaml import YAML

import towpath
from towpath import locales

HELD_OUT = ("travel", "Homes_1", "sofmattress", "xsid-de")
"""Nothing is fitted to these, and nobody reads their failures."""


def lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def declared_tasks(folder):
    return json.loads((folder / "tasks.json").read_text("utf-8"))["tasks"]


def app_from(folder, *, examples=10, slot_examples=True, only=None, skip=0):
    """`examples` a task, after the first `skip`. Without `slot_examples` they carry no values."""
    written = lines(folder / "examples.jsonl")
    tasks = {}
    for task in declared_tasks(folder):
        if only and task["name"] not in only:
            continue
        own = [line for line in written if line["task"] == task["name"]]
        asking = [line for line in own if line.get("kind", "task") == "task"]
        following = [line for line in own if line.get("kind") == "slot" and slot_examples]
        tasks[task["name"]] = {
            "about": task["description"],
            "examples": [_example(line, slot_examples) for line in asking[skip:][:examples]],
            "follow_ups": [_example(line, slot_examples) for line in following],
            "slots": {slot["name"]: _slot(slot) for slot in task["slots"]},
        }
    return app_of(folder.name, tasks, languages_of(folder))


def languages_of(folder):
    """A set in another language has its code at the end of its name."""
    code = folder.name.rpartition("-")[2]
    return [code] if code in set(locales.LANGUAGES) - set(locales.UNNAMED) else []


def app_of(name, tasks, languages=()):
    with tempfile.TemporaryDirectory() as scratch:
        YAML().dump(
            {"name": name, "languages": [*languages], "tasks": tasks}, Path(scratch, "app.yaml")
        )
        return towpath.load(scratch)


def _example(line, with_values):
    values = {name: value for name, value in line["slots"].items() if value != "dontcare"}
    return {"text": line["text"], "slots": values if with_values else {}}


def _slot(slot):
    written = {"type": slot["type"], "about": slot["description"]}
    if slot["type"] == "choice":
        written["options"] = slot["values"]
    elif slot["type"] == "integer" and slot["values"]:
        written |= {"min": int(slot["values"][0]), "max": int(slot["values"][-1])}
    if slot["required"]:
        return written
    return written | ({"default": slot["default"]} if slot["default"] else {"tier": "optional"})
