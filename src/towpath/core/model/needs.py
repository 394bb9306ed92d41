"""What the core asks the engine to find out. A need only reads, and is safe to repeat.

The core calls `facts.get(need)`. If the fact is not there yet, `decide` returns the need, and
`runtime/turn/needs.py` fetches it and calls again. Each need names the type of its fact.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar, cast

from towpath.core.model.citations import Findings
from towpath.core.model.commands import InterviewCommand, Reopened, SlotCommand
from towpath.core.model.interview_facts import CandidateRanking, Conclusion, ProbeCatalog
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.slots import Option, Slot
from towpath.core.model.spec import Spec, Value
from towpath.core.model.state import Draft

Fact = TypeVar("Fact")


class Need(Generic[Fact]):
    pass


@dataclass(frozen=True)
class Unavailable:
    """The author's function failed, or has said why it has nothing to offer."""

    reason: str | None = None


CheckResult: TypeAlias = Reopened | Unavailable | Mapping[str, Value]
"""A check that lets a spec through may also have worked out some of its values."""


@dataclass(frozen=True)
class LoadOptions(Need[tuple[Option, ...] | Unavailable]):
    """A looked-up slot's options, given the values declared before it."""

    slot: str
    spec: Spec


@dataclass(frozen=True)
class Standing:
    specs: Sequence[Spec]
    """The latest first."""
    busy: Container[str | None]
    """The keys of those that are still being made, changed or cancelled."""


@dataclass(frozen=True)
class LoadStanding(Need[Standing]):
    """The visitor's results of a task, unless they are cancelled."""

    task: str


@dataclass(frozen=True)
class RunCheck(Need[CheckResult]):
    """Whether the task's own check lets this spec through."""

    spec: Spec


@dataclass(frozen=True)
class ReadValues(Need[Sequence[SlotCommand]]):
    """The values that some words give for a task."""

    task: str
    words: str
    draft: Draft | None = None
    """What "two more" counts from."""


@dataclass(frozen=True)
class ReadGiven(Need[SlotCommand]):
    """An agent's value, held against a slot's options."""

    slot: Slot
    value: Value


@dataclass(frozen=True)
class ReadOptions(Need[Sequence[SlotCommand]]):
    """Which of a slot's options some words name."""

    slot: Slot
    words: str
    draft: Draft


@dataclass(frozen=True)
class LoadCatalog(Need[ProbeCatalog | Unavailable]):
    """What this spec's interview can ask and understand."""

    spec: Spec


@dataclass(frozen=True)
class ReadOpening(Need[Sequence[InterviewCommand]]):
    """What the words that asked for an interview already tell it."""

    spec: Spec
    by_rule: bool = False
    """Without an LLM, since it is only to see whether the words are for this interview."""


@dataclass(frozen=True)
class RankCandidates(Need[CandidateRanking | Unavailable]):
    """The leaders, and the next probe."""

    spec: Spec
    interview_log: InterviewLog


@dataclass(frozen=True)
class ConcludeInterview(Need[Conclusion | Unavailable]):
    """The result, and what the gate lacks."""

    spec: Spec
    interview_log: InterviewLog


@dataclass(frozen=True)
class SearchNotes(Need[Findings]):
    """What the notes say to a question, or of a waypoint."""

    query: str
    waypoint: str | None = None
    section: str | None = None
    """The one that the visitor chose."""


AnyNeed: TypeAlias = (
    LoadOptions
    | LoadStanding
    | RunCheck
    | ReadValues
    | ReadOptions
    | ReadGiven
    | LoadCatalog
    | ReadOpening
    | RankCandidates
    | ConcludeInterview
    | SearchNotes
)


class Missing(Exception):
    """Unwinds to `decide`, which returns the need."""

    def __init__(self, need: Need[Any]) -> None:
        self.need = cast(AnyNeed, need)


class Facts:
    """The needs met so far in one turn."""

    def __init__(self) -> None:
        # Specs are not hashable, and a turn has only a few needs.
        self._known: list[tuple[Need[Any], Any]] = []

    def get(self, need: Need[Fact]) -> Fact:
        for asked, fact in self._known:
            if asked == need:
                return cast(Fact, fact)
        raise Missing(need)

    def add(self, need: Need[Fact], fact: Fact) -> None:
        self._known.append((need, fact))
