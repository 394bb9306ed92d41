import csv
import io
import re
import sys

import anyio
import pytest

from towpath.runtime.engine import owner_of
from towpath.runtime.owner import Filter

pytestmark = pytest.mark.anyio

SHOP = """
name: Bakery
handoff: true
tasks:
  order:
    about: Order a cake
    examples: [I want to order a cake, Can I get a cake?]
    slots:
      message: text
      allergy: {type: text, sensitive: true}
    action: bake
"""
HANDLERS = """
from pathlib import Path

def bake(spec, ctx):
    if Path(__file__).with_name("cold").exists():
        raise OSError("the oven is cold")
    return "It is in the oven."
"""
CAKE = "I want to order a cake"
MARKUP = '<img src=x onerror="alert(1)">'


@pytest.fixture
def shop(write_app):
    return write_app(SHOP, HANDLERS)


async def test_search_and_filters_find_a_conversation(console, site, talk, db):
    owner = await console(site, db=db)
    await talk(owner, 'a "quote" and a NUL \0')
    assert "a NUL" in await owner.reads("conversations", q='"QUOTE"')
    await owner.reads("conversations", q="\0")
    await talk(owner, "What does a basic service cost?")
    await talk(owner, "Can I book a visit for Friday?", "yes")
    for query, found in (
        ({"q": "BASIC cost"}, "basic service"),
        ({"show": "completed"}, "book a visit"),
        ({"q": "100%"}, "No conversation matches"),
    ):
        shown = await owner.reads("conversations", **query)
        assert re.findall("basic service|book a visit|No conversation matches", shown) == [found]


async def test_a_transcript_says_why_each_turn_went_so(console, site, talk):
    owner = await console(site)
    visitor = await talk(owner, "How do you build wheels by hand?", "thanks")
    shown = await owner.reads(f"conversations/{visitor.id}")
    for reason in ("Scores book", "Passages public/wheels.md", "To prices", "reply has no hook"):
        assert reason in shown


async def test_a_visitors_text_stays_text_on_every_page(console, shop, talk):
    owner = await console(shop)
    stray = f"What is the weather in Paris? {MARKUP}"
    visitor = await talk(owner, stray, CAKE, MARKUP, "nuts", "yes", "talk to a human", MARKUP)
    key = (await owner.results())[0]
    for path in ("", "conversations", f"conversations/{visitor.id}", "results", f"results/{key}"):
        html = (await owner.get(path)).text
        assert "&lt;img src=x" in html and "<img src=x" not in html


async def test_a_formula_stays_text_in_the_export(console, shop, talk, db):
    owner = await console(shop, db=db)
    await talk(owner, CAKE, "=SUM(A1:A9)", "@nuts", "yes")
    (row,) = csv.DictReader(
        io.StringIO((await owner.get("results.csv")).content.decode("utf-8-sig"))
    )
    assert (row["slot.message"], row["slot.allergy"]) == ("'=SUM(A1:A9)", "'@nuts")


async def test_a_shared_link_shows_one_result_until_it_is_stopped(console, shop, talk, db):
    owner = await console(shop, db=db)
    await talk(owner, CAKE, "Happy birthday", "walnuts", "yes")
    (key,) = await owner.results()
    link = re.search(
        r"http://[^<]*/shared/[\w-]+", (await owner.post(f"results/{key}/share")).text
    )[0]
    owner.http.cookies.clear()
    shown = (await owner.http.get(link)).text
    assert "Happy birthday" in shown and "in the oven" in shown
    assert "walnuts" not in shown and "console/conversations" not in shown
    await owner.sign_in()
    await owner.post(f"results/{key}/unshare")
    assert (await owner.http.get(link)).status_code == 404


async def test_a_failed_job_is_retried_and_the_visitor_is_told(console, shop, talk, db):
    owner = await console(shop, db=db)
    (shop / "cold").touch()
    visitor = await talk(owner, CAKE, "Happy birthday", "walnuts", "yes")
    assert "OSError" in await owner.reads("results", "failed")
    (shop / "cold").unlink()
    await owner.post(f"results/{(await owner.results())[0]}/retry")
    await until_said(visitor, "in the oven")
    assert await owner.reads("results", "failed") is None


async def test_a_retry_and_a_second_yes_are_one_job(console, shop, talk):
    owner = await console(shop)
    (shop / "cold").touch()
    visitor = await talk(owner, CAKE, "Happy birthday", "walnuts", "yes")
    (key,) = await owner.results()
    await owner.post(f"results/{key}/retry")
    await visitor.say("yes")
    (shop / "cold").unlink()
    await until_said(visitor, "in the oven")
    assert await owner.results() == [key]


async def test_a_scenario_stops_before_a_mistyped_address(console, shop, talk):
    owner = await console(shop)
    visitor = await talk(owner, "talk to a human", "ada.secret@example")
    saved = (await owner.post(f"conversations/{visitor.id}/scenario")).text
    assert "talk to a human" in saved and "ada.secret" not in saved


CLAIM = """
name: Clinic
tasks:
  claim:
    about: Make a claim
    slots:
      story: {type: text, from_query: true}
      policy: {sensitive: SECRET, pattern: 'ZK-\\d+'}
      email: email
      phone: phone
"""
CLAIMS = ("Make a claim on ZK-4491", "ada at lovelace dot net", "+44 20 7946 0123", "yes")


