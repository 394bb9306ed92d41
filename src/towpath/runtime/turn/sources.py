"""What makes a turn: a visitor's input, or a signal from the server."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from towpath.core.model.commands import Signal
from towpath.core.model.context import TurnContext
from towpath.core.model.spec import Value
from towpath.core.turn import Input
from towpath.runtime.turn.stream import Watch
from towpath.store.jobs import Job, JobChange


@dataclass(frozen=True)
class ToolCall:
    """What an agent asks for: a task with its values, or with no task an answer from the notes."""

    task: str | None = None
    values: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class FromVisitor:
    input: Input
    key: str | None
    """For idempotency."""
    watch: Watch
    saw_question: bool = True
    """False if the question that is open may have been asked after this input was sent."""
    call: ToolCall | None = None
    """If an agent sent it. Its text is then never interpreted, so it can confirm nothing."""

    def after_waiting(self) -> "FromVisitor":
        """A "yes" that waited behind another turn was not said to the card of that turn."""
        return replace(self, saw_question=self.input.question is not None)


@dataclass(frozen=True)
class FromServer:
    """A job's result, or an owner's reply to a handoff."""

    signal: Signal
    applies: Callable[[TurnContext], bool]
    """Asked where the conversation stands by then. If it is false, there is no turn."""
    ends: tuple[Job, JobChange] | None = None
    """The job that this is the result of. It is changed in the turn's own transaction."""
    site: str = ""
    """With an owner's reply: the chat page's address, as their browser reaches it."""
    is_pushed: bool = True
    """False if a chat app is not to be sent the reply."""

    def after_waiting(self) -> "FromServer":
        return self


Source: TypeAlias = FromVisitor | FromServer
