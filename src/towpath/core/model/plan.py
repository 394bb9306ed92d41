"""What a decision comes to: the next state, and what the reply has to say and ask."""

from dataclasses import dataclass, field
from typing import Literal, Unpack

from towpath.core.model.app import Task
from towpath.core.model.citations import Chosen, Citation
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import Probe
from towpath.core.model.notices import Notice, TextKind, acknowledgement, fact
from towpath.core.model.picture import Picture
from towpath.core.model.question import Question
from towpath.core.model.results import Outcome
from towpath.core.model.spec import Record
from towpath.core.model.state import Draft, State, StateChanges
from towpath.core.model.transitions import PhaseEvent, allows


class Rejection(Record):
    kind: str
    query: str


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
    named: list[str] = field(default_factory=list)
    """The notes whose titles or headings the reply shows, though it cites none."""
    chosen: Chosen | None = None
    succeeded: str | None = None
    """The task that has just been carried out."""
    ending: Literal["stopped", "refused", "consented"] | None = None
    """How the visitor has just ended an interview."""
    rejection: Rejection | None = None
    dropped: list[str] = field(default_factory=list)
    """Why commands were not followed, for the trace."""
    needs_opening: bool = True
    """False if the body starts by saying that a task was dropped, or that an agent made it."""
    took_back: bool = False
    """Whether the body already says that something was taken back, so no change is listed."""

    def set(self, **changes: Unpack[StateChanges]) -> None:
        self.state = self.state.but(**changes)

    def advance(self, event: PhaseEvent, **changes: Unpack[StateChanges]) -> None:
        self.state = self.state.after(event).but(**changes)

    def start_over(self, context: TurnContext) -> None:
        """Forgets this decision's moves, and stands where the turn began."""
        self.state = context.state.but(misses=0, ended=context.ended, offer=None)
        self.rejection = None
        self.clear_ending()

    def clear_ending(self) -> None:
        """A result or a rejection stands until the conversation moves on."""
        if allows(self.state.phase, "ending_cleared"):
            self.advance("ending_cleared", draft=None, rejected=None)

    def tell(self, phrase: str, /, **words: str) -> None:
        self._add(fact(phrase, **words))

    def tell_dropped(self, phrase: str) -> None:
        self.needs_opening &= bool(self.notices)
        self.tell(phrase)

    def acknowledge(self, phrase: str, /, **words: str) -> None:
        self._add(acknowledgement(phrase, **words))

    def hint(self, phrase: str) -> None:
        self._add(Notice(kind="hint", phrase=phrase))

    def show(self, kind: TextKind, text: str, html: str = "") -> None:
        self._add(Notice(kind=kind, text=text, html=html))

    def _add(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
