import difflib
import re

import pytest

import towpath
from tests.web.owner import text_of
from towpath.runtime.refusals import Denied

pytestmark = pytest.mark.anyio

PRICES = {
    "role": "visitor",
    "waypoint": "0",
    "action": "save waypoint",
    "id": "prices",
    "about": "Knows our prices",
    "weight": "3",
    "evidence": "public/prices.md",
}


async def save(owner, **changes):
    return await owner.post("roles", **{"version": await owner.version(), **PRICES, **changes})


async def test_an_edit_changes_one_line_and_is_served_at_once(console, site, talk):
    owner, file = await console(site), site / "app.yaml"
    before = file.read_text().splitlines()
    assert "Nothing had changed" in (await save(owner)).text
    assert "Saved to app.yaml" in (await save(owner, say="Prices: what does a service cost?")).text
    changed = [
        line for line in difflib.ndiff(before, file.read_text().splitlines()) if line[0] in "+-"
    ]
    assert len(changed) == 2
    visitor = await talk(owner, "How do you build wheels by hand?")
    assert (await visitor.ghost()).text == "Prices: what does a service cost?"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"weight": "heavy"}, "weight"),
        ({"id": "wheels"}, "wheels"),
        ({"evidence": "public/gone.md"}, "gone.md"),
        ({"evidence": "private/suppliers.md"}, "suppliers.md"),
        ({"task": "fly"}, "fly"),
    ],
)
async def test_an_invalid_edit_leaves_the_file_and_keeps_what_was_typed(
    console, site, changes, cause
):
    owner, before = await console(site), (site / "app.yaml").read_bytes()
    response = await save(owner, say="Typed with care", **changes)
    assert response.status_code == 422 and "Typed with care" in response.text
    assert cause in text_of(re.search(r'role="alert">.*?</div>', response.text)[0])
    assert (site / "app.yaml").read_bytes() == before


async def test_a_newer_file_is_not_overwritten(console, site):
    owner, file = await console(site), site / "app.yaml"
    version = await owner.version()
    file.write_text(newer := file.read_text() + "# meanwhile\n")
    response = await save(owner, version=version, weight="55")
    assert response.status_code == 409
    assert "weight: 55" in response.text and 'value="55"' not in response.text
    assert file.read_text() == newer


async def test_where_it_cannot_write_it_shows_the_patch(console, site):
    owner, file = await console(site), site / "app.yaml"
    file.chmod(0o444)
    shown = text_of((await save(owner, weight="5")).text)
    assert "read-only" in shown and "+ - {id: prices, about: Knows our prices, weight: 5," in shown
    assert "weight: 5" not in file.read_text()


async def test_a_code_is_previewed_issued_used_and_revoked(console, site, talk, db):
    owner = await console(site, db=db)
    form = {
        "role": "visitor",
        "quota": "2",
        "waypoints": "- {id: x, about: X, evidence: suppliers}",
    }
    preview = text_of((await owner.post("codes/new", action="preview", **form)).text)
    assert (
        "suppliers" in preview.partition("ropped")[2]
        and "revoke" not in (await owner.get("codes")).text
    )
    issued = (await owner.post("codes/new", action="issue", **form)).text
    code = re.search(r"http://shop.test/help/#code=([\w-]+)", issued)[1]
    assert 'src="data:image/svg+xml' in issued
    visitor = await talk(owner, code=code)
    assert "1 of 2" in await owner.reads("codes")
    await owner.post(re.search(r"codes/\w+/revoke", (await owner.get("codes")).text)[0])
    with pytest.raises(Denied):
        await visitor.say("hello")


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"quota": "0"}, "quota"),
        ({"expires": "2001-01-01"}, "past"),
        ({"waypoints": "[a"}, "Waypoints"),
    ],
)
async def test_a_bad_code_is_refused_with_its_cause(console, site, form, cause):
    response = await (await console(site)).post("codes/new", action="issue", role="dealer", **form)
    assert (
        response.status_code == 422
        and cause in re.search(r'role="alert">.*?</div>', response.text)[0]
    )


async def test_a_code_may_last_until_the_last_day_there_is(console, site):
    owner = await console(site)
    await owner.post("codes/new", action="issue", role="dealer", expires="9999-12-31")
    assert "dealer" in await owner.reads("codes")


async def test_narrowing_a_role_succeeds_though_it_drops_a_waypoint(console, site):
    owner = await console(site)
    narrowed = {"action": "save role", "public": "true", "reads": "public/hours.md"}
    assert "Saved to app.yaml" in (await save(owner, **narrowed)).text
    assert not towpath.load(site).roles["visitor"].may_read("public/prices.md")
