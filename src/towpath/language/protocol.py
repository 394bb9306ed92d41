"""What the engine asks of a language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from towpath.core.app import Task
from towpath.core.commands import Command
from towpath.core.plan import Notice, Scene
from towpath.core.state import Question
from towpath.core.turn import Wording

Trace: TypeAlias = dict[str, Any]
"""Stored with the turn. A language adds what it did, and why."""
Emit: TypeAlias = Callable[[str], None]
"""Takes the next piece of a body."""


@dataclass(frozen=True)
class Brief:
    """What a reply has to say."""

    notices: Sequence[Notice]
    question: Question | None
    """With its template stem."""


class Language(Protocol):
    async def understand(self, scene: Scene, task: Task | None, trace: Trace) -> list[Command]:
        """`task` is the live one, with its looked-up options in place."""

    async def word(self, scene: Scene, brief: Brief, emit: Emit, trace: Trace) -> Wording: ...
