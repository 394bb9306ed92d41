"""One turn, from an admitted input to a turn that is ready to store: understand, decide, word."""

import logging
import secrets
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, assert_never

from towpath.authoring.compile.slots import looked_up
from towpath.core.decide import decide
from towpath.core.interview import dispatch
from towpath.core.interview.catalog import ProbeCatalog
from towpath.core.model.app import Function, Option, Task
from towpath.core.model.commands import (
    Adopt,
    Answer,
    AskNotes,
    CardEdit,
    Chat,
    Choose,
    Command,
    Confirm,
    Forbidden,
    InterviewCommand,
    Signal,
    Start,
    Withdraw,
)
from towpath.core.model.needs import (
    CheckResult,
    ConcludeInterview,
    Facts,
    LoadCatalog,
    LoadOptions,
    Need,
    RankCandidates,
    ReadOpening,
    ReadOptions,
    ReadValues,
    RunCheck,
    SearchNotes,
    Unavailable,
)
from towpath.core.model.plan import Plan, TurnContext
from towpath.core.model.spec import Spec, items
from towpath.core.model.state import Draft
from towpath.core.model.values import to_option, validate
from towpath.core.narrow import dynamic_options
from towpath.core.turn import Input, Turn, Wording, only_acknowledges, settle
from towpath.language.local import control, handoff
from towpath.language.local.interview import control as interview_control
from towpath.language.local.slots import one_slot
from towpath.language.protocol import ActiveInterview, Brief, Emit, Trace, ignore
from towpath.language.text import lexicon
from towpath.runtime import handlers, redact
from towpath.runtime.answer import consult
from towpath.runtime.interview.runner import InterviewRunner
from towpath.runtime.loaded_app import LoadedApp
from towpath.runtime.turn import trace

NEED_SECONDS = 10
MOST_OPTIONS = 1000

log = logging.getLogger(__name__)
_THREADS = ThreadPoolExecutor(16, "towpath-need")


