"""Understands a message during a task: values, a way out, an aside, or another request."""

from dataclasses import dataclass, replace
from typing import Literal

from towpath.core.model.app import Task
from towpath.core.model.commands import AskNotes, Command, Fill, Unsupported
from towpath.core.model.context import TurnContext
from towpath.language.local import control, open_question, question_or_request
from towpath.language.local.app_model import AppModel
from towpath.language.local.slots.one_slot import mentioned, setting
from towpath.language.local.slots.reader import Read
from towpath.language.local.tasks.classifier import SURE, Ranking
from towpath.language.protocol import Trace
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

MOST_AROUND_A_PROPOSAL = 2


@dataclass(frozen=True)
class TaskMessageReader:
    app_model: AppModel
    context: TurnContext
    task: Task

    def understand(self, trace: Trace) -> list[Command]:
        sentence = Sentence(self.context.said)
        if placed := self._placed(sentence):
            return placed
        read = self._read(sentence)
        command = control.command_in(sentence.folded)
        if command and not read.is_evident:
            return [command]

        ranking = Ranking([], 1)
        if lexicon.content((sentence if read.guessed else read.rest).folded):
            ranking = self.app_model.rank(self.context, sentence.text)
            trace["scores"] = ranking.summary
            if other := self._and_another(sentence) or self._another(sentence, read, ranking):
                return other
        if asides := self._asides(sentence, read, ranking):
            query = " ".join(sentence.text[slice(*span)].strip() for span in asides)
            kept = (
                read if self._answers_all_the_same(read) else self._read(sentence.without(asides))
            )
            return [*kept.commands, AskNotes(query)]
        if (
            not read.commands
            and self.context.app.corpus
            and question_or_request.is_asking(sentence)
        ):
            return [AskNotes(sentence.text)]
        if not read.commands and (slot := self.task.slots.get(self.context.asked_slot or "")):
            finder = self.app_model.readers[self.task.name].finder(slot)
            attempt = open_question.last_resort(sentence, slot, finder, self.app_model.encoder)
            return [attempt] if attempt else []
        return list(read.commands)

    def _placed(self, sentence: Sentence) -> list[Command]:
        """A value could have been for several slots, and the visitor names the one."""
        draft = self.context.state.draft
        if draft and draft.doubts and (doubt := draft.doubts[0]).cause == "which_slot":
            for name, cues in self.app_model.readers[self.task.name].cues.items():
                rest = lexicon.blank(sentence.folded, cues.name)
                if rest != sentence.folded and not lexicon.content(rest):
                    return [
                        *mentioned(self.task.slots[name], doubt.quote, self.context, asked=True)
                    ]
        return []

    def _read(self, sentence: Sentence) -> Read:
        context, reader = self.context, self.app_model.readers[self.task.name]
        draft = context.state.draft
        read = reader.read(sentence, setting(context), self.task, draft, context.asked_slot)
        if corrected := self._corrected(sentence, read):
            name, rest = corrected
            again = reader.read(rest, setting(context), self.task, draft, name)
            read = replace(again, guessed=False) if again.gives(name) else read
        slot = self.task.slots.get(context.asked_slot or "")
        if (
            slot
            and not read.gives(slot.name)
            and (polar := open_question.yes_or_no(sentence, slot))
        ):
            return replace(read, commands=[polar, *read.commands])
        return read

    def _corrected(self, sentence: Sentence, read: Read) -> tuple[str, Sentence] | None:
        """The text slot that "not Leeds, York" or "sorry, I meant York" is about, and the rest."""
        texts = [
            name for name, slot in self.task.slots.items() if slot.type == "text" and not slot.many
        ]
        for each in read.commands:
            if (
                isinstance(each, Fill)
                and each.change == "remove"
                and each.slot in texts
                and each.quote
            ):
                return each.slot, sentence.without(
                    [sentence.clause(sentence.text.find(each.quote))]
                )
        draft = self.context.state.draft
        latest = list(draft.steps[-1].slots) if draft and draft.steps else []
        retraction = lexicon.words("retracts").match(sentence.folded)
        if retraction and not read.is_evident and len(latest) == 1 and latest[0] in texts:
            rest = sentence.without([retraction.span()])
            return (
                (latest[0], rest)
                if lexicon.content(rest.folded) and not lexicon.has(rest.folded, "negator", "wait")
                else None
            )
        return None

    def _asides(self, sentence: Sentence, read: Read, ranking: Ranking) -> list[tuple[int, int]]:
        """The clauses that ask for information. The task itself, asked for anew, is not one."""
        again = (
            ranking.best == self.task.name and ranking.confidence >= self.app_model.app.threshold
        )
        # With notes to ask, "are you open on Sunday?" is a question even if the day was asked for.
        has_notes = self.context.app.corpus is not None
        about_us = lexicon.has(sentence.folded, "about_us")
        if about_us and (has_notes or not read.gives(self.context.asked_slot)):
            return [span for span, _ in control.questions(sentence)]
        if again and read.is_evident and not has_notes:
            return []
        asked = control.questions(sentence)
        return [span for span, closed in asked if not (closed and self._proposes(read, span))]

    def _answers_all_the_same(self, read: Read) -> bool:
        """Asked for a day, "what is on on Friday?" gives one. An option may be only asked about."""
        slot = self.task.slots.get(self.context.asked_slot or "")
        is_plain = slot and not (slot.options or slot.type == "boolean" or read.guessed)
        return bool(
            is_plain and self.context.app.corpus is None and read.gives(self.context.asked_slot)
        )

    def _proposes(self, read: Read, span: tuple[int, int]) -> bool:
        """Whether a question gives a value, as "is Tuesday free?" does. An option only answers."""
        clause, asked = self.context.said[slice(*span)], self.context.asked_slot
        gives = any(
            isinstance(each, Fill)
            and each.quote
            and each.quote in clause
            and self.task.slots[each.slot].type not in ("text", "boolean")
            and (self.task.slots[each.slot].type != "choice" or each.slot == asked)
            for each in read.commands
        )
        around = lexicon.content(read.rest.folded[slice(*span)])
        return gives and len(around) <= MOST_AROUND_A_PROPOSAL

    def _and_another(self, sentence: Sentence) -> list[Command]:
        """An answer, and then a request: "Tuesday, and I also need a taxi"."""
        for first, later in self.app_model.cuts(self.context, sentence):
            if later.task != self.task.name and lexicon.has(lexicon.fold(later.words), "request"):
                own = self._read(Sentence(first))
                if own.commands and not self._read(Sentence(later.words)).is_evident:
                    return [*own.commands, replace(later, relation="also")]
        return []

    def _another(self, sentence: Sentence, read: Read, ranking: Ranking) -> list[Command]:
        app, best = self.app_model.app, ranking.best
        if best in ("", self.task.name) or ranking.confidence < app.threshold:
            return []
        relation = _relation(sentence.folded)
        if not self._outweighs(sentence, read, ranking, marked=relation is not None):
            return []
        if best in app.unsupported:
            return [Unsupported(best)]
        if not relation and not read.is_evident and lexicon.has(sentence.folded, "correction"):
            relation = "instead"
        start = self.app_model.start(self.context, best, ranking.confidence, sentence.text)
        return [replace(start, relation=relation)]

    def _outweighs(self, sentence: Sentence, read: Read, ranking: Ranking, *, marked: bool) -> bool:
        """Whether the other task explains the message better than the live one does."""
        requested = marked or lexicon.has(sentence.folded, "request") or "?" in sentence.folded
        cues = self.app_model.readers[self.task.name].cues.get(self.context.asked_slot or "")
        if cues and cues.prose and read.gives(self.context.asked_slot):
            # A description of a fault reads much like a request to find one.
            requested = lexicon.has(sentence.folded, "request")
            return requested and ranking.confidence >= (
                self.app_model.app.threshold if marked else SURE
            )
        if read.guessed:
            return requested and ranking.confidence >= (
                self.app_model.app.threshold if marked else SURE
            )
        if not read.commands:
            wordy = len(lexicon.content(sentence.folded)) > MOST_AROUND_A_PROPOSAL
            return requested or (
                ranking.confidence >= SURE
                and (wordy or self.app_model.tasks.knows(ranking.best, sentence.text))
            )
        if read.gives(self.context.asked_slot) and not marked:
            return False
        # Values make a message look like any task that has them, so the rest must ask for it.
        rest = self.app_model.rank(self.context, " ".join(read.rest.text.split()))
        needed = self.app_model.app.threshold if marked else SURE
        return rest.best == ranking.best and rest.confidence >= needed


def _relation(folded: str) -> Literal["instead", "also"] | None:
    if lexicon.has(folded, "also"):
        return "also"
    return "instead" if lexicon.has(folded, "instead") else None
