"""A question to the notes. During a task it is an aside, and the open question is put again."""

from towpath.core.commands import Lookup
from towpath.core.needs import Consulted, Facts
from towpath.core.plan import QUOTED, Plan, Rejection, Scene

UNANSWERED = "unanswered"
"""The kind under which a question is recorded, so that the owner learns what the notes lack."""


def answer(plan: Plan, scene: Scene, lookup: Lookup, facts: Facts) -> bool:
    """False if the notes do not say."""
    cited = scene.app.corpus and facts.cited(Consulted(lookup.query, lookup.waypoint))
    if not cited:
        return False
    plan.tell(QUOTED, text=cited.text)
    plan.citations += cited.citations
    plan.set(thread=cited.thread)
    return True


def say_so(plan: Plan, scene: Scene, lookup: Lookup) -> None:
    plan.rejection = Rejection(kind=UNANSWERED, query=lookup.query)
    plan.set(thread=None)
    plan.tell("notes.silent")
    if not plan.state.draft:
        plan.set(misses=scene.state.misses + 1)
        if scene.state.misses and (scene.app.contact or scene.app.staff):
            plan.tell("offer_person")
