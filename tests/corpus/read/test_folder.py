import os
from pathlib import Path

import pytest

from tests.corpus.note_sets import write
from towpath.corpus.read import folder, formats


def test_notes_are_found_whatever_their_names(tmp_path):
    names = ["A.MD", "a b/c#d [1].markdown", "船/价格.txt", "cafe\u0301.mdx", "-.htm", "x.md/y.md"]
    note_set = folder.read(write(tmp_path, dict.fromkeys(names, "Oak.")))
    assert set(note_set.notes) == {*names, "café.mdx"} - {"cafe\u0301.mdx"}
    assert all(each.title for each in note_set.notes.values())


def test_names_that_are_not_text_are_read_and_never_replace_each_other(tmp_path):
    try:
        write(tmp_path, {os.fsdecode(name): "Oak." for name in (b"\xe8.md", b"\xe9.md")})
    except (OSError, UnicodeError):
        pytest.skip("This file system allows no such name.")
    note_set = folder.read(tmp_path)
    assert list(note_set.notes) == ["\ufffd.md"]
    assert "Rename" in note_set.skipped["\ufffd.md"]


def test_drafts_machinery_and_an_app_s_own_files_are_left_out_and_named(tmp_path):
    names = [
        *("app.yaml", "handlers.py", "towpath.db", ".towpath/a.md", "scenarios/a.yaml", "~$a.docx"),
        *("_drafts/a.md", "_site/a.html", "venv/lib/site-packages/a.txt", "page_files/ad.html"),
    ]
    files = {"page.html": "Oak.", "empty.md": "", "draft.md": "---\ndraft: true\n---\nOak."}
    note_set = folder.read(write(tmp_path, dict.fromkeys(names, "Oak.") | files))
    assert (list(note_set.notes), note_set.skipped) == (["page.html"], {})
    told = " ".join(note_set.omissions())
    named = ("app.yaml", "_drafts", "page_files", "empty.md", "as private: draft.md")
    assert [name for name in named if name not in told] == []
    assert ".towpath" not in told


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        ("a.doc", "Oak.", "Save it as .docx"),
        ("a.docx", "PK", "damaged or has a password"),
        ("a.csv", 'a,b\n"c,d\n', "quote near line 2"),
        ("a.html", "<table><tr><td colspan=900>a</table>", "over 200 columns"),
        ("a.txt", "Oak. " * 100_001, "over 500,000 characters"),
        ("a.md", " " * 2_000_001, "over 2,000,000 characters"),
        ("a.md", "+++\na = " + "[" * 9000 + "\n+++\n", "nested too deeply"),
        ("a.md", '---\ntitle: "\\ud800"\n---\nOak.', "surrogate"),
    ],
    ids=lambda each: ascii(each)[:20],
)
def test_a_bad_note_is_reported_and_the_rest_are_read(tmp_path, name, content, cause):
    note_set = folder.read(write(tmp_path, {name: content, "z.md": "Oak."}))
    assert list(note_set.notes) == ["z.md"]
    assert cause in note_set.skipped[name]


def test_a_huge_file_is_refused_unopened(tmp_path):
    os.truncate(write(tmp_path, {"a.pdf": ""}) / "a.pdf", formats.LARGEST_FILE + 1)
    assert folder.read(tmp_path).skipped == {"a.pdf": "it is over 30 MB"}


@pytest.mark.parametrize("error", [KeyError, AssertionError, MemoryError])
def test_whatever_a_parser_raises_stops_only_its_note(tmp_path, monkeypatch, error):
    def fail(_):
        raise error

    monkeypatch.setitem(formats.READERS, ".pdf", fail)
    note_set = folder.read(write(tmp_path, {"a.pdf": "", "z.md": "Oak."}))
    assert list(note_set.notes) == ["z.md"]
    assert error.__name__ in note_set.skipped["a.pdf"]


def test_a_file_or_folder_that_may_not_be_opened_is_reported(tmp_path, monkeypatch):
    def guarded(function):
        def call(path):
            if Path(path).stem == "locked":
                raise PermissionError(13, "Permission denied", str(path))
            return function(path)

        return call

    write(tmp_path, dict.fromkeys(["locked.md", "locked/a.md", "z.md"], "Oak."))
    monkeypatch.setattr(os, "scandir", guarded(os.scandir))
    monkeypatch.setattr(Path, "read_bytes", guarded(Path.read_bytes))
    note_set = folder.read(tmp_path)
    assert list(note_set.notes) == ["z.md"]
    assert note_set.skipped == dict.fromkeys(["locked.md", "locked"], "Permission denied")


@pytest.mark.parametrize(("limit", "value"), [("MOST_NOTES", 2), ("MOST_TEXT", 10)])
def test_reading_a_huge_folder_ends_with_one_report(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(folder, limit, value)
    note_set = folder.read(write(tmp_path, {f"{name}.md": "Oak." for name in "abcd"}))
    assert (list(note_set.notes), list(note_set.skipped)) == (["a.md", "b.md"], ["c.md"])


def test_folders_nested_without_end_are_reported(tmp_path):
    note_set = folder.read(write(tmp_path, {"a/" * 60 + "a.md": "Oak.", "z.md": "Oak."}))
    assert list(note_set.notes) == ["z.md"]
    assert list(note_set.skipped.values()) == ["it is over 50 folders deep"]


def test_no_link_is_followed(tmp_path):
    notes = write(tmp_path, {"outside/a.md": "Secret.", "notes/a.md": "Oak."}) / "notes"
    links = {"file.md": "../outside/a.md", "folder": "../outside", "b.md": "a.md", "c.md": "c.md"}
    for name, target in links.items():
        (notes / name).symlink_to(target)
    note_set = folder.read(notes)
    assert list(note_set.notes) == ["a.md"]
    assert note_set.skipped == {
        **dict.fromkeys(["file.md", "folder"], "it is a link that leaves the corpus folder"),
        **dict.fromkeys(["b.md", "c.md"], "it is a link"),
    }
