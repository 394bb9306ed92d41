"""What the core asks the engine to find out. A need is read-only and safe to repeat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from towpath.core.app import Option, Slot
from towpath.core.citations import Cited
from towpath.core.commands import Reopened, SlotCommand, Testimony
from towpath.core.dossier import Dossier
from towpath.core.outlines import Outline
from towpath.core.spec import Spec, Value
from towpath.core.survey import Conclusion, Standing


@dataclass(frozen=True)
class Options:
    """A looked-up slot's options, given the values declared before it."""

    slot: str
    spec: Spec


@dataclass(frozen=True)
class Verdict:
    """Whether the task's own check lets this spec through."""

    spec: Spec


@dataclass(frozen=True)
class Reading:
    """The values that some words give for a task."""

    task: str
    words: str


@dataclass(frozen=True)
class Mentioned:
    """Which of a slot's options some words name."""

    slot: Slot
    words: str


@dataclass(frozen=True)
class Outlined:
    """What this spec's interview can ask and hear."""

    spec: Spec


@dataclass(frozen=True)
class Heard:
    """What the words that asked for an interview already tell it."""

    spec: Spec
    by_rule: bool = False
    """Without an LLM, since it is only to see whether the words are for this interview."""


@dataclass(frozen=True)
class Surveyed:
    """The leaders, and the next probe."""

    spec: Spec
    dossier: Dossier


@dataclass(frozen=True)
class Concluded:
    """The result, and what the gate lacks."""

    spec: Spec
    dossier: Dossier


@dataclass(frozen=True)
class Consulted:
    """What the notes say to a question, or of a waypoint."""

    query: str
    waypoint: str | None


InterviewNeed: TypeAlias = Outlined | Heard | Surveyed | Concluded
Need: TypeAlias = Options | Verdict | Reading | Mentioned | InterviewNeed | Consulted
Asked = TypeVar("Asked", bound=Need)
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Unavailable:
    """The author's function failed."""


Judgement: TypeAlias = Reopened | Unavailable | Mapping[str, Value]
"""A check that lets a spec through may also have worked out some of its values."""


@dataclass
class Facts:
    """The needs met so far in one turn. Specs are not hashable, and a turn has only a few."""

    options: list[tuple[Options, tuple[Option, ...] | Unavailable]] = field(default_factory=list)
    verdicts: list[tuple[Verdict, Judgement]] = field(default_factory=list)
    readings: list[tuple[Reading | Mentioned, tuple[SlotCommand, ...]]] = field(
        default_factory=list
    )
    outlines: list[tuple[Outlined, Outline | Unavailable]] = field(default_factory=list)
    hearings: list[tuple[Heard, Sequence[Testimony]]] = field(default_factory=list)
    standings: list[tuple[Surveyed, Standing | Unavailable]] = field(default_factory=list)
    conclusions: list[tuple[Concluded, Conclusion | Unavailable]] = field(default_factory=list)
    answers: list[tuple[Consulted, Cited | None]] = field(default_factory=list)

    def cited(self, need: Consulted) -> Cited | None:
        return _recall(self.answers, need)

    def offered(self, need: Options) -> tuple[Option, ...] | Unavailable:
        return _recall(self.options, need)

    def verdict(self, need: Verdict) -> Judgement:
        return _recall(self.verdicts, need)

    def read(self, need: Reading | Mentioned) -> tuple[SlotCommand, ...]:
        return _recall(self.readings, need)

    def outline(self, need: Outlined) -> Outline | Unavailable:
        return _recall(self.outlines, need)

    def heard(self, need: Heard) -> Sequence[Testimony]:
        return _recall(self.hearings, need)

    def standing(self, need: Surveyed) -> Standing | Unavailable:
        return _recall(self.standings, need)

    def conclusion(self, need: Concluded) -> Conclusion | Unavailable:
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
