"""Where a visitor has been, and what they made of each ghost. No model judges any of it."""

from collections.abc import Sequence
from typing import Literal

from towpath.core.model.access import Waypoint
from towpath.core.model.citations import Citation
from towpath.core.model.spec import Record

GHOSTS_REMEMBERED = 6


class OfferedGhost(Record):
    """A ghost as the server knows it."""

    id: str = ""
    text: str
    source: Literal["policy", "static"] = "policy"
    target: str | None = None
    hook: str = ""
    """The span of the last reply that it follows from."""
    is_bridge: bool = False


class PastGhost(Record):
    text: str
    target: str | None
    accepted: bool


class WaypointProgress(Record):
    visited: dict[str, int] = {}
    """The turn in which each waypoint was first visited."""
    offered: dict[str, int] = {}
    """The turn that last followed each waypoint's ghost. Unless it was visited, it then rests."""
    answers: int = 0
    """How many replies have cited a note."""
    accepted: tuple[str, ...] = ()
    history: tuple[PastGhost, ...] = ()

    def after_ghost(
        self, ghost: OfferedGhost, number: int, *, accepted: bool
    ) -> "WaypointProgress":
        fate = PastGhost(text=ghost.text, target=ghost.target, accepted=accepted)
        progress = self.but(history=(*self.history, fate)[-GHOSTS_REMEMBERED:])
        if ghost.target is None:
            return progress
        taken = (*self.accepted, ghost.target) if accepted else self.accepted
        offered = {**self.offered, ghost.target: number}
        return progress.but(accepted=tuple(dict.fromkeys(taken)), offered=offered)

    def after_reply(
        self,
        waypoints: Sequence[Waypoint],
        citations: Sequence[Citation],
        succeeded: str | None,
        number: int,
    ) -> "WaypointProgress":
        """An action waypoint's evidence only informs its ghost. Its task alone visits it."""
        reached = {
            each.id: number
            for each in waypoints
            if (each.task and each.task == succeeded)
            or (not each.task and any(each.is_touched(c.note, c.headings) for c in citations))
        }
        return self.but(visited=reached | self.visited, answers=self.answers + bool(citations))
