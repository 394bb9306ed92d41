"""A turn as it is stored: the input, the reply, and the state after it."""

import re
import unicodedata
from typing import Any, Literal, Self, TypeAlias

from pydantic import ConfigDict, model_validator

from towpath.core.model.citations import Chosen, Citation
from towpath.core.model.notices import Notice
from towpath.core.model.picture import Picture
from towpath.core.model.plan import Rejection
from towpath.core.model.question import Question, QuestionStatus
from towpath.core.model.results import Outcome
from towpath.core.model.spec import Record, Upload, Value, items
from towpath.core.model.state import State
from towpath.core.narrow.card import Card

CONFIRM_TEXT = "/confirm"
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")

Rating: TypeAlias = Literal["up", "down"]


class Input(Record):
    """Text, an option of the open question, a file, or a new value for its card or picture."""

    model_config = ConfigDict(allow_inf_nan=False)

    text: str | None = None
    question: str | None = None
    """The question that the client saw. With text, or with none open, it may be left out."""
    option: str | None = None
    slot: str | None = None
    value: Value | None = None
    """Null empties the slot, or takes back what was told."""
    file: str | None = None
    """The id of an upload. `slot` may say which slot it is for."""
    ghost: str | None = None
    """The id of the ghost that the text came from, edited or not."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if [self.text, self.option, self.file or self.slot].count(None) != 2:
            raise ValueError("give exactly one of text, option, file and slot")
        if self.question is None and (self.option is not None or self.file):
            raise ValueError("an option or a file needs the id of its question")
        if self.text is not None and not self.text.strip():
            raise ValueError("the text is empty")
        if HALF_A_CHARACTER.search(
            "".join(str(e) for each in vars(self).values() for e in items(each))
        ):
            raise ValueError("the text is not valid Unicode")
        return self

    @property
    def said(self) -> str:
        """What the visitor's own message shows. A click shows nothing."""
        text = unicodedata.normalize("NFC", self.text or "").strip()
        return "" if text.lower() == CONFIRM_TEXT else text


class Body(Record):
    text: str
    html: str
    rewrites: int = 0


class Reply(Record):
    notices: list[Notice]
    """What the body says, kept so that it can be said again in other words."""
    question: Question | None = None
    card: Card | None = None
    picture: Picture | None = None
    citations: list[Citation] = []
    named: list[str] = []
    """The notes whose titles or headings it shows, though it cites none."""
    chosen: Chosen | None = None
    """The section that it answers from, if the visitor picked that from an offer."""
    result: Outcome | None = None
    rejection: Rejection | None = None

    @property
    def is_staff_reply(self) -> bool:
        return any(notice.kind == "staff_reply" for notice in self.notices)


class Resolution(Record):
    """What became of the question of the turn before."""

    status: QuestionStatus
    chosen: str | None = None


class Turn(Record):
    number: int
    input: Input | None = None
    """Empty for the greeting and for a job's result."""
    upload: Upload | None = None
    """The file that the input names."""
    resolution: Resolution | None = None
    body: Body
    reply: Reply
    state: State
    rating: Rating | None = None
    took_ghost: bool = False
    """Whether the input was the ghost, unedited."""
    fell_back: bool = False
    """Whether an LLM failed, and the local language did its job."""
    trace: dict[str, Any] = {}
    """Why the reply was given. It is only ever shown to the owner."""
