"""The picture in an interview's message: who leads, and what has been told."""

from towpath.core.model.spec import Event, Leader, Record


class Line(Record):
    id: str
    """Send it as an Input's `slot`: with an answer to change it, or with null to take it back."""
    label: str
    shown: str
    answer: str | None = None
    event: Event | None = None


class Picture(Record):
    leaders: list[Leader]
    adopted: Leader | None = None
    profile: list[int] = []
    """For candidates on a scale: the support along it, from 0 to 99."""
    ends: list[str] = []
    """The labels of the scale's first and last candidate."""
    answers: list[Line] = []
    events: list[Line] = []
