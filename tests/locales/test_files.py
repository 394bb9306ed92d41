from string import Formatter
from typing import get_args

import pytest

from towpath import locales
from towpath.core.model.slots import SlotType
from towpath.locales import patterns

OTHERS = locales.LANGUAGES[1:]


def fields(wordings):
    return {name for each in wordings for _, name, _, _ in Formatter().parse(each) if name}


@pytest.mark.parametrize("language", OTHERS)
def test_each_language_has_the_same_phrases_with_the_same_fields(language):
    english, other = locales.named("en").phrasebook, locales.named(language).phrasebook
    assert other.page.keys() == english.page.keys()
    assert {k: fields(v) for k, v in other.phrases.items()} == {
        k: fields(v) for k, v in english.phrases.items()
    }


@pytest.mark.parametrize("slot_type", get_args(SlotType))
def test_each_slot_type_has_a_phrase_for_an_invalid_value(slot_type):
    assert f"doubt.{slot_type}" in locales.named().phrasebook.phrases


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_no_body_asks_a_question(language):
    phrases = locales.named(language).phrasebook.phrases
    bodies = [each for name in phrases if not name.startswith("stem.") for each in phrases[name]]
    assert [body for body in bodies if "?" in body or "？" in body] == []


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_each_word_list_is_known_and_each_pattern_compiles(language):
    lists = locales.named(language).read("words")["lists"]
    assert lists.keys() == locales.named().read("words")["lists"].keys()
    assert {type(line) for lines in lists.values() for line in lines} == {str}
    assert [*patterns.faults(locales.named(language))] == []
