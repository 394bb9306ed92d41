"""How a language is written. Each is read from its `locales/LANGUAGE/profile.yaml`."""

from typing import Literal

from towpath.core.model.spec import Record
from towpath.core.model.text import Script, script_of


class Profile(Record):
    language: str
    script: Script
    spaced: bool
    """Whether spaces stand between its words."""
    stemmer: str | None = None
    """A Snowball algorithm. None if its words have one form."""
    numerals: Literal["text2num", "cn2an"]
    """The library that reads its number words."""
    decimal_word: str = ""
    """The "point" of "one point two five"."""
    numeral_rewrites: dict[str, str] = {}
    """Patterns to replace first, for the forms that the library does not know."""
    numeral_suffix: str = ""
    """The pattern of what the library leaves after the digits of an ordinal."""
    capitals: Literal["names", "names_and_sentences"]
    """What a capital Latin letter marks in its text."""
    drops_subjects: bool = False
    """Whether a statement may leave out its subject, and so start like a request."""
    year_first: bool = False
    """Whether a year always stands before a part of it, such as a season."""
    region: str | None = None
    """The country of a visitor whose own is not known."""
    terms_a_word: int = 1
    """About how many search terms one word gives."""
    reranker: str | None = None
    """The model that reads a question and a passage together, by its name on Hugging Face."""
    retriever: str | None = None
    """A second encoder, for this language's notes alone."""
    most_reranked: int = 6000
    share_reranked: float = 1
    """How many characters the reranker reads in all, and how much of each passage."""
    longest_quote: int
    """In characters, of an answer from the notes."""

    def could_write(self, text: str) -> bool:
        """By its script alone."""
        return script_of(text) == self.script
