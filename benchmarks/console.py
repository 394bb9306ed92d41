"""How long each console page takes to open, with 10,000 stored turns and with 100,000.

    python benchmarks/console.py

Seeded visitors talk to `concierge` through the real engine. Their conversations are then copied,
under new ids and over the last 30 days, until the database has that many turns.
"""

import asyncio
import os
import random
import re
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import httpx

import towpath
from towpath.runtime import maintenance
from towpath.runtime.engine import services_of

SIZES = (10_000, 100_000)
VISITORS, REPEATS = 150, 5
QUESTIONS = (
    *("What services do you offer?", "How much would a project cost?", "Where are you based?"),
    *("How does your process work?", "Can I see some of your work?", "你们提供哪些服务？"),
    *("Do you sell gift cards?", "Can I buy a gift voucher?", "Is there parking for my van?"),
    *("Where can I park my car?", "Order me a pizza", "Who is on the team?"),
)


async def talk(engine: towpath.Engine, chance: random.Random) -> None:
    view: towpath.View = await engine.open()

    async def send(given: towpath.Input | str) -> None:
        nonlocal view
        await engine.send(view.id, given)
        await engine.ghost(view.id)
        view = await engine.wait(view.id)

    answers = {"name": "Sam Lee", "email": "sam@example.org", None: "sam@example.org"}
    while chance.random() < 0.9 and view.state.phase != "completed":
        question, roll = view.messages[-1].question, chance.random()
        if question and question.options and question.kind != "contact":
            option = (
                question.options[0]
                if question.kind == "confirm"
                else chance.choice(question.options)
            )
            await send(towpath.Input(question=question.id, option=option.id))
        elif question:
            await send(answers.get(question.subject, "cancel"))
        elif view.ghost and roll < 0.6:
            await send(towpath.Input(text=view.ghost.text, ghost=view.ghost.id))
        elif roll > 0.9:
            await send("Can I book a call?" if roll < 0.98 else "Can I talk to a person?")
        else:
            await send(chance.choice(QUESTIONS))


async def seed(file: Path) -> None:
    app, chance = towpath.load("concierge"), random.Random(1)
    roles = {name: role.but(hold_out=0.25) for name, role in app.roles.items()}
    async with towpath.Engine(replace(app, roles=roles), db=file) as engine:
        for _ in range(VISITORS):
            await talk(engine, chance)


def multiply(file: Path, turns: int) -> int:
    """Returns how many turns there then are."""
    with closing(sqlite3.connect(file)) as database, database:
        while (count := database.execute("SELECT count(*) FROM turns").fetchone()[0]) < turns:
            for table in ("conversations", "turns", "jobs", "ghosts"):
                own = "id" if table == "conversations" else "conversation"
                changed = {
                    own: f"{own} || '-{count}'",
                    "created_at": f"created_at - {count * 7919 % (29 * maintenance.DAY)}",
                } | ({"key": f"key || '-{count}'"} if table == "jobs" else {})
                columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
                copies = ", ".join(changed.get(name, name) for name in columns)
                database.execute(
                    f"INSERT INTO {table} SELECT {copies} FROM {table} WHERE {own} NOT LIKE '%-%'"
                )
    return int(count)


async def time_pages(file: Path) -> dict[str, float]:
    async with towpath.Engine(towpath.load("concierge"), db=file) as engine:
        await asyncio.to_thread(maintenance.catch_up, services_of(engine).database)
        transport = httpx.ASGITransport(towpath.asgi(engine))
        async with httpx.AsyncClient(
            transport=transport, base_url="http://owner/console/"
        ) as owner:
            await owner.post("sign-in", data={"password": os.environ["TOWPATH_CONSOLE_PASSWORD"]})

            async def first(listing: str) -> str:
                return str(
                    re.findall(rf'href="({listing}/[\w-]+)"', (await owner.get(listing)).text)[0]
                )

            pages = {
                "Insights": "",
                "Conversations": "conversations",
                "… the 40th page": "conversations?page=40",
                "… searched for a common word": "conversations?q=parking",
                "… searched for a word in none": "conversations?q=zeppelin",
                "One transcript": await first("conversations"),
                "Handoffs": "handoffs",
                "Results": "results",
                "One result": await first("results"),
                "Roles": "roles",
                "Codes": "codes",
            }
            return {name: await _median(owner, path) for name, path in pages.items()}


async def _median(owner: httpx.AsyncClient, path: str) -> float:
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        (await owner.get(path)).raise_for_status()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


async def main() -> None:
    os.environ["TOWPATH_CONSOLE_PASSWORD"] = "benchmark"
    with tempfile.TemporaryDirectory() as folder:
        await seed(file := Path(folder, "towpath.db"))
        runs = {multiply(file, size): await time_pages(file) for size in SIZES}
    small, large = runs.values()
    print(f"{'':32}" + "".join(f"{f'{count:,} turns':>15}" for count in runs) + "   ratio")
    for name in small:
        times = "".join(f"{1000 * run[name]:12.0f} ms" for run in (small, large))
        print(f"{name:32}{times}{large[name] / small[name]:8.1f}")


if __name__ == "__main__":
    asyncio.run(main())
