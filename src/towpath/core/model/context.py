"""What a decision starts from."""

from dataclasses import dataclass, replace
from datetime import datetime

from towpath.core.model.access import OPEN, Grant, Visitor
from towpath.core.model.app import App
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.question import Question
from towpath.core.model.state import Draft, State
from towpath.core.model.values import address_in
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
    visitor: Visitor | None = None
    ghost: OfferedGhost | None = None
    """The one that stood in the input box."""
    last_reply: str = ""
    """Only for an LLM, to understand the message by. No decision reads it."""
    follows_an_answer: bool = False
    """Whether the last reply answered from the notes."""
    is_staffed: bool = False
    """Whether the channel has its own people, who can reach the visitor in it."""

    @property
    def asked_slot(self) -> str | None:
        return self.question.subject if self.question and self.question.kind == "slot" else None

    @property
    def has_people(self) -> bool:
        """Whether a visitor who asks for a person gets one, or learns how to."""
        return bool(self.app.contact or self.app.handoff)

    @property
    def email(self) -> str | None:
        """The address that the visitor's site has signed."""
        claims = self.visitor or {}
        is_verified = claims.get("email_verified", True) in (True, "true")
        return address_in(claims.get("email"), self.now) if is_verified else None

    def may_stand(self, task: str) -> bool:
        """Whether the visitor can have a result of this task, to change or to cancel."""
        return bool(self.visitor) or task in self.state.sent

    @property
    def without_handoff(self) -> "TurnContext":
        """As it stands under a handoff's question."""
        if self.state.handoff and self.question and self.question.kind in ("contact", "person"):
            return replace(self, question=self.state.handoff.suspended)
        return self

    @property
    def without_offer(self) -> "TurnContext":
        """As it stands under an offer of sections."""
        if self.state.offer and self.question and self.question.kind == "note":
            return replace(self, question=self.state.offer.suspended)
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
