"""What a reply's body says, before it is put into words."""

from typing import Literal, TypeAlias

from towpath.core.model.spec import Record

PhraseKind: TypeAlias = Literal["fact", "acknowledgement", "hint"]
"""A fact is a cause or an outcome. An acknowledgement only takes up what was said.
A hint says what else the visitor could do, and gives way to a handoff."""
TextKind: TypeAlias = Literal["markdown", "quote", "staff_reply"]
"""An author's Markdown, an answer from the notes, or a person's own words."""


class Notice(Record):
    """A phrase of the locale with the words that fill it, or else a ready text."""

    kind: PhraseKind | TextKind = "fact"
    phrase: str = ""
    words: dict[str, str] = {}
    text: str = ""
    html: str = ""
    """Of a quote."""


def fact(phrase: str, /, **words: str) -> Notice:
    return Notice(phrase=phrase, words=words)


def acknowledgement(phrase: str, /, **words: str) -> Notice:
    return Notice(kind="acknowledgement", phrase=phrase, words=words)
