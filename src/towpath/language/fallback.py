"""An LLM with the local language behind it, so that a turn never depends on the model."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from towpath.core.app import Task
from towpath.core.commands import Command, Fill, Testimony
from towpath.core.outlines import Outline
from towpath.core.plan import Scene
from towpath.core.turn import Wording
from towpath.language import answers, values
from towpath.language.interview import moves
from towpath.language.llm import Llm
from towpath.language.local import Local
from towpath.language.protocol import Brief, Emit, Hearing, Language, Trace

log = logging.getLogger(__name__)


class ModelError(Exception):
    """A model cannot be set up as it was named."""


@dataclass(frozen=True)
class Models:
    """The LLM for each job, by its pydantic-ai name. A job without one uses `default`."""

    default: str | None = None
    understanding: str | None = field(default=None, kw_only=True)
    wording: str | None = field(default=None, kw_only=True)
    stems: str | None = field(default=None, kw_only=True)
    """For a question that is worded alone, as after a click. Unless set, the one for wording."""
    ghosts: str | None = field(default=None, kw_only=True)
    url: str | None = field(default=None, kw_only=True)
    """An OpenAI-compatible server, which then serves every job."""
    key: str | None = field(default=None, kw_only=True, repr=False)
    """For that server. A named provider reads its own environment variable."""
    timeout: float = field(default=10, kw_only=True)
    """Seconds for one call."""
    budget: int = field(default=2_000_000, kw_only=True)
    """Tokens in a day of UTC, sent and received, over all jobs and processes."""


LOCAL = "local"


def connect(models: Models) -> Llm | None:
    default = models.default or ("default" if models.url else LOCAL)
    wording = models.wording or default
    names = [models.understanding or default, wording, models.stems or wording]
    names.append(models.ghosts or default)
    if set(names) == {LOCAL}:
        return None
    from towpath.language.providers import Caller, model_named

    try:
        callers = {
            name: Caller(model_named(name, models.url, models.key), models.timeout)
            for name in set(names) - {LOCAL}
        }
    except Exception as error:
        raise ModelError(f"Cannot use the model: {error}") from error
    return Llm(*map(callers.get, names))


def with_fallback(llm: Llm | None, local: Local) -> Language:
    return Fallback(llm, local) if llm else local


@dataclass(frozen=True)
class Fallback:
    llm: Llm
    local: Local

    async def understand(self, scene: Scene, task: Task | None, trace: Trace) -> list[Command]:
        if picked := answers.picked(scene, task):
            return [picked]
        with falling_back("understand", trace):
            commands = await self.llm.understand(scene, task, trace)
            if commands and not _misses_the_answer(commands, scene, task):
                return await self.local.with_rivals(scene, commands)
            self._nothing_usable(trace)
        return await self.local.understand(scene, task, trace)

    async def hear(self, scene: Scene, hearing: Hearing, trace: Trace) -> list[Command]:
        if picked := moves.picked(scene, hearing):
            return [picked]
        with falling_back("understand", trace):
            if commands := await self.llm.hear(scene, hearing, trace):
                return await self.local.with_rivals(scene, commands)
            self._nothing_usable(trace)
        return await self.local.hear(scene, hearing, trace)

    async def overhear(
        self, scene: Scene, words: str, outline: Outline, trace: Trace
    ) -> list[Testimony]:
        with falling_back("understand", trace):
            if self.llm.is_up(self.llm.understanding, trace) and (
                told := await self.llm.overhear(scene, words, outline, trace)
            ):
                return told
        return await self.local.overhear(scene, words, outline, trace)

    async def stem(self, scene: Scene, brief: Brief, trace: Trace) -> str | None:
        with falling_back("word", trace):
            if self.llm.is_up(self.llm.stems, trace):
                return await self.llm.stem(scene, brief, trace)
        return None

    async def word(self, scene: Scene, brief: Brief, emit: Emit, trace: Trace) -> Wording:
        with falling_back("word", trace):
            if self.llm.is_up(self.llm.wording, trace):
                return await self.llm.word(scene, brief, emit, trace)
        return await self.local.word(scene, brief, emit, trace)

    def _nothing_usable(self, trace: Trace) -> None:
        if self.llm.understanding:
            trace["fallback"] = "understand: nothing usable"


def _misses_the_answer(commands: list[Command], scene: Scene, task: Task | None) -> bool:
    """The whole message is a value for the slot that was asked, and the model did not say so."""
    slot = task.slots.get(scene.asked_slot or "") if task else None
    read = values.mentioned(slot, scene.said, scene, asked=True) if slot else []
    return any(
        isinstance(each, Fill)
        and each.quote == scene.said
        and not any(isinstance(c, Fill) and c.slot == each.slot for c in commands)
        for each in read
    )


@contextmanager
def falling_back(job: str, trace: Trace) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        reason = f"{type(error).__name__} {getattr(error, 'status_code', '')}".strip()
        log.warning("The model failed to %s (%s), so the local language did.", job, reason)
        trace["fallback"] = f"{job}: {reason}"
        if not isinstance(error, ValueError):
            trace["unanswered"] = True
