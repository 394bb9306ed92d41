import pytest

from towpath import locales
from towpath.language.encoder import for_notes

HOURS = "We are open from nine in the morning until six in the evening, on every day but Sunday."
DOGS = "Dogs are welcome."


def test_the_quantised_graph_agrees_with_the_published_model():
    """The cosines are those of sentence-transformers, in full precision."""
    embed = for_notes.load(locales.named().profile).retriever.embed
    asked = embed("when do you shut?")
    cosines = [float(asked @ embed(each)) for each in (HOURS, DOGS)]
    assert cosines == pytest.approx([0.424, 0.112], abs=0.05)