@dataclass
class TurnRunner:
    loaded_app: LoadedApp
    ctx: handlers.Context
    context: TurnContext
    emit: Emit = ignore
    facts: Facts = field(default_factory=Facts)
    trace: Trace = field(default_factory=dict)

    async def understand(self, given: Input, *, seen: bool) -> Sequence[Command | Signal]:
        """`seen` is false if the open question was asked after this input was sent."""
        if personal := handoff.understand(self.context, given):
            return [personal]
        return await replace(self, context=self.context.without_handoff)._understand(
            given, seen=seen
        )

    async def _understand(self, given: Input, *, seen: bool) -> Sequence[Command | Signal]:
        context = self.context
        asked = context.question.kind if context.question else None
        at_card = asked == "confirm"
        if given.option is not None and asked == "adopt":
            return [Adopt(given.option)]
        if given.option is not None:
            return [Confirm() if at_card and given.option == "confirm" else Choose(given.option)]
        if context.app.forbids(context.said) or context.grant.forbids(context.said):
            return [Forbidden()]
        if taken := _ghost_taken(context, given):
            self.trace["ghost_taken"] = True
            return [taken]
        if given.text and (not context.said or (at_card and control.is_yes(context.said))):
            return [Confirm(seen=seen)]
        if asked == "adopt" and (candidate := interview_control.adopted(context)):
            return [Adopt(candidate)] if seen else []
        try:
            if given.slot is not None:
                return await self._edit(given.slot, given)
            if active := await self._active_interview():
                return await self.loaded_app.language.understand_interview(
                    context, active, self.trace
                )
            if context.state.phase == "interviewing" and dispatch.active_interview(context):
                # The interview has failed, so only a way out can be understood.
                command = control.command_in(lexicon.fold(context.said))
                return [command] if command and not isinstance(command, Chat) else []
            if not (context.app.tasks or context.app.unsupported):
                # With only notes to ask, a model has nothing to tell apart.
                return await self.loaded_app.local.understand(context, None, self.trace)
            return await self.loaded_app.language.understand(
                context, await self._task(), self.trace
            )
        except Exception as error:
            # The fault is ours, so it is no rejection. The turn goes on, and keeps the draft.
            redact.failure(log, "Understanding failed", error, context.app)
            self.trace["failed"] = "understanding"
            return [Chat("trouble")]

    async def finish(
        self, commands: Sequence[Command | Signal], number: int, given: Input | None
    ) -> tuple[Turn, Draft | None]:
        """The turn, and the draft that it confirms."""
        while not isinstance(plan := decide(self.context, commands, self.facts), Plan):
            await self._fetch(plan)
        wording = await self._word(plan, given)
        turn = settle(
            self.context, plan, wording, number, f"q{number}-{secrets.token_hex(4)}", given
        )
        self.trace["commands"] = list(trace.described(commands, self.context))
        if plan.dropped:
            self.trace.setdefault("dropped", []).extend(plan.dropped)
        return turn.but(trace=redact.masked(self.trace, self.context, turn.state)), plan.confirmed

    @cached_property
    def _interviews(self) -> InterviewRunner:
        return InterviewRunner(self.context, self.ctx, self.trace)

    async def _word(self, plan: Plan, given: Input | None) -> Wording:
        context, language = self.context, self.loaded_app.language
        if plan.question is None:
            return Wording()
        brief = Brief(plan.notices, plan.question, plan.probe)
        if context.said and only_acknowledges(plan.notices):
            return await language.word(context, brief, self.emit, self.trace)
        # The body is a template here, but a probe can still be put in the model's words.
        interviewed = plan.question.kind in ("collect", "choice", "verify")
        if (context.said and interviewed) or (given and given.option and context.app.reword_clicks):
            return Wording(stem=await language.stem(context, brief, self.trace))
        return Wording()

    async def _active_interview(self) -> ActiveInterview | None:
        draft = dispatch.active_interview(self.context)
        if draft is None or draft.interview_log is None:
            return None
        catalog = await self._catalog(draft.spec)
        task = self.context.app.tasks[draft.spec.task]
        return (
            ActiveInterview(task, catalog, draft.interview_log)
            if isinstance(catalog, ProbeCatalog)
            else None
        )

    async def _catalog(self, spec: Spec) -> ProbeCatalog | Unavailable:
        need = LoadCatalog(spec)
        if all(asked != need for asked, _ in self.facts.outlines):
            self.facts.outlines.append((need, await self._interviews.catalog(spec)))
        return self.facts.catalog(need)

    async def _heard(self, need: ReadOpening) -> Sequence[InterviewCommand]:
        catalog, loaded_app = await self._catalog(need.spec), self.loaded_app
        if isinstance(catalog, Unavailable):
            return ()
        # A click calls no model, even the click that starts an interview.
        language = (
            loaded_app.language if self.context.said and not need.by_rule else loaded_app.local
        )
        return await language.read_opening(self.context, need.spec.query, catalog, self.trace)

    async def _edit(self, name: str, given: Input) -> list[Command | Signal]:
        if (draft := dispatch.active_interview(self.context)) and draft.interview_log:
            if name in draft.interview_log.events:
                return [Withdraw(name)] if given.value is None else []
            return [Answer(name, next(map(to_option, items(given.value)), None))]
        task = await self._task()
        if task is None or name not in task.slots:
            return []
        if any(
            isinstance(item, str) and self.context.app.forbids(item) for item in items(given.value)
        ):
            return [Forbidden()]
        return [CardEdit(one_slot.edited(task.slots[name], given.value, self.context))]

    async def _task(self) -> Task | None:
        state = self.context.state
        if state.draft is None or state.phase not in ("narrowing", "awaiting_confirmation"):
            return None
        task = self.context.app.tasks.get(state.draft.spec.task)
        if task is None or task.fingerprint != state.draft.fingerprint:
            return task
        while not isinstance(
            offering := dynamic_options.offer(task, state.draft, self.facts), Task
        ):
            await self._fetch(offering)
        return offering

    async def _fetch(self, need: Need) -> None:
        match need:
            case LoadOptions():
                self.facts.options.append((need, await self._options(need)))
            case RunCheck():
                self.facts.verdicts.append((need, await self._verdict(need)))
            case ReadValues(task, words):
                read = await self.loaded_app.local.read(self.context, task, words)
                self.facts.readings.append((need, read))
            case ReadOptions(slot, words):
                found = one_slot.mentioned(slot, words, self.context, asked=False)
                self.facts.readings.append((need, tuple(found)))
            case SearchNotes():
                cited = await consult.consult(
                    self.loaded_app, self.context, need, self.emit, self.trace
                )
                self.facts.answers.append((need, cited))
            case LoadCatalog(spec):
                await self._catalog(spec)
            case ReadOpening():
                self.facts.hearings.append((need, await self._heard(need)))
            case RankCandidates():
                self.facts.standings.append((need, await self._interviews.ranking(need)))
            case ConcludeInterview():
                self.facts.conclusions.append((need, await self._interviews.conclusion(need)))
            case _:
                assert_never(need)

    async def _options(self, need: LoadOptions) -> tuple[Option, ...] | Unavailable:
        lookup = self.context.app.tasks[need.spec.task].slots[need.slot].lookup
        try:
            options = looked_up(await self._call(lookup, need.spec))
            if len(options) > MOST_OPTIONS:
                raise ValueError(f"{len(options)} options, where the limit is {MOST_OPTIONS}")
        except Exception as error:
            return self._unavailable(f"The look-up for {need.spec.task}.{need.slot} failed", error)
        return options

    async def _verdict(self, need: RunCheck) -> CheckResult:
        task = self.context.app.tasks[need.spec.task]
        try:
            returned = await self._call(task.check, need.spec)
            if not (returned in (None, True) or isinstance(returned, Mapping)):
                raise TypeError("a check returns nothing, or values. To refuse, raise Reopen")
            settled = returned.items() if isinstance(returned, Mapping) else ()
            return {
                name: validate(task.slots[name], each, self.context.now) for name, each in settled
            }
        except handlers.Reopen as reopen:
            if reopen.slot in task.slots:
                return handlers.reopened(reopen, self.context.state.language)
            return self._unavailable(f"The check of {task.name} reopened an unknown slot", reopen)
        except Exception as error:
            return self._unavailable(f"The check of {task.name} failed", error)

    async def _call(self, function: Function | None, spec: Spec) -> Any:
        assert function
        return await handlers.call(function, spec, self.ctx, _THREADS, NEED_SECONDS)

    def _unavailable(self, what: str, error: Exception) -> Unavailable:
        redact.failure(log, what, error, self.context.app)
        self.trace["failed"] = what
        return Unavailable()


def _ghost_taken(context: TurnContext, given: Input) -> Command | None:
    """Sent unedited, a ghost needs no understanding. It fills no slot, and confirms nothing."""
    ghost = context.ghost
    if not (ghost and given.ghost == ghost.id and context.said == ghost.text):
        return None
    target = next((each for each in context.grant.waypoints if each.id == ghost.target), None)
    if target and target.task:
        return Start(target.task, 1.0, context.said)
    return AskNotes(context.said, waypoint=target.id) if target else None
