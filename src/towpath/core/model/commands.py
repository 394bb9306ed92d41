"""All that can move a conversation.

A `Command` is what understanding may say. A `Signal` comes only from the server, which is why no
model can confirm or adopt: those words are not in its language.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, TypeAlias

from towpath.core.model.results import Outcome
from towpath.core.model.spec import Entry, Item, Spec, Value

Change: TypeAlias = Literal["set", "add", "remove"]


@dataclass(frozen=True)
class Fill:
    slot: str
    value: Value
    quote: str | None = None
    change: Change = "set"


@dataclass(frozen=True)
class EditLine:
    """Adds a line to a list of line items, or changes one."""

    slot: str
    values: Entry = field(default_factory=dict)
    key: str | None = None
    """Of the line that it changes. None adds a line."""
    less: float = 0
    """How many it takes from that line, or gives to it if negative. Taken ones get `values`."""
    removes: bool = False
    quote: str | None = None


@dataclass(frozen=True)
class Doubt:
    """Words that were meant for a slot, and give no single valid value."""

    slot: str
    quote: str
    cause: str
    """The name of a phrase under `doubt`, or with `stated` the author's own sentence."""
    readings: tuple[Item, ...] = ()
    known: str | None = None
    """The half of a date and time that was given."""
    stated: bool = False
    labels: tuple[str, ...] = ()
    """For the readings, where the author gave them."""
    edit: EditLine | None = None
    """For line items: what waits for the answer."""
    part: str | None = None
    """The slot of its line that is asked for. With none, the readings are lines' keys."""


@dataclass(frozen=True)
class Skip:
    """No preference for this slot."""

    slot: str


SlotCommand: TypeAlias = Fill | Doubt | Skip | EditLine


@dataclass(frozen=True)
class Start:
    task: str
    confidence: float
    words: str
    """The part of the message that asks for this task."""
    values: tuple[SlotCommand, ...] = ()
    relation: Literal["instead", "also"] | None = None
    rivals: tuple[str, ...] = ()
    """The next likeliest tasks, best first."""
    given: Mapping[str, Value] | None = None
    """From an agent: its values for the slots whose options are still to be looked up."""


@dataclass(frozen=True)
class Choose:
    option: str


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Cancel:
    everything: bool = False
    """Start over: the tasks that wait go too."""


@dataclass(frozen=True)
class AskNotes:
    query: str
    otherwise: "Start | Unsupported | Chat | None" = None
    """What the message is taken for if the notes do not answer it."""
    waypoint: str | None = None
    """The target of the ghost that it is. Only the server sets this."""
    besides: bool = False
    """The message has its reply already, and the notes add only what is likely to help."""


@dataclass(frozen=True)
class ChooseSection:
    """An option of the offer that stands."""

    option: str


@dataclass(frozen=True)
class Unsupported:
    kind: str = "unsupported"
    amends: bool = False
    """It asks to cancel or alter something that was arranged before."""


@dataclass(frozen=True)
class Handoff:
    pass


ChatKind: TypeAlias = Literal[
    "hello", "thanks", "bye", "help", "agree", "disagree", "keep", "wait", "trouble", "bot",
    "complaint", "leaving", "result", "long", "language", "spoken",
]  # fmt: skip
"""`leaving` may have meant to drop the request, but not surely enough to lose it. `result` asks
about what an interview has found. `long` goes with the commands that part of a message gave.
`language` asks for one that the app does not serve, and `spoken` for one that it does."""


@dataclass(frozen=True)
class Chat:
    kind: ChatKind


@dataclass(frozen=True)
class Answer:
    """To any probe, asked or not. None takes the answer back, and has the probe put again."""

    probe: str
    option: str | None


@dataclass(frozen=True)
class ReportEvent:
    """An event. What it lacks is asked for."""

    topic: str | None
    start: date | None = None
    end: date | None = None
    quote: str = ""
    replaces: str | None = None


@dataclass(frozen=True)
class Withdraw:
    event: str


@dataclass(frozen=True)
class Pass:
    """There is nothing to tell on a topic: the one that was asked, unless another is named."""

    topic: str | None = None
    declined: bool = False
    """The visitor does not want to speak of it, so no probe does."""


@dataclass(frozen=True)
class Stop:
    """No more questions, no more events to tell, or none of the candidates on offer."""

    what: Literal["questions", "events", "offer"] = "questions"


InterviewCommand: TypeAlias = Answer | ReportEvent | Withdraw | Pass | Stop

Command: TypeAlias = (
    Start
    | SlotCommand
    | InterviewCommand
    | Choose
    | Undo
    | Cancel
    | AskNotes
    | ChooseSection
    | Unsupported
    | Handoff
    | Chat
)


@dataclass(frozen=True)
class Confirm:
    seen: bool = True
    """False for a yes that was sent before the card that is now open."""


@dataclass(frozen=True)
class Adopt:
    candidate: str


@dataclass(frozen=True)
class CardEdit:
    """A change made on the card."""

    command: SlotCommand


@dataclass(frozen=True)
class Forbidden:
    pass


@dataclass(frozen=True)
class Succeeded:
    outcome: Outcome


@dataclass(frozen=True)
class Deferred:
    """The job goes on, and the visitor need not wait for it."""

    outcome: Outcome = field(default_factory=Outcome)
    """Of the actions that have run so far."""


@dataclass(frozen=True)
class LateSuccess:
    """A job that had failed has succeeded on the owner's retry."""

    spec: Spec
    outcome: Outcome


@dataclass(frozen=True)
class Reopened:
    slot: str
    reason: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    """Labels by value."""


@dataclass(frozen=True)
class Failed:
    pass


@dataclass(frozen=True)
class Urgent:
    pass


@dataclass(frozen=True)
class GiveContact:
    """How the visitor can be reached. With neither, they wait in the chat."""

    email: str | None = None
    phone: str | None = None


@dataclass(frozen=True)
class MessageToStaff:
    """The message is for the person who attends."""


@dataclass(frozen=True)
class StaffReply:
    """A person's own words."""

    text: str


@dataclass(frozen=True)
class EndHandoff:
    """Either side ends the handoff."""

    by_staff: bool = False


JobResult: TypeAlias = Succeeded | Deferred | Reopened | Failed
HandoffSignal: TypeAlias = Urgent | GiveContact | MessageToStaff | StaffReply | EndHandoff
Signal: TypeAlias = Confirm | Adopt | CardEdit | Forbidden | JobResult | LateSuccess | HandoffSignal
