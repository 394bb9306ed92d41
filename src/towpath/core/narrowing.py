"""Given a draft, what stands between it and its card: a doubt, a required slot, or the check."""

from dataclasses import replace

from towpath.core import drafts, lookups, questions, timetables
from towpath.core.app import Slot, Task
from towpath.core.commands import Doubt, Reopened
from towpath.core.needs import Facts, Mentioned, Unavailable, Verdict
from towpath.core.plan import Plan, Scene
from towpath.core.spec import items
from towpath.core.state import Draft, Question
from towpath.core.values import Invalid, admit, fits, is_timetable, resolve

LONGEST_QUOTE = 60


def narrow(plan: Plan, scene: Scene, draft: Draft, facts: Facts) -> bool:
    """Sets the plan's draft and its question. True if the draft may be confirmed as it stands."""
    task = scene.app.tasks[draft.spec.task]
    draft = _tidy(plan, scene, draft, task)
    draft, verified = _hold_to_options(plan, scene, draft, task, facts)
    plan.task = task = lookups.with_options(task, draft, facts)
    draft = _hold_to_bounds(scene, draft, task)

    if task.check and not draft.doubts and not drafts.missing(draft, task):
        match facts.verdict(Verdict(draft.spec.but(assumptions=[]))):
            case Reopened() as reopened:
                draft = drafts.complete(reopen(scene, draft, reopened), task, scene.now)
                verified = False
                if not draft.doubts:
                    # The slot does not apply, so there is nothing to ask. The refusal still stands.
                    plan.tell("stated", text=reopened.reason or scene.voice.say("unverified"))
            case Unavailable():
                plan.tell("unverified")
                verified = False
            case settled:
                draft = drafts.settle(draft, task, settled)

    plan.question = question = _next_question(plan, scene, draft, task)
    if question.subject and question.subject not in draft.tally.asked_slots:
        asked = (*draft.tally.asked_slots, question.subject)
        draft = draft.but(tally=draft.tally.but(asked_slots=asked))
    ready = question.kind == "confirm"
    plan.set(draft=draft, phase="awaiting_confirmation" if ready else "narrowing")
    return ready and verified


def reopen(scene: Scene, draft: Draft, reopened: Reopened) -> Draft:
    """Takes back a refused value. If it had just replaced another, that one stays."""
    name, before, earlier = reopened.slot, scene.state.draft, None
    if before and (before.spec.task, before.fingerprint) == (draft.spec.task, draft.fingerprint):
        earlier = drafts.said(before).get(name)
    if earlier and earlier.value == draft.spec.get(name):
        earlier = None
    doubt = Doubt(
        name,
        "",
        reopened.reason or "reopened",
        readings=tuple(reopened.options),
        labels=tuple(reopened.options.values()),
        stated=bool(reopened.reason),
    )
    if is_timetable(scene.app.tasks[draft.spec.task].slots[name]) and name in draft.spec:
        # "Then 4pm" is about the same day.
        doubt = replace(doubt, known=str(draft.spec[name])[:10])
    return drafts.doubt(drafts.put(draft, {name: earlier}), doubt)


def _hold_to_bounds(scene: Scene, draft: Draft, task: Task) -> Draft:
    """A day that was ahead may have passed, and a default may not be among today's options."""
    for name, filled in draft.spec.slots.items():
        slot = task.slots[name]
        if slot.lookup and not slot.options:
            continue
        try:
            admit(slot, filled.value, scene.now)
        except Invalid as invalid:
            doubt = Doubt(name, scene.voice.show(slot, filled.value), invalid.cause)
            draft = drafts.doubt(drafts.put(draft, {name: None}), doubt)
    return draft


def _tidy(plan: Plan, scene: Scene, draft: Draft, task: Task) -> Draft:
    completed = drafts.complete(draft, task, scene.now)
    for name in drafts.said(draft):
        if name not in completed.spec:
            plan.tell("no_longer_applies", slot=scene.voice.name(task.slots[name]))
    return completed


