"""What the engine asks of a language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from towpath.core.model.app import Task
from towpath.core.model.commands import Command, InterviewCommand
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import Probe
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.notices import Notice
from towpath.core.model.question import Question

Trace: TypeAlias = dict[str, Any]
"""Stored with the turn. A language adds what it did, and why."""
Emit: TypeAlias = Callable[[str], None]
"""Takes the next piece of a body."""


def ignore(_: str) -> None:
    """For a body that nobody watches."""


@dataclass(frozen=True)
class Brief:
    """A question to word, and what the reply says before it."""

    notices: Sequence[Notice]
    question: Question
    """With its template stem."""
    probe: Probe | None = None


@dataclass(frozen=True)
class ActiveInterview:
    """The interview that a message may speak to."""

    task: Task
    catalog: ProbeCatalog
    interview_log: InterviewLog


class Language(Protocol):
    async def understand(
        self, context: TurnContext, task: Task | None, trace: Trace
    ) -> list[Command]:
        """`task` is the live one, with its looked-up options in place."""

    async def understand_interview(
        self, context: TurnContext, active: ActiveInterview, trace: Trace
    ) -> list[Command]:
        """Understands a message during an interview, or just after one."""

    async def read_opening(
        self, context: TurnContext, words: str, catalog: ProbeCatalog, trace: Trace
    ) -> list[InterviewCommand]:
        """What the words that asked for an interview already tell it."""

    async def stem(self, context: TurnContext, brief: Brief, trace: Trace) -> str | None:
        """None leaves the template."""
