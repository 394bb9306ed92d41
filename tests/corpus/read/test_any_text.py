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
from towpath.corpus.read import formats
from towpath.corpus.read.notes import Note, Unreadable
from towpath.corpus.search import passages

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
    *("<p>", "<li>", "<tr>", "<td>", "<pre>", "<h2>", "</p>", "<mark>", "&lt;script&gt;", "&#0;"),
    *("Oak is hard. ", "It lasts! ", "木船很好。", "word " * 120, "长" * 300),
]
SOURCES = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)
NAMES = st.sampled_from(["a.md", "a.html", "a.txt"])
OWN_TAGS = r"</?(?:p|ul|li|pre|table|tr|td|h[2-6]|mark)>"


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
def test_sentences_are_spans_of_their_blocks_and_leave_nothing_out(source, name):
    found = read(source, name)
    sentences = [each for passage in passages.cut(name, found) for each in passage.sentences]
    for each in sentences:
        assert found.blocks[each.block].text[each.start : each.end] == each.text
        assert 0 < len(each.text) <= passages.LONGEST_SENTENCE
    body = "".join(block.text for block in found.blocks if block.kind != "heading")
    assert ink("".join(each.text for each in sentences)) == ink(body)


@given(SOURCES, NAMES, st.integers(0, 3), st.integers(1, 5))
def test_a_quote_is_marked_and_a_note_s_text_never_becomes_markup(source, name, start, count):
    found = read(source, name)
    for passage in passages.cut(name, found):
        quote = passage.quote(passage.sentences[start : start + count] or passage.sentences)
        citation = Citation(note=name, title="", quote=quote, headings=passage.headings)
        page = render.draw(found, citation, OPEN).html
        assert ink(quote) in ink(unescape("".join(re.findall("<mark>([^<]*)</mark>", page))))
        text = re.sub(OWN_TAGS, "", page)
        assert not re.search("[<>]", text)
        assert ink(unescape(text)) == ink("".join(block.text for block in found.blocks))


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.txt"])
@pytest.mark.parametrize("unit", ["[", "*", "{{", "{% ", "<div>", "<a ", "> ", "|", "a", "<td>a"])
def test_a_long_run_of_one_mark_is_read_or_refused(unit, name):
    assert len(read(unit * (20_000 // len(unit)), name).blocks) <= 1


def test_a_title_or_heading_is_short_since_every_passage_repeats_it():
    found = note(f"---\ntitle: {'a' * 900}\n---\n## {'b' * 900}\nOak.")
    assert len(found.title) == formats.LONGEST_TITLE
    assert [block.kind for block in found.blocks] == ["paragraph", "paragraph"]
