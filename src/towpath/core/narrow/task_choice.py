"""Which task is live: starting one, choosing among several, switching, and those that wait."""

from collections.abc import Iterable
from dataclasses import replace

from towpath.core.model.app import Task
from towpath.core.model.commands import EditLine, Fill, SlotCommand, Start
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import Facts, ReadValues
from towpath.core.model.plan import Plan
from towpath.core.model.spec import Source
from towpath.core.model.state import Draft, Tally
from towpath.core.model.text import fold
from towpath.core.narrow import drafts, dynamic_options, signed_in

MOST_OFFERED = 4
MOST_WAITING = 5


def start(plan: Plan, context: TurnContext, command: Start, facts: Facts) -> None:
    state, task = plan.state, context.app.tasks[command.task]
    sure = command.confidence >= context.app.threshold
    if sure and signed_in.turns_away(plan, context, task):
        return
    new = drafts.begin(task, command.words, command.confidence)
    if command.given is not None:
        new = new.but(given=dict(command.given))
        plan.acknowledge("from_agent")
        plan.needs_opening = False
    new = take(plan, context, new, task, command.values)

    if state.phase == "running" or (command.relation == "also" and _occupied(plan)):
        if sure:
            wait(plan, context, new)
        elif state.phase == "running":
            plan.tell("still_running")
        elif state.draft:
            plan.set(proposed=new)
    elif state.draft is None and not sure:
        _offer(plan, context, command, new, facts)
    elif state.draft is None and state.candidates:
        choose(plan, context, task, facts)
        refine(plan, context, command.values, facts)
    elif state.draft is None:
        plan.advance("task_begun", draft=new)
    elif state.draft.spec.task == task.name:
        refine(plan, context, command.values, facts)
    elif not context.app.switching:
        wait(plan, context, new)
    elif command.relation == "instead" and sure and not state.draft.interview_log:
        switch(plan, context, new)
    else:
        plan.set(proposed=new)


def _occupied(plan: Plan) -> bool:
    return bool(plan.state.draft or plan.state.candidates)


def _offer(
    plan: Plan, context: TurnContext, command: Start, likeliest: Draft, facts: Facts
) -> None:
    names = dict.fromkeys([command.task, *command.rivals, *context.app.tasks])
    rivals = [context.app.tasks[name] for name in names if name in context.app.tasks][
        1:MOST_OFFERED
    ]
    others = [read(plan, context, task, command.words, facts) for task in rivals]
    candidates = [likeliest, *others]
    if earlier := plan.state.candidates:
        # This is a second try at the same request, so its first words and values still count.
        offered, query = {draft.spec.task: draft for draft in earlier}, earlier[0].spec.query
        for index, draft in enumerate(candidates):
            task = context.app.tasks[draft.spec.task]
            first = offered.get(task.name) or read(plan, context, task, query, facts)
            candidates[index] = drafts.put(first, draft.spec.slots)
    plan.advance("task_begun", candidates=tuple(candidates))
    plan.acknowledge("unsure")


def read(plan: Plan, context: TurnContext, task: Task, words: str, facts: Facts) -> Draft:
    values = () if task.changes else facts.get(ReadValues(task.name, words))
    return take(plan, context, drafts.begin(task, words, 0), task, values)


def choose(plan: Plan, context: TurnContext, task: Task, facts: Facts) -> None:
    """The visitor has said which task they meant."""
    offered = {draft.spec.task: draft for draft in plan.state.candidates}
    query = plan.state.candidates[0].spec.query
    draft = offered.get(task.name) or read(plan, context, task, query, facts)
    draft = draft.but(spec=draft.spec.but(confidence=1.0), tally=Tally(turns=1, asked_task=True))
    plan.advance("task_begun", draft=draft, candidates=())
    plan.answered = True


def switch(plan: Plan, context: TurnContext, new: Draft) -> None:
    assert plan.state.draft
    task = context.app.tasks[new.spec.task]
    if signed_in.turns_away(plan, context, task):
        return
    old = plan.state.draft
    if old.spec.previous and not task.amends:
        # The lists of a change have the standing result's items in them.
        own = {n: e for n, e in old.spec.slots.items() if not isinstance(e.value, list)}
        old = old.but(spec=old.spec.but(slots=own))
    draft = drafts.put(drafts.carry(old, task, context.now), new.spec.slots)
    spec = draft.spec.but(confidence=new.spec.confidence)
    looks_up = any(each.lookup for each in task.slots.values())
    if task.interview or looks_up or plan.state.draft.interview_log:
        # These read their opening words later, and those are now the new request's.
        spec = spec.but(query=new.spec.query, finding=None)
    plan.advance("task_begun", draft=draft.but(spec=spec, doubts=new.doubts), proposed=None)
    plan.tell("switched", task=context.voice.name(task))


def wait(plan: Plan, context: TurnContext, new: Draft) -> None:
    name = context.voice.name(context.app.tasks[new.spec.task])
    if len(plan.state.waiting) >= MOST_WAITING:
        plan.tell("too_many_waiting", task=name)
        return
    plan.set(waiting=(*plan.state.waiting, new), proposed=None)
    plan.tell("waiting", task=name)


def move_on(plan: Plan, context: TurnContext) -> None:
    """Starts the task that has waited longest, if there is one."""
    if plan.state.waiting:
        draft, *rest = plan.state.waiting
        plan.advance("task_begun", draft=draft, waiting=tuple(rest), rejected=None)
        plan.tell("next", task=context.voice.name(context.app.tasks[draft.spec.task]))


def refine(
    plan: Plan,
    context: TurnContext,
    commands: Iterable[SlotCommand],
    facts: Facts,
    *,
    own: bool = False,
) -> None:
    """`own` marks values that the visitor picked, which need no quote to be theirs."""
    assert plan.state.draft
    task = context.app.tasks[plan.state.draft.spec.task]
    # Looked-up options are those that the visitor saw. Narrowing holds the value to the new ones.
    if (seen := context.state.draft) and seen.fingerprint == task.fingerprint:
        task = dynamic_options.with_options(task, seen, facts)
    before = plan.state.draft
    draft = take(plan, context, before, task, commands, own=own)
    if before.spec.confirmed_at and draft != before:
        # An interview runs only on the spec that was confirmed.
        plan.advance("spec_changed")
        draft = drafts.unconfirmed(draft)
    plan.set(draft=draft)


def take(
    plan: Plan,
    context: TurnContext,
    draft: Draft,
    task: Task,
    commands: Iterable[SlotCommand],
    *,
    own: bool = False,
) -> Draft:
    before = context.state.draft
    doubted = "\n".join(doubt.quote for doubt in before.doubts) if before else ""
    for command in commands:
        slot = task.slots.get(command.slot)
        if slot and slot.parts and not slot.options:
            # Its lines are held to the options once those are looked up.
            slot = replace(slot, lookup=None)
        if slot is None or (slot.lookup and not slot.options):
            plan.dropped.append(f"{task.name} has no slot {command.slot!r} to fill")
            continue
        quote = command.quote if isinstance(command, Fill | EditLine) else None
        quoted = quote and fold(quote) in fold(f"{context.said}\n{draft.spec.query}\n{doubted}")
        source: Source = "user" if own or quoted or slot.name == context.asked_slot else "inferred"
        draft = drafts.follow(draft, slot, command, source, context.now)
    return draft
