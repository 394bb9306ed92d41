"""The small state that is stored with every turn: one task at a time, and one open question."""

from typing import Literal, TypedDict

from towpath.core.model.citations import SectionOffer, Thread
from towpath.core.model.commands import Doubt
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.question import Question
from towpath.core.model.spec import Filled, Record, Spec, Value
from towpath.core.model.transitions import TRANSITIONS, Phase, PhaseEvent
from towpath.core.model.waypoint_progress import WaypointProgress


class Tally(Record):
    """What it took to reach a spec."""

    turns: int = 0
    asked_task: bool = False
    asked_slots: tuple[str, ...] = ()
    refinements: int = 0


class UndoStep(Record):
    """What one turn overwrote, so that it can be undone."""

    task: str
    slots: dict[str, Filled | None]
    doubts: tuple[Doubt, ...] = ()
    """Those about lines, which outlast a turn."""
    cleared: tuple[str, ...] = ()


class Draft(Record):
    spec: Spec
    fingerprint: str
    doubts: tuple[Doubt, ...] = ()
    steps: tuple[UndoStep, ...] = ()
    looked_up: tuple[str, ...] = ()
    """The slots for whose looked-up options the visitor's words have been read."""
    given: dict[str, Value] | None = None
    """An agent's values for those slots. They are read in the place of any words."""
    has_claims: bool = False
    """Whether the slots that start from a signed-in visitor's claims have been given them."""
    tally: Tally = Tally()
    interview_log: InterviewLog | None = None


class HandoffState(Record):
    """A visitor's call for a person."""

    cause: Literal["asked", "stuck", "complaint", "urgent"]
    query: str
    stage: Literal["offered", "asking", "waiting", "attended", "closed"]
    """While it is `attended`, what the visitor types goes to the person."""
    email: str | None = None
    phone: str | None = None
    answered: bool = False
    """Whether the person has had the last word."""
    unread: bool = False
    """The visitor wrote to the person, who has since neither replied nor closed the handoff."""
    passes: int = 0
    """How often the conversation has been passed to the app's action."""
    suspended: Question | None = None
    """The assistant's own question, while the handoff's stands in its place."""


class State(Record):
    phase: Phase = "idle"
    language: str
    draft: Draft | None = None
    candidates: tuple[Draft, ...] = ()
    """The message as read for each task on offer, so that a click needs no model."""
    proposed: Draft | None = None
    """Another task, until the visitor says whether it replaces the draft."""
    waiting: tuple[Draft, ...] = ()
    dropped: Draft | None = None
    """What was last given up, until work on another begins, so that "undo" can bring it back."""
    ended: Draft | None = None
    """An interview that ended a few turns ago, and may still be revised or followed up."""
    thread: Thread | None = None
    offer: SectionOffer | None = None
    waypoint_progress: WaypointProgress = WaypointProgress()
    handoff: HandoffState | None = None
    sent: tuple[str, ...] = ()
    """The last few tasks whose specs were confirmed and carried out. A drop undoes none."""
    misses: int = 0
    rejected: str | None = None

    def after(self, event: PhaseEvent) -> "State":
        """The only way to another phase."""
        return self.but(phase=TRANSITIONS[self.phase, event])


class StateChanges(TypedDict, total=False):
    """What a decision may set directly. The phase is not among them."""

    draft: Draft | None
    candidates: tuple[Draft, ...]
    proposed: Draft | None
    waiting: tuple[Draft, ...]
    dropped: Draft | None
    ended: Draft | None
    thread: Thread | None
    offer: SectionOffer | None
    handoff: HandoffState | None
    sent: tuple[str, ...]
    misses: int
    rejected: str | None
