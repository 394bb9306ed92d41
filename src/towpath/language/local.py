"""The language that needs no key: rules first, then the small models fitted to the app."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypeVar

from towpath.core.app import App, Task
from towpath.core.commands import Command, SlotCommand, Start, Testimony
from towpath.core.dossier import Dossier
from towpath.core.outlines import Outline
from towpath.core.plan import Scene
from towpath.core.turn import Wording
from towpath.language import answers, openings
from towpath.language.encoder import Encoder
from towpath.language.fitted import Fitted
from towpath.language.interview import moves
from towpath.language.interview.listening import Listening
from towpath.language.interview.told import Witness
from towpath.language.mentions import Sentence
from towpath.language.protocol import Brief, Emit, Hearing, Trace
from towpath.language.replies import Reply

Returned = TypeVar("Returned")

# One thread keeps the event loop free. More would only fight over the interpreter.
_THREAD = ThreadPoolExecutor(1, "towpath-language")


async def _aside(work: Callable[[], Returned]) -> Returned:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)


class Local:
    def __init__(self, app: App, encoder: Encoder | None) -> None:
        self._fitted = Fitted(app, encoder)

    async def understand(self, scene: Scene, task: Task | None, trace: Trace) -> list[Command]:
        if picked := answers.picked(scene, task):
            return [picked]
        if task is None:
            return await _aside(lambda: openings.understand(self._fitted, scene, trace))
        return await _aside(lambda: Reply(self._fitted, scene, task).understand(trace))

    async def hear(self, scene: Scene, hearing: Hearing, trace: Trace) -> list[Command]:
        if picked := moves.picked(scene, hearing):
            return [picked]
        return await _aside(lambda: Listening(self._fitted, scene, hearing).understand(trace))

    async def overhear(
        self, scene: Scene, words: str, outline: Outline, trace: Trace
    ) -> list[Testimony]:
        witness = Witness(replace(scene, question=None), outline, Dossier(), self._fitted.encoder)
        return await _aside(lambda: witness.opening(Sentence(words)))

    async def word(self, scene: Scene, brief: Brief, emit: Emit, trace: Trace) -> Wording:
        return Wording()

    async def stem(self, scene: Scene, brief: Brief, trace: Trace) -> str | None:
        return None

    async def read(self, scene: Scene, task: str, words: str) -> tuple[SlotCommand, ...]:
        return await _aside(lambda: self._fitted.values(scene, task, words))

    async def with_rivals(self, scene: Scene, commands: list[Command]) -> list[Command]:
        """An LLM names one task. If that is to be asked about, the ranking supplies the others."""
        first, *rest = commands
        if not isinstance(first, Start) or first.confidence >= scene.app.threshold:
            return commands
        ranking = await _aside(lambda: self._fitted.rank(scene, scene.said))
        return [replace(first, rivals=tuple(name for name, _ in ranking.likeliest)), *rest]
