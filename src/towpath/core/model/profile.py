"""How a language is written. Each is read from its `locales/LANGUAGE/profile.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from towpath.core.model.spec import Record
from towpath.core.model.text import Script, script_of


class Profile(Record):
    language: str
    script: Script = "alphabet"
    spaced: bool = True
    """Whether spaces stand between its words."""
    read_as: dict[str, str] = {}
    """Characters that are read as others, such as the accents that people leave out."""
    also_typed: dict[str, str] = {}
    """Letters that people may type as two, such as ue for ü."""
    no_stop: str = "(?!)"
    """The pattern of a full stop that ends no sentence, as in an abbreviation."""
    stemmer: str | None = None
    """A Snowball algorithm. None if its words have one form."""
    stem_ending: str = "(?!)"
    """The pattern of what the stemmer leaves on a word only because its accents are missing."""
    compounds: bool = False
    """Whether it writes several nouns as one word."""
    numerals: Literal["text2num", "cn2an"] | None = None
    """The library that reads its number words."""
    decimal_word: str = ""
    """The "point" of "one point two five"."""
    numeral_rewrites: dict[str, str] = {}
    """Patterns to replace first, for the forms that the library does not know."""
    numeral_suffix: str = ""
    """The pattern of what the library leaves after the digits of an ordinal."""
    capitals: Literal["names", "names_and_sentences", "nouns"] = "names_and_sentences"
    """What a capital Latin letter marks in its text."""
    verb_last: bool = False
    """Whether a task's description ends with its verb, and does not start with it."""
    drops_subjects: bool = False
    """Whether a statement may leave out its subject, and so start like a request."""
    number_after_street: bool = False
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
    longest_quote: int = 600
    """In characters, of an answer from the notes."""

    def could_write(self, text: str) -> bool:
        """By its script alone."""
        return script_of(text) == self.script


@dataclass(frozen=True)
class OwnLocale:
    """The files of an app's own `locales/LANGUAGE` folder, by their names."""

    digest: str
    files: Mapping[str, Mapping[str, Any]] = field(compare=False)
