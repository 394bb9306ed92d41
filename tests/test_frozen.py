"""What an earlier version stored opens whole, and what it offered is still offered."""

import gzip
import inspect
import io
import json
from pathlib import Path

import pytest
import typer

import towpath
from tests.visitor import NOW
from towpath.cli import command
from towpath.runtime.engine import owner_of
from towpath.runtime.owner import Records

FROZEN = Path(__file__).with_name("frozen")
NEXT = {
    "booked": ("What does a class cost?", "pounds"),
    "at the card": ("/confirm", "Booked"),
    "unserved": ("Can you glaze my old plates?", "only what is made here"),
    "answered": ("What does a class cost?", "pounds"),
    "interviewed": ("yes", "fired too low"),
    "handed over": ("talk to a human", "ada@example.org"),
}
"""A message with which each conversation goes on, and a part of its reply."""
REWORDED = ("at the card", "unserved", "interviewed")


def within(earlier, now):
    """A later version may add keys."""
    if isinstance(earlier, dict) and isinstance(now, dict):
        return {key: within(each, now[key]) for key, each in earlier.items() if key in now}
    if isinstance(earlier, list) and isinstance(now, list) and len(earlier) == len(now):
        return list(map(within, earlier, now))
    return now


@pytest.mark.anyio
@pytest.mark.parametrize(
    "version", sorted(each.parent.name for each in FROZEN.glob("*/shown.json"))
)
async def test_a_frozen_database_opens_whole_and_goes_on(version, tmp_path, new_db):
    db = new_db(is_blank=True)
    folder, exported = FROZEN / version, io.StringIO()
    shown = json.loads((folder / "shown.json").read_bytes())
    (tmp_path / "old.db").write_bytes(gzip.decompress((folder / "towpath.db.gz").read_bytes()))
    with Records.open(tmp_path / "old.db", upgrades=False) as old:
        old.back_up(db)
    with Records.open(db) as upgraded:
        upgraded.export("jsonl", exported)
    records = [
        [*map(json.loads, each.splitlines())] for each in (shown["export"], exported.getvalue())
    ]
    assert within(*records) == records[0] != []

    app = towpath.load(folder / "app")
    async with towpath.Engine(app, db=db, now=NOW, encoder="none") as engine:
        ids = {name: talk["view"]["id"] for name, talk in shown["talks"].items()}
        for name, talk in shown["talks"].items():
            assert await engine.admits(ids[name], talk["token"])
            view = (await engine.view(ids[name])).model_dump(mode="json")
            assert within(talk["view"], view) == talk["view"]
        for name, talk in shown["talks"].items():
            await engine.regenerate(ids[name], (last := talk["view"]["messages"][-1])["id"])
            again = (await engine.view(ids[name])).messages[-1]
            assert again.text == last["text"] or name in REWORDED
            said, expected = NEXT[name]
            await engine.send(ids[name], said)
            assert expected in (await engine.wait(ids[name])).messages[-1].text
        await owner_of(engine).reply(ids["handed over"], "Hello, Ada.")
        assert (await engine.view(ids["handed over"])).messages[-1].personal
        member = await engine.open(code=shown["code"])
        answer = await engine.send(member.id, "Where does the side door key hang?")
        assert "blue jug" in answer.messages[-1].text


def python_names():
    for name in towpath.__all__:
        thing = getattr(towpath, name)
        members = inspect.getmembers(thing) if inspect.isclass(thing) else []
        own = [(f"{name}.{key}", each) for key, each in members if _is_ours(key, each)]
        for path, each in [(name, thing), *own]:
            try:
                yield path, [_parameter(p) for p in inspect.signature(each).parameters.values()]
            except (TypeError, ValueError):
                yield path, None


def _is_ours(key, member):
    function = getattr(member, "fget", member)
    return key[0] != "_" and (getattr(function, "__module__", "") or "").startswith("towpath")


def _parameter(each):
    return (
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
    )


def commands(group, path="towpath"):
    yield path, {each.opts[0]: each.envvar for each in group.params}
    for name, each in getattr(group, "commands", {}).items():
        yield from commands(each, f"{path} {name}")


def surface():
    engine = towpath.Engine(towpath.load(FROZEN / "0005" / "app"), encoder="none")
    return {
        "python": dict(sorted(python_names())),
        "commands": dict(commands(typer.main.get_command(command))),
        "openapi": {k: v for k, v in towpath.asgi(engine).openapi().items() if k != "info"},
    }


def test_the_python_names_the_command_line_and_the_openapi_document_change_only_on_purpose():
    """After an addition, run `python -m tests.test_frozen`. Nothing may be taken away."""
    assert surface() == json.loads((FROZEN / "surface.json").read_bytes())


if __name__ == "__main__":
    (FROZEN / "surface.json").write_text(json.dumps(surface(), indent=1, sort_keys=True) + "\n")
