"""What a handoff's action is given: a spec with the visitor's details and the conversation."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from towpath.core import view
from towpath.core.model.spec import Filled, Spec
from towpath.core.model.state import HandoffState
from towpath.core.turn import Turn


def request(handoff: HandoffState, now: datetime) -> Spec:
    slots = {"cause": Filled(value=handoff.cause, source="inferred")}
    for name, value in (("email", handoff.email), ("phone", handoff.phone)):
        if value:
            slots[name] = Filled(value=value, source="user")
    return Spec(task="handoff", query=handoff.query, confidence=1, slots=slots, confirmed_at=now)


def attached(spec: Spec, turns: Sequence[Turn]) -> Spec:
    """The transcript is made when it is needed, so that it is not stored twice."""
    # A line of the visitor's own cannot pass for another speaker's.
    text = "\n".join(line.replace("\n", "\n  ") for line in _lines(turns))
    return spec.but(slots={**spec.slots, "transcript": Filled(value=text, source="inferred")})


def _lines(turns: Sequence[Turn]) -> Iterator[str]:
    for message in view.whole("", turns).messages:
        question = message.question
        speaker = (
            "Visitor" if message.role == "user" else "Team" if message.personal else "Assistant"
        )
        stem = question.stem if question and not message.personal else ""
        yield f"{speaker}: {message.text} {stem}".rstrip()
        for option in question.options if question else ():
            if question and option.id == question.chosen:
                yield f"Visitor: [{option.label}]"
