"""What the core asks the engine to find out. A need is read-only and safe to repeat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from towpath.core.interview.catalog import ProbeCatalog
from towpath.core.interview.rank import CandidateRanking, Conclusion
from towpath.core.model.app import Option, Slot
from towpath.core.model.citations import Cited
from towpath.core.model.commands import InterviewCommand, Reopened, SlotCommand
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.spec import Spec, Value


@dataclass(frozen=True)
class LoadOptions:
    """A looked-up slot's options, given the values declared before it."""

    slot: str
    spec: Spec


@dataclass(frozen=True)
class RunCheck:
    """Whether the task's own check lets this spec through."""

    spec: Spec


@dataclass(frozen=True)
class ReadValues:
    """The values that some words give for a task."""

    task: str
    words: str


@dataclass(frozen=True)
class ReadOptions:
    """Which of a slot's options some words name."""

    slot: Slot
    words: str


@dataclass(frozen=True)
class LoadCatalog:
    """What this spec's interview can ask and hear."""

    spec: Spec


@dataclass(frozen=True)
class ReadOpening:
    """What the words that asked for an interview already tell it."""

    spec: Spec
    by_rule: bool = False
    """Without an LLM, since it is only to see whether the words are for this interview."""


@dataclass(frozen=True)
class RankCandidates:
    """The leaders, and the next probe."""

    spec: Spec
    interview_log: InterviewLog


@dataclass(frozen=True)
class ConcludeInterview:
    """The result, and what the gate lacks."""

    spec: Spec
    interview_log: InterviewLog


@dataclass(frozen=True)
class SearchNotes:
    """What the notes say to a question, or of a waypoint."""

    query: str
    waypoint: str | None


InterviewNeed: TypeAlias = LoadCatalog | ReadOpening | RankCandidates | ConcludeInterview
Need: TypeAlias = LoadOptions | RunCheck | ReadValues | ReadOptions | InterviewNeed | SearchNotes
Asked = TypeVar("Asked", bound=Need)
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Unavailable:
    """The author's function failed."""


CheckResult: TypeAlias = Reopened | Unavailable | Mapping[str, Value]
"""A check that lets a spec through may also have worked out some of its values."""


@dataclass
class Facts:
    """The needs met so far in one turn. Specs are not hashable, and a turn has only a few."""

    options: list[tuple[LoadOptions, tuple[Option, ...] | Unavailable]] = field(
        default_factory=list
    )
    verdicts: list[tuple[RunCheck, CheckResult]] = field(default_factory=list)
    readings: list[tuple[ReadValues | ReadOptions, tuple[SlotCommand, ...]]] = field(
        default_factory=list
    )
    outlines: list[tuple[LoadCatalog, ProbeCatalog | Unavailable]] = field(default_factory=list)
    hearings: list[tuple[ReadOpening, Sequence[InterviewCommand]]] = field(default_factory=list)
    standings: list[tuple[RankCandidates, CandidateRanking | Unavailable]] = field(
        default_factory=list
    )
    conclusions: list[tuple[ConcludeInterview, Conclusion | Unavailable]] = field(
        default_factory=list
    )
    answers: list[tuple[SearchNotes, Cited | None]] = field(default_factory=list)

    def cited(self, need: SearchNotes) -> Cited | None:
        return _recall(self.answers, need)

    def offered(self, need: LoadOptions) -> tuple[Option, ...] | Unavailable:
        return _recall(self.options, need)

    def verdict(self, need: RunCheck) -> CheckResult:
        return _recall(self.verdicts, need)

    def read(self, need: ReadValues | ReadOptions) -> tuple[SlotCommand, ...]:
        return _recall(self.readings, need)

    def catalog(self, need: LoadCatalog) -> ProbeCatalog | Unavailable:
        return _recall(self.outlines, need)

    def heard(self, need: ReadOpening) -> Sequence[InterviewCommand]:
        return _recall(self.hearings, need)

    def ranking(self, need: RankCandidates) -> CandidateRanking | Unavailable:
        return _recall(self.standings, need)

    def conclusion(self, need: ConcludeInterview) -> Conclusion | Unavailable:
        return _recall(self.conclusions, need)


class Missing(Exception):
    """Unwinds to the core's entry point, which returns the need."""

    def __init__(self, need: Need) -> None:
        self.need = need


def _recall(known: list[tuple[Asked, Answer]], need: Asked) -> Answer:
    for asked, answer in known:
        if asked == need:
            return answer
    raise Missing(need)
