"""Changes to one draft. Each gives a new draft, and none decides what is asked next."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import assert_never

from towpath.core.model.app import Task
from towpath.core.model.commands import Doubt, EditLine, Fill, Skip, SlotCommand
from towpath.core.model.slots import Slot
from towpath.core.model.spec import STANDING, Entry, Filled, Source, Spec, Value, entries, items
from towpath.core.model.state import Draft, UndoStep
from towpath.core.model.values import MOST_ITEMS, Invalid, default_of, is_valid, validate
from towpath.core.narrow import lines

MOST_STEPS = 5


def begin(task: Task, words: str, confidence: float) -> Draft:
    said = Filled(value=words, source="user", quote=words)
    slots = {name: said for name, slot in task.slots.items() if slot.from_query}
    spec = Spec(task=task.name, query=words, confidence=round(confidence, 3), slots=slots)
    return Draft(spec=spec, fingerprint=task.fingerprint)


def put(draft: Draft, changes: Mapping[str, Filled | None]) -> Draft:
    slots = {name: filled for name, filled in {**draft.spec.slots, **changes}.items() if filled}
    return draft.but(spec=draft.spec.but(slots=slots))


def doubt(draft: Draft, new: Doubt) -> Draft:
    """A slot has one at a time, but each of its lines may have its own."""
    others = (e for e in draft.doubts if e.slot != new.slot or (e.edit and e != new))
    return draft.but(doubts=(*others, new))


def resolved(draft: Draft, slot: str) -> Draft:
    return draft.but(doubts=tuple(each for each in draft.doubts if each.slot != slot))


def follow(draft: Draft, slot: Slot, command: SlotCommand, source: Source, now: datetime) -> Draft:
    match command:
        case EditLine():
            return _edit_line(draft, slot, command, source, now)
        case Fill(value=str() | int() | float() as answer) if slot.parts:
            point = lines.open_point(draft, slot)
            draft = draft.but(doubts=tuple(each for each in draft.doubts if each != point))
            edit = lines.answered(slot, point, answer)
            return _edit_line(draft, slot, edit, source, now) if edit else draft
        case Fill(value=list() as given) if slot.parts:
            return _with_lines(draft, slot, entries(given), source, now)
        case Doubt(edit=EditLine()):
            return doubt(draft, command)
        case Doubt():
            readings = tuple(item for item in command.readings if is_valid(slot, item, now))
            return doubt(draft, replace(command, readings=readings))
        case Skip():
            return _emptied(resolved(draft, slot.name), slot.name)
        case Fill(change="remove"):
            return _remove(draft, slot, command, source)
        case Fill():
            return _fill(draft, slot, command, source, now)
        case _:
            assert_never(command)


def _emptied(draft: Draft, name: str) -> Draft:
    """In a change, a slot that is merely empty would keep the value that it had."""
    spec = draft.spec
    if spec.previous and name in spec.previous and name not in spec.cleared:
        draft = draft.but(spec=spec.but(cleared=[*spec.cleared, name]))
    return put(draft, {name: None})


def _with_lines(draft: Draft, slot: Slot, new: list[Entry], source: Source, now: datetime) -> Draft:
    """One at a time, so that a line that cannot be held is asked about, and costs no other."""
    if not all(slot.named_by in each for each in new) or len(new) > MOST_ITEMS:
        return doubt(draft, Doubt(slot.name, "", "reopened"))
    draft = _emptied(resolved(draft, slot.name), slot.name)
    for line in new:
        draft = _edit_line(draft, slot, EditLine(slot.name, line), source, now)
    return draft


def _edit_line(draft: Draft, slot: Slot, edit: EditLine, source: Source, now: datetime) -> Draft:
    before = lines.held(draft, slot)
    after = lines.edited(slot, before, edit, now)
    if isinstance(after, Doubt):
        return doubt(draft, after)
    draft = draft.but(doubts=tuple(e for e in draft.doubts if e.slot != slot.name or e.edit))
    if after == before:
        return draft
    filled = Filled(value=after, source=source, quote=edit.quote)
    return put(draft, {slot.name: filled}) if after else _emptied(draft, slot.name)


def _fill(draft: Draft, slot: Slot, fill: Fill, source: Source, now: datetime) -> Draft:
    value = fill.value
    if slot.many and fill.change == "add":
        held = draft.spec.get(slot.name)
        value = [*entries(held), *entries(value)] or [*items(held), *items(value)]
    try:
        value = validate(slot, value, now)
    except Invalid as invalid:
        quote = fill.quote or ", ".join(map(str, items(fill.value)))
        return doubt(draft, Doubt(slot.name, quote, invalid.cause))
    filled = Filled(value=value, source=source, quote=fill.quote) if value != [] else None
    return put(resolved(draft, slot.name), {slot.name: filled})


def _remove(draft: Draft, slot: Slot, fill: Fill, source: Source) -> Draft:
    held = draft.spec.get(slot.name, slot.default)
    kept = [item for item in items(held) if item not in items(fill.value)]
    if kept == items(held):
        return draft
    if kept:
        return put(draft, {slot.name: Filled(value=kept, source=source, quote=fill.quote)})
    draft = _emptied(draft, slot.name)
    if any(item in items(fill.value) for item in items(slot.default)):
        # Left empty, the slot would fall back to the very value that was refused.
        return doubt(draft, Doubt(slot.name, fill.quote or "", "excluded"))
    return draft


def with_checked_values(draft: Draft, task: Task, values: Mapping[str, Value]) -> Draft:
    """What the task's check worked out: an assumption, or the full form of what was said."""
    known = said(draft)
    settled = {
        name: known.get(name, Filled(value=value, source="default")).but(value=value)
        for name, value in values.items()
        if applies(task, task.slots[name], draft.spec)
    }
    return put(draft, settled)


