"""Runs the ghost policy for one turn: the core decides, the corpus measures, a language words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice

from towpath.core.model.access import Waypoint
from towpath.core.model.context import TurnContext
from towpath.core.model.waypoint_progress import OfferedGhost
from towpath.core.steer import policy
from towpath.core.steer.policy import Silence, WaypointScore
from towpath.core.turn import Turn
from towpath.corpus.search.bm25 import terms
from towpath.corpus.search.search import Search
from towpath.corpus.search.waypoint_scores import WaypointScorer
from towpath.language import ghost_wording
from towpath.language.fallback import LlmFailures
from towpath.language.llm import claims
from towpath.language.protocol import Trace
from towpath.runtime.loaded_app import LoadedApp
from towpath.runtime.pools import Pool

MOST_FOR_A_MODEL = 3
MOST_NAMES = 6


def opening(context: TurnContext) -> OfferedGhost | None:
    """A code's first starter stands in the box before anything has been said."""
    starters = (
        each
        for each in context.grant.snapshot.opener
        if not policy.why_not_worded_so(each, context.app, context.grant, context.voice.book)
    )
    return next((OfferedGhost(text=each, source="static") for each in starters), None)


def _drops_the_request(
    worded: OfferedGhost, offers: list[tuple[WaypointScore, OfferedGhost]]
) -> bool:
    """A ghost that starts a task must ask for it, which it does if it keeps the rule's words."""
    plain = (
        ghost.text for each, ghost in offers if each.waypoint.task and ghost.target == worded.target
    )
    return any(len(own := {*terms(text)}) > 2 * len(own & {*terms(worded.text)}) for text in plain)


@dataclass
class GhostChooser:
    loaded_app: LoadedApp
    context: TurnContext
    """With the turn's message, and the state after it."""
    turn: Turn
    threads: Pool
    trace: Trace = field(default_factory=dict)

    async def decide(self, candidates: list[Waypoint]) -> OfferedGhost | Silence:
        llm = self.loaded_app.llm
        call = llm.ghosts if llm else None
        count = MOST_FOR_A_MODEL if call else 1
        offers = await self.threads.run(lambda: list(islice(self._offers(candidates), count)))
        if not offers:
            return Silence("no waypoint follows from the reply")
        if call:
            with LlmFailures().caught("word a ghost", self.trace):
                examples = [(score, ghost.text) for score, ghost in offers]
                worded = await ghost_wording.suggest(
                    call, self.context, self.turn, examples, self.trace
                )
                scores = [score for score, _ in offers]
                # A terminal that comes first is asked for, whatever the model makes of it.
                if worded is None and not scores[0].waypoint.terminal:
                    return Silence("the model found no hook")
                if worded and not _drops_the_request(worded, offers):
                    passes = await self.threads.run(partial(self._passes, worded, scores))
                    return worded if passes and self._only_asks(worded, offers) else offers[0][1]
        return offers[0][1]

    def _only_asks(
        self, worded: OfferedGhost, offers: list[tuple[WaypointScore, OfferedGhost]]
    ) -> bool:
        score, plain = next(each for each in offers if each[1].target == worded.target)
        also = "\n".join([*score.waypoint.about.values(), worded.hook])
        if reason := claims.why_not_a_question(worded.text, plain.text, also):
            self.trace.setdefault("refused", []).append([worded.text[:200], reason])
        return reason is None

    def _offers(self, candidates: list[Waypoint]) -> Iterator[tuple[WaypointScore, OfferedGhost]]:
        """In the policy's order, each with its first wording that passes every check."""
        scores = [self._scorer.score(each, self._described(each)) for each in candidates]
        self.trace["closeness"] = {each.waypoint.id: round(each.closeness, 2) for each in scores}
        for score in policy.ranked(scores, self.turn.state.waypoint_progress):
            worded = (each for each in self._ghosts(score) if self._passes(each, [score]))
            if ghost := next(worded, None):
                yield score, ghost

    def _ghosts(self, score: WaypointScore) -> Iterator[OfferedGhost]:
        waypoint, voice = score.waypoint, self.context.voice
        task = self.context.app.tasks.get(waypoint.task or "")
        questions, names = (
            each(waypoint.evidence)[:MOST_NAMES]
            for each in (self._search.questions, self._search.names)
        )
        for text in ghost_wording.wordings(waypoint, task, questions, names, voice):
            yield OfferedGhost(
                text=text, target=waypoint.id, hook=score.hook, is_bridge=score.is_bridge
            )

    def _passes(self, ghost: OfferedGhost, offered: list[WaypointScore]) -> bool:
        context = self.context
        reason = policy.why_not(
            ghost, offered, context.app, context.grant, self.turn, context.voice.book
        )
        if reason is None:
            target = next(each.waypoint for each in offered if each.waypoint.id == ghost.target)
            if (
                target.evidence
                and not target.task
                and not self._scorer.retrieves(ghost.text, target)
            ):
                reason = "it does not retrieve its target's evidence"
        if reason:
            self.trace.setdefault("refused", []).append([ghost.text[:200], reason])
        return reason is None

    def _described(self, waypoint: Waypoint) -> list[str]:
        task = self.context.app.tasks.get(waypoint.task or "")
        return [*waypoint.about.values(), *waypoint.say, *(task.about.values() if task else ())]

    @cached_property
    def _search(self) -> Search:
        return Search(self.loaded_app.index, self.context.grant)

    @cached_property
    def _scorer(self) -> WaypointScorer:
        # A ghost's words were ours, and show nothing of where the visitor is heading.
        said = "" if self.turn.took_ghost else self.context.said
        return WaypointScorer(self._search, said, self.turn.body.text)
