"""A conversation as plain text, for a handoff's action."""

from collections.abc import Iterator, Sequence

from towpath.core import view
from towpath.core.model.spec import Filled, Spec
from towpath.core.turn import Turn


def attached(spec: Spec, turns: Sequence[Turn]) -> Spec:
    """The transcript is made when it is needed, so that it is not stored twice."""
    filled = Filled(value=as_text(turns), source="inferred")
    return spec.but(slots={**spec.slots, "transcript": filled})


def as_text(turns: Sequence[Turn]) -> str:
    # A line of the visitor's own cannot pass for another speaker's.
    return "\n".join(line.replace("\n", "\n  ") for line in _lines(turns))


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
