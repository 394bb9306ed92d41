"""Given a draft, what stands between it and its card: a doubt, a required slot, or the check."""

from dataclasses import replace

from towpath.core.model.app import Task
from towpath.core.model.commands import Doubt, Fill, Reopened, Skip
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import Facts, ReadGiven, ReadOptions, RunCheck, Unavailable
from towpath.core.model.plan import Plan
from towpath.core.model.question import Question
from towpath.core.model.slots import Slot
from towpath.core.model.spec import STANDING, Filled, entries, items
from towpath.core.model.state import Draft
from towpath.core.model.values import (
    Invalid,
    from_option,
    has_time_options,
    is_valid,
    resolve,
    validate,
)
from towpath.core.narrow import (
    amendments,
    drafts,
    dynamic_options,
    lines,
    questions,
    signed_in,
    time_options,
)

LONGEST_QUOTE = 60


def narrow(plan: Plan, context: TurnContext, draft: Draft, facts: Facts) -> bool:
    """Sets the plan's draft and its question. True if the draft may be confirmed as it stands."""
    task = context.app.tasks[draft.spec.task]
    draft = _tidy(plan, context, signed_in.with_claims(context, draft, task), task)
    draft, lookups_worked = _hold_to_options(plan, context, draft, task, facts)
    if is_busy := amendments.is_busy(draft, task, facts):
        plan.tell("standing_busy")
    if is_busy or _is_a_dead_end(draft, task, facts):
        plan.advance("task_dropped", draft=None)
        return False
    verified = lookups_worked
    plan.task = task = dynamic_options.with_options(task, draft, facts)
    for slot in (each for each in task.slots.values() if each.parts and not each.lookup):
        draft = _hold_lines(plan, context, draft, slot)
    draft = _hold_to_bounds(context, draft, task)
    for doubt in (each for each in draft.doubts if each.cause == lines.NO_LINE):
        _explain(plan, context, task.slots[doubt.slot], doubt)
        draft = draft.but(doubts=tuple(each for each in draft.doubts if each != doubt))

    if task.check and not draft.doubts and not drafts.missing(draft, task):
        match facts.get(RunCheck(draft.spec.but(assumptions=[]))):
            case Reopened() as refusal if refusal.slot == STANDING:
                plan.tell("stated", text=refusal.reason or context.voice.say("cannot_amend"))
                plan.advance("task_dropped", draft=None)
                return False
            case Reopened() as reopened:
                draft = drafts.complete(reopen(context, draft, reopened), task, context.now)
                verified = False
                if not draft.doubts:
                    # The slot does not apply, so there is nothing to ask. The refusal still stands.
                    plan.tell("stated", text=reopened.reason or context.voice.say("unverified"))
            case Unavailable():
                plan.tell("unverified")
                verified = False
            case settled:
                plan.task = task = amendments.with_slots_for(context, task, settled)
                draft = drafts.with_checked_values(draft, task, settled)

    plan.question = question = _next_question(plan, context, draft, task, lookups_worked)
    if question.kind == "confirm" and amendments.changes_nothing(draft, task):
        plan.question, verified = questions.what_to_change(context.voice), False
    if question.subject and question.subject not in draft.tally.asked_slots:
        asked = (*draft.tally.asked_slots, question.subject)
        draft = draft.but(tally=draft.tally.but(asked_slots=asked))
    ready = question.kind == "confirm"
    plan.advance("card_shown" if ready else "question_asked", draft=draft)
    return ready and verified


def reopen(context: TurnContext, draft: Draft, reopened: Reopened) -> Draft:
    """Takes back a refused value. If it had just replaced another, that one stays."""
    name, before, earlier = reopened.slot, context.state.draft, None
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
    if has_time_options(context.app.tasks[draft.spec.task].slots[name]) and name in draft.spec:
        # "Then 4pm" is about the same day.
        doubt = replace(doubt, known=str(draft.spec[name])[:10])
    if context.app.tasks[draft.spec.task].slots[name].parts and not earlier:
        # One line that is out of stock does not cost the others.
        earlier = draft.spec.slots.get(name)
    return drafts.doubt(drafts.put(draft, {name: earlier}), doubt)


