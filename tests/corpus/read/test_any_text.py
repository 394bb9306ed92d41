"""What holds for any note, however it is written."""

import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.corpus.note_sets import note
from towpath.core.model.access import OPEN
from towpath.core.model.citations import Citation
from towpath.corpus import render
from towpath.corpus.read import headings
from towpath.corpus.read.notes import Note, Unreadable
from towpath.corpus.search import passages
from towpath.corpus.search.lines import LONGEST_SENTENCE
from towpath.corpus.search.quotes import Quote

PIECES = [
    *(
        "\n",
        "\n\n",
        " ",
        "    ",
        "---\n",
        "a: ",
        "# ",
        "- ",
        "> ",
        " | ",
        "\n-|-\n",
        "\n```\n",
        "`",
    ),
    *("[[", "]]", "{{", "}}", "{% ", "%}", "%%", "<!--", "-->", "<![", "<", ">", "&", "*", "• "),
    *(
        "<p>",
        "<li>",
        "<tr>",
        "<td>",
        "<pre>",
        "<th>",
        "1. ",
        "**",
        "? ",
        "<h2>",
        "</p>",
        "<mark>",
        "&lt;script&gt;",
        "&#0;",
    ),
    *("Oak is hard. ", "It lasts! ", "木船很好。", "word " * 120, "长" * 300),
]
SOURCES = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)
NAMES = st.sampled_from(["a.md", "a.html", "a.txt"])
OWN_TAGS = r'</?(?:p|[ou]l|li(?: value="\d+")?|pre|table|t[rdh]|th scope="col"|h[2-6]|mark|strong)>'


def read(source, name):
    try:
        return note(source, name)
    except Unreadable as refusal:
        assert "cannot be read (" not in str(refusal)
        return Note(title="", blocks=())


def ink(text):
    return re.sub(r"[\s•|]", "", text)


@given(SOURCES, NAMES)
def test_any_text_is_refused_with_a_cause_or_can_be_stored(source, name):
    found = read(source, name)
    assert Note.model_validate_json(found.model_dump_json()) == found
    assert all(block.text.strip() and "\0" not in block.text for block in found.blocks)


@given(SOURCES, NAMES)
def test_the_lines_of_passages_leave_nothing_out(source, name):
    found = read(source, name)
    lines = [each for passage in passages.cut(name, found) for each in passage.lines]
    assert all(0 < len(each.text) <= LONGEST_SENTENCE for each in lines)
    headed = {each for passage in passages.cut(name, found) for each in passage.headings}
    told = ink("".join(each.text for each in lines if not each.block.cells))
    assert all(e.cells or ink(e.text) in told or e.text in headed for e in found.blocks)
    rows = ink("".join(each.text for each in lines if each.block.cells))
    assert all(ink(cell).rstrip(":") in rows for block in found.blocks for cell in block.cells)


@given(SOURCES, NAMES, st.integers(0, 3), st.integers(1, 5))
def test_a_quote_is_marked_and_a_note_s_text_never_becomes_markup(source, name, start, count):
    found = read(source, name)
    for passage in passages.cut(name, found):
        quote = Quote(passage, passage.lines[start : start + count] or passage.lines)
        citation = Citation(note=name, title="", quote=quote.body, headings=passage.headings)
        page = render.draw(found, citation, OPEN).html
        marked = ink(unescape("".join(re.findall("<mark>([^<]*)</mark>", page))))
        assert all(ink(each.text) in marked for each in quote.lines if not each.block.cells)
        text = re.sub(OWN_TAGS, "", page)
        assert not re.search("[<>]", text + re.sub(OWN_TAGS, "", quote.html))
        assert ink(unescape(text)) == ink("".join(block.text for block in found.blocks))


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.txt"])
@pytest.mark.parametrize("unit", ["[", "*", "{{", "{% ", "<div>", "<a ", "> ", "|", "a", "<td>a"])
def test_a_long_run_of_one_mark_is_read_or_refused(unit, name):
    assert len(read(unit * (20_000 // len(unit)), name).blocks) <= 1


def test_a_title_or_heading_is_short_since_every_passage_repeats_it():
    found = note(f"---\ntitle: {'a' * 900}\n---\n## {'b' * 900}\nOak.")
    assert len(found.title) == headings.LONGEST
    assert [block.kind for block in found.blocks] == ["paragraph", "paragraph"]
