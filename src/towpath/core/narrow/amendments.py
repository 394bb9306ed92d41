"""Tasks that change or cancel a result that stands. Which one is their first slot, STANDING."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo

from towpath.core.model.app import App, Task
from towpath.core.model.commands import Fill
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import Facts, LoadStanding, ReadValues, Unavailable
from towpath.core.model.plan import Plan
from towpath.core.model.slots import Option, Slot
from towpath.core.model.spec import STANDING, Filled, Spec, entries, items, moment_in
from towpath.core.model.state import Draft
from towpath.core.model.text import capitalise
from towpath.core.model.values import to_option
from towpath.core.model.voice import Voice
from towpath.core.narrow import drafts

LONGEST_VALUE, MOST_SHOWN = 60, 3
CODE = re.compile(r"[A-Za-z]\d+|\d{3,}")


def options(
    context: TurnContext, own: Task | None, specs: Sequence[Spec]
) -> tuple[Option, ...] | Unavailable:
    if not (own and specs):
        return Unavailable(context.voice.say("nothing_stands"))
    return tuple(
        Option(
            str(e.key),
            {"": _summary(own, e, context.voice)},
            tuple(CODE.findall(e.reference or "")),
        )
        for e in specs
    )


def with_previous(
    plan: Plan, context: TurnContext, draft: Draft, task: Task, facts: Facts
) -> Draft:
    """Read afresh in each turn, since another device may have changed it."""
    assert task.amends
    standing, seen = facts.get(LoadStanding(task.amends)).specs, draft.spec.previous
    previous = next((each for each in standing if each.key == draft.spec.get(STANDING)), None)
    if seen and seen.key == draft.spec.get(STANDING) and seen != previous:
        plan.tell("standing_changed")
    if previous is None:
        draft = drafts.put(draft, {STANDING: None})
    if seen and seen != previous:
        draft = _without_edits_of(plan, context, draft, task, previous)
    draft = draft.but(spec=draft.spec.but(previous=previous))
    given = (task.slots[name] for name in drafts.said(draft).keys() - {STANDING})
    is_first = previous and not seen and all(e.from_visitor or e.from_query for e in given)
    has_words = is_first and task.changes and draft.given is None
    return _with_what_was_said(context, draft, task, facts) if has_words else draft


def _without_edits_of(
    plan: Plan, context: TurnContext, draft: Draft, task: Task, new: Spec | None
) -> Draft:
    """An edited list holds the whole of the old one, which must not take the place of another."""
    old, edited = draft.spec.previous, (*drafts.said(draft), *draft.spec.cleared)
    assert old
    for name, slot in task.slots.items():
        if slot.many and not (new and new.get(name) == old.get(name)):
            if name in edited:
                plan.tell("edit_again", slot=context.voice.name(slot))
            cleared = [each for each in draft.spec.cleared if each != name]
            draft = draft.but(spec=draft.spec.but(cleared=cleared), steps=())
            draft = drafts.put(drafts.resolved(draft, name), {name: None})
    return draft


def _with_what_was_said(context: TurnContext, draft: Draft, task: Task, facts: Facts) -> Draft:
    assert draft.spec.previous
    held = drafts.put(draft, draft.spec.previous.slots)
    for command in facts.get(ReadValues(task.name, draft.spec.query, held)):
        slot = task.slots[command.slot]
        if isinstance(command, Fill) and command.change != "set" and slot.name in held.spec:
            # "Add" and "remove" start from the value as it stands.
            draft = drafts.put(
                draft, {slot.name: held.spec.slots.get(slot.name)} | draft.spec.slots
            )
        if not slot.lookup:
            draft = drafts.follow(draft, slot, command, "user", context.now)
    return draft


def still_held(slot: Slot, spec: Spec, offered: Sequence[Option]) -> list[Option]:
    """A line of the result may stay, though it took the last of its kind."""
    known = {(each.part, each.id) for each in offered}
    held = dict.fromkeys(
        (name, to_option(item))
        for line in entries(spec.previous.get(slot.name) if spec.previous else None)
        for name, item in line.items()
        if name in slot.parts and slot.parts[name].lookup
    )
    return [
        Option(id, {"": id.replace("_", " ")}, part=n) for n, id in held if (n, id) not in known
    ]


def is_busy(draft: Draft, task: Task, facts: Facts) -> bool:
    previous = draft.spec.previous
    return bool(
        task.amends and previous and previous.key in facts.get(LoadStanding(task.amends)).busy
    )


def in_zone(app: App, spec: Spec, zone: tzinfo | None) -> Spec:
    """A result may have been made on a device in another time zone."""

    def local(slot: Slot | None, filled: Filled) -> Filled:
        if slot is None or slot.type != "datetime":
            return filled
        moments = ((each, moment_in(each)) for each in items(filled.value))
        with suppress(OverflowError):
            own = [at.astimezone(zone).isoformat() if at else each for each, at in moments]
            return filled.but(value=own if isinstance(filled.value, list) else own[0])
        return filled

    slots = app.tasks[spec.task].slots if spec.task in app.tasks else {}
    return spec.but(slots={name: local(slots.get(name), e) for name, e in spec.slots.items()})


def with_slots_for(context: TurnContext, task: Task, names: Iterable[str]) -> Task:
    """A check may work out a value, such as a price, for a slot that the change does not have."""
    target = context.app.tasks[task.changes or task.name]
    further = {name: target.slots[name] for name in names if name not in task.slots}
    return replace(task, slots={**task.slots, **further}) if further else task


def for_check(context: TurnContext, spec: Spec) -> Spec:
    """The check of the task that is changed sees the whole result, as it would stand."""
    tasks = context.app.tasks
    target = tasks.get(tasks[spec.task].changes or "")
    if target and spec.previous and target.check is tasks[spec.task].check:
        return spec.but(slots=spec.applied.slots)
    return spec


def changes_nothing(draft: Draft, task: Task) -> bool:
    if not task.changes or (previous := draft.spec.previous) is None or draft.spec.cleared:
        return False
    return all(previous.get(name) == value for name, value in draft.spec.without_standing.items())


def _summary(task: Task, spec: Spec, voice: Voice) -> str:
    shown = [
        _shortened(_value(slot, spec, voice))
        for name, slot in task.slots.items()
        if name in spec and not slot.sensitive
    ]
    told = [spec.reference, *shown[:1]] if spec.reference else shown[:MOST_SHOWN]
    return " · ".join(told) or voice.text(task.label)


def _value(slot: Slot, spec: Spec, voice: Voice) -> str:
    """A bare number does not say what it counts."""
    shown = voice.confirmed(slot, spec)
    return f"{capitalise(voice.text(slot.label))} {shown}" if shown.isdecimal() else shown


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"
