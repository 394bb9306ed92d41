import numpy as np
import pytest

from tests.corpus.note_sets import write
from towpath.core.model.access import OPEN
from towpath.corpus.read import folder
from towpath.corpus.search.answerability import answerability
from towpath.corpus.search.index import Index
from towpath.corpus.search.query import Query
from towpath.corpus.search.search import Search
from towpath.language.encoder.model import DEFAULT, load_encoder

NOTES = {
    "mill.md": "# Tanfield Mill\n\n"
    "## Wheel\n\nThe water wheel of Tanfield Mill was rebuilt in oak by local joiners.\n\n"
    "## Flour\n\nTanfield Mill grinds rye and spelt flour for bakers.\n\n"
    "## Tours\n\nGuides lead tours of Tanfield Mill on Sundays.",
    "zh.md": "## 你们招人吗？\n\n我们正在招一名磨坊学徒，每周工作四天。",
}


@pytest.fixture
def search(tmp_path):
    return Search(Index(folder.read(write(tmp_path, NOTES)), load_encoder(DEFAULT)), OPEN)


def fit(search, question):
    return search.ask(question)[0].fit


def test_naming_a_notes_subject_is_not_enough(search):
    assert fit(search, "Why did Tanfield Mill dismiss its night watchman?") < 1
    assert fit(search, "Who rebuilt the wheel of Tanfield Mill?") >= 1
    assert fit(search, "What is Tanfield Mill?") >= 1


def test_a_name_that_the_note_lacks_counts_against_it_unless_it_is_the_visitors_own(search):
    assert fit(search, "Did Brunel rebuild the wheel?") < fit(
        search, "Did brunel rebuild the wheel?"
    )
    assert fit(search, "I am in Leeds. Any tours?") == pytest.approx(
        fit(search, "I am in leeds. Any tours?"), abs=0.08
    )


@pytest.mark.parametrize(
    "message", ["Are you still around?", "You there?", "Are you ok?", "还在吗"]
)
def test_chatter_is_answered_from_no_note_in_either_language(search, message):
    assert fit(search, message) < 1


def test_a_withheld_passage_does_not_change_how_the_rest_of_its_note_fits(search, tmp_path_factory):
    question = "Do Guides of Tanfield Mill say who rebuilt the water wheel?"
    mask = np.array(["Tours" not in each.headings for each in search.index.passages])
    shorter = {**NOTES, "mill.md": NOTES["mill.md"].partition("## Tours")[0]}
    note_set = folder.read(write(tmp_path_factory.mktemp("shorter"), shorter))
    without = Search(Index(note_set, search.index.encoder), OPEN)
    withheld = answerability(Query(search.index, question, mask))[mask]
    assert withheld == pytest.approx(answerability(without.query(question)), abs=1e-5)