async def test_a_shared_link_masks_a_secret_inside_another_value(console, write_app, talk):
    owner = await console(write_app(CLAIM.replace("SECRET", "true")))
    await talk(owner, *CLAIMS)
    page = await owner.post(f"results/{(await owner.results())[0]}/share")
    shown = (await owner.http.get(re.search(r"http://[^<]*/shared/[\w-]+", page.text)[0])).text
    assert "Make a claim on •••" in shown and "4491" not in shown


async def test_a_saved_scenario_has_made_up_contact_details_and_passes(console, write_app, talk):
    owner = await console(folder := write_app(CLAIM.replace("SECRET", "false")))
    await owner.post(f"conversations/{(await talk(owner, *CLAIMS)).id}/scenario")
    (saved,) = (each.read_text() for each in folder.glob("scenarios/*"))
    assert "completed" in saved and "lovelace" not in saved and "7946" not in saved
    assert await replay(folder) == 0


async def test_the_owners_reply_reaches_the_visitor(console, shop, talk):
    owner = await console(shop)
    visitor = await talk(owner, "talk to a human", "ada@example.org")
    assert "Waiting for you" in await owner.reads("handoffs")
    assert (await owner.post(f"conversations/{visitor.id}/reply", text=" ")).status_code == 422
    await owner.post(f"conversations/{visitor.id}/reply", text="Hello, this is the baker.")
    await until_said(visitor, "this is the baker")
    assert "Answered" in await owner.reads("handoffs")


async def test_erasing_leaves_nothing_in_the_files(console, shop, talk, tmp_path):
    owner = await console(shop)
    visitor = await talk(owner, CAKE, "For Zebedee", "walnuts", "yes")
    await owner.get()
    await owner.post(f"conversations/{visitor.id}/erase")
    assert (await owner.get(f"conversations/{visitor.id}")).status_code == 404
    assert not any(b"Zebedee" in file.read_bytes() for file in files_of(tmp_path))


async def test_a_saved_scenario_passes_and_fails_when_the_app_changes(console, site, talk):
    owner = await console(site)
    visitor = await talk(
        owner, "How do you build wheels by hand?", ..., "Can I book a visit?", "Friday"
    )
    (site / "scenarios" / "notes.yaml").unlink()
    await owner.post(f"conversations/{visitor.id}/scenario")
    assert await replay(site) == 0
    (site / "notes" / "public" / "wheels.md").rename(site / "notes" / "public" / "rims.md")
    assert await replay(site) == 1


async def replay(folder):
    line = [sys.executable, "-m", "towpath", "test", str(folder), "--encoder=none"]
    return (await anyio.run_process(line, check=False)).returncode


def files_of(folder):
    return list(folder.glob("a.db*"))


async def until_said(visitor, text):
    with anyio.fail_after(30):
        while text not in str((await visitor.engine.view(visitor.id)).messages[-1]):  # noqa: ASYNC110
            await anyio.sleep(0.01)


async def test_an_unread_message_waits_until_a_person_has_dealt_with_it(console, shop, talk):
    owner = await console(shop)
    visitor = await talk(owner, "talk to a human", "ada@example.org")
    await owner.post(f"conversations/{visitor.id}/reply", text="Hello, this is the baker.")
    await until_said(visitor, "this is the baker")
    visitor.view = await visitor.engine.view(visitor.id)
    await visitor.say("Is it nut free?")
    await visitor.click("assistant")
    await owner.get()
    assert owner_of(visitor.engine).count_summaries(Filter(tag="waiting")) == 1
    kept = await owner.post(f"conversations/{visitor.id}/close", text="It is, but")
    assert kept.status_code == 422 and "It is, but" in kept.text
    await owner.post(f"conversations/{visitor.id}/close")
    assert owner_of(visitor.engine).count_summaries(Filter(tag="waiting")) == 0


async def test_search_minds_no_letter_s_case(console, site, talk, db):
    owner = await console(site, db=db)
    await talk(owner, "This is Zoë")
    assert "This is Zoë" in await owner.reads("conversations", q="ZOË")


async def test_a_form_that_is_sent_twice_acts_once(console, shop, talk):
    owner = await console(shop)
    visitor = await talk(owner, "talk to a human", "ada@example.org")
    once = owner.field((await owner.get(f"conversations/{visitor.id}")).text, "once")
    for _ in range(2):
        await owner.post(f"conversations/{visitor.id}/reply", text="The baker here.", once=once)
        role = next(iter(owner.engine.app.roles))
        await owner.post("codes/new", role=role, action="issue", once=once)
    shown = [each.text for each in (await visitor.engine.view(visitor.id)).messages]
    assert (shown.count("The baker here."), len(owner.facade.codes())) == (1, 1)


async def test_what_is_failing_is_shown_until_it_is_over(console, site):
    owner = await console(site)
    await owner.facade.not_reloaded("app.yaml:3: no such key")
    assert "no such key" in await owner.reads("results")
    await owner.engine.reload(owner.engine.app)
    assert "no such key" not in await owner.reads("results")