def said(draft: Draft) -> dict[str, Filled]:
    return {name: filled for name, filled in draft.spec.slots.items() if filled.source != "default"}


def carry(draft: Draft, task: Task, now: datetime) -> Draft:
    """The draft under another task, or a changed one, with the values that it can hold."""
    slots = {}
    for name, filled in said(draft).items():
        slot = task.slots.get(name)
        # Looked-up options are not known here. They are checked before the next question.
        if slot and is_valid(slot := replace(slot, lookup=None), filled.value, now):
            slots[name] = filled.but(value=validate(slot, filled.value, now))
    draft = unconfirmed(draft if draft.spec.task == task.name else draft.but(interview_log=None))
    previous = draft.spec.previous if STANDING in slots and draft.spec.task == task.name else None
    spec = draft.spec.but(task=task.name, slots=slots, previous=previous, cleared=[])
    looked_up = draft.looked_up if draft.fingerprint == task.fingerprint else ()
    draft = draft if draft.fingerprint == task.fingerprint else draft.but(has_claims=False)
    return draft.but(spec=spec, fingerprint=task.fingerprint, doubts=(), looked_up=looked_up)


def unconfirmed(draft: Draft) -> Draft:
    """Back before its card. An interview keeps what it was told, and loses what it concluded."""
    spec, log = draft.spec.but(confirmed_at=None, labels={}), draft.interview_log
    if log is None:
        return draft.but(spec=spec)
    return draft.but(spec=spec.but(finding=None), interview_log=log.unadopted())


def applies(task: Task, slot: Slot, spec: Spec) -> bool | None:
    """None while a slot that it depends on is still to be asked."""
    known = True
    for name, wanted in slot.when.items():
        if name in spec:
            if not any(item in wanted for item in items(spec[name])):
                return False
        elif (other := task.slots[name]).tier != "required" or applies(task, other, spec) is False:
            return False
        else:
            known = False
    return known or None


def complete(draft: Draft, task: Task, now: datetime) -> Draft:
    """Drops what no longer applies, gives the defaults, and puts the slots in declared order."""
    spec = draft.spec.but(slots=said(draft))
    for slot in dependency_order(task):
        applying = applies(task, slot, spec)
        if applying is False:
            spec.slots.pop(slot.name, None)
            draft = resolved(draft, slot.name)
        elif applying and slot.name not in spec and (kept := _kept(task, slot, spec)) is not None:
            spec.slots[slot.name] = Filled(value=kept, source="default")
        elif applying and slot.name not in spec and slot.default not in (None, []):
            # A default of "now" keeps the moment that the visitor was shown, while that is valid.
            shown = draft.spec.slots.get(slot.name)
            fresh = Filled(value=default_of(slot, now), source="default")
            spec.slots[slot.name] = shown if shown and is_valid(slot, shown.value, now) else fresh
    slots = {name: spec.slots[name] for name in task.slots if name in spec}
    had = spec.previous.slots if task.changes and spec.previous else {}
    lacking = (name for name in had if name in task.slots and name not in slots)
    cleared = [
        name
        for name in lacking
        if name in spec.cleared or applies(task, task.slots[name], spec) is False
    ]
    return draft.but(spec=spec.but(slots=slots, cleared=cleared))


def _kept(task: Task, slot: Slot, spec: Spec) -> Value | None:
    """A change keeps what it does not name. If only one thing can be changed, that is asked for."""
    if not (task.changes and spec.previous) or task.slots.keys() == {STANDING, slot.name}:
        return None
    is_kept = slot.name in spec.previous and slot.name not in spec.cleared
    value = spec.previous.slots[slot.name].value if is_kept else None
    return lines.lines_in(slot, value) if slot.parts and value else value


def dependency_order(task: Task) -> Iterable[Slot]:
    def depth(slot: Slot) -> int:
        return max((1 + depth(task.slots[name]) for name in slot.when), default=0)

    return sorted(task.slots.values(), key=depth)


def missing(draft: Draft, task: Task) -> list[Slot]:
    return [
        slot
        for slot in task.slots.values()
        if (slot.tier == "required" and slot.name not in draft.spec)
        or (slot.parts and lines.gap(slot, entries(draft.spec.get(slot.name))))
        if applies(task, slot, draft.spec)
    ]


def file_slots(draft: Draft, task: Task) -> list[Slot]:
    """Those that may take a file now, the empty ones first."""
    own = (e for e in task.slots.values() if e.type == "file")
    possible = (each for each in own if applies(task, each, draft.spec) is not False)
    return sorted(possible, key=lambda each: each.name in draft.spec)


def remember(before: Draft, after: Draft) -> Draft:
    old, new = said(before), said(after)
    overwritten = {name: old.get(name) for name in old | new if old.get(name) != new.get(name)}
    waiting = [tuple(each for each in draft.doubts if each.edit) for draft in (before, after)]
    is_alike = (before.spec.task, before.spec.cleared) == (after.spec.task, after.spec.cleared)
    if not overwritten and is_alike and waiting[0] == waiting[1]:
        return after
    cleared = tuple(before.spec.cleared)
    step = UndoStep(task=before.spec.task, slots=overwritten, doubts=waiting[0], cleared=cleared)
    return after.but(steps=(*after.steps, step)[-MOST_STEPS:])


def undo(draft: Draft, task: Task, now: datetime) -> Draft:
    """`task` is the one that the last step started from."""
    *earlier, step = draft.steps
    draft = carry(put(draft, step.slots), task, now)
    spec = draft.spec.but(cleared=list(step.cleared))
    return draft.but(spec=spec, steps=tuple(earlier), doubts=step.doubts)
