"""Holds conversations with FOLDER/app, and keeps the database and what was shown."""

import asyncio
import gzip
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import towpath
from tests.visitor import NOW

TALKS = {
    "booked": ["I want to book a class on Friday", "Ada Byron", "make it 3 people", "yes"],
    "at the card": ["我想预约课程", "下周三", "李明"],
    "unserved": ["tell me about the lawsuit"],
    "answered": ["What does the beginners class teach?"],
    "interviewed": ["My pot went wrong", "no"],
    "handed over": ["talk to a human", "ada@example.org"],
}


def command(name, app, db, *more):
    line = [sys.executable, "-m", "towpath", *name.split(), app, f"--db={db}", *more]
    return subprocess.check_output(line, encoding="utf-8")


async def freeze(folder, db):
    app, talks = towpath.load(folder / "app"), {}
    async with towpath.Engine(app, db=db, now=NOW, encoder="none") as engine:
        for name, texts in TALKS.items():
            opened = await engine.open()
            for text in texts:
                await engine.send(opened.id, text)
                view = await engine.wait(opened.id)
            talks[name] = {"token": opened.token, "view": view.model_dump(mode="json")}
    shown = {"talks": talks, "export": command("export", folder / "app", db)}
    shown["code"] = command("codes issue", folder / "app", db, "--role=member").split()[-1]
    (folder / "shown.json").write_text(json.dumps(shown, ensure_ascii=False) + "\n", "utf-8")
    (folder / "towpath.db.gz").write_bytes(gzip.compress(db.read_bytes()))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(freeze(Path(sys.argv[1]), Path(scratch, "towpath.db")))
