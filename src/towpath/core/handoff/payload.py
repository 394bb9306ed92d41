"""What a handoff's action is given: a spec with the visitor's details."""

from datetime import datetime

from towpath.core.model.spec import Filled, Spec
from towpath.core.model.state import HandoffState


def request(handoff: HandoffState, now: datetime) -> Spec:
    slots = {"cause": Filled(value=handoff.cause, source="inferred")}
    for name, value in (("email", handoff.email), ("phone", handoff.phone)):
        if value:
            slots[name] = Filled(value=value, source="user")
    return Spec(task="handoff", query=handoff.query, confidence=1, slots=slots, confirmed_at=now)
