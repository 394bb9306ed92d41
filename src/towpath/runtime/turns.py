"""One turn, from an admitted input to a turn that is ready to store: understand, decide, word."""

import logging
import secrets
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, assert_never

from towpath.authoring.slots import looked_up
from towpath.core import interviewing, lookups
from towpath.core.app import Function, Option, Task
from towpath.core.commands import (
    Adopt,
    Answer,
    Chat,
    Choose,
    Command,
    Confirm,
    Edit,
    Forbidden,
    Lookup,
    Signal,
    Start,
    Testimony,
    Withdraw,
)
from towpath.core.decide import decide
from towpath.core.needs import (
    Concluded,
    Consulted,
    Facts,
    Heard,
    Judgement,
    Mentioned,
    Need,
    Options,
    Outlined,
    Reading,
    Surveyed,
    Unavailable,
    Verdict,
)
from towpath.core.outlines import Outline
from towpath.core.plan import Plan, Scene
from towpath.core.spec import Spec, items
from towpath.core.state import Draft
from towpath.core.turn import Input, Turn, Wording, only_acknowledges, settle
from towpath.core.values import admit, to_option
from towpath.language import acts, handovers, lexicon, values
from towpath.language.interview import moves
from towpath.language.protocol import Brief, Emit, Hearing, Trace, ignore
from towpath.runtime import answers, handlers, privacy, traces
from towpath.runtime.editions import Edition
from towpath.runtime.interviews import Interviews

NEED_SECONDS = 10
MOST_OPTIONS = 1000

log = logging.getLogger(__name__)
_THREADS = ThreadPoolExecutor(16, "towpath-need")


