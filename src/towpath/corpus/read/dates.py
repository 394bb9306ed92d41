"""The date that a note bears, so that a later note can replace an earlier one."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime

from dateutil import parser

from towpath.corpus.read.notes import Note

MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
YEAR = r"(?:19|20)\d\d"
DATE = re.compile(
    rf"(?<!\d)(?:{YEAR}[-./年] ?\d\d?(?:[-./月] ?\d\d?)?|\d\d?[./]\d\d?[./]{YEAR}"
    rf"|(?:\d\d?(?:st|nd|rd|th)? )?{MONTH} (?:\d\d?(?:st|nd|rd|th)?,? )?{YEAR})(?!\d)",
    re.IGNORECASE,
)
LONGEST_DATELINE = 60


def first_in(texts: Iterable[str]) -> date | None:
    for found in (each for text in texts for each in DATE.findall(text)):
        with suppress(ValueError):
            written, start = re.sub("[年月] ?", "-", found), datetime.min
            return parser.parse(written, default=start, dayfirst="." in found[:3]).date()
    return None


def of_note(note: Note, name: str) -> date | None:
    """From its front matter, its file's name, its title, or a short first or last line."""
    lines = [each.text for each in (*note.blocks[:2], *note.blocks[-1:]) if not each.cells]
    datelines = [each for each in lines if len(each) <= LONGEST_DATELINE]
    year = re.search(rf"(?<!\d){YEAR}(?!\d)", f"{note.title} {name}")
    exact = note.date or first_in([name, note.title, *datelines])
    return exact or (date(int(year[0]), 1, 1) if year else None)
