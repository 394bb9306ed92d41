"""The ghost policy: which waypoints may be offered, in what order, and which ghosts may be shown.

It is pure. The engine measures each `WaypointScore`, has a ghost worded, and asks `why_not`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from towpath.core.model.access import Grant, Waypoint
from towpath.core.model.app import App
from towpath.core.model.stem_checks import find_phrase
from towpath.core.model.voice import Phrasebook
from towpath.core.model.waypoint_progress import OfferedGhost, WaypointProgress
from towpath.core.turn import Turn

POINTS_AT = 1.0
"""Momentum, as a share of what it takes to offer a section for a question."""
RELATED, LOOSELY_RELATED = 0.5, 0.15
"""Closeness of a reply to a waypoint."""
ENOUGH_TO_ACT = 2
"""Answers that no ghost led to. Most visitors come with a question or two, and then leave."""


@dataclass(frozen=True)
class Silence:
    reason: str


HELD_OUT = Silence("the conversation is held out")
NOTHING_SAID = Silence("nothing has been said")
IN_A_TASK = Silence("a task is in progress")
ARRIVED = Silence("the destination is reached")
LATE = Silence("the next message came first")
STOPPED = Silence("the server stopped")
UNCONSIDERED = (HELD_OUT, NOTHING_SAID, IN_A_TASK, ARRIVED, LATE, STOPPED)
"""These say nothing about the waypoints, so the silence rate leaves them out."""


@dataclass(frozen=True)
class WaypointScore:
    """How closely a waypoint relates to the last message and its reply."""

    waypoint: Waypoint
    momentum: float
    """How plainly the visitor's own message points at it."""
    closeness: float
    """Of the last reply to its evidence, or to its task."""
    hook: str
    """The most telling span of that reply. Empty if it has none."""
    shares_hook: bool
    """Whether the waypoint's own evidence or task speaks of it."""

    @property
    def is_related(self) -> bool:
        return self.shares_hook and self.closeness >= RELATED

    @property
    def is_bridge(self) -> bool:
        return not (self.is_related or self.momentum >= POINTS_AT or self.waypoint.terminal)


def candidates(app: App, grant: Grant, turn: Turn) -> list[Waypoint] | Silence:
    state, progress, snapshot = turn.state, turn.state.waypoint_progress, grant.snapshot
    waypoints = [each for each in grant.waypoints if each.task in (None, *app.tasks)]
    terminals = [each for each in waypoints if each.terminal]
    if state.phase not in ("idle", "completed", "rejected") or turn.reply.question:
        return IN_A_TASK
    if terminals and all(each.id in progress.visited for each in terminals):
        return ARRIVED
    left = [
        each
        for each in waypoints
        if each.id not in progress.visited
        and (each.evidence or each.terminal or not snapshot.require_ghost_evidence)
        # Nothing can visit it, so it would be pushed for ever.
        and (each.evidence or each.task or each.id not in progress.accepted)
    ]
    if not left:
        return Silence("no waypoint is left")
    if not (turn.reply.citations or turn.reply.result):
        return Silence("the reply has no hook")
    rested = turn.number - snapshot.cooldown
    awake = [each for each in left if progress.offered.get(each.id, rested) <= rested]
    return awake or Silence("every waypoint is resting")


def ranked(scores: Sequence[WaypointScore], progress: WaypointProgress) -> list[WaypointScore]:
    """The order in which to try them.

    A terminal is one natural step away when the talk has turned to it, when the visitor's own
    questions have been answered, or when nothing else can be offered.
    """
    hooked = [each for each in scores if each.hook]
    heaviest = sorted(hooked, key=lambda each: (-each.waypoint.weight, -each.closeness))
    ways = [each for each in heaviest if not each.waypoint.terminal]
    ends = [each for each in heaviest if each.waypoint.terminal]
    ordered = [
        *sorted((e for e in hooked if e.momentum >= POINTS_AT), key=lambda e: -e.momentum),
        *(ends if progress.answers - len(progress.accepted) >= ENOUGH_TO_ACT else ()),
        *(each for each in heaviest if each.is_related),
        *(each for each in ways if each.shares_hook or each.closeness >= LOOSELY_RELATED),
        *ends,
    ]
    return list({each.waypoint.id: each for each in ordered}.values())


def why_not(
    ghost: OfferedGhost,
    offered: Sequence[WaypointScore],
    app: App,
    grant: Grant,
    turn: Turn,
    book: Phrasebook,
) -> str | None:
    """All the checks but that of evidence, which takes a search."""
    if all(each.waypoint.id != ghost.target for each in offered):
        return "its target is no candidate"
    if len(ghost.hook.strip()) < 2 or not find_phrase(turn.body.text, [ghost.hook]):
        return "its hook is not in the reply"
    return why_not_worded_so(ghost.text, app, grant, book)


def why_not_worded_so(text: str, app: App, grant: Grant, book: Phrasebook) -> str | None:
    if not text.strip() or len(text) > book.ghost_limit or not text.isprintable():
        return "it is not one short line"
    if not any(map(book.profile.could_write, (text, _without_quotation(text)))):
        return "it is not in the visitor's language"
    if grant.forbids(text) or app.forbids(text) or find_phrase(text, list(app.banned_claims)):
        return "it touches a forbidden topic"
    if find_phrase(text, list(book.pushy)):
        return "it sells"
    return None


def _without_quotation(text: str) -> str:
    """A ghost may quote a note's title in another language."""
    before, _, rest = text.partition("“")
    return before + rest.partition("”")[2]
