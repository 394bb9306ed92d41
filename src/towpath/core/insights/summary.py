"""A conversation reduced to what an owner counts: how far it came, and where it stuck."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, TypeAlias

from towpath.core.answer.from_notes import UNANSWERED
from towpath.core.handoff import overlay
from towpath.core.model.access import Snapshot
from towpath.core.model.citations import NoteSection
from towpath.core.model.spec import Record
from towpath.core.model.state import Draft, HandoffState
from towpath.core.turn import Turn

LONGEST_QUOTE = 200
CARD = "(card)"
"""Stands among a request's questions for the card. No slot or probe has such a name."""
UNSERVED_ASIDE = ("forbidden", "handoff")

Tag: TypeAlias = Literal[
    "spoke",
    "completed",
    "unfinished",
    "arrived",
    "unserved",
    "fallback",
    "disliked",
    "handoff",
    "waiting",
]


class Request(Record):
    """One task, from the turn that began it."""

    task: str
    asked: tuple[str, ...] = ()
    """Each question once, and the one that was put last at the end."""
    assumed: tuple[str, ...] = ()
    """The slots that a card showed with a default."""
    changed: tuple[str, ...] = ()
    completed: bool = False


class Unserved(Record):
    turn: int
    kind: str
    query: str


class Picked(Record):
    """A section that the visitor chose from an offer."""

    turn: int
    query: str
    section: NoteSection


class Summary(Record):
    opening: str = ""
    turns: int = 0
    """The visitor's: typed or clicked."""
    language: str = ""
    role: str = ""
    requests: tuple[Request, ...] = ()
    unserved: tuple[Unserved, ...] = ()
    picked: tuple[Picked, ...] = ()
    steered: bool = False
    """Whether it has a terminal to reach."""
    held_out: bool | None = None
    visited: tuple[str, ...] = ()
    began_terminal: bool = False
    arrival: int | None = None
    """How many turns the visitor took to reach a terminal."""
    roaming: int = 0
    """Turns outside any task, until a terminal is reached."""
    wandering: int = 0
    """Those of them that visited nothing new."""
    fallbacks: int = 0
    dislikes: int = 0
    handoff: HandoffState | None = None

    @property
    def tags(self) -> list[Tag]:
        handoff = self.handoff
        holds: dict[Tag, object] = {
            "spoke": self.turns,
            "completed": any(each.completed for each in self.requests),
            "unfinished": any(not each.completed for each in self.requests),
            "arrived": self.arrival is not None,
            "unserved": self.unserved,
            "fallback": self.fallbacks,
            "disliked": self.dislikes,
            "handoff": handoff,
            "waiting": handoff and overlay.needs_a_person(handoff),
        }
        return [tag for tag, value in holds.items() if value]


def summarise(turns: Sequence[Turn], snapshot: Snapshot, held_out: bool | None) -> Summary:
    waypoints, state = snapshot.waypoints, turns[-1].state
    terminals = [each for each in waypoints if each.terminal]
    visited = state.waypoint_progress.visited
    reached = min((visited[each.id] for each in terminals if each.id in visited), default=None)
    own = [turn for turn in turns if turn.input]
    roaming = [
        turn
        for before, turn in pairwise(turns)
        if waypoints and turn.input and (reached is None or turn.number <= reached)
        if not (before.reply.question or turn.reply.question or before.state.phase == "running")
    ]
    requests, handoff = _requests(turns), state.handoff
    # An offer that the visitor did not take up is no handoff.
    if (
        handoff
        and handoff.cause in ("stuck", "complaint")
        and not handoff.passes
        and not handoff.answered
    ):
        handoff = None
    return Summary(
        opening=next((t.input.said[:LONGEST_QUOTE] for t in own if t.input and t.input.said), ""),
        turns=len(own),
        language=state.language,
        role=snapshot.name,
        requests=tuple(requests),
        unserved=tuple(_unserved(turns)),
        picked=tuple(
            Picked(turn=turn.number, query=chosen.query[:LONGEST_QUOTE], section=chosen.section)
            for turn in turns
            if (chosen := turn.reply.chosen)
        ),
        steered=bool(terminals),
        held_out=held_out,
        visited=tuple(sorted(visited, key=visited.__getitem__)),
        began_terminal=any(each.task == one.task for each in terminals for one in requests),
        arrival=None if reached is None else sum(turn.number <= reached for turn in own),
        roaming=len(roaming),
        wandering=sum(turn.number not in visited.values() for turn in roaming),
        fallbacks=sum(turn.fell_back for turn in turns),
        dislikes=sum(turn.rating == "down" for turn in turns),
        handoff=handoff and handoff.but(suspended=None, query=handoff.query[:LONGEST_QUOTE]),
    )


def _unserved(turns: Sequence[Turn]) -> Iterator[Unserved]:
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        # An offer that is left alone had no answer either. "None of these" is a rejection.
        resolution = following.resolution if following else None
        is_settled = (
            following and resolution and (resolution.status == "answered" or not following.input)
        )
        if (offer := turn.state.offer) and not is_settled:
            yield Unserved(turn=turn.number, kind=UNANSWERED, query=offer.query[:LONGEST_QUOTE])
        if (rejection := turn.reply.rejection) and rejection.kind not in UNSERVED_ASIDE:
            query = rejection.query[:LONGEST_QUOTE]
            yield Unserved(turn=turn.number, kind=rejection.kind, query=query)


def _requests(turns: Sequence[Turn]) -> list[Request]:
    requests: list[Request] = []
    for before, turn in pairwise(turns):
        earlier, draft = before.state.draft, turn.state.draft
        if draft and draft.interview_log:
            # An interview that has ended can be taken up again.
            earlier = earlier or before.state.ended
        elif before.state.phase == "completed":
            earlier = None
        goes_on = bool(earlier and draft and _name(earlier) == _name(draft))
        if earlier and requests and not goes_on and turn.reply.result:
            # It ended in the very turn that began the task that was waiting.
            requests[-1] = requests[-1].but(completed=True)
        if draft:
            request = requests.pop() if goes_on and requests else Request(task=draft.spec.task)
            requests.append(_after(request, earlier if goes_on else None, draft, turn))
    return requests


def _name(draft: Draft) -> tuple[str, str]:
    return draft.spec.task, draft.spec.query


def _after(request: Request, earlier: Draft | None, draft: Draft, turn: Turn) -> Request:
    question, slots = turn.reply.question, draft.spec.slots
    asked = request.asked
    if question and question.kind in ("slot", "confirm", "collect", "choice", "adopt", "verify"):
        name = CARD if question.kind == "confirm" else question.subject or f"({question.kind})"
        asked = (*(each for each in asked if each != name), name)
    defaults = [name for name, filled in slots.items() if filled.source == "default"]
    changed = [
        name
        for name, filled in (earlier.spec.slots.items() if earlier else ())
        if filled.source == "default" and name in slots and name not in defaults
        if slots[name].value != filled.value
    ]
    shown = defaults if question and question.kind == "confirm" else []
    return request.but(
        asked=asked,
        assumed=tuple(dict.fromkeys((*request.assumed, *shown))),
        changed=tuple(dict.fromkeys((*request.changed, *changed))),
        completed=request.completed or turn.state.phase == "completed",
    )
