"""The text of a PDF, without what only its pages needed."""

import io
import logging
import re
from collections import Counter
from unicodedata import normalize

from towpath.corpus.read import plain_text
from towpath.corpus.read.notes import Note, Unreadable

MOST_PAGES = 1000
NO_TITLE = re.compile(r"untitled.*|microsoft \w+ - .*|.*\.(?:docx?|pdf|dvi|indd)", re.IGNORECASE)
PAGE_NUMBER = re.compile(r"(?:page |第 ?|- )?\d{1,4}(?: ?(?:of|/) ?\d+| ?页| -)?", re.IGNORECASE)

# It warns of every flaw that it gets past, without naming the file.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def read(content: bytes, longest: int) -> Note:
    """It stops at the page that takes the text over `longest`."""
    from pypdf import PdfReader, errors

    pages: list[str] = []
    try:
        reader = PdfReader(io.BytesIO(content))
        if len(reader.pages) > MOST_PAGES:
            raise Unreadable(f"it has over {MOST_PAGES:,} pages. Split it into several notes")
        for page in reader.pages:
            pages.append(_mended(page.extract_text()))
            if sum(map(len, pages)) > longest:
                break
        title = _mended(str((reader.metadata and reader.metadata.title) or "")).strip()
    except (errors.FileNotDecryptedError, errors.DependencyError):
        raise Unreadable("it is encrypted. Save a copy with no password") from None
    except errors.PyPdfError as error:
        raise Unreadable(f"it cannot be read as a PDF ({error})") from None
    if not "".join(pages).strip():
        raise Unreadable("it has no text. If it is a scan, run OCR on it first")
    if sum(map(len, pages)) > longest:
        raise Unreadable(f"it has over {longest:,} characters. Split it into several notes")
    note = plain_text.read(_unhyphenated("\n".join(_without_margins(pages))))
    return note.but(title="" if NO_TITLE.fullmatch(title) else title)


def _mended(text: str) -> str:
    """A font may map to ligatures, to radicals that look like characters, or to no character."""
    text = re.sub("[\ufb00-\ufb06\u2f00-\u2fdf]", lambda each: normalize("NFKC", each[0]), text)
    return re.sub("[\0\ud800-\udfff]", "", text)


def _without_margins(pages: list[str]) -> list[str]:
    """Page numbers, and a first or last line that most pages share."""
    split = [[line.strip() for line in page.strip().split("\n")] for page in pages]
    edges = Counter(line for page in split for line in {page[0], page[-1]})
    return [
        line
        for page in split
        for number, line in enumerate(page)
        if 0 < number < len(page) - 1
        or not (PAGE_NUMBER.fullmatch(line) or edges[line] > max(2, len(pages) / 2))
    ]


def _unhyphenated(text: str) -> str:
    """A word broken at a line's end keeps its hyphen if it has one elsewhere."""
    compounds = set(re.findall(r"\b\w++-\w++", text))
    return re.sub(
        r"\b([A-Za-z]++)-\n([a-z]++)(\S*+) ?",
        lambda word: word[0] if f"{word[1]}-{word[2]}" in compounds else word.expand(r"\1\2\3\n"),
        text,
    )
