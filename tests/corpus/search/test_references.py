from pathlib import Path

import pytest

from tests.corpus.note_sets import note
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search.references import References

FILES = {
    "rates.md": "# What we charge\n## Day rate\nLow.",
    "old/rates.md": "Lower.",
    "work/boats/Oak Hull.pdf": "Oak.",
    "work/café.md": "Tea.",
    "work.md": "All of it.",
    "c.md": "A language.",
    "c#.md": "## Tips\nAnother.",
    "船.md": "# ⛵\n## 价格\n很低。",
}
SHELF = NoteSet(
    Path("/notes"), {path: note(text, path.replace(".pdf", ".txt")) for path, text in FILES.items()}
)
OAK = "work/boats/Oak Hull.pdf"
WAYS = {
    ("rates.md",): ["rates.md", "./rates.md", "/rates.md", "notes/rates.md", "what we charge"],
    ("old/rates.md", "rates.md"): ["rates", "[[Rates]]", "**/rates.md"],
    ("old/rates.md",): ["old/rates", "old", "/old/rates/", "old\\rates.md", "[a](old/rates.md)"],
    (OAK,): ["oak-hull", "boats/Oak Hull", "[[Oak Hull|it]]", "work/boats/Oak%20Hull.pdf"],
    (OAK, "work/café.md"): ["work/", "work/**"],
    ("work/café.md",): ["work/cafe\u0301.md", "work/*.md"],
    ("work.md",): ["work", "work#Work"],
    ("rates.md#Day rate",): ["rates.md#day-rate", "[[rates#What we charge#Day rate]]"],
    ("c.md",): ["C"],
    ("c#.md",): ["C#"],
    ("c#.md#Tips",): ["c#.md#tips"],
    ("船.md#价格",): ["船#价格"],
    (): ["", "#", "...", "rate", "rates#Nothing", "../rates.md", "elsewhere/rates.md", "C++"],
}


@pytest.mark.parametrize(("written", "places"), [(w, p) for p in WAYS for w in WAYS[p]])
def test_evidence_is_found_however_it_is_written(written, places):
    assert tuple(sorted(References(SHELF).resolve(written))) == places