@dataclass
class Turning:
    edition: Edition
    context: handlers.Context
    scene: Scene
    emit: Emit = ignore
    facts: Facts = field(default_factory=Facts)
    trace: Trace = field(default_factory=dict)

    async def understand(self, given: Input, *, seen: bool) -> Sequence[Command | Signal]:
        """`seen` is false if the open question was asked after this input was sent."""
        if personal := handovers.understand(self.scene, given):
            return [personal]
        return await replace(self, scene=self.scene.beneath)._understand(given, seen=seen)

    async def _understand(self, given: Input, *, seen: bool) -> Sequence[Command | Signal]:
        scene = self.scene
        asked = scene.question.kind if scene.question else None
        at_card = asked == "confirm"
        if given.option is not None and asked == "adopt":
            return [Adopt(given.option)]
        if given.option is not None:
            return [Confirm() if at_card and given.option == "confirm" else Choose(given.option)]
        if scene.app.forbids(scene.said) or scene.grant.forbids(scene.said):
            return [Forbidden()]
        if taken := _ghost_taken(scene, given):
            self.trace["ghost_taken"] = True
            return [taken]
        if given.text and (not scene.said or (at_card and acts.is_yes(scene.said))):
            return [Confirm(seen=seen)]
        if asked == "adopt" and (candidate := moves.adopted(scene)):
            return [Adopt(candidate)] if seen else []
        try:
            if given.slot is not None:
                return await self._edit(given.slot, given)
            if hearing := await self._hearing():
                return await self.edition.language.hear(scene, hearing, self.trace)
            if scene.state.phase == "interviewing" and interviewing.within_earshot(scene):
                # The interview has failed, so only a way out can be understood.
                control = acts.control(lexicon.fold(scene.said))
                return [control] if control and not isinstance(control, Chat) else []
            if not (scene.app.tasks or scene.app.unsupported):
                # With only notes to ask, a model has nothing to tell apart.
                return await self.edition.local.understand(scene, None, self.trace)
            return await self.edition.language.understand(scene, await self._task(), self.trace)
        except Exception as error:
            # The fault is ours, so it is no rejection. The turn goes on, and keeps the draft.
            privacy.failure(log, "Understanding failed", error, scene.app)
            self.trace["failed"] = "understanding"
            return [Chat("trouble")]

    async def finish(
        self, commands: Sequence[Command | Signal], number: int, given: Input | None
    ) -> tuple[Turn, Draft | None]:
        """The turn, and the draft that it confirms."""
        while not isinstance(plan := decide(self.scene, commands, self.facts), Plan):
            await self._fetch(plan)
        wording = await self._word(plan, given)
        turn = settle(self.scene, plan, wording, number, f"q{number}-{secrets.token_hex(4)}", given)
        self.trace["commands"] = list(traces.described(commands, self.scene))
        if plan.dropped:
            self.trace.setdefault("dropped", []).extend(plan.dropped)
        return turn.but(trace=privacy.masked(self.trace, self.scene, turn.state)), plan.confirmed

    @cached_property
    def _interviews(self) -> Interviews:
        return Interviews(self.scene, self.context, self.trace)

    async def _word(self, plan: Plan, given: Input | None) -> Wording:
        scene, language = self.scene, self.edition.language
        if plan.question is None:
            return Wording()
        brief = Brief(plan.notices, plan.question, plan.probe)
        if scene.said and only_acknowledges(plan.notices):
            return await language.word(scene, brief, self.emit, self.trace)
        # The body is a template here, but a probe can still be put in the model's words.
        interviewed = plan.question.kind in ("collect", "choice", "verify")
        if (scene.said and interviewed) or (given and given.option and scene.app.reword_clicks):
            return Wording(stem=await language.stem(scene, brief, self.trace))
        return Wording()

    async def _hearing(self) -> Hearing | None:
        draft = interviewing.within_earshot(self.scene)
        if draft is None or draft.dossier is None:
            return None
        outline = await self._outline(draft.spec)
        task = self.scene.app.tasks[draft.spec.task]
        return Hearing(task, outline, draft.dossier) if isinstance(outline, Outline) else None

    async def _outline(self, spec: Spec) -> Outline | Unavailable:
        need = Outlined(spec)
        if all(asked != need for asked, _ in self.facts.outlines):
            self.facts.outlines.append((need, await self._interviews.outline(spec)))
        return self.facts.outline(need)

    async def _heard(self, need: Heard) -> Sequence[Testimony]:
        outline, edition = await self._outline(need.spec), self.edition
        if isinstance(outline, Unavailable):
            return ()
        # A click calls no model, even the click that starts an interview.
        language = edition.language if self.scene.said and not need.by_rule else edition.local
        return await language.overhear(self.scene, need.spec.query, outline, self.trace)

    async def _edit(self, name: str, given: Input) -> list[Command | Signal]:
        if (draft := interviewing.within_earshot(self.scene)) and draft.dossier:
            if name in draft.dossier.events:
                return [Withdraw(name)] if given.value is None else []
            return [Answer(name, next(map(to_option, items(given.value)), None))]
        task = await self._task()
        if task is None or name not in task.slots:
            return []
        if any(
            isinstance(item, str) and self.scene.app.forbids(item) for item in items(given.value)
        ):
            return [Forbidden()]
        return [Edit(values.edited(task.slots[name], given.value, self.scene))]

    async def _task(self) -> Task | None:
        state = self.scene.state
        if state.draft is None or state.phase not in ("narrowing", "awaiting_confirmation"):
            return None
        task = self.scene.app.tasks.get(state.draft.spec.task)
        if task is None or task.fingerprint != state.draft.fingerprint:
            return task
        while not isinstance(offering := lookups.offer(task, state.draft, self.facts), Task):
            await self._fetch(offering)
        return offering

    async def _fetch(self, need: Need) -> None:
        match need:
            case Options():
                self.facts.options.append((need, await self._options(need)))
            case Verdict():
                self.facts.verdicts.append((need, await self._verdict(need)))
            case Reading(task, words):
                read = await self.edition.local.read(self.scene, task, words)
                self.facts.readings.append((need, read))
            case Mentioned(slot, words):
                found = values.mentioned(slot, words, self.scene, asked=False)
                self.facts.readings.append((need, tuple(found)))
            case Consulted():
                cited = await answers.consult(self.edition, self.scene, need, self.emit, self.trace)
                self.facts.answers.append((need, cited))
            case Outlined(spec):
                await self._outline(spec)
            case Heard():
                self.facts.hearings.append((need, await self._heard(need)))
            case Surveyed():
                self.facts.standings.append((need, await self._interviews.standing(need)))
            case Concluded():
                self.facts.conclusions.append((need, await self._interviews.conclusion(need)))
            case _:
                assert_never(need)

    async def _options(self, need: Options) -> tuple[Option, ...] | Unavailable:
        lookup = self.scene.app.tasks[need.spec.task].slots[need.slot].lookup
        try:
            options = looked_up(await self._call(lookup, need.spec))
            if len(options) > MOST_OPTIONS:
                raise ValueError(f"{len(options)} options, where the limit is {MOST_OPTIONS}")
        except Exception as error:
            return self._unavailable(f"The look-up for {need.spec.task}.{need.slot} failed", error)
        return options

    async def _verdict(self, need: Verdict) -> Judgement:
        task = self.scene.app.tasks[need.spec.task]
        try:
            returned = await self._call(task.check, need.spec)
            if not (returned in (None, True) or isinstance(returned, Mapping)):
                raise TypeError("a check returns nothing, or values. To refuse, raise Reopen")
            settled = returned.items() if isinstance(returned, Mapping) else ()
            return {name: admit(task.slots[name], each, self.scene.now) for name, each in settled}
        except handlers.Reopen as reopen:
            if reopen.slot in task.slots:
                return handlers.reopened(reopen, self.scene.state.language)
            return self._unavailable(f"The check of {task.name} reopened an unknown slot", reopen)
        except Exception as error:
            return self._unavailable(f"The check of {task.name} failed", error)

    async def _call(self, function: Function | None, spec: Spec) -> Any:
        assert function
        return await handlers.call(function, spec, self.context, _THREADS, NEED_SECONDS)

    def _unavailable(self, what: str, error: Exception) -> Unavailable:
        privacy.failure(log, what, error, self.scene.app)
        self.trace["failed"] = what
        return Unavailable()


def _ghost_taken(scene: Scene, given: Input) -> Command | None:
    """Sent unedited, a ghost needs no understanding. It fills no slot, and confirms nothing."""
    ghost = scene.ghost
    if not (ghost and given.ghost == ghost.id and scene.said == ghost.text):
        return None
    target = next((each for each in scene.grant.waypoints if each.id == ghost.target), None)
    if target and target.task:
        return Start(target.task, 1.0, scene.said)
    return Lookup(scene.said, waypoint=target.id) if target else None
