"""What the tools return. Their descriptions are written for the agent's model."""

from typing import Any, Literal, TypeAlias

from towpath.core.model.citations import Citation
from towpath.core.model.question import Choice
from towpath.core.model.spec import Record

RequestStatus: TypeAlias = Literal[
    "needs_input",
    "awaiting_confirmation",
    "running",
    "done",
    "failed",
    "refused",
    "discarded",
    "cancelled",
]


class NotesAnswer(Record):
    answered: bool
    answer: str
    citations: list[Citation] = []
    may_answer: list[Citation] = []
    """Passages that are on the subject, if none was sure to answer. Judge them yourself."""
    conversation: str
    """Pass it with the next question."""


class Lacking(Record):
    argument: str | None = None
    question: str
    options: list[Choice] = []


class PreviousResult(Record):
    reference: str | None
    slots: dict[str, Any]


class ToolResult(Record):
    text: str = ""
    reference: str = ""
    blocks: list[dict[str, Any]] = []


class RequestState(Record):
    status: RequestStatus
    """Nothing has been booked, changed or cancelled unless this is `done`."""
    message: str
    slots: dict[str, Any] = {}
    assumptions: list[str] = []
    previous: PreviousResult | None = None
    """What a change or a cancellation acts on, as it stood before."""
    needs: Lacking | None = None
    """Call the tool again with all arguments and this one, or let the person answer at the link."""
    confirm_url: str | None = None
    """Give it to the person. They see the details there, and only they may confirm."""
    request: str
    """For `get_result`."""
    result: ToolResult | None = None
