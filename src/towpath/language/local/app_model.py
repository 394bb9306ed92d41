"""The small models of one app, for the languages in scope: which task, and each task's slots."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice

from towpath.core.model.app import App, Task
from towpath.core.model.commands import Doubt, EditLine, Fill, SlotCommand, Start
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import Probe
from towpath.core.model.state import Draft
from towpath.language.encoder.model import Encoder
from towpath.language.grammar import without_overlap
from towpath.language.local import control
from towpath.language.local.examples import ExampleReader
from towpath.language.local.kinds import question
from towpath.language.local.kinds.classifier import Kinds, kind_model
from towpath.language.local.lines.reader import LineReader
from towpath.language.local.scorer import FAIR
from towpath.language.local.slots.one_slot import setting
from towpath.language.local.slots.options import OptionFinder
from towpath.language.local.slots.reader import FEW_TASKS, SlotReader
from towpath.language.local.tasks.alignment import LIKENESS
from towpath.language.local.tasks.classifier import Ranking, TaskModel
from towpath.language.local.tasks.families import Families
from towpath.language.text import excerpts, lexicon
from towpath.language.text.mentions import Sentence
from towpath.locales import scope

PLAINLY = 0.8
"""Half of a message counts as a request of its own only with this confidence."""
MOST_CUTS = 3
UNLIKE = 0.05
"""How much of its likelihood another task keeps, if a message only lists the things of an order."""


class AppModel:
    def __init__(self, app: App, encoder: Encoder | None) -> None:
        self.app, self.encoder, self._scope = app, encoder, scope.current()
        self._examples, self._readers = ExampleReader(app, encoder), dict[str, SlotReader]()
        slots = {slot.options: slot for task in app.tasks.values() for slot in task.slots.values()}
        self._lists = [
            OptionFinder(each) for each in slots.values() if each.pattern and each.options
        ]
        self.kinds = kind_model(encoder)
        self.tasks = TaskModel(app, self._examples, scope.cache(32)(self._mask))
        for name in app.tasks if len(app.tasks) <= FEW_TASKS else ():
            self.reader(name)
        if self._examples.cache:
            self._examples.cache.prune(LIKENESS)

    def reader(self, task: str) -> SlotReader:
        if task not in self._readers:
            with scope.within(self._scope):
                self._readers[task] = SlotReader(self.app, self.app.tasks[task], self._examples)
        return self._readers[task]

    def classifier(
        self, context: TurnContext, task: Task | None = None, probe: Probe | None = None
    ) -> Callable[[str], Kinds]:
        """For replies to the open question."""
        asked, stem = question.asked(context, task, probe)
        return partial(self.kinds.read, asked=asked, question=stem)

    def values(
        self, context: TurnContext, task: str, words: str, draft: Draft | None = None
    ) -> tuple[SlotCommand, ...]:
        """A passing "next week" in a request is no reason to ask about an optional slot."""
        slots = self.app.tasks[task].slots
        undoes = not self.app.tasks[task].changes and lexicon.has(
            lexicon.fold(" ".join(self.app.tasks[task].about.values())), "undoes"
        )
        sentence = Sentence(excerpts.for_values(words))
        read = self.reader(task).read(
            sentence, setting(context), context.app.tasks.get(task), draft
        )
        commands = (self.with_whole_prose(task, each, words) for each in read.commands)
        return tuple(
            _as_named(command) if undoes else command
            for command in commands
            if not isinstance(command, Doubt)
            or (
                command.cause != "reopened"
                and (
                    command.cause != "vague"
                    or slots[command.slot].tier != "optional"
                    or command.edit
                )
            )
        )

    def with_whole_prose(self, task: str, command: SlotCommand, words: str) -> SlotCommand:
        """A description that was found in an excerpt may go on anywhere in the message."""
        is_prose = self.reader(task).cues[command.slot].prose
        if is_prose and isinstance(command, Fill) and excerpts.is_long(words):
            return replace(command, value=words, quote=words)
        return command

    def rank(self, context: TurnContext, words: str) -> Ranking:
        """Among the tasks that this visitor has."""
        ranking = self.tasks.rank(words, self.app.tasks.keys() - context.app.tasks.keys())
        for task in context.app.tasks.values():
            if not task.amends and any(each.parts for each in task.slots.values()):
                ranking = self._with_line_evidence(context, task, words, ranking)
        if any(each.amends for each in context.app.tasks.values()):
            gives = cache(partial(self._gives, context, words))
            names = partial(self._names_a_thing, context, words)
            return Families(context, self.kinds, words, gives, names, self.tasks.knows).shared_out(
                ranking
            )
        return ranking

    def start(self, context: TurnContext, task: str, confidence: float, words: str) -> Start:
        # The values of a change are read once it is known what they change.
        values = () if self.app.tasks[task].changes else self.values(context, task, words)
        return Start(task, confidence, words, values)

    def plain_request(self, context: TurnContext, words: str) -> Start | None:
        ranking = self.rank(context, words)
        if ranking.best in context.app.tasks and ranking.confidence >= max(
            PLAINLY, self.app.threshold
        ):
            return self.start(context, ranking.best, ranking.confidence, words)
        return None

    def is_a_request(self, words: str) -> bool:
        """Part of a message may only set the scene: "you came yesterday, and I need to…"."""
        folded = lexicon.fold(words).strip()
        narrates = lexicon.words("subject").match(folded) and not lexicon.has(folded, "request")
        return not narrates and self.kinds.read(words).of("request", "amend", "question") >= FAIR

    def cuts(self, context: TurnContext, sentence: Sentence) -> Iterator[tuple[str, Start]]:
        """Each first half of a message whose second half is plainly a request."""
        for first, second in islice(control.halves(sentence), MOST_CUTS):
            if later := self.plain_request(context, second):
                yield first, later

    def _with_line_evidence(
        self, context: TurnContext, task: Task, words: str, ranking: Ranking
    ) -> Ranking:
        """ "Two mugs and a bowl" is like no example, unless one happens to name those."""
        read = self.reader(task.name).read(Sentence(words), setting(context), task)
        things = [each for each in read.commands if task.slots[each.slot].parts]
        if not any(
            isinstance(e, EditLine) or (isinstance(e, Doubt) and e.readings) for e in things
        ):
            return ranking
        left = [e for e in lexicon.content(read.rest.folded) if not self.tasks.knows(task.name, e)]
        family = [name for name, e in context.app.tasks.items() if task.name in (name, e.amends)]
        share = {
            name: each
            * (1 if name in family or any(self.tasks.knows(name, e) for e in left) else UNLIKE)
            for name, each in ranking.likeliest
        }
        none = ranking.none * min(UNLIKE * (1 + len(left)), 1)
        share[task.name] = 0
        share[task.name] = 1 - none - sum(share.values())
        return Ranking(sorted(share.items(), key=lambda each: -each[1]), none)

    def _gives(self, context: TurnContext, words: str, task: str) -> tuple[SlotCommand, ...]:
        last = context.state.draft if context.state.phase == "completed" else None
        return self.values(context, task, words, last)

    def _names_a_thing(self, context: TurnContext, words: str, task: str) -> bool:
        own = context.app.tasks.get(task)
        lists = (each for each in (own.slots.values() if own else ()) if each.parts)
        readers = (LineReader(each, setting(context), is_main=False) for each in lists)
        return any(each.named(Sentence(words)) for each in readers)

    def _mask(self, text: str) -> str:
        """A name from an open-ended list says nothing about the task, except that there is one."""
        found = (each for names in self._lists for each in names.find(Sentence(text), exact=True))
        for mention in reversed(without_overlap(found)):
            if not any(offer.weak for offer in mention.offers.values()):
                text = f"{text[: mention.start]}XYZ{text[mention.end :]}"
        return text


def _as_named(command: SlotCommand) -> SlotCommand:
    """To a task for cancelling, "cancel Friday" and "I can't make Friday" give the day."""
    if isinstance(command, Fill) and command.change == "remove":
        return replace(command, change="add")
    return command
