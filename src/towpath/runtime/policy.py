"""Runs the ghost policy for one turn: the core decides, the corpus measures, a language words."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from typing import TypeVar

from towpath.core import steering
from towpath.core.access import Waypoint
from towpath.core.ledger import Showing
from towpath.core.plan import Scene
from towpath.core.steering import Bearing, Silence
from towpath.core.turn import Turn
from towpath.corpus.bearings import Compass
from towpath.corpus.search import Search
from towpath.corpus.terms import terms
from towpath.language import ghosts
from towpath.language.fallback import falling_back
from towpath.language.protocol import Trace
from towpath.runtime.editions import Edition

MOST_FOR_A_MODEL = 3
MOST_NAMES = 6

Returned = TypeVar("Returned")

# Its own, so that a policy that hangs holds up no turn.
_THREADS = ThreadPoolExecutor(4, "towpath-ghost")


async def _aside(work: Callable[[], Returned]) -> Returned:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, work)


def opening(scene: Scene) -> Showing | None:
    """A code's first starter stands in the box before anything has been said."""
    starters = (
        each
        for each in scene.grant.snapshot.opener
        if not steering.fault_of_voice(each, scene.app, scene.grant, scene.voice.book)
    )
    return next((Showing(text=each, source="static") for each in starters), None)


def _strays(worded: Showing, offers: list[tuple[Bearing, Showing]]) -> bool:
    """A ghost that starts a task must ask for it, which it does if it keeps the rule's words."""
    plain = (
        ghost.text for each, ghost in offers if each.waypoint.task and ghost.target == worded.target
    )
    return any(len(own := {*terms(text)}) > 2 * len(own & {*terms(worded.text)}) for text in plain)


@dataclass
class Policy:
    edition: Edition
    scene: Scene
    """With the turn's message, and the state after it."""
    turn: Turn
    trace: Trace = field(default_factory=dict)

    async def decide(self, candidates: list[Waypoint]) -> Showing | Silence:
        llm = self.edition.llm
        call = llm.ghosts if llm else None
        count = MOST_FOR_A_MODEL if call else 1
        offers = await _aside(lambda: list(islice(self._offers(candidates), count)))
        if not offers:
            return Silence("no waypoint follows from the reply")
        if call:
            with falling_back("word a ghost", self.trace):
                examples = [(bearing, ghost.text) for bearing, ghost in offers]
                worded = await ghosts.suggest(call, self.scene, self.turn, examples, self.trace)
                bearings = [bearing for bearing, _ in offers]
                # A terminal that comes first is asked for, whatever the model makes of it.
                if worded is None and not bearings[0].waypoint.terminal:
                    return Silence("the model found no hook")
                if worded and not _strays(worded, offers):
                    passes = await _aside(partial(self._passes, worded, bearings))
                    return worded if passes else offers[0][1]
        return offers[0][1]

    def _offers(self, candidates: list[Waypoint]) -> Iterator[tuple[Bearing, Showing]]:
        """In the policy's order, each with its first wording that passes every check."""
        bearings = [self._compass.bearing(each, self._described(each)) for each in candidates]
        self.trace["closeness"] = {each.waypoint.id: round(each.closeness, 2) for each in bearings}
        for bearing in steering.headings(bearings):
            worded = (each for each in self._ghosts(bearing) if self._passes(each, [bearing]))
            if ghost := next(worded, None):
                yield bearing, ghost

    def _ghosts(self, bearing: Bearing) -> Iterator[Showing]:
        waypoint, voice = bearing.waypoint, self.scene.voice
        task = self.scene.app.tasks.get(waypoint.task or "")
        names = self._search.names(waypoint.evidence)[:MOST_NAMES]
        for text in ghosts.wordings(waypoint, task, names, voice):
            marked = bearing.is_bridge and text not in waypoint.say
            for each in dict.fromkeys([ghosts.bridged(text, voice) if marked else text, text]):
                yield Showing(
                    text=each, target=waypoint.id, hook=bearing.hook, is_bridge=bearing.is_bridge
                )

    def _passes(self, ghost: Showing, offered: list[Bearing]) -> bool:
        scene = self.scene
        reason = steering.refusal(
            ghost, offered, scene.app, scene.grant, self.turn, scene.voice.book
        )
        if reason is None:
            target = next(each.waypoint for each in offered if each.waypoint.id == ghost.target)
            if (
                target.evidence
                and not target.task
                and not self._compass.retrieves(ghost.text, target)
            ):
                reason = "it does not retrieve its target's evidence"
        if reason:
            self.trace.setdefault("refused", []).append([ghost.text[:200], reason])
        return reason is None

    def _described(self, waypoint: Waypoint) -> list[str]:
        task = self.scene.app.tasks.get(waypoint.task or "")
        return [*waypoint.about.values(), *waypoint.say, *(task.about.values() if task else ())]

    @cached_property
    def _search(self) -> Search:
        return Search(self.edition.index, self.scene.grant)

    @cached_property
    def _compass(self) -> Compass:
        return Compass(self._search, self.scene.said, self.turn.body.text)
