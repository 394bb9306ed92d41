"""A second language in Latin script, which is English with a few changes."""

from copy import deepcopy
from dataclasses import replace

import pytest

import towpath
from tests.visitor import DESK
from towpath import locales
from towpath.core.model.commands import Cancel
from towpath.language.local.control import command_in
from towpath.locales import scope
from towpath.locales.roots import word_root


@pytest.fixture(autouse=True)
def dutch(monkeypatch):
    real, words = locales.read, deepcopy(locales.read("en", "words"))
    words["lists"]["cancel"] = ["laat maar"]
    own = {"words": words, "profile": {**real("en", "profile"), "stemmer": "dutch"}}

    def read(language, name):
        return own.get(name) or real("en", name) if language == "nl" else real(language, name)

    monkeypatch.setattr(locales, "read", read)
    monkeypatch.setattr(locales, "LANGUAGES", ("en", "nl", "zh"))


@pytest.mark.parametrize(
    ("language", "cancelling"),
    [("en", ["never mind", "算了"]), ("nl", ["laat maar", "算了"]), ("zh", ["never mind", "算了"])],
)
def test_one_language_applies_for_each_script(language, cancelling):
    with scope.reading(language):
        said = ("never mind", "laat maar", "算了")
        assert [each for each in said if command_in(each) == Cancel()] == cancelling


def test_a_word_is_stemmed_by_the_language_being_read():
    with scope.reading("nl"):
        assert word_root("boeken") == "boek"
    assert [word_root(each) for each in ("boeken", "repairs", "维修")] == [
        "boeken",
        "repair",
        "维修",
    ]


@pytest.mark.anyio
@pytest.mark.parametrize(("language", "phase"), [("nl", "idle"), ("en", "narrowing")])
async def test_a_message_is_read_in_its_conversations_language(visit, language, phase):
    visitor = await visit(replace(towpath.load(DESK), languages=(language,)), encoder="none")
    await visitor.say("Book a table for four", "laat maar")
    assert visitor.phase == phase


@pytest.mark.anyio
@pytest.mark.parametrize("language", ["en", "zh"])
async def test_chinese_and_english_mix_in_one_message(visit, language):
    visitor = await visit(DESK, language=language, encoder="none")
    await visitor.say("Book a table for four", "明天 at 7pm")
    assert {"2027-03-09", "19:00"} <= {value for _, value in visitor.spec.items()}


@pytest.mark.anyio
@pytest.mark.parametrize(("language", "is_found"), [("nl", True), ("en", False)])
async def test_notes_are_indexed_and_searched_with_one_stemmer(
    visit, write_app, language, is_found
):
    folder = write_app("name: Shop\ncorpus: notes")
    (folder / "notes").mkdir()
    (folder / "notes" / "a.md").write_text("Wij verkopen boeken.")
    visitor = await visit(replace(towpath.load(folder), languages=(language,)), encoder="none")
    await visitor.say("boek?")
    assert bool(visitor.message.citations or visitor.question) is is_found
