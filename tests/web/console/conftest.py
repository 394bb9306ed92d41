import shutil
from contextlib import AsyncExitStack

import httpx
import pytest
from fastapi import FastAPI

import towpath
from tests.visitor import NOW, SITE, Visitor
from tests.web.owner import Owner


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(SITE, tmp_path / "site")


@pytest.fixture
async def console(tmp_path):
    """Each is mounted under a path, as in someone's own FastAPI app."""
    async with AsyncExitStack() as stack:

        async def open_console(folder, *, signs_in=True, encoder="none", db=tmp_path / "a.db"):
            engine = towpath.Engine(towpath.load(folder), db=db, now=NOW, encoder=encoder)
            outer = FastAPI()
            outer.mount("/help", towpath.asgi(await stack.enter_async_context(engine)))
            http = httpx.AsyncClient(
                transport=httpx.ASGITransport(outer),
                base_url="http://shop.test/help",
                follow_redirects=True,
            )
            owner = Owner(engine, await stack.enter_async_context(http))
            if signs_in:
                await owner.sign_in()
            return owner

        yield open_console


@pytest.fixture
def talk():
    async def say(owner, *texts, **options):
        visitor = Visitor(owner.engine, await owner.engine.open(**options))
        for text in texts:
            await (visitor.accept() if text is ... else visitor.say(text))
            await visitor.wait()
            await visitor.ghost()
        return visitor

    return say
