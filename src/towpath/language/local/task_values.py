"""The values that a message gives the live task, in the light of its open question."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from rapidfuzz.fuzz import partial_ratio

from towpath.core.model.app import Task
from towpath.core.model.commands import Command, Fill
from towpath.core.model.context import TurnContext
from towpath.core.model.slots import Slot
from towpath.core.model.values import from_option
from towpath.language.local import yes_no
from towpath.language.local.app_model import AppModel
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.slots.one_slot import mentioned, setting
from towpath.language.local.slots.reader import Read
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

RESPELT = 66
"""In percent: two characters of a name of three."""


@dataclass(frozen=True)
class ValueReader:
    app_model: AppModel
    context: TurnContext
    task: Task
    classify: Callable[[str], Kinds]

    def read(self, sentence: Sentence) -> Read:
        read = self._read(sentence, self.context.asked_slot)
        if corrected := self._corrected(sentence, read):
            name, rest = corrected
            again = self._read(rest, name)
            read = replace(again, guessed=False) if again.gives(name) else read
        slot = self.task.slots.get(self.context.asked_slot or "")
        return (
            self._with_yes_or_no(sentence, read, slot) if slot and slot.type == "boolean" else read
        )

    def placed(self, sentence: Sentence) -> list[Command]:
        """A value could have been for several slots, and the visitor names the one."""
        draft = self.context.state.draft
        if draft and draft.doubts and (doubt := draft.doubts[0]).cause == "which_slot":
            for name, cues in self.app_model.readers[self.task.name].cues.items():
                rest = lexicon.blank(sentence.folded, cues.name)
                if rest != sentence.folded and not lexicon.content(rest):
                    slot = self.task.slots[name]
                    return [*mentioned(slot, doubt.quote, self.context, asked=True)]
        return []

    def without_one(self, slot: Slot, *, is_none: bool) -> list[Command]:
        """The visitor has no value for the slot. An option may say just that."""
        empty = [
            option
            for option in slot.options
            if any(lexicon.words("none_of").match(lexicon.fold(e)) for e in option.label.values())
        ]
        if is_none and len(empty) == 1:
            return [Fill(slot.name, from_option(slot, empty[0].id), self.context.said)]
        reader = self.app_model.readers[self.task.name]
        return [*reader.skipping(slot.name, self.task, self.context.state.draft)]

    def _read(self, sentence: Sentence, asked: str | None) -> Read:
        slot = self.task.slots.get(asked or "")
        stem = self.context.voice.stem(slot) if slot else ""
        classify = partial(self.app_model.kinds.read, asked="text", question=stem)
        reader, draft = self.app_model.readers[self.task.name], self.context.state.draft
        return reader.read(sentence, setting(self.context), self.task, draft, asked, classify)

    def _with_yes_or_no(self, sentence: Sentence, read: Read, slot: Slot) -> Read:
        own = [each for each in read.commands if each.slot == slot.name]
        others = [each for each in read.commands if each not in own]
        stated = next((bool(each.value) for each in own if isinstance(each, Fill)), None)
        says = yes_no.answer(self.classify(sentence.text), self.context.voice.stem(slot), stated)
        if says is None:
            return replace(read, commands=[*(e for e in own if not isinstance(e, Fill)), *others])
        return replace(read, commands=[Fill(slot.name, says, sentence.text.strip()), *others])

    def _corrected(self, sentence: Sentence, read: Read) -> tuple[str, Sentence] | None:
        """The text slot that "not Leeds, York" or "sorry, I meant York" is about, and the rest."""
        slots = self.task.slots
        texts = [name for name, slot in slots.items() if slot.type == "text" and not slot.many]
        for each in read.commands:
            if (
                isinstance(each, Fill)
                and each.change == "remove"
                and each.slot in texts
                and each.quote
            ):
                refused = sentence.clause(sentence.text.find(each.quote))
                return each.slot, sentence.without([refused])
        draft = self.context.state.draft
        if draft is None or read.is_evident or self.classify(sentence.text).best != "change":
            return None
        last = sentence.clauses[-1]
        for name in texts:
            # A spelling is put right in words that are much like the wrong ones.
            held = lexicon.fold(str(draft.spec.get(name, "")))
            if partial_ratio(held, sentence.folded[slice(*last)], score_cutoff=RESPELT):
                return name, sentence.without([(0, last[0])])
        latest = list(draft.steps[-1].slots) if draft.steps else []
        retraction = lexicon.words("retracts").match(sentence.folded)
        if not retraction or len(latest) != 1 or latest[0] not in texts:
            return None
        rest = sentence.without([retraction.span()])
        is_a_value = lexicon.content(rest.folded) and not lexicon.has(rest.folded, "negator")
        return (latest[0], rest) if is_a_value else None
