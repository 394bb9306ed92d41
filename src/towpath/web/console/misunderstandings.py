"""The typed messages of a conversation that were misunderstood, and what they seem to mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from towpath.core.insights.summary import UNSERVED_ASIDE
from towpath.core.model.state import Draft
from towpath.core.narrow import drafts
from towpath.core.turn import Turn

SOON = 3
"""A task that is begun more turns later than this is another request, and no second try."""
LIVE = ("narrowing", "awaiting_confirmation", "interviewing")

MisunderstandingCause: TypeAlias = Literal["rejected", "asked", "mistaken"]


@dataclass(frozen=True)
class Misunderstanding:
    turn: int
    text: str
    cause: MisunderstandingCause
    meant: str | None
    """The task that the visitor went on to."""
    likeliest: tuple[str, ...]
    """Tasks and declined kinds by their scores, less those that the visitor turned down."""


def find_misunderstandings(turns: Sequence[Turn]) -> Iterator[Misunderstanding]:
    for index, (before, turn) in enumerate(pairwise(turns), 1):
        if not (turn.input and turn.input.said) or turn.took_ghost:
            continue
        if cause := _cause(turns, index):
            offered = [each.spec.task for each in turn.state.candidates]
            taken = turn.state.draft.spec.task if cause == "mistaken" and turn.state.draft else None
            ranked = dict.fromkeys([*offered, *turn.trace.get("scores", ())])
            # The task that goes on after an aside says nothing about the aside.
            is_aside = cause == "rejected" and before.state.phase in LIVE and turn.state.draft
            meant = None if is_aside else _meant(turns, index)
            yield Misunderstanding(
                turn.number,
                " ".join(turn.input.said.split()),
                cause,
                None if meant == taken else meant,
                tuple(name for name in ranked if name != taken),
            )


def _cause(turns: Sequence[Turn], index: int) -> MisunderstandingCause | None:
    turn = turns[index]
    if rejection := turn.reply.rejection:
        # "None of these" rejects the message before it, and not itself.
        is_own = turn.input and rejection.query in turn.input.said
        return "rejected" if is_own and rejection.kind not in UNSERVED_ASIDE else None
    if turn.state.candidates:
        is_new = turn.state.candidates != turns[index - 1].state.candidates
        return "asked" if is_new else None
    draft = _begun(turns, index)
    began_it = draft and turn.input and draft.spec.query == turn.input.said
    return "mistaken" if began_it and _is_disowned(turns, index) else None


def _begun(turns: Sequence[Turn], index: int) -> Draft | None:
    before, state = turns[index - 1].state, turns[index].state
    if state.draft is None or state.phase not in LIVE:
        return None
    goes_on = before.draft and before.draft.spec.task == state.draft.spec.task
    return None if goes_on and before.phase in (*LIVE, "running") else state.draft


def _is_disowned(turns: Sequence[Turn], index: int) -> bool:
    """Cancelled or replaced before the visitor told it anything. Later, it is a change of mind."""
    first = turns[index].state.draft
    assert first
    for turn in turns[index + 1 : index + 1 + SOON]:
        draft = turn.state.draft
        if turn.reply.result or turn.state.phase in ("running", "completed"):
            return False
        if draft is None or draft.spec.task != first.spec.task:
            return True
        if drafts.said(draft) != drafts.said(first) or draft.interview_log != first.interview_log:
            return False
    return False


def _meant(turns: Sequence[Turn], index: int) -> str | None:
    for later in range(index + 1, min(index + 1 + SOON, len(turns))):
        if (draft := _begun(turns, later)) and not _is_disowned(turns, later):
            return draft.spec.task
    return None
