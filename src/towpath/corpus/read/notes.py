"""A note as plain blocks of text, whatever its file's format."""

import datetime
from typing import Literal, TypeAlias

from towpath.core.model.spec import Record

BlockKind: TypeAlias = Literal["heading", "paragraph", "item", "header", "row", "code"]

LOWEST_HEADING = 7
"""The level of a line that heads the next ones only by its look, as a question in bold does."""
HOLE = "\ufffc"
"""Stands where a site's generator would put words that are not known here."""


class NoteBlock(Record):
    kind: BlockKind
    text: str
    level: int = 0
    """Of a heading, or how many lists an item's own list is inside."""
    number: int | None = None
    """Of a step in a numbered list."""
    cells: tuple[str, ...] = ()
    """Of a table's row or header."""
    has_header: bool = False
    """Whether the last header above names this row's cells."""


class Note(Record):
    title: str
    blocks: tuple[NoteBlock, ...]
    names: tuple[str, ...] = ()
    """Its keywords, tags and aliases."""
    links: tuple[str, ...] = ()
    """The notes that its wiki links name."""
    date: datetime.date | None = None
    draft: bool = False
    url: str | None = None
    """Of the page that it was fetched from."""
    withheld: tuple[str, ...] = ()
    """What was left out because it may be hidden or would be misread, for the owner."""


class Unreadable(Exception):
    """Its message is the cause, for the owner."""
