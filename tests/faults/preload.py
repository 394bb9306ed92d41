"""Importing this pays for what a server does only once, so that its forks need not."""

import asyncio
import gc
from importlib import import_module

import httpx

import towpath

MODULES = (
    "psycopg",
    "pytest",
    "sqlalchemy.dialects.postgresql.psycopg",
    "tests.faults.servers",
    "uvicorn.protocols.http.httptools_impl",
    "uvloop",
)


async def _converse():
    async with towpath.Engine(towpath.load("workshop"), encoder="none") as engine:
        transport = httpx.ASGITransport(towpath.asgi(engine))
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:
            view = (await http.post("/api/conversations")).json()
        await engine.send(view["id"], "Book a workshop visit")


for module in MODULES:
    import_module(module)
asyncio.run(_converse())
gc.freeze()
