"""Step 3: calls the pure `decide`, and fetches each fact that it asks for."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, assert_never

from towpath.core.decide import decide
from towpath.core.model.app import Task
from towpath.core.model.citations import Findings
from towpath.core.model.commands import Command, InterviewCommand, Signal, SlotCommand
from towpath.core.model.needs import (
    AnyNeed,
    CheckResult,
    ConcludeInterview,
    Fact,
    Facts,
    LoadCatalog,
    LoadOptions,
    LoadStanding,
    Missing,
    Need,
    RankCandidates,
    ReadGiven,
    ReadOpening,
    ReadOptions,
    ReadValues,
    RunCheck,
    SearchNotes,
    Standing,
    Unavailable,
)
from towpath.core.model.plan import Plan
from towpath.core.model.slots import Function, Option, Slot
from towpath.core.model.spec import STANDING, Spec
from towpath.core.model.state import Draft
from towpath.core.model.values import validate
from towpath.core.narrow import amendments, dynamic_options
from towpath.language.local.slots import one_slot
from towpath.runtime import handlers, redact
from towpath.runtime.answer.consult import Consultation
from towpath.runtime.interview.runner import InterviewRunner
from towpath.runtime.turn.work import TurnWork
from towpath.store import jobs, standing

CHECK_SECONDS = 10
"""For a check, and for an option look-up."""
MOST_OPTIONS = 1000

log = logging.getLogger(__name__)


class Fetcher:
    def __init__(self, work: TurnWork) -> None:
        self._work, self._context, self.facts = work, work.context, Facts()

    async def decide(self, commands: Sequence[Command | Signal]) -> Plan:
        while not isinstance(decided := decide(self._context, commands, self.facts), Plan):
            await self._fetch(decided)
        return decided

    async def get(self, need: Need[Fact]) -> Fact:
        """Each fact is fetched once in a turn."""
        try:
            return self.facts.get(need)
        except Missing as missing:
            await self._fetch(missing.need)
        return self.facts.get(need)

    async def with_line_options(self, task: Task) -> Task:
        """With the options of its line items, if they can be looked up before it has begun."""
        if not any(each.parts and each.lookup for each in task.slots.values()):
            return task
        if task.signed_in and not self._context.visitor:
            return task
        empty = Draft(spec=Spec(task=task.name, query="", confidence=0), fingerprint="")
        plain = replace(task, slots={n: e for n, e in task.slots.items() if n != STANDING})
        for slot in (each for each in dynamic_options.due(plain, empty) if each.parts):
            # A change that has the slot of its task shares that task's look-up.
            target = self._context.app.tasks.get(task.changes or "", task)
            is_shared = slot.name in target.slots and target.slots[slot.name].parts is slot.parts
            spec = empty.spec.but(task=target.name) if is_shared else empty.spec
            options = await self.get(LoadOptions(slot.name, spec))
            task = task if isinstance(options, Unavailable) else task.offering(slot.name, options)
        return task

    async def _fetch(self, need: AnyNeed) -> None:
        add, context = self.facts.add, self._context
        match need:
            case LoadOptions():
                add(need, await self._options(need))
            case LoadStanding(task):
                add(need, await self._standing(task))
            case RunCheck():
                add(need, await self._check(need))
            case ReadValues(task, words, draft):
                add(need, await self._work.loaded_app.local.read(context, task, words, draft))
            case ReadOptions(slot, words, draft) if slot.parts:
                add(need, await self._lines(slot, words, draft))
            case ReadOptions(slot, words):
                add(need, one_slot.mentioned(slot, words, context, asked=False))
            case ReadGiven(slot, value):
                add(need, one_slot.edited(slot, value, context))
            case SearchNotes():
                add(need, await self._search(need))
            case LoadCatalog(spec):
                add(need, await self._interviews.catalog(spec))
            case ReadOpening():
                add(need, await self._opening(need))
            case RankCandidates():
                add(need, await self._interviews.ranking(need))
            case ConcludeInterview():
                add(need, await self._interviews.conclusion(need))
            case _:
                assert_never(need)

    @cached_property
    def _ctx(self) -> handlers.Context:
        work = self._work
        ctx = handlers.new_context(work.context, work.conversation.id, work.services.database)
        return replace(ctx, _ending=work.ending)

    @cached_property
    def _interviews(self) -> InterviewRunner:
        work = self._work
        return InterviewRunner(work.context, self._ctx, work.trace, work.services.pools.handlers)

    async def _search(self, need: SearchNotes) -> Findings:
        work, threads = self._work, self._work.services.pools.search
        return await Consultation(
            work.loaded_app, work.context, need, threads, work.failures, work.emit, work.trace
        ).findings()

    async def _opening(self, need: ReadOpening) -> Sequence[InterviewCommand]:
        catalog, work = await self.get(LoadCatalog(need.spec)), self._work
        if isinstance(catalog, Unavailable):
            return ()
        # A click calls no model, even the click that starts an interview.
        by_rule = need.by_rule or not work.context.said
        language = work.loaded_app.local if by_rule else work.language
        return await language.read_opening(work.context, need.spec.query, catalog, work.trace)

    async def _lines(self, slot: Slot, words: str, draft: Draft) -> list[SlotCommand]:
        app = self._context.app
        task = app.tasks[draft.spec.task].offering(slot.name, slot.options)
        context = replace(self._context, app=replace(app, tasks={task.name: task}))
        read = await self._work.loaded_app.local.read(context, task.name, words, draft)
        return [each for each in read if each.slot == slot.name]

    async def _standing(self, task: str) -> Standing:
        work = self._work
        own = jobs.as_if_recorded(work.ending, standing.own)
        subject = (work.context.visitor or {}).get("sub")
        found = await work.services.database.run(own, task, work.conversation.id, subject)
        app, zone = work.context.app, work.context.now.tzinfo
        return replace(found, specs=[amendments.in_zone(app, each, zone) for each in found.specs])

    async def _options(self, need: LoadOptions) -> tuple[Option, ...] | Unavailable:
        task = self._context.app.tasks[need.spec.task]
        slot = task.slots[need.slot]
        if slot.name == STANDING:
            assert task.amends
            specs = (await self.get(LoadStanding(task.amends))).specs
            return amendments.options(
                self._context, self._context.app.tasks.get(task.amends), specs
            )
        try:
            options = await self._looked_up(slot, need.spec)
            if len(options) > MOST_OPTIONS:
                raise ValueError(f"{len(options)} options, where the limit is {MOST_OPTIONS}")
        except handlers.Reopen as reopen:
            reason = handlers.reopened(reopen, self._context.state.language).reason
            return Unavailable(reason) if reason else ()
        except Exception as error:
            return self._unavailable(f"The look-up for {need.spec.task}.{need.slot} failed", error)
        return options

    async def _looked_up(self, slot: Slot, spec: Spec) -> tuple[Option, ...]:
        assert slot.lookup and slot.lookup.function
        if not slot.parts:
            return slot.lookup.parse(await self._call(slot.lookup.function, spec, self._ctx))
        options = [
            replace(option, part=part.name)
            for part in slot.parts.values()
            if part.lookup
            for option in await self._looked_up(part, spec)
        ]
        return (*options, *amendments.still_held(slot, spec, options))

    async def _check(self, need: RunCheck) -> CheckResult:
        task, now = self._context.app.tasks[need.spec.task], self._context.now
        assert task.check
        wanted = self._work.claims[task.name, need.spec.query] = set[str]()
        ctx = replace(self._ctx, _wanted=wanted)
        spec, own = amendments.for_check(self._context, need.spec), task.slots
        try:
            returned = await self._call(task.check, spec, ctx)
            if not (returned in (None, True) or isinstance(returned, Mapping)):
                raise TypeError("a check returns nothing, or values. To refuse, raise Reopen")
            values = returned.items() if isinstance(returned, Mapping) else ()
            slots = amendments.with_slots_for(self._context, task, (n for n, _ in values)).slots
            valid = {name: validate(slots[name], each, now) for name, each in values}
            return {n: each for n, each in valid.items() if n in own or each != spec.get(n)}
        except handlers.Reopen as reopen:
            if reopen.slot not in own and reopen.slot in spec:
                # It is one that this change leaves as it is, so the change is what must give.
                old = need.spec.previous or need.spec
                changed = [name for name in own if spec.get(name) != old.get(name)]
                reopen = handlers.Reopen((changed or list(own))[-1], reopen.reason)
            if task.amends and reopen.slot not in task.slots:
                reopen = handlers.Reopen(STANDING, reopen.reason)
            if reopen.slot in task.slots:
                return handlers.reopened(reopen, self._context.state.language)
            return self._unavailable(f"The check of {task.name} reopened an unknown slot", reopen)
        except Exception as error:
            return self._unavailable(f"The check of {task.name} failed", error)

    async def _call(self, function: Function, spec: Spec, ctx: handlers.Context) -> Any:
        threads = self._work.services.pools.handlers
        return await handlers.call(function, spec, ctx, threads, CHECK_SECONDS)

    def _unavailable(self, what: str, error: Exception) -> Unavailable:
        redact.failure(log, what, error, self._context.app)
        self._work.trace["failed"] = what
        return Unavailable()
