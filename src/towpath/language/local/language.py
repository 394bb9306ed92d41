"""The language that needs no key: a grammar and small models propose, and one scorer chooses."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from typing import TypeVar

from towpath.core.model.app import App, Task
from towpath.core.model.commands import (
    Chat,
    Command,
    Confirm,
    HandoffSignal,
    InterviewCommand,
    SlotCommand,
    Start,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.state import Draft
from towpath.language.encoder.model import Encoder
from towpath.language.local import (
    confirmation,
    handoff,
    long_messages,
    open_question,
    when_idle,
    yes_no,
)
from towpath.language.local.app_model import AppModel
from towpath.language.local.during_task import TaskMessageReader
from towpath.language.local.interview import control
from towpath.language.local.interview.message import MessageReader
from towpath.language.local.interview.reader import InterviewReader
from towpath.language.local.task_values import ValueReader
from towpath.language.protocol import ActiveInterview, Brief, Trace
from towpath.language.text import excerpts
from towpath.language.text.mentions import Sentence
from towpath.locales import Locale, scope

Returned = TypeVar("Returned")


class Local:
    def __init__(
        self, app: App, encoder: Encoder | None, thread: Callable[[str], Executor | None]
    ) -> None:
        """`thread` gives the one in which a message is read."""
        self.encoder, self._thread = encoder, thread
        self._models: dict[tuple[Locale, ...], AppModel] = {}
        for language in app.languages:
            with scope.reading(app, language):
                if scope.applying() not in self._models:
                    self._models[scope.applying()] = AppModel(app, encoder)

    @property
    def _app_model(self) -> AppModel:
        """Each language has its own stems and cues, so it has its own models."""
        return self._models.get(scope.applying()) or next(iter(self._models.values()))

    async def understand(
        self, context: TurnContext, task: Task | None, trace: Trace
    ) -> list[Command]:
        if excerpts.is_long(context.said):
            describe = partial(long_messages.description, self._app_model, context, task)
            if description := await self._in_thread(context, describe):
                return [description]
            commands = await self.understand(_excerpted(context), task, trace)
            return await self._of_the_whole(context, task, commands)
        if picked := open_question.picked(context, task):
            return [picked]
        if task is None:
            return await self._in_thread(
                context, lambda: when_idle.understand(self._app_model, context, trace)
            )
        classify = self._app_model.classifier(context, task)
        reader = TaskMessageReader(ValueReader(self._app_model, context, task, classify))
        return await self._in_thread(context, lambda: reader.understand(trace))

    async def for_handoff(self, context: TurnContext) -> HandoffSignal | None:
        read = partial(handoff.understand, self._app_model, context)
        is_asked = context.question and context.question.kind == "contact"
        return await self._in_thread(context, read) if is_asked else read()

    async def at_card(self, context: TurnContext, task: Task) -> Confirm | Chat | None:
        if excerpts.is_long(context.said):
            return None
        if confirmation.only_takes_note(context):
            return Chat("agree")
        if yes_no.is_yes(context.said):
            return Confirm()
        return await self._in_thread(
            context, lambda: confirmation.understand(self._app_model, context, task)
        )

    async def understand_interview(
        self, context: TurnContext, active: ActiveInterview, trace: Trace
    ) -> list[Command]:
        if excerpts.is_long(context.said):
            commands = await self.understand_interview(_excerpted(context), active, trace)
            return await self._of_the_whole(context, active.task, commands)
        if picked := control.picked(context, active):
            return [picked]
        return await self._in_thread(
            context, lambda: InterviewReader(self._app_model, context, active).understand(trace)
        )

    async def read_opening(
        self, context: TurnContext, words: str, catalog: ProbeCatalog, trace: Trace
    ) -> list[InterviewCommand]:
        reader = MessageReader(
            replace(context, question=None), catalog, InterviewLog(), self._app_model
        )
        if excerpts.is_long(words):
            return []
        return await self._in_thread(context, lambda: reader.opening(Sentence(words)))

    async def stem(self, context: TurnContext, brief: Brief, trace: Trace) -> str | None:
        return None

    async def read(
        self, context: TurnContext, task: str, words: str, draft: Draft | None = None
    ) -> tuple[SlotCommand, ...]:
        return await self._in_thread(
            context, lambda: self._app_model.values(context, task, words, draft)
        )

    async def with_rivals(self, context: TurnContext, commands: list[Command]) -> list[Command]:
        """An LLM names one task. If that is to be asked about, the ranking supplies the others."""
        first, *rest = commands
        if not isinstance(first, Start) or first.confidence >= context.app.threshold:
            return commands
        words = excerpts.excerpt(context.said)
        ranking = await self._in_thread(context, lambda: self._app_model.rank(context, words))
        return [replace(first, rivals=tuple(name for name, _ in ranking.likeliest)), *rest]

    async def _of_the_whole(
        self, context: TurnContext, task: Task | None, commands: list[Command]
    ) -> list[Command]:
        return await self._in_thread(
            context, lambda: long_messages.of_the_whole(self._app_model, context, task, commands)
        )

    async def _in_thread(self, context: TurnContext, work: Callable[[], Returned]) -> Returned:
        thread, in_scope = self._thread(context.said), partial(copy_context().run, work)
        return await asyncio.get_running_loop().run_in_executor(thread, in_scope)


def _excerpted(context: TurnContext) -> TurnContext:
    return replace(context, said=excerpts.excerpt(context.said))
