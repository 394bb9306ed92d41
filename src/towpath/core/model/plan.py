"""What a decision starts from, and what it comes to."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from towpath.core.interview.picture import Picture
from towpath.core.model.access import OPEN, Grant
from towpath.core.model.app import App, Task
from towpath.core.model.citations import Citation
from towpath.core.model.interview_api import Probe
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.results import Outcome
from towpath.core.model.spec import Record
from towpath.core.model.state import Draft, Question, State
from towpath.core.model.voice import Voice
from towpath.core.model.waypoint_progress import OfferedGhost


@dataclass(frozen=True)
class TurnContext:
    """A conversation as one input finds it."""

    app: App
    state: State
    question: Question | None
    now: datetime
    """In the visitor's time zone."""
    voice: Voice
    said: str = ""
    region: str | None = None
    """The visitor's country, which settles 03/04 and a phone number with no prefix."""
    grant: Grant = OPEN
    ghost: OfferedGhost | None = None
    """The one that stood in the input box."""

    @property
    def asked_slot(self) -> str | None:
        return self.question.subject if self.question and self.question.kind == "slot" else None

    @property
    def without_handoff(self) -> "TurnContext":
        """As it stands under a handover's question."""
        if self.state.handoff and self.question and self.question.kind in ("contact", "person"):
            return replace(self, question=self.state.handoff.suspended)
        return self

    @property
    def ended(self) -> Draft | None:
        draft = self.state.draft
        just_now = self.state.phase == "completed" and draft and draft.interview_log
        return draft if just_now else self.state.ended

    @property
    def interview_log(self) -> InterviewLog | None:
        draft = self.ended or self.state.draft
        return draft.interview_log if draft else None


class Notice(Record):
    """One thing that the body says: a phrase of the locale, and the words that fill it."""

    phrase: str
    words: dict[str, str] = {}


class Rejection(Record):
    kind: str
    query: str


AUTHORED = "authored"
"""The phrase that carries an author's own Markdown."""
QUOTED = "quoted"
"""The phrase that carries an answer from the notes, as plain text."""
PERSONAL = "personal"
"""The phrase that carries a person's reply, as plain text."""


@dataclass
class Plan:
    """Built up during one decision, and not changed after it."""

    state: State
    notices: list[Notice] = field(default_factory=list)
    question: Question | None = None
    probe: Probe | None = None
    """What the question came from."""
    task: Task | None = None
    """The draft's task, with its looked-up options in place."""
    answered: bool = False
    """Whether the input settled the question that was open."""
    confirmed: Draft | None = None
    outcome: Outcome | None = None
    picture: Picture | None = None
    citations: list[Citation] = field(default_factory=list)
    succeeded: str | None = None
    """The task that has just been carried out."""
    ending: Literal["stopped", "refused", "consented"] | None = None
    """How the visitor has just ended an interview."""
    rejection: Rejection | None = None
    dropped: list[str] = field(default_factory=list)
    """Why commands were not followed, for the trace."""

    def tell(self, phrase: str, /, **words: str) -> None:
        if (notice := Notice(phrase=phrase, words=words)) not in self.notices:
            self.notices.append(notice)

    def set(self, **changes: object) -> None:
        self.state = self.state.but(**changes)