def _hold_to_bounds(context: TurnContext, draft: Draft, task: Task) -> Draft:
    """A day that was ahead may have passed, and a default may not be among today's options."""
    for name, filled in draft.spec.slots.items():
        slot = task.slots[name]
        if slot.lookup and not slot.options:
            continue
        try:
            validate(slot, filled.value, context.now)
        except Invalid as invalid:
            doubt = Doubt(name, context.voice.stored(slot, filled.value), invalid.cause)
            draft = drafts.doubt(drafts.put(draft, {name: None}), doubt)
    return draft


def _tidy(plan: Plan, context: TurnContext, draft: Draft, task: Task) -> Draft:
    completed = drafts.complete(draft, task, context.now)
    for name in drafts.said(draft):
        if name not in completed.spec:
            plan.tell("no_longer_applies", slot=context.voice.name(task.slots[name]))
    return completed


def _hold_to_options(
    plan: Plan, context: TurnContext, draft: Draft, task: Task, facts: Facts
) -> tuple[Draft, bool]:
    """Also says whether every look-up worked."""
    verified = True
    for name in task.slots:
        if task.slots[name] not in dynamic_options.due(task, draft):
            continue
        options = facts.get(dynamic_options.need_for(task, task.slots[name], draft))
        if isinstance(options, Unavailable):
            if name in draft.spec or task.slots[name].tier == "required":
                if options.reason:
                    plan.tell("stated", text=options.reason)
                else:
                    plan.tell("options_unavailable", slot=context.voice.name(task.slots[name]))
                verified = False
            continue
        slot = task.offering(name, options).slots[name]
        if name not in draft.looked_up:
            draft = _read_for_options(context, draft, slot, facts)
            draft = _with_the_only_option(plan, context, draft, slot)
        if name == STANDING:
            draft = amendments.with_previous(plan, context, draft, task, facts)
        elif slot.parts:
            draft = _hold_lines(plan, context, draft, slot)
        elif has_time_options(slot):
            draft = _hold_to_times(plan, context, draft, slot, facts)
        elif (held := drafts.said(draft).get(name)) and not is_valid(slot, held.value, context.now):
            value = context.voice.show(slot, held.value)
            plan.tell("no_longer_offered", slot=context.voice.name(slot), value=value)
            kept = [item for item in items(held.value) if is_valid(slot, item, context.now)]
            draft = drafts.put(draft, {name: held.but(value=kept) if kept else None})
        draft = _tidy(plan, context, draft, task)
    return draft, verified


def _hold_lines(plan: Plan, context: TurnContext, draft: Draft, slot: Slot) -> Draft:
    held = entries(draft.spec.get(slot.name))
    if not (lost := [each for each in held if not is_valid(slot, each, context.now)]):
        return draft
    voice, kept = context.voice, [each for each in held if each not in lost]
    plan.tell("no_longer_offered", slot=voice.name(slot), value=voice.show(slot, lost))
    if not kept:
        return drafts.follow(draft, slot, Skip(slot.name), "user", context.now)
    return drafts.put(draft, {slot.name: Filled(value=kept, source="user")})


def _with_the_only_option(plan: Plan, context: TurnContext, draft: Draft, slot: Slot) -> Draft:
    is_open = slot.name not in draft.spec and all(each.slot != slot.name for each in draft.doubts)
    if not (is_open and slot.tier == "required" and len(slot.options) == 1) or slot.parts:
        return draft
    value = from_option(slot, slot.options[0].id)
    if not is_valid(slot, value, context.now) or _names_another(draft, slot):
        return draft
    if slot.name != STANDING:
        shown = context.voice.show(slot, value)
        plan.tell("only_option", slot=context.voice.name(slot), value=shown)
    return drafts.follow(draft, slot, Fill(slot.name, value), "inferred", context.now)


def _names_another(draft: Draft, slot: Slot) -> bool:
    """Where the only order is A17, "where is B99?" is not about that."""
    quotes = " ".join(each.quote or "" for each in draft.spec.slots.values())
    find, (only,) = amendments.CODE.findall, slot.options
    codes = set(find(draft.spec.query)) - set(find(quotes))
    if slot.name == STANDING:
        # Of the same shape as its reference, and so no house number or year.
        return any(
            len(code) == len(own) for code in codes for own in only.synonyms if own not in codes
        )
    return bool(codes and slot.type == "choice" and find(only.id))


