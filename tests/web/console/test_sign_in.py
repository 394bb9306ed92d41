import re

import pytest

from towpath.web.console.pages import codes, conversations, insights, results, roles, setup

pytestmark = pytest.mark.anyio

ROUTES = [
    (method, re.sub(r"\{\w+\}", "csv", route.path).lstrip("/"))
    for part in (codes, conversations, insights, results, roles, setup)
    for route in part.router.routes
    for method in route.methods
]


def is_signed_out(response):
    return response.url.path == "/help/console/sign-in"


async def test_a_link_works_once(console, site):
    owner = await console(site, signs_in=False)
    link = owner.link()
    assert is_signed_out(await owner.get())
    assert (await owner.http.get(link)).url.path == "/help/console/"
    owner.http.cookies.clear()
    assert "has been used" in (await owner.http.get(link)).text
    assert is_signed_out(await owner.get())


async def test_with_a_password_no_link_works_and_a_new_one_signs_out(console, site, monkeypatch):
    monkeypatch.setenv("TOWPATH_CONSOLE_PASSWORD", "correct horse")
    owner = await console(site, signs_in=False)
    assert (await owner.http.get(owner.link())).status_code == 403
    for typed, status in (("", 403), ("correct", 403), ("correct horse", 200)):
        response = await owner.http.post("/console/sign-in", data={"password": typed})
        assert response.status_code == status
    assert not is_signed_out(await owner.get())
    monkeypatch.setenv("TOWPATH_CONSOLE_PASSWORD", "battery staple")
    assert is_signed_out(await owner.get())


async def test_with_no_password_an_empty_one_opens_nothing(console, site):
    owner = await console(site, signs_in=False)
    assert (await owner.http.post("/console/sign-in", data={"password": ""})).status_code == 403


async def test_signing_out_ends_the_session_on_the_server(console, site):
    owner = await console(site)
    await owner.post("sign-out")
    assert owner.http.cookies and is_signed_out(await owner.get())


async def test_a_visitors_token_opens_nothing_of_the_console(console, site):
    owner = await console(site, signs_in=False)
    token = (await owner.http.post("/api/conversations", json={})).json()["token"]
    headers = {"Authorization": f"Bearer {token}", "Cookie": f"towpath-console={token}"}
    assert len(ROUTES) > 15
    for method, path in ROUTES:
        assert is_signed_out(await owner.http.request(method, f"/console/{path}", headers=headers))
    assert (await owner.get("enter", key=token)).status_code == 403


async def test_every_form_is_refused_without_its_token_or_from_another_site(console, site):
    owner = await console(site)
    for path in (path for method, path in ROUTES if method == "POST"):
        assert (await owner.post(path, csrf="guess")).status_code == 403
        foreign = await owner.http.post(
            f"/console/{path}", data={"csrf": owner.csrf}, headers={"Sec-Fetch-Site": "same-site"}
        )
        assert foreign.status_code == 403
