"""An LLM with the local language behind it, so that a turn never depends on the model."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from towpath.core.model.app import Task
from towpath.core.model.commands import Command, Fill, InterviewCommand
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.language.llm.language import Call, CallFailed, Llm
from towpath.language.local import open_question
from towpath.language.local.interview import control
from towpath.language.local.language import Local
from towpath.language.local.slots import one_slot
from towpath.language.protocol import ActiveInterview, Brief, Trace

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
    from towpath.language.llm.providers import Caller, model_named

    try:
        callers = {
            name: Caller(model_named(name, models.url, models.key), models.timeout)
            for name in set(names) - {LOCAL}
        }
    except Exception as error:
        raise ModelError(f"Cannot use the model: {error}") from error
    return Llm(*map(callers.get, names))


@dataclass
class LlmFailures:
    """How the LLM has failed so far in one turn."""

    fell_back: bool = False
    _gave_no_answer: bool = False

    @contextmanager
    def caught(self, job: str, trace: Trace) -> Iterator[None]:
        """If the block fails, the code after it does the job without the model."""
        try:
            yield
        except Exception as error:
            reason = str(error) if isinstance(error, CallFailed) else type(error).__name__
            log.warning("The model failed to %s (%s), so the local language did.", job, reason)
            self.add(job, reason, trace)
            self._gave_no_answer |= not isinstance(error, ValueError)

    def add(self, job: str, reason: str, trace: Trace) -> None:
        self.fell_back, trace["fallback"] = True, f"{job}: {reason}"

    def is_up(self, llm: Llm, call: Call | None) -> bool:
        """A model that has just failed to answer would only make the visitor wait again."""
        return not self._gave_no_answer or call is not llm.understanding


@dataclass(frozen=True)
class Fallback:
    llm: Llm
    local: Local
    failures: LlmFailures

    async def understand(
        self, context: TurnContext, task: Task | None, trace: Trace
    ) -> list[Command]:
        if picked := open_question.picked(context, task):
            return [picked]
        with self.failures.caught("understand", trace):
            commands = await self.llm.understand(context, task, trace)
            if commands == []:
                return []
            if commands and not _misses_the_answer(commands, context, task):
                return await self.local.with_rivals(context, commands)
            self._nothing_usable(trace)
        return await self.local.understand(context, task, trace)

    async def understand_interview(
        self, context: TurnContext, active: ActiveInterview, trace: Trace
    ) -> list[Command]:
        if picked := control.picked(context, active):
            return [picked]
        with self.failures.caught("understand", trace):
            commands = await self.llm.understand_interview(context, active, trace)
            if commands is not None:
                return commands and await self.local.with_rivals(context, commands)
            self._nothing_usable(trace)
        return await self.local.understand_interview(context, active, trace)

    async def read_opening(
        self, context: TurnContext, words: str, catalog: ProbeCatalog, trace: Trace
    ) -> list[InterviewCommand]:
        with self.failures.caught("understand", trace):
            if self.failures.is_up(self.llm, self.llm.understanding) and (
                told := await self.llm.read_opening(context, words, catalog, trace)
            ):
                return told
        return await self.local.read_opening(context, words, catalog, trace)

    async def stem(self, context: TurnContext, brief: Brief, trace: Trace) -> str | None:
        with self.failures.caught("word", trace):
            if self.failures.is_up(self.llm, self.llm.stems):
                return await self.llm.stem(context, brief, trace)
        return None

    def _nothing_usable(self, trace: Trace) -> None:
        if self.llm.understanding:
            self.failures.add("understand", "nothing usable", trace)


def _misses_the_answer(commands: list[Command], context: TurnContext, task: Task | None) -> bool:
    """The whole message is a value for the slot that was asked, and the model did not say so."""
    slot = task.slots.get(context.asked_slot or "") if task else None
    read = one_slot.mentioned(slot, context.said, context, asked=True) if slot else []
    return any(
        isinstance(each, Fill)
        and each.quote == context.said
        and not any(isinstance(c, Fill) and c.slot == each.slot for c in commands)
        for each in read
    )
