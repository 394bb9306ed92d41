"""An answer from the notes, and what is kept of it for the next question."""

from towpath.core.model.question import Question
from towpath.core.model.spec import Record


class Citation(Record):
    note: str
    """Its path within the corpus."""
    title: str
    quote: str
    headings: tuple[str, ...] = ()
    """Those that the quote stands under, outermost first."""
    url: str | None = None
    """The live page, if the note was fetched from a website."""


class Thread(Record):
    """What "that" and "tell me more" refer to."""

    subject: str
    note: str
    reached: int
    """How many of the note's lines come before the first that was not quoted."""


class Cited(Record):
    text: str
    html: str = ""
    """Of a quote, which keeps its lists and tables."""
    citations: tuple[Citation, ...]
    """Best first."""
    thread: Thread


class NoteSection(Record):
    note: str
    name: str
    """As an app's files know it."""
    label: str


class SectionOffer(Record):
    """The sections that a visitor may choose from, when none was sure to answer them."""

    query: str
    sections: tuple[NoteSection, ...]
    leans: bool = False
    """Whether the query means something only after the question before it."""
    suspended: Question | None = None
    """The task's own question, while the offer stands in its place."""


class Chosen(Record):
    query: str
    section: NoteSection


class Findings(Record):
    """An answer, or else sections that may hold one, or else subjects that the notes do have."""

    cited: Cited | None = None
    sections: tuple[NoteSection, ...] = ()
    likelihood: float = 0
    """That one of the sections answers."""
    leans: bool = False
    subjects: tuple[NoteSection, ...] = ()
    has_ended: bool = False
    """More was asked for, and the note has no more."""
