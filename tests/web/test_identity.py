import time

import httpx
import pytest

import towpath
from tests import front_desk
from tests.front_desk import token
from towpath.runtime import identity

pytestmark = pytest.mark.anyio


@pytest.fixture
async def http(write_app, monkeypatch, db):
    monkeypatch.setenv(identity.SECRET, front_desk.SECRET)
    app = towpath.load(write_app(front_desk.APP, front_desk.HANDLERS))
    async with towpath.Engine(app, db=db, encoder="none") as engine:
        transport = httpx.ASGITransport(towpath.asgi(engine))
        async with httpx.AsyncClient(transport=transport, base_url="http://test/api") as http:
            yield http


async def opened(http, signed, **more):
    return (await http.post("/conversations", json={"identity": signed, **more})).json()


async def call(http, view, text=None, token=None):
    headers = {"Authorization": f"Bearer {token or view['token']}"}
    if text is None:
        return await http.get(f"/conversations/{view['id']}", headers=headers)
    return await http.post(
        f"/conversations/{view['id']}/turns", json={"text": text}, headers=headers
    )


async def test_a_bad_identity_gets_401_and_no_conversation(http, monkeypatch):
    bad = [
        token("ada", secret="another secret that is long enough"),
        token("ada", secret=None, algorithm="none"),
        token("ada", exp=time.time() - 1),
        token("ada", exp=None),
        *map(token, [None, "", ["ada"], True, "a\0b"]),
        token("ada", role=["trade"]),
        token("ada", name="\ud800"),
        *("", "a.b.c", "李"),
    ]
    for each in bad:
        assert (await opened(http, each))["status"] == 401, each
    monkeypatch.delenv(identity.SECRET)
    assert identity.SECRET in (await opened(http, token("ada")))["detail"]


async def test_a_role_that_the_app_lacks_is_refused(http):
    assert (await opened(http, token("ada", role="admin")))["status"] == 403


async def test_a_conversation_follows_its_visitor_and_nobody_else(http):
    old = await opened(http, token("ada"))
    await call(http, old, "hello")
    phone = await opened(http, token("ada"))
    await call(http, phone, "Book me a tasting")
    laptop = await opened(http, token("ada"), resume=True)
    assert (laptop["id"], laptop["state"]["phase"]) == (phone["id"], "narrowing")
    (earlier,) = laptop["earlier"]
    assert (earlier["id"], earlier["title"]) == (old["id"], "hello")
    assert (await call(http, earlier)).status_code == (await call(http, phone)).status_code == 200
    for signed in (token("bob"), token("ADA"), token("ada", role="trade"), None):
        other = await opened(http, signed, resume=True)
        assert other["id"] not in (old["id"], phone["id"]) and other["earlier"] == []
        assert (await call(http, phone, token=other["token"])).status_code == 401


async def test_a_signed_in_conversations_token_runs_out_and_cannot_be_stretched(http, monkeypatch):
    monkeypatch.setattr(identity, "ACCESS_SECONDS", -1)
    view = await opened(http, token("ada"))
    for each in (view["token"], f"9{view['token']}", ".", "x.y"):
        assert (await call(http, view, token=each)).status_code == 401


async def test_the_latest_claims_hold(http):
    first = await opened(http, token("ada", email="old@example.org"))
    await opened(http, token("ada", email="new@example.org"))
    assert "new@example.org" in (await call(http, first, "Book me a tasting")).text


async def test_a_role_that_the_next_sign_in_lacks_is_over(http):
    trade = await opened(http, token("ada", role="trade"))
    assert (await call(http, trade)).status_code == 200
    await opened(http, token("ada"))
    assert (await call(http, trade)).status_code == 403
