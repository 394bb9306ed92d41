"""An answer from the notes, and what is kept of it for the next question."""

from towpath.core.model.spec import Record


class Citation(Record):
    note: str
    """Its path within the corpus."""
    title: str
    quote: str
    headings: tuple[str, ...] = ()
    """Those that the quote stands under, outermost first."""


class Thread(Record):
    """What "that" and "tell me more" refer to."""

    subject: str
    note: str
    reached: int
    """How many of the note's sentences come before the first that was not quoted."""


class Cited(Record):
    text: str
    citations: tuple[Citation, ...]
    """Best first."""
    thread: Thread
