from tests.corpus.note_sets import note
from towpath.core.model.access import OPEN, Grant
from towpath.core.model.citations import Citation
from towpath.corpus import render


def page(source, quote, headings=(), grant=OPEN):
    citation = Citation(note="a.md", title="A", quote=quote, headings=headings)
    return render.draw(note(source), citation, grant).html


def test_a_quote_is_marked_across_a_paragraph_a_list_and_code():
    assert page("Hi. Do:\n- Oil\n\n```\na\n  b\n```", "Do:\n• Oil\na\n  b") == (
        "<p>Hi. <mark>Do:</mark></p><ul><li><mark>Oil</mark></li></ul>"
        "<pre><mark>a\n  b</mark></pre>"
    )


def test_words_that_stand_twice_are_marked_in_the_cited_section():
    drawn = page("## Oak\nSold out.\n## Ash\nSold out.", "Sold out.", ("Ash",))
    assert drawn.endswith("<p>Sold out.</p><h3>Ash</h3><p><mark>Sold out.</mark></p>")


def test_a_changed_note_marks_what_remains_of_the_quote():
    kept = "We repair wooden boats by the canal."
    assert page(f"{kept}\n\nNew.", f"{kept}\nOld.") == f"<p><mark>{kept}</mark></p><p>New.</p>"
    assert page("New.", "Old.") == "<p>New.</p>"


def test_a_block_on_a_forbidden_topic_is_left_out():
    grant = Grant(OPEN.snapshot.but(forbidden=("wages",)), OPEN.today)
    assert page("Oak.\n\nOur wages.", "Oak.", grant=grant) == "<p><mark>Oak.</mark></p>"
