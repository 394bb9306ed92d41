"""Importing this pays for what a server does only once, so that its forks need not."""

import asyncio
import gc
from importlib import import_module
from pathlib import Path

import httpx

import towpath
from towpath import locales

MODULES = (
    "psycopg",
    "pytest",
    "sqlalchemy.dialects.postgresql.psycopg",
    "tests.forks",
    "towpath.language.llm.providers",
    "uvicorn.protocols.http.httptools_impl",
    "uvloop",
)


async def _converse():
    async with towpath.Engine(towpath.load("workshop"), encoder="none") as engine:
        transport = httpx.ASGITransport(towpath.asgi(engine))
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:
            view = (await http.post("/api/conversations")).json()
        for text in ("Book a workshop visit", "Friday at 3pm, not 5", "改成明天下午三点"):
            await engine.send(view["id"], text)


for module in MODULES:
    import_module(module)
for file in Path(locales.__file__).parent.glob("*/*.yaml"):
    locales.written(file.parent.name, file.stem)
asyncio.run(_converse())
gc.freeze()
