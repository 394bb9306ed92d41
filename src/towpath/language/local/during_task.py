"""The readings of a message during a task: values, a way out, an aside, or another request."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from towpath.core.model.app import Task
from towpath.core.model.commands import AskNotes, Chat, Command, Doubt, Fill, Unsupported
from towpath.core.model.context import TurnContext
from towpath.core.model.slots import Slot
from towpath.core.narrow import drafts
from towpath.core.narrow.questions import REPLACE
from towpath.language.local import another_task, control, open_question, scorer
from towpath.language.local.app_model import AppModel
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import CERTAIN, FAIR, SURE, Reading
from towpath.language.local.slots.reader import Read
from towpath.language.local.task_values import ValueReader
from towpath.language.local.tasks.classifier import Ranking
from towpath.language.protocol import Trace
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

WHOLE = 3
"""The log-odds that values gain by accounting for every word of the message."""
IN_PASSING = 0.15
"""How often a value in a remark is meant for its slot."""
MOST_ASIDES = 2


@dataclass(frozen=True)
class TaskMessageReader:
    app_model: AppModel
    context: TurnContext
    task: Task
    classify: Callable[[str], Kinds]

    def understand(self, trace: Trace) -> list[Command]:
        sentence = Sentence(self.context.said)
        if placed := self._values.placed(sentence):
            return placed
        command = control.command_in(sentence.folded)
        if command and not self._values.read(sentence).is_evident:
            return [command]
        if both := another_task.after_an_answer(self._values, sentence):
            return both
        asides = self._asides(sentence)
        query = " ".join(sentence.text[slice(*span)].strip() for span in asides)
        commands = scorer.choose(self._readings(sentence.without(asides), trace), trace)
        if not asides:
            return commands
        return [*(each for each in commands if not isinstance(each, Chat)), AskNotes(query)]

    @cached_property
    def _values(self) -> ValueReader:
        return ValueReader(self.app_model, self.context, self.task, self.classify)

    @cached_property
    def _slot(self) -> Slot | None:
        return self.task.slots.get(self.context.asked_slot or "")

    def _asides(self, sentence: Sentence) -> list[tuple[int, int]]:
        """The clauses that ask for information, in a message that also does something else."""
        spans = [span for span, _ in control.questions(sentence)][:MOST_ASIDES]
        rest = sentence.without(spans).folded
        takes_a_yes = self._slot is None or self._slot.type == "boolean"
        if not (lexicon.content(rest) or (takes_a_yes and lexicon.has(rest, "yes", "no"))):
            return []
        clauses = {span: Sentence(sentence.text[slice(*span)].strip()) for span in spans}
        return [
            span
            for span, clause in clauses.items()
            if self.classify(clause.text).of("question") >= SURE
            and not self._answers_all_the_same(self._values.read(clause))
        ]

    def _answers_all_the_same(self, read: Read) -> bool:
        """Asked for a day, "what is on on Friday?" gives one, unless there are notes to ask."""
        slot = self._slot
        if slot is None or slot.options or slot.type == "boolean" or self.context.app.corpus:
            return False
        return read.gives(slot.name) and not read.guessed

    def _readings(self, sentence: Sentence, trace: Trace) -> Iterator[Reading]:
        kinds, read = self.classify(sentence.text), self._values.read(sentence)
        ranking = Ranking([], 1)
        if lexicon.content((sentence if read.guessed else read.rest).folded):
            ranking = self.app_model.rank(self.context, sentence.text)
            trace["scores"] = ranking.summary
        other = another_task.reading(self._values, sentence, kinds, read, ranking)
        yield other
        yield self._of_values(sentence, kinds, read, ranking)
        for each in control.readings(
            kinds, may_drop=not control.verb_in(sentence.folded, self.task)
        ):
            # Nobody may leave a card with a "goodbye", and think that it has been sent.
            is_parting = each.name == "bye" and self.context.state.phase == "awaiting_confirmation"
            yield replace(each, commands=[Chat("agree")]) if is_parting else each
        kept = read.commands if self._answers_all_the_same(read) else []
        yield Reading("question", [*kept, AskNotes(sentence.text)], kinds.of("question"))
        yield Reading("amend", [Unsupported(amends=True)], kinds.of("amend"), CERTAIN)
        yield Reading("keep", [Chat("keep")], kinds.of("keep"))
        yield Reading("remark", [], kinds.of("remark", "request", "enough"))
        declined = kinds.of("unknown", "any", "private", "none")
        if self._slot:
            skip = self._values.without_one(self._slot, is_none=kinds.best == "none")
            yield Reading("no value", skip, declined, SURE)
            yield Reading("yes or no", [], kinds.of("yes", "no", "maybe"))
        else:
            yield Reading("no value", [], declined)
            yield Reading("yes", [Chat("agree")], kinds.of("yes", "maybe"))
            yield Reading("no", [Chat("disagree")], kinds.of("no"))

    def _of_values(self, sentence: Sentence, kinds: Kinds, read: Read, ranking: Ranking) -> Reading:
        weight = kinds.of("value", "change")
        if not read.commands:
            return Reading("values", self._attempt(sentence), weight + kinds.of("none") / 2)
        cues = self.app_model.readers[self.task.name].cues
        if read.is_evident:
            weight += kinds.of("yes", "no", "none", "any", "keep", "request", "amend")
            weight += IN_PASSING * kinds.of("remark", "maybe")
            explained = self._explained(sentence, read)
            answers = read.gives(self.context.asked_slot)
            weight += kinds.of("wait") * explained * answers
            # With no notes to ask, a question that asks for a task is that task's request.
            is_sure = ranking.confidence >= self.context.app.threshold
            if (
                is_sure
                and not self.context.app.corpus
                and (answers or ranking.best == self.task.name)
            ):
                weight += kinds.of("question")
            is_exact = any(not self._is_free_text(each.slot) for each in read.commands)
            if is_exact and explained == 1 and not any(control.questions(sentence)):
                # "Morning" is a greeting, unless it is just what a slot takes.
                weight = max(weight, FAIR)
            weight *= math.exp(explained * (WHOLE if is_exact else 1))
        elif self._slot and cues[self._slot.name].prose:
            # A description may well be a complaint, a request or a denial.
            weight += kinds.of("request", "complaint", "remark", "amend", "no", "yes", "none")
        elif kinds.of("change") > kinds.of("value"):
            return Reading("values", [], weight)
        elif ranking.best == self.task.name and ranking.confidence >= self.context.app.threshold:
            weight += kinds.of("request")
        checked = [self._checked(each) for each in read.commands]
        return Reading(
            "values", read.commands, weight, FAIR if checked == read.commands else SURE, checked
        )

    def _explained(self, sentence: Sentence, read: Read) -> float:
        """The share of the message that is values, or the names of their slots."""
        rest, cues = read.rest.folded, self.app_model.readers[self.task.name].cues
        for each in read.commands:
            rest = lexicon.blank(lexicon.blank(rest, cues[each.slot].name), cues[each.slot].unit)
        left = len(lexicon.content(rest))
        return 1 - left / max(len(lexicon.content(sentence.folded)), left + 1)

    def _is_free_text(self, name: str) -> bool:
        return self.task.slots[name].type == "text" and not self.task.slots[name].pattern

    def _checked(self, command: Command) -> Command:
        """As a question, if it would replace what the visitor said before."""
        draft = self.context.state.draft
        if not (draft and isinstance(command, Fill)) or command.slot == self.context.asked_slot:
            return command
        held = drafts.said(draft).get(command.slot)
        if held is None or held.value == command.value or self.task.slots[command.slot].many:
            return command
        if command.change == "remove" or isinstance(command.value, list):
            return command
        return Doubt(command.slot, command.quote or "", REPLACE, (command.value,))

    def _attempt(self, sentence: Sentence) -> list[Command]:
        if self._slot is None:
            return []
        finder = self.app_model.readers[self.task.name].finder(self._slot)
        attempt = open_question.last_resort(sentence, self._slot, finder, self.app_model.encoder)
        return [attempt] if attempt else []
