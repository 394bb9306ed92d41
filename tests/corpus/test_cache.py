import subprocess
import sys

import numpy as np
import pytest

from tests.corpus.note_sets import write
from towpath.corpus.read import folder, formats
from towpath.corpus.search import vectors


class Counting:
    identity = "counting"

    def __init__(self):
        self.texts = []

    def embed_once(self, text):
        self.texts.append(text)
        return np.array([len(text), ord(text[0])], np.float32)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TOWPATH_NOTES_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def notes(tmp_path, cache):
    return write(tmp_path / "notes", {"a.md": "Oak.", "b.md": "Larch.", "c.pdf": "broken"})


@pytest.fixture
def start(notes, monkeypatch):
    """Gives the files that were parsed, the texts that were embedded, and what came of them."""
    read = formats.read

    def index():
        parsed, encoder = [], Counting()
        monkeypatch.setattr(formats, "read", lambda p, c: parsed.append(p.name) or read(p, c))
        note_set = folder.read(notes)
        texts = {path: [each.text for each in note.blocks] for path, note in note_set.notes.items()}
        return parsed, encoder.texts, (note_set, vectors.of_notes(notes, texts, encoder).tolist())

    return index


def entries(cache):
    return [each for each in cache.rglob("*") if each.is_file()]


def test_a_second_start_redoes_nothing_not_even_a_note_that_failed(start):
    parsed, embedded, result = start()
    assert (parsed, embedded) == (["a.md", "b.md", "c.pdf"], ["Oak.", "Larch."])
    assert start() == ([], [], result)


def test_only_a_changed_note_is_redone(start, notes):
    start()
    write(notes, {"a.md": "Elm.", "b.md": "Larch."})
    assert start()[:2] == (["a.md"], ["Elm."])


def test_a_deleted_note_s_text_leaves_the_cache(start, notes, cache):
    start()
    (notes / "b.md").unlink()
    start()
    assert not any(b"Larch" in each.read_bytes() for each in entries(cache))


@pytest.mark.parametrize("damage", [lambda _: b"", lambda b: b[:-2], lambda b: b[:-1] + b"?"])
def test_a_damaged_cache_is_made_again(start, cache, damage):
    first = start()
    for each in entries(cache):
        each.write_bytes(damage(each.read_bytes()))
    assert start() == first
    assert start()[:2] == ([], [])


def test_a_cache_that_cannot_be_written_only_costs_time(start, cache):
    cache.write_text("a file stands in its place")
    assert start() == start()


def test_two_processes_can_start_at_once(notes, start):
    write(notes, {f"{number}.txt": f"Boat {number}." for number in range(200)})
    script = (
        "import pathlib, sys; from towpath.corpus.read import folder;"
        "print(flush=True); input(); print(len(folder.read(pathlib.Path(sys.argv[1])).notes))"
    )
    command, pipe = [sys.executable, "-c", script, notes], subprocess.PIPE
    both = [subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) for _ in range(2)]
    for each in both:
        each.stdout.readline()
    for each in both:
        each.stdin.write(b"\n")
    assert [int(each.communicate()[0]) for each in both] == [202, 202]
    assert start()[0] == []


def test_long_indexing_shows_progress_and_a_cached_start_is_silent(start, notes, capsys):
    start()
    write(notes, {"long.md": "Oak.\n\n" * vectors.WORTH_A_BAR})
    start()
    shown = capsys.readouterr().err
    assert "Indexing 1 of 3 notes" in shown
    assert "100%" in shown
    start()
    assert capsys.readouterr().err == ""
