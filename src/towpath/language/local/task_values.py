"""The values that a message gives the live task, in the light of its open question."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from rapidfuzz.fuzz import partial_ratio

from towpath.core.model.app import Task
from towpath.core.model.commands import Command, Doubt, Fill
from towpath.core.model.context import TurnContext
from towpath.core.model.slots import Slot
from towpath.core.model.spec import STANDING
from towpath.core.model.values import from_option
from towpath.language.local import yes_no
from towpath.language.local.app_model import AppModel
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import FAIR, SURE
from towpath.language.local.slots.cues import Cues
from towpath.language.local.slots.one_slot import mentioned, setting
from towpath.language.local.slots.reader import Read, SlotReader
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

    @property
    def reader(self) -> SlotReader:
        return self.app_model.reader(self.task.name)

    @property
    def cues(self) -> Mapping[str, Cues]:
        return self.reader.cues

    @property
    def slot(self) -> Slot | None:
        """The one that is asked for."""
        return self.task.slots.get(self.context.asked_slot or "")

    def read(self, sentence: Sentence) -> Read:
        read = self._read(sentence := self._without_the_old(sentence), self.context.asked_slot)
        is_plain = sentence.text[1:] == sentence.text[1:].lower()
        is_beside = len(sentence.clauses) > 1 and read.gives(self.context.asked_slot)
        has_text = any(self.task.slots[each.slot].type == "text" for each in read.commands)
        if has_text and is_plain and self.slot and self.slot.type != "text" and not is_beside:
            # Another slot's text takes a cue, capitals, or a clause of its own beside the answer.
            read = self._read(sentence, self.slot.name, is_wary=True)
        if not read.commands and self.slot is None and (name := self._only_named(sentence)):
            return replace(read, commands=[Doubt(name, "", "reopened")], rest=Sentence(""))
        if corrected := self._corrected(sentence, read):
            name, rest = corrected
            again = self._read(rest, name)
            read = replace(again, guessed=False) if again.gives(name) else read
        slot = self.slot
        return (
            self._with_yes_or_no(sentence, read, slot) if slot and slot.type == "boolean" else read
        )

    def placed(self, sentence: Sentence) -> list[Command]:
        """A value could have been for several slots, and the visitor names the one."""
        draft = self.context.state.draft
        if draft and draft.doubts and (doubt := draft.doubts[0]).cause == "which_slot":
            for name, cues in self.cues.items():
                rest = lexicon.blank(sentence.folded, cues.name)
                if rest != sentence.folded and not lexicon.content(rest):
                    slot = self.task.slots[name]
                    return [*mentioned(slot, doubt.quote, self.context, asked=True)]
        return []

    def without_one(self, slot: Slot, *, is_none: bool) -> list[Command]:
        """The visitor has no value for the slot. An option may say just that."""
        if slot.parts and self.context.state.draft and slot.name in self.context.state.draft.spec:
            return []
        empty = [
            option
            for option in slot.options
            if any(lexicon.words("none_of").match(lexicon.fold(e)) for e in option.label.values())
        ]
        if is_none and len(empty) == 1:
            return [Fill(slot.name, from_option(slot, empty[0].id), self.context.said)]
        return [*self.reader.skipping(slot.name, self.task, self.context.state.draft)]

    def _read(self, sentence: Sentence, asked: str | None, *, is_wary: bool = False) -> Read:
        slot = self.task.slots.get(asked or "")
        stem = self.context.voice.stem(slot) if slot else ""
        classify = partial(self.app_model.kinds.read, asked="text", question=stem)
        reader, draft = self.reader, self.context.state.draft
        return reader.read(
            sentence,
            setting(self.context),
            self.task,
            draft,
            asked,
            classify,
            [*self.task.slots] if is_wary else self._wary_of(sentence),
        )

    def _only_named(self, sentence: Sentence) -> str | None:
        """ "The address" answers "what would you like to change?"."""
        if not self.task.changes:
            return None
        rests = ((name, lexicon.blank(sentence.folded, e.name)) for name, e in self.cues.items())
        own = (n for n, rest in rests if rest != sentence.folded and not lexicon.content(rest))
        return next((name for name in own if name != STANDING), None)

    def _without_the_old(self, sentence: Sentence) -> Sentence:
        """The end of "it's 18 Mill Lane not 8" is no part of the address."""
        draft = self.context.state.draft
        tail = re.search(rf"(?<=\w) {lexicon.source('negator')} (\w[\w ]*)\W*$", sentence.folded)
        texts = (name for name, slot in self.task.slots.items() if slot.type == "text")
        held = " | ".join(lexicon.fold(str(draft.spec.get(name, ""))) for name in texts if draft)
        if tail and tail[1] not in held.split(" | ") and re.search(lexicon.phrase(tail[1]), held):
            return sentence.without([tail.span()])
        return sentence

    def _wary_of(self, sentence: Sentence) -> list[str]:
        """The text slots that the message's words do not fill merely by looking like a value."""
        kinds, draft = self.classify(sentence.text), self.context.state.draft
        cues = self.cues
        gives = kinds.of("value", "change", "request", "question") >= FAIR or (
            len(sentence.clauses) > 1 and kinds.best != "yes"
        )
        is_an_answer = self.context.asked_slot is not None and len(sentence.clauses) == 1
        is_an_answer |= kinds.best == "change"
        return [
            name
            for name in self.task.slots
            if not gives
            or (self.reader.is_a_guess(name) and self.context.asked_slot)
            or (cues[name].prose and (is_an_answer or (draft and name in draft.spec)))
        ]

    def _with_yes_or_no(self, sentence: Sentence, read: Read, slot: Slot) -> Read:
        own = [each for each in read.commands if each.slot == slot.name]
        others = [each for each in read.commands if each not in own]
        stated = next((bool(each.value) for each in own if isinstance(each, Fill)), None)
        says = yes_no.answer(sentence, self.classify, self.context.voice.stem(slot), stated)
        # The "no" of "oh no, there are only two of us" is about that correction.
        is_a_correction = (
            others and stated is None and self.classify(sentence.text).of("change") >= SURE
        )
        if says is None or is_a_correction:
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
        if draft is None:
            return None
        last, is_a_change = sentence.clauses[-1], self.classify(sentence.text).best == "change"
        named = [name for name in texts if self.cues[name].name.search(sentence.folded[: last[0]])]
        if len(named) == 1 and named[0] in draft.spec and not read.gives(named[0]):
            names_another = any(e.name.search(sentence.folded, last[0]) for e in self.cues.values())
            if lexicon.has(sentence.folded[: last[0]], "mistaken") and not names_another:
                return named[0], sentence.without([(0, last[0])])
        if read.is_evident:
            return None
        for name in texts if is_a_change else ():
            # A spelling is put right in words that are much like the wrong ones.
            held = lexicon.fold(str(draft.spec.get(name, "")))
            if partial_ratio(held, sentence.folded[slice(*last)], score_cutoff=RESPELT):
                is_the_old = lexicon.has(sentence.folded[slice(*last)], "negator") and last[0] > 0
                return name, sentence.without([last if is_the_old else (0, last[0])])
        latest = list(draft.steps[-1].slots) if draft.steps else []
        retraction = lexicon.words("retracts").match(sentence.folded)
        if not (is_a_change and retraction) or len(latest) != 1 or latest[0] not in texts:
            return None
        rest = sentence.without([retraction.span()])
        is_a_value = lexicon.content(rest.folded) and not lexicon.has(rest.folded, "negator")
        return (latest[0], rest) if is_a_value else None