def _hold_to_options(
    plan: Plan, scene: Scene, draft: Draft, task: Task, facts: Facts
) -> tuple[Draft, bool]:
    """Also says whether every look-up worked."""
    verified = True
    for name in task.slots:
        if task.slots[name] not in lookups.due(task, draft):
            continue
        options = facts.offered(lookups.need_for(task, task.slots[name], draft))
        if isinstance(options, Unavailable):
            if name in draft.spec or task.slots[name].tier == "required":
                plan.tell("options_unavailable", slot=scene.voice.name(task.slots[name]))
                verified = False
            continue
        slot = task.offering(name, options).slots[name]
        if name not in draft.looked_up:
            draft = _read_for_options(scene, draft, slot, facts)
        if is_timetable(slot):
            draft = _hold_to_timetable(plan, scene, draft, slot, facts)
        elif (held := drafts.said(draft).get(name)) and not fits(slot, held.value, scene.now):
            value = scene.voice.show(slot, held.value)
            plan.tell("no_longer_offered", slot=scene.voice.name(slot), value=value)
            kept = [item for item in items(held.value) if fits(slot, item, scene.now)]
            draft = drafts.put(draft, {name: held.but(value=kept) if kept else None})
        draft = _tidy(plan, scene, draft, task)
    return draft, verified


def _hold_to_timetable(plan: Plan, scene: Scene, draft: Draft, slot: Slot, facts: Facts) -> Draft:
    """Only the check knows why a time is not on offer, so it is asked with slots still empty."""
    held = draft.spec.get(slot.name)
    if held is None or held in timetables.times(slot, scene.now):
        return draft
    if scene.app.tasks[draft.spec.task].check:
        verdict = facts.verdict(Verdict(draft.spec.but(assumptions=[])))
        if isinstance(verdict, Reopened) and verdict.slot == slot.name:
            return reopen(scene, draft, verdict)
    plan.tell("no_longer_offered", slot=scene.voice.name(slot), value=scene.voice.show(slot, held))
    return drafts.put(draft, {slot.name: None})


def _read_for_options(scene: Scene, draft: Draft, slot: Slot, facts: Facts) -> Draft:
    """The options were unknown when the visitor spoke, so their words are read once more."""
    if slot.name not in drafts.said(draft):
        for words in filter(None, dict.fromkeys([draft.spec.query, scene.said])):
            for command in facts.read(Mentioned(slot, words)):
                draft = drafts.follow(draft, slot, command, "user", scene.now)
    return draft.but(looked_up=(*draft.looked_up, slot.name))


def _next_question(plan: Plan, scene: Scene, draft: Draft, task: Task) -> Question:
    if draft.doubts:
        doubt = draft.doubts[0]
        slot = task.slots[doubt.slot]
        if is_timetable(slot):
            return _ask_for_a_time(plan, scene, slot, doubt)
        _explain(plan, scene, slot, doubt)
        return questions.for_doubt(slot, doubt, draft.spec.get(slot.name), scene.voice)
    for slot in drafts.missing(draft, task):
        told = any(notice.phrase == "options_unavailable" for notice in plan.notices)
        if slot.lookup and not slot.options and not told:
            plan.tell("no_options", slot=scene.voice.name(slot))
        if is_timetable(slot):
            return _ask_for_a_time(plan, scene, slot, None)
        return questions.for_slot(slot, scene.voice)
    return questions.confirm(scene.voice)


def _ask_for_a_time(plan: Plan, scene: Scene, slot: Slot, doubt: Doubt | None) -> Question:
    readings = doubt.readings if doubt else ()
    if doubt and not (readings and doubt.cause in timetables.STRETCHES):
        _explain(plan, scene, slot, doubt)
    elif doubt and scene.state.draft and doubt not in scene.state.draft.doubts:
        plan.tell("noted", value=doubt.quote[:LONGEST_QUOTE])
    times = readings or timetables.sample(timetables.times(slot, scene.now))
    return questions.for_times(slot, doubt, times, scene.voice)


def _explain(plan: Plan, scene: Scene, slot: Slot, doubt: Doubt) -> None:
    if doubt.stated:
        plan.tell("stated", text=doubt.cause)
        return
    voice = scene.voice
    bounds = {
        name: "" if bound is None else voice.show(slot, resolve(slot, bound, scene.now))
        for name, bound in (("min", slot.min), ("max", slot.max))
    }
    quote = doubt.quote if len(doubt.quote) <= LONGEST_QUOTE else doubt.quote[:LONGEST_QUOTE] + "…"
    words = {"slot": voice.name(slot), "quote": quote, "currency": slot.currency or "", **bounds}
    plan.tell(f"doubt.{doubt.cause}", **{name: word for name, word in words.items() if word})
