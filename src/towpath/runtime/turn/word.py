"""Step 4: lets an LLM word the reply, where it may. All else comes from the templates."""

from towpath.core.model.plan import Plan
from towpath.core.settle import Wording, only_acknowledges
from towpath.language.protocol import Brief
from towpath.runtime.turn.work import TurnWork


async def word(work: TurnWork, plan: Plan) -> Wording:
    context, given = work.context, work.input
    if plan.question is None:
        return Wording()
    brief = Brief(plan.notices, plan.question, plan.probe)
    if context.said and only_acknowledges(plan.notices):
        return await work.language.word(context, brief, work.emit, work.trace)
    # The body is a template here, but a probe can still be put in the model's words.
    interviewed = plan.question.kind in ("collect", "choice", "verify")
    if (context.said and interviewed) or (given and given.option and context.app.reword_clicks):
        return Wording(stem=await work.language.stem(context, brief, work.trace))
    return Wording()
