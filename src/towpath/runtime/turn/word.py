"""Step 4: lets an LLM word the question. What a reply states always comes from the templates."""

from towpath.core.model.plan import Plan
from towpath.core.settle import write_body
from towpath.language.protocol import Brief
from towpath.runtime.turn.work import TurnWork

PROBES = ("collect", "choice", "verify")


async def word(work: TurnWork, plan: Plan) -> str | None:
    """Never a question that names an action, as a card's does, nor one that follows a refusal."""
    context, given = work.context, work.input
    is_wanted = context.said or (given and given.option and context.app.reword_clicks)
    if not (is_wanted and plan.question) or plan.citations:
        return None
    goes_well = all(notice.kind == "acknowledgement" for notice in plan.notices)
    if not (plan.question.kind in PROBES or (plan.question.kind == "slot" and goes_well)):
        return None
    work.emit(write_body(plan.notices, context.voice).text)
    brief = Brief(plan.notices, plan.question, plan.probe)
    return await work.language.stem(context, brief, work.trace)
