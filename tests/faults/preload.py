"""Importing this pays for what a server does only once, so that its forks need not."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor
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


def _renew_pools():
    """Threads do not survive a fork, and a pool that has had some would wait for them."""
    for module in [each for name, each in sys.modules.items() if name.startswith("towpath.")]:
        for name, pool in list(vars(module).items()):
            if isinstance(pool, ThreadPoolExecutor):
                pool.shutdown()
                setattr(module, name, ThreadPoolExecutor(pool._max_workers))


for module in MODULES:
    import_module(module)
asyncio.run(_converse())
_renew_pools()
gc.freeze()
