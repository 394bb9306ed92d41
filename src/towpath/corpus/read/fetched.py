"""The record, kept in a corpus folder, of the notes that were fetched from a website."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from towpath.core.model.spec import Record
from towpath.corpus.read.notes import Unreadable

FILE = ".site.json"


class FetchedNote(Record):
    url: Annotated[str, Field(pattern="^https?://")]
    title: str = ""
    digest: str
    """Of its text, so that one page under two addresses is one note."""
    etag: str = ""
    modified: str = ""
    sheets: dict[str, str] = {}
    """The digests of the style sheets that it was read with, by their addresses."""


class FetchedSite(Record):
    notes: dict[str, FetchedNote] = {}
    """By their paths within the folder."""
    others: list[str] = []
    """The addresses that gave no note. A page that has not changed is not read for its links."""


def read(folder: Path) -> FetchedSite:
    """Raises `Unreadable`."""
    try:
        return FetchedSite.model_validate_json((folder / FILE).read_bytes())
    except FileNotFoundError:
        return FetchedSite()
    except (OSError, ValidationError):
        raise Unreadable("it is damaged. Restore it, or empty its folder and sync again") from None