def _is_a_dead_end(draft: Draft, task: Task, facts: Facts) -> bool:
    """The first slot's look-up has said why it has nothing, so no other answer could help."""
    first = next(iter(task.slots.values()), None)
    if first is None or first.tier != "required" or first not in dynamic_options.due(task, draft):
        return False
    options = facts.get(dynamic_options.need_for(task, first, draft))
    return isinstance(options, Unavailable) and options.reason is not None


def _hold_to_times(
    plan: Plan, context: TurnContext, draft: Draft, slot: Slot, facts: Facts
) -> Draft:
    """Only the check knows why a time is not on offer, so it is asked with slots still empty."""
    held = draft.spec.get(slot.name)
    if held is None or held in time_options.times(slot, context.now):
        return draft
    if context.app.tasks[draft.spec.task].check:
        checked = facts.get(RunCheck(draft.spec.but(assumptions=[])))
        if isinstance(checked, Reopened) and checked.slot == slot.name:
            return reopen(context, draft, checked)
    plan.tell(
        "no_longer_offered", slot=context.voice.name(slot), value=context.voice.show(slot, held)
    )
    return drafts.put(draft, {slot.name: None})


def _read_for_options(context: TurnContext, draft: Draft, slot: Slot, facts: Facts) -> Draft:
    """The options were unknown when the visitor spoke, so their words are read once more."""
    is_doubted = any(each.slot == slot.name and each.edit for each in draft.doubts)
    if draft.given is not None:
        if slot.name in draft.given:
            given = facts.get(ReadGiven(slot, draft.given[slot.name]))
            draft = drafts.follow(draft, slot, given, "inferred", context.now)
    elif slot.name not in drafts.said(draft) and not is_doubted:
        for words in filter(None, dict.fromkeys([draft.spec.query, context.said])):
            for command in facts.get(ReadOptions(slot, words, draft)):
                draft = drafts.follow(draft, slot, command, "user", context.now)
    return draft.but(looked_up=(*draft.looked_up, slot.name))


def _next_question(
    plan: Plan, context: TurnContext, draft: Draft, task: Task, lookups_worked: bool
) -> Question:
    if draft.doubts:
        doubt = draft.doubts[0]
        slot = task.slots[doubt.slot]
        if doubt.edit:
            _explain(plan, context, slot.parts.get(doubt.part or "", slot), doubt)
            return questions.for_line(slot, doubt, lines.held(draft, slot), context.voice)
        if has_time_options(slot) and doubt.cause != questions.REPLACE:
            return _ask_for_a_time(plan, context, slot, doubt)
        _explain(plan, context, slot, doubt)
        return questions.for_doubt(slot, doubt, draft.spec.get(slot.name), context.voice)
    for slot in drafts.missing(draft, task):
        if slot.parts and (gap := lines.open_point(draft, slot)):
            return questions.for_line(slot, gap, lines.held(draft, slot), context.voice)
        if slot.lookup and not slot.options and lookups_worked:
            plan.tell("no_options", slot=context.voice.name(slot))
        if has_time_options(slot):
            return _ask_for_a_time(plan, context, slot, None)
        return questions.for_slot(slot, context.voice)
    return questions.confirm(context.voice)


def _ask_for_a_time(plan: Plan, context: TurnContext, slot: Slot, doubt: Doubt | None) -> Question:
    readings = doubt.readings if doubt else ()
    if doubt and not (readings and doubt.cause in time_options.RANGES):
        _explain(plan, context, slot, doubt)
    elif doubt and context.state.draft and doubt not in context.state.draft.doubts:
        plan.acknowledge("noted", value=doubt.quote[:LONGEST_QUOTE])
    times = readings or time_options.sample(time_options.times(slot, context.now))
    return questions.for_times(slot, doubt, times, context.voice)


def _explain(plan: Plan, context: TurnContext, slot: Slot, doubt: Doubt) -> None:
    if doubt.stated:
        plan.tell("stated", text=doubt.cause)
        return
    voice = context.voice
    bounds = {
        name: "" if bound is None else voice.show(slot, resolve(slot, bound, context.now))
        for name, bound in (("min", slot.min), ("max", slot.max))
    }
    quote = doubt.quote if len(doubt.quote) <= LONGEST_QUOTE else doubt.quote[:LONGEST_QUOTE] + "…"
    words = {"slot": voice.name(slot), "quote": quote, "currency": slot.currency or "", **bounds}
    plan.tell(
        f"doubt.{doubt.cause}",
        **{name: word for name, word in words.items() if word or name == "quote"},
    )
