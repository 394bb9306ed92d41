"""One simulated visitor's conversation, from the greeting until they leave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, TypeAlias

from towpath.core.answer.from_notes import option_id
from towpath.core.model.app import App
from towpath.core.model.interview_api import Interview
from towpath.core.model.question import Question
from towpath.core.model.spec import Spec
from towpath.core.narrow.questions import NONE_OF_THESE, SOLVED
from towpath.core.turn import Input, Turn
from towpath.proving.simulation import slot_goals
from towpath.proving.simulation.in_interview import InInterview
from towpath.proving.simulation.in_task import TRIES, InTask
from towpath.proving.simulation.visitors import DIGRESSES, WON_OVER, Interest, Suggestion, Visitor

WAYS_BACK = ("no_person", "assistant")

Ending: TypeAlias = Literal["matched", "mismatched", "inconclusive"]


@dataclass
class Visit:
    """It does no I/O: it is shown each turn, and says what the visitor sends next."""

    visitor: Visitor
    app: App
    now: datetime
    turns: int = 0
    requests: int = 0
    ending: Ending | None = None
    ended_at: int = 0
    stuck: str | None = None
    """Where in their task they last were."""
    answered: set[Interest] = field(default_factory=set)
    shown: int = 0
    """Replies that came with a suggestion."""
    taken: list[str] = field(default_factory=list)
    interviewee: InInterview | None = None
    _asked: set[Interest] = field(default_factory=set)
    _tasks: dict[str, InTask] = field(default_factory=dict)
    _card: Spec | None = None
    _roamed: int = 0
    _digressed: set[str] = field(default_factory=set)

    @property
    def _goal(self) -> str | None:
        return None if self.ending else self.visitor.goal

    def meet(self, interview: Interview, opening: Mapping[str, str]) -> None:
        visitor = self.visitor
        self.interviewee = InInterview(
            interview, visitor.speech, visitor.chance, self.now.date(), opening
        )

    def is_own(self, spec: Spec) -> bool:
        goal = self._goal
        return goal is not None and spec.task in (goal, self.app.tasks[goal].otherwise)

    def see(self, turn: Turn) -> None:
        cited = {each.note for each in turn.reply.citations}
        self.answered |= {each for each in self.visitor.interests if each.note in cited}
        draft, card = turn.state.draft, self._card
        spec = draft.spec if draft else None
        # A task that was waiting begins in the very turn that completes theirs.
        done = spec if turn.state.phase == "completed" else card if turn.reply.result else None
        if done and self.is_own(done):
            self.ending, self.ended_at = self._judge(done), self.turns
        self._card = spec if turn.state.phase == "awaiting_confirmation" else None

    def move(self, turn: Turn, suggestions: Sequence[Suggestion]) -> Input | None:
        """None when they leave."""
        question = turn.reply.question
        given = self._reply(turn, question) if question else self._roam(suggestions)
        self.turns += given is not None
        return given

    def _judge(self, spec: Spec) -> Ending:
        task = self.app.tasks[spec.task]
        is_right = not slot_goals.unmet(task, self._in_task(task.name).wanted, spec)
        if task.interview:
            if not (spec.finding and spec.finding.adopted):
                return "inconclusive"
            is_right &= bool(
                self.interviewee and self.interviewee.is_found(spec.finding.adopted.id)
            )
        return "matched" if is_right else "mismatched"

    def _roam(self, suggestions: Sequence[Suggestion]) -> Input | None:
        visitor, goal = self.visitor, self._goal
        left = [e for e in visitor.interests if e not in self._asked and e not in self.answered]
        if self._roamed < visitor.patience:
            self._roamed += 1
            self.shown += bool(suggestions)
            if taken := visitor.takes(suggestions, self._roamed, goal, left, self.taken):
                self.taken.append(taken.subject)
                self.requests += taken.task is not None
                return Input(text=taken.text, ghost=taken.ghost)
            if left:
                if aside := self._digression(f"after {self._roamed}"):
                    return aside
                self._asked.add(left[0])
                return Input(text=left[0].question)
        is_content = len(self.answered) == len(visitor.interests)
        is_won = is_content and visitor.chance.of("won over").holds(WON_OVER)
        if goal and self.requests < TRIES and (visitor.is_decided or is_won or self.requests):
            self.requests += 1
            self.stuck = f"{goal}: the request"
            return self._in_task(goal).request(self.requests - 1)
        return None

    def _reply(self, turn: Turn, question: Question) -> Input | None:
        draft, visitor = turn.state.draft, self.visitor
        spec = draft.spec if draft and self.is_own(draft.spec) else None
        if question.kind == "note":
            return Input(question=question.id, option=self._section(turn))
        if question.kind in ("task", "switch", "outcome", "contact", "person"):
            options = self._preferred(turn, question, is_own=spec is not None)
            option = next(filter(question.offers, options), None)
            return Input(question=question.id, option=option) if option else None
        if spec is None:
            return Input(text=visitor.speech.say(visitor.chance.of(self.turns), "cancel"))
        self.requests = self.requests or 1
        place = question.subject if question.kind == "slot" else question.kind
        self.stuck = f"{spec.task}: {'the card' if place == 'confirm' else place}"
        in_task = self._in_task(spec.task)
        if aside := in_task.second_thought() or self._digression(self.stuck):
            return aside
        if turn.state.phase == "interviewing":
            return self.interviewee.answer(question) if self.interviewee else None
        return (
            in_task.answer(question) if question.kind == "slot" else in_task.review(question, spec)
        )

    def _section(self, turn: Turn) -> str:
        """They know a note that they want when they see its label."""
        wanted = {each.note for each in self.visitor.interests if each not in self.answered}
        offered = enumerate(turn.state.offer.sections if turn.state.offer else ())
        return next((option_id(n) for n, each in offered if each.note in wanted), NONE_OF_THESE)

    def _preferred(self, turn: Turn, question: Question, *, is_own: bool) -> Sequence[str]:
        proposed = turn.state.proposed
        match question.kind:
            case "task":
                return [self._goal or "", NONE_OF_THESE] if self.requests else [NONE_OF_THESE]
            case "switch":
                is_wanted = not is_own and proposed and self.is_own(proposed.spec)
                return ["instead" if is_wanted else "stay"]
            case "outcome":
                return [SOLVED] if self.ending == "matched" else []
        return WAYS_BACK

    def _digression(self, place: str) -> Input | None:
        chance = self.visitor.chance.of("digresses", place)
        if place in self._digressed or not chance.holds(DIGRESSES):
            return None
        self._digressed.add(place)
        return Input(text=self.visitor.speech.say(chance, "digression"))

    def _in_task(self, name: str) -> InTask:
        if name not in self._tasks:
            task, visitor = self.app.tasks[name], self.visitor
            self._tasks[name] = InTask(task, visitor.speech, visitor.chance.of(name), self.now)
        return self._tasks[name]
