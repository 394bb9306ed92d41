import pytest
from hypothesis import given
from hypothesis import strategies as st

import towpath
from towpath.authoring.python import TaskKeys
from towpath.language.encoder.model import load_encoder
from towpath.language.local.examples import ExampleReader
from towpath.language.local.slots.tagger import Tagger
from towpath.language.local.tasks.classifier import TaskModel

LOANS = {
    "Can I borrow Moby Dick by Herman Melville?": ("Moby Dick", "Herman Melville"),
    "I'd like to borrow Emma by Jane Austen": ("Emma", "Jane Austen"),
    "Lend me The Trial by Kafka please": ("The Trial", "Kafka"),
    "I want to take out Little Women by Louisa Alcott": ("Little Women", "Louisa Alcott"),
}
EXAMPLES = [{"text": text, "slots": {"book": a, "author": b}} for text, (a, b) in LOANS.items()]
BORROW = {"about": "Borrow a book", "examples": EXAMPLES, "slots": {"book": {}, "author": {}}}


@pytest.fixture(scope="module", params=["encoder", "none"])
def models(request):
    app = towpath.define("Library", [TaskKeys("borrow", BORROW)])
    task, encoder = app.tasks["borrow"], load_encoder() if request.param == "encoder" else None
    reader = ExampleReader(app, encoder)
    return Tagger(task, task.examples, reader), TaskModel(app, reader, str)


def test_values_that_no_example_has_are_found_whole(models):
    text = "Could I borrow Great Expectations by Charles Dickens?"
    assert {tag.slot: text[tag.start : tag.end] for tag in models[0].tag(text)} == {
        "book": "Great Expectations",
        "author": "Charles Dickens",
    }


@given(text=st.text(max_size=60) | st.text("Aa 书,.?9'", max_size=400))
def test_any_text_gets_probabilities_and_tags_that_do_not_overlap(models, text):
    tagger, tasks = models
    edges = [
        edge
        for tag in sorted(tagger.tag(text), key=lambda t: t.start)
        for edge in (tag.start, tag.end)
    ]
    assert edges == sorted(edges)
    ranking = tasks.rank(text)
    assert ranking.confidence + ranking.none == pytest.approx(1, abs=1e-4)
