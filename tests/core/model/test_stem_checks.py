from dataclasses import replace

import pytest

import towpath
from tests.visitor import DESK
from towpath import locales
from towpath.core.model.question import Choice, Question
from towpath.core.model.stem_checks import Stem, why_not

APP = replace(towpath.load(DESK), banned_claims=("guaranteed",))
OPTIONS = [Choice(id="in", label="Indoor"), Choice(id="out", label="On the terrace")]
QUESTION = Question(id="q", kind="slot", subject="seating", stem="Where?", options=OPTIONS)


def reason(text, subject="seating"):
    return why_not(Stem(text, "slot", subject), QUESTION, APP, locales.named("en").phrasebook)


@pytest.mark.parametrize("text", ["Where would you like to sit?", "Do you like it indoor?"])
def test_a_good_stem_passes(text):
    assert reason(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    {
        "Where?": "characters",
        "Where, " + "oh where, " * 30 + "will you sit?": "characters",
        "Lovely. Where would you like to sit?": "one sentence",
        "Where will you sit? And when?": "one sentence",
        "Would you like A or B for your table?": "letter",
        "Would you like to sit on the terrace?": "On the terrace",
        "Which of the following options suits you?": "announce",
        "Where do you sit with chest_pain?": "internal name",
        "Please provide your seating preference": "please provide",
        "Where do you want your guaranteed seat?": "guaranteed",
        "请问你想坐在哪个位置呢？": "language",
    }.items(),
)
def test_a_bad_stem_is_refused_with_its_cause(text, cause):
    assert cause in reason(text)


def test_a_stem_about_another_subject_is_refused():
    assert "seating" in reason("Where would you like to sit?", subject="day")
