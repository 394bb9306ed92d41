"""A note as plain blocks of text, whatever its file's format."""

from typing import Literal, TypeAlias

from towpath.core.model.spec import Record

BlockKind: TypeAlias = Literal["heading", "paragraph", "item", "row", "code"]


class NoteBlock(Record):
    kind: BlockKind
    text: str
    level: int = 0
    """Of a heading."""


class Note(Record):
    title: str
    blocks: tuple[NoteBlock, ...]
    names: tuple[str, ...] = ()
    """Its keywords, tags and aliases."""
    links: tuple[str, ...] = ()
    """The notes that its wiki links name."""
    draft: bool = False


class Unreadable(Exception):
    """Its message is the cause, for the owner."""
