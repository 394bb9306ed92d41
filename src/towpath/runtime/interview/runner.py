"""Runs an author's interview for one turn, in threads, so that a large one delays nobody else."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from towpath.core.interview.catalog import catalog_of
from towpath.core.interview.rank import Ranker
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import Interview
from towpath.core.model.interview_facts import CandidateRanking, Conclusion, ProbeCatalog
from towpath.core.model.needs import ConcludeInterview, RankCandidates, Unavailable
from towpath.core.model.spec import Spec
from towpath.language.protocol import Trace
from towpath.runtime import handlers, redact
from towpath.runtime.author_threads import AuthorThreads

SECONDS = 20

Returned = TypeVar("Returned")

log = logging.getLogger(__name__)


@dataclass
class InterviewRunner:
    context: TurnContext
    ctx: handlers.Context
    trace: Trace
    threads: AuthorThreads
    _made: list[tuple[Spec, Interview]] = field(default_factory=list)

    async def catalog(self, spec: Spec) -> ProbeCatalog | Unavailable:
        return await self._run(spec, catalog_of)

    async def ranking(self, need: RankCandidates) -> CandidateRanking | Unavailable:
        return await self._run(need.spec, lambda made: Ranker(made, need.interview_log).ranking())

    async def conclusion(self, need: ConcludeInterview) -> Conclusion | Unavailable:
        found = await self._run(
            need.spec, lambda made: Ranker(made, need.interview_log).conclusion()
        )
        for error in found.errors if isinstance(found, Conclusion) else ():
            self._record(f"The gate of {need.spec.task} could not be evaluated", error)
        return found

    async def _run(
        self, spec: Spec, work: Callable[[Interview], Returned]
    ) -> Returned | Unavailable:
        try:
            made = await self._interview(spec)
            async with asyncio.timeout(SECONDS):
                return await self.threads.run(spec.task, lambda: work(made))
        except Exception as error:
            self._record(f"The interview of {spec.task} failed", error)
            return Unavailable()

    async def _interview(self, spec: Spec) -> Interview:
        for earlier, known in self._made:
            if (earlier.task, earlier.slots) == (spec.task, spec.slots):
                return known
        function = self.context.app.tasks[spec.task].interview
        assert function
        made = await handlers.call(function, spec, self.ctx, self.threads, SECONDS)
        if not isinstance(made, Interview):
            raise TypeError(f"it returned {type(made).__name__}, and not a subclass of Interview")
        self._made.append((spec, made))
        return made

    def _record(self, what: str, error: Exception) -> None:
        redact.failure(log, what, error, self.context.app)
        self.trace["failed"] = what
