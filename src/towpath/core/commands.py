"""All that can move a conversation.

A `Command` is what understanding may say. A `Signal` comes only from the server, which is why no
model can confirm: the word is not in its language.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from towpath.core.results import Outcome
from towpath.core.spec import Item, Value

Change: TypeAlias = Literal["set", "add", "remove"]


@dataclass(frozen=True)
class Fill:
    slot: str
    value: Value
    quote: str | None = None
    change: Change = "set"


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


@dataclass(frozen=True)
class Skip:
    """No preference for this slot."""

    slot: str


SlotCommand: TypeAlias = Fill | Doubt | Skip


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
class Lookup:
    query: str


@dataclass(frozen=True)
class Unsupported:
    kind: str = "unsupported"


@dataclass(frozen=True)
class Handoff:
    pass


ChatKind: TypeAlias = Literal[
    "hello", "thanks", "bye", "help", "agree", "disagree", "keep", "wait", "trouble"
]


@dataclass(frozen=True)
class Chat:
    kind: ChatKind


Command: TypeAlias = (
    Start | SlotCommand | Choose | Undo | Cancel | Lookup | Unsupported | Handoff | Chat
)


@dataclass(frozen=True)
class Confirm:
    seen: bool = True
    """False for a yes that was sent before the card that is now open."""


@dataclass(frozen=True)
class Edit:
    """A change made on the card."""

    command: SlotCommand


@dataclass(frozen=True)
class Forbidden:
    pass


@dataclass(frozen=True)
class Succeeded:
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


Delivery: TypeAlias = Succeeded | Reopened | Failed
Signal: TypeAlias = Confirm | Edit | Forbidden | Delivery
