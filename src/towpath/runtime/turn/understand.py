"""Step 2: turns the input into commands. Only typed text can reach a model."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from towpath.core import inputs
from towpath.core.interview.dispatch import active_interview
from towpath.core.model.app import Task
from towpath.core.model.commands import (
    Adopt,
    AskNotes,
    CardEdit,
    Chat,
    Command,
    Confirm,
    Forbidden,
    Signal,
    Start,
    Urgent,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.needs import LoadCatalog
from towpath.core.model.spec import Value, items
from towpath.core.narrow import dynamic_options
from towpath.language import which_language
from towpath.language.local import control, handoff, open_question
from towpath.language.local.interview.control import adopted
from towpath.language.local.slots import one_slot
from towpath.language.protocol import ActiveInterview
from towpath.language.text import lexicon
from towpath.runtime import redact
from towpath.runtime.turn.needs import Fetcher
from towpath.runtime.turn.sources import FromServer, FromVisitor, ToolCall
from towpath.runtime.turn.work import TurnWork

log = logging.getLogger(__name__)


async def understand(work: TurnWork, needs: Fetcher) -> Sequence[Command | Signal]:
    source = work.source
    if isinstance(source, FromServer):
        return [source.signal]
    if source.call:
        signal = await work.loaded_app.local.for_handoff(work.context)
        return [signal if isinstance(signal, Urgent) else _called(work.context, source.call)]
    if source.input.option is not None:
        assert work.context.question
        return [inputs.clicked(work.context.question, source.input.option)]
    if work.upload:
        return inputs.attached(work.context, work.upload, source.input.slot)
    if signal := await work.loaded_app.local.for_handoff(work.context):
        return [signal]
    context = work.context.without_handoff
    if context.without_offer is not context:
        if chosen := open_question.section(context):
            return [chosen]
        # A card that the offer stands in for has not been seen.
        context, source = context.without_offer, replace(source, saw_question=False)
    if (commands := _by_rule(work, context, source)) is not None:
        return commands
    try:
        if source.input.slot is not None:
            return await _edit(context, needs, source.input.slot, source.input.value)
        if settled := await _at_card(work, context, source, needs):
            return [settled]
        return handoff.with_contact(context, await _message(work, context, needs))
    except Exception as error:
        # The fault is ours, so it is no rejection. The turn goes on, and keeps the draft.
        redact.failure(log, "Understanding failed", error, context.app)
        work.trace["failed"] = "Reading a message failed"
        return [Chat("trouble")]


def _called(context: TurnContext, call: ToolCall) -> Command | Signal:
    texts = [context.said, *(str(e) for value in call.values.values() for e in items(value))]
    if any(context.app.forbids(each) or context.grant.forbids(each) for each in texts):
        return Forbidden()
    if call.task is None or call.task not in context.app.tasks:
        return AskNotes(context.said)
    slots = context.app.tasks[call.task].slots
    known = {name: value for name, value in call.values.items() if name in slots}
    later = {name: value for name, value in known.items() if slots[name].lookup}
    now = (
        one_slot.edited(slots[n], value, context) for n, value in known.items() if n not in later
    )
    return Start(call.task, 1.0, context.said, tuple(now), given=later)


def _by_rule(
    work: TurnWork, context: TurnContext, source: FromVisitor
) -> list[Command | Signal] | None:
    """What no model may decide: a forbidden topic, a ghost, a language and an adoption."""
    asked, said = context.question.kind if context.question else None, context.said
    if context.app.forbids(said) or context.grant.forbids(said):
        return [Forbidden()]
    if taken := inputs.ghost_taken(context, source.input):
        work.took_ghost = True
        return [taken]
    if source.input.text and not said:
        return [Confirm(seen=source.saw_question)]
    if wanted := which_language.asked_for(said, context.question):
        return [Chat("spoken" if wanted == context.state.language else "language")]
    if asked == "adopt" and (candidate := adopted(context)):
        return [Adopt(candidate)] if source.saw_question else []
    return None


async def _at_card(
    work: TurnWork, context: TurnContext, source: FromVisitor, needs: Fetcher
) -> Confirm | Chat | None:
    """A confirmation, which is never left to an LLM."""
    draft, asked = context.state.draft, context.question.kind if context.question else None
    if not (draft and asked == "confirm"):
        return None
    task = await _live_task(context, needs) or context.app.tasks.get(draft.spec.task)
    settled = await work.loaded_app.local.at_card(context, task) if task else None
    return Confirm(seen=source.saw_question) if settled == Confirm() else settled


async def _message(work: TurnWork, context: TurnContext, needs: Fetcher) -> list[Command]:
    if (draft := active_interview(context)) and draft.interview_log:
        catalog = await needs.get(LoadCatalog(draft.spec))
        if isinstance(catalog, ProbeCatalog):
            task = context.app.tasks[draft.spec.task]
            active = ActiveInterview(task, catalog, draft.interview_log)
            return await work.language.understand_interview(context, active, work.trace)
    if draft and context.state.phase == "interviewing":
        # The interview has failed, so only a way out can be understood.
        command = control.command_in(lexicon.fold(context.said))
        return [command] if command else []
    if not (context.app.tasks or context.app.unsupported):
        # With only notes to ask, a model has nothing to tell apart.
        return await work.loaded_app.local.understand(context, None, work.trace)
    live, tasks = await _live_task(context, needs), context.app.tasks
    known = {
        name: live if live and name == live.name else await needs.with_line_options(task)
        for name, task in tasks.items()
        if any(each.parts and each.lookup for each in task.slots.values())
    }
    if known:
        context = replace(context, app=replace(context.app, tasks={**tasks, **known}))
    return await work.language.understand(context, live, work.trace)


async def _edit(
    context: TurnContext, needs: Fetcher, name: str, value: Value | None
) -> Sequence[Command | Signal]:
    if (draft := active_interview(context)) and draft.interview_log:
        return inputs.picture_edited(draft.interview_log, name, value)
    task = await _live_task(context, needs)
    if task is None or name not in task.slots:
        return []
    if any(isinstance(item, str) and context.app.forbids(item) for item in items(value)):
        return [Forbidden()]
    return [CardEdit(one_slot.edited(task.slots[name], value, context))]


async def _live_task(context: TurnContext, needs: Fetcher) -> Task | None:
    """With the options that are on offer now."""
    draft = context.state.draft
    if draft is None or context.state.phase not in ("narrowing", "awaiting_confirmation"):
        return None
    task = context.app.tasks.get(draft.spec.task)
    if task is None or task.fingerprint != draft.fingerprint:
        return task
    for slot in dynamic_options.due(task, draft):
        await needs.get(dynamic_options.need_for(task, slot, draft))
    return dynamic_options.with_options(task, draft, needs.facts)
