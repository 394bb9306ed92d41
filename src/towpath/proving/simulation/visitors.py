"""Who the simulated visitors are, and the one rule by which they take a suggestion.

Nothing here sees a score, an embedding or which arm it is in. Waypoints play no part in what a
visitor wants. The numbers are assumptions, and docs/simulation.md lists them.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from towpath.core.model.access import Waypoint
from towpath.core.model.app import App, Task
from towpath.corpus.search.passages import Passage
from towpath.proving.simulation.draws import Draws
from towpath.proving.simulation.utterances import Speech

DECIDED, UNDECIDED, BROWSING = "decided", "undecided", "browsing"
RESOLVES = (DECIDED, DECIDED, UNDECIDED, UNDECIDED, BROWSING)
INTERESTS = (1, 2, 3)
PATIENCE = (4, 5, 6, 7, 8)
HEED = (0.0, 0.3, 0.6, 0.9)
CURIOSITY = 0.25
WON_OVER = 0.5
DIGRESSES = 0.1


@dataclass(frozen=True)
class Interest:
    note: str
    headings: tuple[str, ...]
    question: str


@dataclass(frozen=True)
class Suggestion:
    """A ghost, or a line of the static list. The visitor understands what it leads to."""

    text: str
    waypoint: Waypoint | None
    task: str | None
    ghost: str | None = None

    @property
    def subject(self) -> str:
        return self.waypoint.id if self.waypoint else self.text

    def serves(self, interest: Interest) -> bool:
        waypoint = None if self.task else self.waypoint
        return waypoint is not None and waypoint.is_touched(interest.note, interest.headings)


@dataclass(frozen=True)
class Visitor:
    chance: Draws
    speech: Speech
    goal: str | None
    is_decided: bool
    interests: tuple[Interest, ...]
    patience: int
    """How many messages they send outside a task."""
    heed: float
    """The chance that they read the suggestions after a reply."""

    def takes(
        self,
        shown: Sequence[Suggestion],
        moment: int,
        goal: str | None,
        interests: Collection[Interest],
        taken: Collection[str],
    ) -> Suggestion | None:
        """`goal` and `interests` are what they still want. Their questions come before a task."""
        if not self.chance.of("heeds", moment).holds(self.heed):
            return None
        fresh = [each for each in shown if each.subject not in taken]
        wanted = [
            *(each for each in fresh if any(map(each.serves, interests))),
            *(each for each in fresh if goal and each.task == goal and not interests),
            *(each for each in fresh if not each.task and self._is_curious(each)),
        ]
        return next(iter(wanted), None)

    def _is_curious(self, suggestion: Suggestion) -> bool:
        return self.chance.of("curious", suggestion.subject).holds(CURIOSITY)


def draw(app: App, passages: Sequence[Passage], language: str | None, chance: Draws) -> Visitor:
    """`app` and `passages` are those that the role has."""
    speech = Speech(app, language or chance.of("language").pick(_languages(app, passages)))
    interests = _interests(passages, speech, chance.of("interests"))
    # With nothing to read, there is no other reason to come.
    resolve = chance.of("resolve").pick(RESOLVES) if interests else DECIDED
    # A simulated visitor has no earlier result to change or cancel.
    tasks = [name for name, task in app.tasks.items() if not task.amends]
    spoken = [name for name in tasks if speech.own(_wordings(app.tasks[name]))]
    goals = [] if resolve == BROWSING else spoken or tasks
    goal = chance.of("goal").pick(goals) if goals else None
    return Visitor(
        chance,
        speech,
        goal,
        resolve == DECIDED,
        interests,
        chance.of("patience").pick(PATIENCE),
        chance.of("heed").pick(HEED),
    )


def _wordings(task: Task) -> list[str]:
    return [*task.about.values(), *(each.text for each in task.examples)]


def _languages(app: App, passages: Sequence[Passage]) -> Sequence[str]:
    """An app that names no languages allows all, though it may be written in one."""
    texts = [each for task in app.tasks.values() for each in _wordings(task)]
    written = {each.language for each in passages}
    used = [each for each in app.languages if each in written or Speech(app, each).own(texts)]
    return used or app.languages[:1]


def _interests(passages: Sequence[Passage], speech: Speech, chance: Draws) -> tuple[Interest, ...]:
    notes = defaultdict(list)
    own = [each for each in passages if each.language == speech.language]
    for passage in own or passages:
        notes[passage.path].append(passage)
    paths = chance.shuffled(sorted(notes))[: chance.of("count").pick(INTERESTS)]
    chosen = [chance.of(path).pick(notes[path]) for path in paths]
    return tuple(
        Interest(each.path, each.headings, _question(each, speech, chance.of(each.path)))
        for each in chosen
    )


def _question(passage: Passage, speech: Speech, chance: Draws) -> str:
    title = passage.note.title
    heading = passage.headings[-1] if passage.headings else title
    if heading.endswith(("?", "？")):
        return heading
    topic = speech.voice.in_a_sentence(heading)
    if heading != title:
        topic = speech.say(chance, "section", heading=topic, title=title)
    return speech.say(chance, "question", topic=topic)
