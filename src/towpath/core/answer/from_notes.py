"""A question to the notes. During a task it is an aside, and the open question is put again."""

from towpath.core.model.commands import AskNotes
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import Facts, SearchNotes
from towpath.core.model.plan import Plan, Rejection

UNANSWERED = "unanswered"
"""The kind under which a question is recorded, so that the owner learns what the notes lack."""


def answer(plan: Plan, context: TurnContext, ask: AskNotes, facts: Facts) -> bool:
    """False if the notes do not say."""
    cited = context.app.corpus and facts.get(SearchNotes(ask.query, ask.waypoint))
    if not cited:
        return False
    plan.show("quote", cited.text)
    plan.citations += cited.citations
    plan.set(thread=cited.thread)
    return True


def say_so(plan: Plan, context: TurnContext, ask: AskNotes) -> None:
    plan.rejection = Rejection(kind=UNANSWERED, query=ask.query)
    plan.set(thread=None)
    plan.tell("notes.silent")
    if not plan.state.draft:
        plan.set(misses=context.state.misses + 1)
        if context.state.misses and context.has_people:
            plan.hint("offer_person")
