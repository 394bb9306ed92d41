"""The readings of a message during a task: values, a way out, an aside, or another request."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from towpath.core.model.commands import AskNotes, Chat, Command, EditLine, Fill, Unsupported
from towpath.language.local import another_task, control, scorer, value_reading
from towpath.language.local.scorer import CERTAIN, SURE, Reading
from towpath.language.local.slots.reader import Read
from towpath.language.local.task_values import ValueReader
from towpath.language.local.tasks.classifier import Ranking
from towpath.language.protocol import Trace
from towpath.language.text import lexicon, negation
from towpath.language.text.mentions import Mention, Sentence

MOST_ASIDES = 2


@dataclass(frozen=True)
class TaskMessageReader:
    live: ValueReader

    def understand(self, trace: Trace) -> list[Command]:
        sentence = Sentence(self.live.context.said)
        if placed := self.live.placed(sentence):
            return placed
        command = control.command_in(sentence.folded)
        if command and not self.live.read(sentence).is_evident:
            return [command]
        if both := another_task.after_an_answer(self.live, sentence):
            return both
        if anew := another_task.instead_of_a_change(self.live, sentence):
            return anew
        asides = self._asides(sentence)
        query = " ".join(sentence.text[slice(*span)].strip() for span in asides)
        commands = scorer.choose(self._readings(sentence.without(asides), trace), trace)
        if not asides:
            return commands
        return [*(each for each in commands if not isinstance(each, Chat)), AskNotes(query)]

    def _asides(self, sentence: Sentence) -> list[tuple[int, int]]:
        """The clauses that ask for information, in a message that also does something else."""
        spans = [span for span, _ in control.questions(sentence)][:MOST_ASIDES]
        rest = sentence.without(spans).folded
        takes_a_yes = self.live.slot is None or self.live.slot.type == "boolean"
        if not (lexicon.content(rest) or (takes_a_yes and lexicon.has(rest, "yes", "no"))):
            return []
        clauses = {span: Sentence(sentence.text[slice(*span)].strip()) for span in spans}
        return [
            span
            for span, clause in clauses.items()
            if self.live.classify(clause.text).of("question") >= SURE
            and not self._answers_all_the_same(self.live.read(clause))
        ]

    def _answers_all_the_same(self, read: Read) -> bool:
        """Asked for a day, "what is on on Friday?" gives one, unless there are notes to ask."""
        slot = self.live.slot
        if (
            slot is None
            or slot.type not in ("text", "date", "datetime")
            or self.live.context.app.corpus
        ):
            return False
        return read.gives(slot.name) and not read.guessed

    def _refuses_a_part(self, sentence: Sentence) -> bool:
        """ "We won't need the waiters" does not give up the party."""
        things = re.finditer(rf"{lexicon.source('determiner')} (\w+)", sentence.folded)
        return any(
            negation.negated(sentence, Mention(*thing.span(1)), named=True)
            and not self.live.app_model.tasks.knows(self.live.task.name, thing[1])
            for thing in things
        )

    def _may_be_the_answer(self, sentence: Sentence) -> bool:
        """A reason for cancelling sounds like giving up, and so does "don't bother" for a no.

        It then takes the very words to give up.
        """
        slot = self.live.slot
        if slot is None or lexicon.has(sentence.folded, "cancel"):
            return False
        return (slot.type == "text" and "person" not in self.live.cues[slot.name].kinds) or (
            slot.type == "boolean" and not lexicon.has(sentence.folded, "instead")
        )

    def _has_words_for_it(self, sentence: Sentence) -> bool:
        """Giving up takes a word that refuses, and one that names a slot may refuse only that."""
        folded = sentence.folded
        if lexicon.has(folded, "cancel", "restart"):
            return True
        names_a_choice = any(
            self.live.cues[name].name.search(folded)
            for name, slot in self.live.task.slots.items()
            if slot.type == "boolean"
        )
        return lexicon.has(folded, "denial", "instead", "remover", "leaves") and not names_a_choice

    def _readings(self, sentence: Sentence, trace: Trace) -> Iterator[Reading]:
        kinds, read = self.live.classify(sentence.text), self.live.read(sentence)
        ranking = Ranking([], 1)
        if lexicon.content((sentence if read.guessed else read.rest).folded):
            ranking = self.live.app_model.rank(self.live.context, sentence.text)
            trace["scores"] = ranking.summary
        gives = read.is_evident and any(
            isinstance(each, EditLine) or (isinstance(each, Fill) and each.change != "remove")
            for each in read.commands
        )
        may_drop = not (
            gives
            or (read.names_a_thing and not lexicon.has(sentence.folded, "calls_off"))
            or control.verb_in(sentence.folded, self.live.task)
            or self._refuses_a_part(sentence)
            or self._may_be_the_answer(sentence)
            or not self._has_words_for_it(sentence)
        )
        yield another_task.reading(self.live, sentence, kinds, read, ranking)
        yield value_reading.reading(self.live, kinds, read, ranking)
        for each in control.readings(kinds, may_drop=may_drop):
            # Nobody may leave a card with a "goodbye", and think that it has been sent.
            is_parting = (
                each.name == "bye" and self.live.context.state.phase == "awaiting_confirmation"
            )
            yield replace(each, commands=[Chat("agree")]) if is_parting else each
        answers = self._answers_all_the_same(read)
        kept = (
            read.commands if answers and not value_reading.wonders(self.live, kinds, read) else []
        )
        yield Reading("question", [*kept, AskNotes(sentence.text)], kinds.of("question"))
        yield Reading("amend", [Unsupported(amends=True)], kinds.of("amend"), CERTAIN)
        yield Reading("keep", [Chat("keep")], kinds.of("keep"))
        yield Reading("remark", [], kinds.of("remark", "request", "enough"))
        declined = kinds.of("unknown", "any", "private", "none")
        if self.live.slot:
            skip = self.live.without_one(self.live.slot, is_none=kinds.best == "none")
            yield Reading("no value", skip, declined, SURE)
            yield Reading("yes or no", [], kinds.of("yes", "no", "maybe"))
        else:
            yield Reading("no value", [], declined)
            yield Reading("yes", [Chat("agree")], kinds.of("yes", "maybe"))
            yield Reading("no", [Chat("disagree")], kinds.of("no"))
