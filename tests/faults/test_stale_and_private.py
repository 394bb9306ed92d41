"""What is out of date, hidden or personal is not shown, with default settings."""

import pytest

import towpath
from tests.corpus.note_sets import write
from tests.visitor import Visitor
from towpath.cli import check_notes, reloading
from towpath.corpus.read import folder as notes_folder
from towpath.runtime.loaded_app import read_notes

pytestmark = pytest.mark.anyio

SITE = "name: Shop\ncorpus: notes\n"
HOURS = "---\ndate: 2025-01-01\n---\n# Opening hours\n\nThe shop is open from 9:00 to 17:00."


async def reply(visit, folder, question):
    visitor = await visit(folder)
    await visitor.say(question)
    return visitor.message


async def test_a_price_that_is_not_yet_in_force_does_not_win(visit, write_app):
    note = "---\neffective: {}-01-01\n---\n# Prices\n\nA lesson costs £{}."
    notes = {
        "notes/a.md": note.format(2026, 40),
        "notes/b.md": note.format(2028, 55),
    }
    message = await reply(visit, write(write_app(SITE), notes), "How much does a lesson cost?")
    assert "£40" in message.text


async def test_an_old_post_does_not_replace_a_page(visit, write_app):
    post = "# Christmas opening hours\n\nThis week the shop is open from 10:00 to 14:00."
    notes = {"notes/hours.md": HOURS, "notes/blog/2025-12-20-christmas.md": post}
    message = await reply(visit, write(write_app(SITE), notes), "When is the shop open?")
    assert "14:00" not in message.text
    assert "17:00" in message.text


async def test_a_deleted_note_is_withdrawn_though_the_app_has_a_mistake(write_app):
    folder = write(write_app(SITE), {"notes/door.md": "Door code: 4471.", "notes/h.md": HOURS})
    async with towpath.Engine(towpath.load(folder)) as engine:
        (folder / "app.yaml").write_text("name: [")
        (folder / "notes/door.md").rename(folder / "notes/moved.md")
        await reloading._reload(engine)
        visitor = Visitor(engine, await engine.open())
        await visitor.say("What is the door code?")
        assert "4471" not in visitor.view.model_dump_json()
        await visitor.say("What are the opening hours?")
        assert "17:00" in visitor.message.text


@pytest.mark.parametrize(
    ("roles", "is_read"),
    [
        ("", False),
        ("roles: {a: {public: true}}", False),
        ("roles: {a: {public: true, reads: ['**']}}", True),
    ],
)
async def test_a_private_folder_is_not_public_by_default(visit, write_app, roles, is_read):
    notes = {"notes/Private/pay.md": "# Pay\n\nAda earns 90,000.", "notes/h.md": HOURS}
    folder = write(write_app(SITE + roles), notes)
    assert ("90,000" in (await reply(visit, folder, "What does Ada earn?")).text) == is_read
    app = towpath.load(folder)
    assert any("private folder" in e for e in check_notes.warnings(app, read_notes(app))) != is_read


async def test_a_linked_style_sheet_hides_text_and_an_edit_to_it_counts(tmp_path):
    page = """<link rel="stylesheet" href="../site.css?v=2"><main><p class="staff">Code HERON.</p>
    <p class="body">Hire costs <span class="before">£30</span> £20.</p></main>"""
    sheet = ".staff{display:none} span.before{text-decoration:line-through} .x .body{display:none}"
    write(tmp_path, {"pages/a.html": page, "site.css": sheet})

    def text():
        return " ".join(e.text for e in notes_folder.read(tmp_path).notes["pages/a.html"].blocks)

    assert text() == "Hire costs £20."
    (tmp_path / "site.css").write_text("")
    assert "HERON" in text()


@pytest.mark.parametrize("said", [["19 March at 7pm London time"], ["19 March", "7pm London time"]])
async def test_a_time_in_another_zone_is_converted_on_its_own_day(visit, write_app, said):
    app = "name: Calls\ntasks: {call: {about: Book a call, slots: {day: date, at: time}}}"
    visitor = await visit(write_app(app), timezone="America/New_York")
    await visitor.say("Book a call", *said)
    assert (visitor.spec["day"], visitor.spec["at"]) == ("2027-03-19", "15:00")
