"""What the engine finds out from an author's interview, and hands to the core."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from towpath.core.model.interview_api import Probe, Topic
from towpath.core.model.results import Outcome
from towpath.core.model.spec import Leader

STANDS_OUT = 1.25


@dataclass(frozen=True)
class ProbeCatalog:
    """What an interview can ask and understand, whatever has been told."""

    probes: Mapping[str, Probe]
    topics: Mapping[str, Topic]
    since: date | None
    aim: tuple[int, int]
    needed: tuple[int, int]
    opening: str
    origin: str = ""


@dataclass(frozen=True)
class CandidateRanking:
    leaders: Sequence[Leader]
    offered: Sequence[Leader]
    adopted: Leader | None
    probe: Probe | None
    """The next to ask, or with `expects` the next check. None if there is no more to ask."""
    expects: str | None = None
    profile: Sequence[int] = ()
    ends: Sequence[str] = ()

    @property
    def is_clear(self) -> bool:
        """Whether the leader is far enough ahead to be named."""
        leader, *others = self.leaders
        return not others or leader.support >= STANDS_OUT * others[0].support


@dataclass(frozen=True)
class Conclusion:
    outcome: Outcome
    gated: bool
    lacking: list[str] = field(default_factory=list)
    errors: list[Exception] = field(default_factory=list)
    """Of conditions that could not be evaluated. Any of them keeps the gate shut."""
