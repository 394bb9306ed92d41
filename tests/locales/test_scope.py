import subprocess
import sys

import pytest

import towpath
from tests.visitor import DESK
from towpath.core.model.commands import Cancel
from towpath.language.local.control import command_in
from towpath.language.text.lexicon import fold
from towpath.locales import scope
from towpath.locales.roots import word_root

APP = towpath.define("Shop", languages=["en", "es", "zh", "de"])
LOADED = """
import asyncio, sys, towpath
from towpath import locales
opened = set()
sys.addaudithook(lambda event, given: event == "open" and opened.add(str(given[0])))
async def main():
    async with towpath.Engine(towpath.load(sys.argv[1]), encoder="none") as engine:
        await engine.send((await engine.open()).id, "Book a table for four tomorrow")
asyncio.run(main())
print(*sorted({e for e in ("es", "de", "fr") for path in opened if f"locales/{e}/" in path}))
print("py3langid" in sys.modules)
"""


@pytest.mark.parametrize(
    ("language", "cancelling"),
    [("en", ["never mind", "算了"]), ("es", ["olvídalo", "算了"]), ("zh", ["never mind", "算了"])],
)
def test_one_language_applies_for_each_script(language, cancelling):
    with scope.reading(APP, language):
        said = ("never mind", "olvídalo", "算了")
        assert [each for each in said if command_in(fold(each)) == Cancel()] == cancelling


def test_a_word_is_stemmed_by_the_language_being_read():
    with scope.reading(APP, "de"):
        assert word_root("tischen") == "tisch"
    assert [*map(word_root, ("tischen", "repairs", "维修"))] == ["tischen", "repair", "维修"]


@pytest.mark.anyio
@pytest.mark.parametrize("language", ["en", "zh"])
async def test_chinese_and_english_mix_in_one_message(visit, language):
    visitor = await visit(DESK, language=language, encoder="none")
    await visitor.say("Book a table for four", "明天 at 7pm")
    assert {"2027-03-09", "19:00"} <= {value for _, value in visitor.spec.items()}


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("language", "said", "note"), [("de", "Fahrrad?", "de.md"), ("en", "bicycle?", "en.md")]
)
async def test_each_note_is_indexed_in_its_own_language(visit, write_app, language, said, note):
    folder = write_app("name: Shop\nlanguages: [en, de]\ncorpus: notes")
    (folder / "notes").mkdir()
    (folder / "notes" / "de.md").write_text("Wir verkaufen auch gebrauchte Fahrräder.", "utf-8")
    (folder / "notes" / "en.md").write_text("We also sell used bicycles.")
    visitor = await visit(folder, language=language, encoder="none")
    await visitor.say(said)
    if visitor.question:
        await visitor.click(visitor.question.options[0].id)
    assert [each.note for each in visitor.message.citations] == [note]


@pytest.mark.parametrize(("languages", "loaded"), [("", "\nFalse"), ("[fr]", "fr\nFalse")])
def test_an_app_loads_no_language_that_it_does_not_serve(write_app, languages, loaded):
    folder = write_app(f"name: Shop\nlanguages: {languages}\ntasks: {{a: {{about: Book a table}}}}")
    printed = subprocess.check_output([sys.executable, "-c", LOADED, folder], text=True)
    assert printed.rstrip() == loaded
