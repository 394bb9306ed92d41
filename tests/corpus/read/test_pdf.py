import io

import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from tests.corpus.note_sets import note, texts
from towpath.corpus.read import formats, pdf
from towpath.corpus.read.notes import Unreadable

PICTURE = "q 9 0 0 9 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q"


def named(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{k}"): NameObject(v) if isinstance(v, str) else v
            for k, v in entries.items()
        }
    )


def document(*pages, title="", password=None):
    writer = PdfWriter()
    for lines in pages:
        page, stream = writer.add_blank_page(600, 800), DecodedStreamObject()
        drawn = "".join(f"({line}) Tj T* " for line in lines)
        stream.set_data((f"BT /F 10 Tf 12 TL 50 750 Td {drawn}ET" if lines else PICTURE).encode())
        font = named(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica")
        page[NameObject("/Resources")] = named(Font=named(F=font))
        page.replace_contents(stream)
    writer.add_metadata({"/Title": title})
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def test_a_paragraph_runs_over_pages_without_their_headers_numbers_or_hyphens():
    content = document(
        ["Boatyard", "We repair wooden boats in a shed by the canal, and sur-", "1"],
        ["Boatyard", "vey them too.", "Page 2 of 3"],
        ["Boatyard", "We open at nine.", "3"],
    )
    assert texts(content, "a.PDF") == [
        "We repair wooden boats in a shed by the canal, and survey them too.",
        "We open at nine.",
    ]


@pytest.mark.parametrize(("given", "title"), [("Rates", "Rates"), ("Microsoft Word - a", "Guide")])
def test_a_title_is_taken_unless_a_program_made_it_up(given, title):
    assert note(document(["Oak."], title=given), "guide.pdf").title == title


def test_one_that_opens_with_no_password_is_read():
    assert texts(document(["Oak."], password=""), "a.pdf") == ["Oak."]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "cannot be read as a PDF"),
        (document(["Oak."])[:300], "cannot be read as a PDF"),
        (document(["Oak."], password="oak"), "encrypted"),
        (document([]), "OCR"),
        (document(["Oak."], ["Ash."], ["Elm."]), "over 2 pages"),
        (document(["Oak and ash."] * 9), "over 50 characters"),
    ],
    ids=["empty", "cut short", "encrypted", "scanned", "many pages", "much text"],
)
def test_one_that_cannot_be_read_is_refused_with_the_cause(content, cause, monkeypatch):
    monkeypatch.setattr(pdf, "MOST_PAGES", 2)
    monkeypatch.setattr(formats, "LONGEST_NOTE", 50)
    with pytest.raises(Unreadable, match=cause):
        note(content, "a.pdf")
