"""What an author supplies for an interview. The engine keeps the posterior and runs the stages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import date
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from towpath.core.model.results import Result
from towpath.core.model.spec import Event, Spec

Vector: TypeAlias = NDArray[np.float64]

UNKNOWN, STOP = "unknown", "stop"
"""The options that the engine adds to every probe."""
OTHER_TIME = "other_time"
"""The answer to a probe with a year that means "yes, but not then"."""


@dataclass(frozen=True)
class Candidate:
    id: str
    label: str = ""
    prior: float = 1
    advice: str = ""
    """Markdown, shown once it is adopted."""


@dataclass(frozen=True)
class Probe:
    """A question that can tell candidates apart."""

    id: str
    answers: Mapping[str, str]
    """Labels by id, in the order of the likelihood's columns. An empty label is the engine's."""
    stem: str | Sequence[str] = ()
    """One wording, or several that take turns. Without one it is made from the label."""
    label: str = ""
    """What it asks about, in a few words: "chain slips"."""
    _: KW_ONLY
    names: Sequence[str] = ()
    """Other words for the label, in any language."""
    cues: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each answer, phrases in which people give it unasked."""
    polar: tuple[str, str] = ("yes", "no")
    """The answers that mean yes and no, if it has them."""
    bounds: Sequence[float] = ()
    """If the answers are ranges in rising order: the least number of each but the first."""
    unit: str = ""
    topic: str | None = None
    year: int | None = None
    expects: str | None = None
    """The answer that is a hit in a check. Unless set, the likeliest for the adopted candidate."""

    @property
    def is_polar(self) -> bool:
        return all(answer in self.answers for answer in self.polar)


@dataclass(frozen=True)
class Topic:
    """A kind of dated event that the visitor is asked to tell in their own words."""

    id: str
    label: str
    stem: str | Sequence[str]
    cues: Sequence[str] = ()
    """Words and phrases that show an event to be of this kind, in any language."""


@dataclass(frozen=True)
class Evidence:
    """What has been told so far, and what follows from it."""

    events: Sequence[Event]
    answers: Mapping[str, str]
    """By probe, in the order given. It may be `unknown`."""
    support: Vector
    """One share for each entry of `candidates()`. They sum to 1."""
    adopted: str | None
    without: Callable[[Event], Vector]
    """The support, had this event not been told."""
    shares: Mapping[str, float] = field(default_factory=dict)
    """The support by candidate."""
    checks: Sequence[bool | None] = ()
    """For each check of the adopted candidate: a hit, a miss, or None if it was not answered."""


class Interview(ABC):
    """Subclass it, and write the three abstract methods. All its text is in `ctx.language`.

    One is made for every turn, in a thread, so whatever is costly to build belongs in a cache.
    """

    slip: float = 0.05
    """The share of answers that are taken to be given at random."""
    sure: float = 0.9
    """No more is asked once the leader has this much support,"""
    least_gain: float = 0.02
    """or the best probe would tell fewer bits than this,"""
    most_probes: int = 30
    """or this many were asked,"""
    most_unknowns: int | None = None
    """or this many in a row could not be answered."""
    checks: int = 0
    """How many unused probes verify the adopted candidate."""
    ordered: bool = False
    """Whether the candidates lie on a scale. The picture then shows the support along it."""

    topics: Sequence[Topic] = ()
    """With any, events are collected first."""
    since: date | None = None
    """No event is earlier, and ages count from it."""
    origin: str = ""
    """What happened then, for a visitor who tells of an earlier event: "your birth"."""
    aim: tuple[int, int] = (0, 0)
    """Collecting ends at this many events, in this many topics."""
    needed: tuple[int, int] = (0, 0)
    """With fewer events or topics than this, nothing can be adopted."""

    def __init__(self, spec: Spec, ctx: Any) -> None:
        self.spec, self.ctx = spec, ctx

    @abstractmethod
    def candidates(self) -> Sequence[Candidate]:
        """An id may come several times, once for each way in which it shows itself."""

    @abstractmethod
    def probes(self) -> Sequence[Probe]:
        """All of them, whatever has been asked."""

    @abstractmethod
    def likelihood(self, probe: Probe) -> ArrayLike:
        """The chance of each answer: a row for each candidate, and a column for each answer."""

    def weight(self, event: Event) -> ArrayLike:
        """What a told event multiplies each candidate by."""
        return 1

    def answerable(self, probe: Probe) -> ArrayLike:
        """For each candidate, the chance that the visitor can answer. It scales the gain."""
        return 1

    def may_ask(self, probe: Probe, evidence: Evidence) -> bool:
        """The engine already leaves out what was asked, and the topics that were declined."""
        return True

    def leaders(self, support: Vector) -> Mapping[Candidate, float] | None:
        """The candidates to show and offer, with their support, if not simply the likeliest."""
        return None

    def opening(self) -> str:
        """Markdown for the first message. It asks nothing."""
        return ""

    def result(self, evidence: Evidence) -> Result | str | None:
        """Shown at the end, whether or not a candidate was adopted."""
        return None

    def gate(self, evidence: Evidence) -> Mapping[str, bool | Callable[[], bool]] | None:
        """What must hold before an adopted candidate can be confirmed.

        Each key says what is lacking unless its value is True, or a function that returns True.
        None means that there is no gate. With no condition at all, it is shut.
        """
        return None
