"""What the engine asks of a language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from towpath.core.app import Task
from towpath.core.commands import Command, Testimony
from towpath.core.dossier import Dossier
from towpath.core.interview import Probe
from towpath.core.outlines import Outline
from towpath.core.plan import Notice, Scene
from towpath.core.state import Question
from towpath.core.turn import Wording

Trace: TypeAlias = dict[str, Any]
"""Stored with the turn. A language adds what it did, and why."""
Emit: TypeAlias = Callable[[str], None]
"""Takes the next piece of a body."""


def ignore(_: str) -> None:
    """For a body that nobody watches."""


@dataclass(frozen=True)
class Brief:
    """What a reply has to say."""

    notices: Sequence[Notice]
    question: Question | None
    """With its template stem."""
    probe: Probe | None = None


@dataclass(frozen=True)
class Hearing:
    """The interview that a message may speak to."""

    task: Task
    outline: Outline
    dossier: Dossier


class Language(Protocol):
    async def understand(self, scene: Scene, task: Task | None, trace: Trace) -> list[Command]:
        """`task` is the live one, with its looked-up options in place."""

    async def hear(self, scene: Scene, hearing: Hearing, trace: Trace) -> list[Command]:
        """Understands a message during an interview, or just after one."""

    async def overhear(
        self, scene: Scene, words: str, outline: Outline, trace: Trace
    ) -> list[Testimony]:
        """What the words that asked for an interview already tell it."""

    async def word(self, scene: Scene, brief: Brief, emit: Emit, trace: Trace) -> Wording: ...

    async def stem(self, scene: Scene, brief: Brief, trace: Trace) -> str | None:
        """Words the question alone."""
