"""Reads one list of line items from a message, around the task's other values."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

from towpath.core.model.commands import Doubt, Skip, SlotCommand
from towpath.core.model.slots import Option, Slot
from towpath.core.model.spec import Entry, entries
from towpath.core.model.state import Draft
from towpath.core.model.values import MOST_ITEMS
from towpath.core.narrow import lines
from towpath.language.grammar import Setting
from towpath.language.local import control
from towpath.language.local.lines.editor import Editor
from towpath.language.local.lines.groups import COUNTS, POINTS, Group, groups
from towpath.language.local.lines.marks import (
    CHANGING,
    EDITING,
    REFUSING,
    Mark,
    marks,
    pattern,
    speaks_of_an_edit,
)
from towpath.language.local.lines.vocabulary import Vocabulary
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

Span = tuple[int, int]
Asked = Literal["this", "text", "other"] | None
"""Which slot the open question is for."""


@dataclass(frozen=True)
class LineReader:
    slot: Slot
    setting: Setting
    draft: Draft | None = None
    asked: Asked = None
    words: Vocabulary = field(default_factory=Vocabulary)
    is_main: bool = True
    """Of several lists, one takes what names none of their things."""

    def named(self, sentence: Sentence) -> list[Span]:
        """Where it surely speaks of its things, so that no other slot takes those words."""
        found = self._groups(sentence, self._marks(sentence, ()))
        if self.asked == "text":
            own = [sentence.clause(at) for each in found for at in (each.span[0], each.span[1] - 1)]
            is_all = own and not lexicon.content(sentence.without(own).folded)
            return [(0, len(sentence.text))] if is_all else own
        pairs = (pair for each in pairwise(found) if (pair := _old_and_new(*each)))
        paired = [each for pair in pairs if any(e.name for e in pair) for each in pair]
        is_a_list = any(each.name for each in found)
        return [e.span for e in found if e.name or e in paired or self._is_its(e, is_a_list)]

    def _is_its(self, group: Group, is_a_list: bool) -> bool:
        """A bare "make that three" could also be about a time, or another count."""
        if group.unknown:
            is_free = self.asked == "this" or not (self.words.counts_something_else or self.asked)
            return is_free and group.holds("count") and is_a_list
        if not self._held:
            return self._point is not None
        steps = self.draft.steps if self.draft else ()
        latest = (self.draft.spec.get(e) for e in steps[-1].slots) if self.draft and steps else ()
        was_a_number = any(re.fullmatch(r"[\d.:]+", str(each)) for each in latest)
        is_bare = group.has(*EDITING) and not (self.asked == "other" or was_a_number)
        is_bare |= is_a_list or (group.marks[-1].kind == "pronoun" and bool(group.count))
        return self._point is not None or (is_bare and not group.trail & {"word", "taken"})

    def read(
        self, sentence: Sentence, taken: Sequence[Span]
    ) -> tuple[list[SlotCommand], list[Span]]:
        """Also the words that it has accounted for. `taken` are other slots' values."""
        marked = self._marks(sentence, taken)
        found = [each for each in self._groups(sentence, marked) if not each.has("unasked")]
        kinds = {each.kind for each in marked}
        held = self._held if "clears" not in kinds or not self.is_main else []
        editor = Editor(
            self.slot, sentence, self.setting.now, held, self._recent, self._point, self.words.knows
        )
        if held != self._held:
            editor.commands.append(Skip(self.slot.name))
        left = found[1:] if found and editor.answer(found[0]) else list(found)
        if "twice" in kinds and self.is_main and not any(each.name for each in found):
            left = []
            editor.double()
        while left and len(editor.commands) <= MOST_ITEMS:
            if pair := _old_and_new(*left[:2]):
                editor.swap(*pair)
            else:
                editor.single(left[0])
            del left[: 2 if pair else 1]
        named = [each for each in found if each.name]
        only = [each for each in named if each.has("only") and not each.count and not each.later]
        if (only and len(only) == sum(not each.has(*REFUSING) for each in named)) or (
            named and "nothing_else" in kinds
        ):
            editor.keep_only([each for each in named if not each.has(*REFUSING)])
        if len(editor.commands) > MOST_ITEMS:
            editor.commands[:] = [Doubt(self.slot.name, "", "too_many")]
        spans = [(e.start, e.end) for e in marked if e.kind not in ("word", "stop", "taken")]
        return editor.commands, [*spans, *(each.span for each in found)] if editor.commands else []

    @cached_property
    def _held(self) -> list[Entry]:
        return lines.held(self.draft, self.slot)

    @cached_property
    def _point(self) -> Doubt | None:
        is_asked = self.draft and self.asked == "this"
        return lines.open_point(self.draft, self.slot) if self.draft and is_asked else None

    @property
    def _recent(self) -> list[Entry]:
        """The line that is asked about, or else those that the last turn changed."""
        if self._point and self._point.edit:
            key = self._point.edit.key
            return [each for each in self._held if lines.key_of(self.slot, each) == key]
        step = self.draft.steps[-1].slots if self.draft and self.draft.steps else {}
        before = step.get(self.slot.name)
        return [each for each in self._held if before and each not in entries(before.value)]

    def _marks(self, sentence: Sentence, taken: Sequence[Span]) -> list[Mark]:
        slot, part = self.slot, self.slot.parts[self.slot.named_by]
        if part.type == "text":
            names = dict.fromkeys(str(each[part.name]) for each in self._held)
            part = replace(part, options=tuple(Option(each, {"": each}) for each in names))
            slot = replace(slot, parts={**slot.parts, part.name: part})
        return marks(sentence, slot, self.setting, self.words, [*taken, *_questions(sentence)])

    def _groups(self, sentence: Sentence, marked: list[Mark]) -> list[Group]:
        if control.command_in(sentence.folded):
            return []
        found = groups(sentence, marked, self.words.knows)
        is_a_list = any(each.name for each in found)
        pairs = [pair for each in pairwise(found) if (pair := _old_and_new(*each))]
        old = [e for e, later in pairs if e.name and (later.name or "becomes" in later.lead)]
        new = [later for earlier, later in pairs if earlier.name or earlier.holds(*POINTS)]
        meant = [
            each
            for last, each in zip([None, *found], found, strict=False)
            if each in old or self._is_meant(sentence, each, last, is_a_list, is_new=each in new)
        ]
        if self.asked == "text" and not _is_no_text(sentence, meant):
            return []
        if not self.is_main:
            return [each for each in meant if each.name or (each in new and is_a_list)]
        if not (any(each.name for each in meant) or self.asked == "this"):
            return meant
        return [*filter(None, (each if each in meant else self._unsure(each) for each in found))]

    def _unsure(self, group: Group) -> Group | None:
        """In a message about the list, a thing that may be only mentioned is asked about."""
        is_held = any(each[self.slot.named_by] in group.readings for each in self._held)
        if group.name is None or is_held or group.has("owns"):
            return None
        return replace(group, name=replace(group.name, is_sure=False))

    def contested(self, sentence: Sentence) -> list[str]:
        """The bare numbers that could be a line's count, and are left to the other slots."""
        found = self._groups(sentence, self._marks(sentence, ())) if self._held else []
        counts = (
            e for group in found if not group.is_named for e in group.marks if e.kind == "count"
        )
        return [sentence.text[each.start : each.end] for each in counts]

    def _is_meant(
        self, sentence: Sentence, group: Group, last: Group | None, is_a_list: bool, *, is_new: bool
    ) -> bool:
        """A thing may be named in passing, and most other nouns and numbers are no things."""
        if group.has("unasked"):
            return group.name is not None
        edits, is_counted = group.has(*EDITING), group.holds(*COUNTS)
        is_wordy = group.has("word") or (
            last is not None and not group.is_first and bool(last.unknown)
        )
        if self.asked == "text" and (is_wordy or not (edits or (is_counted and group.name))):
            return False
        if group.name:
            is_passing = is_wordy and not self._is_all_known(sentence, group)
            is_passing |= not is_counted and ("aside" in group.lead or self._is_talk(sentence))
            is_wanted = "wants" in group.lead and not group.holds("definite")
            is_sure = group.name.is_sure or is_counted or edits or self.asked == "this"
            if group.has("owns", "mistaken") and not group.has(*REFUSING, *CHANGING, "more"):
                return False
            # Once there is a list, it takes more to change it.
            is_enough = (is_counted or self.asked == "this") and not self._held
            return is_sure and (edits or is_wanted or is_enough or not is_passing or is_new)
        if group.unknown:
            return self._is_a_thing(sentence, group, last, is_a_list, is_new=is_new)
        if is_new or group.holds(*POINTS):
            return True
        is_beside = group.lead & {"pivot", "aside", "word", "taken"} or "taken" in group.trail
        return not is_beside and (edits or self.asked != "other" or bool(group.details))

    def _is_a_thing(
        self, sentence: Sentence, group: Group, last: Group | None, is_a_list: bool, *, is_new: bool
    ) -> bool:
        assert group.unknown
        is_known = self.words.knows(sentence.folded[group.unknown.start : group.unknown.end])
        if is_new and is_known:
            group.unknown = None
            return bool(group.count or group.details)
        if is_new:
            return True
        if group.lead & {"pivot", "aside", "word", "taken", "removes"} or group.holds(*POINTS):
            return False
        if group.holds("count") and (group.count != 1 or not is_known):
            return is_a_list or group.marks[0].kind != "word"
        if is_known or group.trail & {"word", "taken", "aside", "wants"}:
            return False
        is_asked = self.asked == "this" and not self._point
        if group.holds("article", "vague"):
            return is_a_list or is_asked or group.has("adds", "joins", "wants")
        typed = sentence.folded[group.unknown.start : group.unknown.end]
        goes_on = lexicon.has(sentence.folded[group.span[1] :], "and")
        is_after_a_comma = (
            last is not None and not group.lead and (goes_on or pattern("plural").search(typed))
        )
        is_listed = is_a_list and (group.lead == {"joins"} or is_after_a_comma)
        is_listed = is_listed or (group.lead == {"joins"} and pattern("plural").search(typed))
        return bool(is_listed) or (is_asked and not is_a_list) or "adds" in group.lead

    def _is_talk(self, sentence: Sentence) -> bool:
        """Once there is a list, a bare name adds to it only among words that are understood."""
        if not self._held or self.asked == "this" or speaks_of_an_edit(sentence.folded):
            return False
        words = (each for each in self._marks(sentence, ()) if each.kind == "word")
        return not all(self.words.knows(sentence.folded[e.start : e.end]) for e in words)

    def _is_all_known(self, sentence: Sentence, group: Group) -> bool:
        clause = slice(*sentence.clause(group.span[0]))
        return self.words.knows(sentence.without([group.span]).folded[clause])


def _is_no_text(sentence: Sentence, meant: Sequence[Group]) -> bool:
    """An address or a note may hold a number and a thing's name, and still be the answer."""
    is_whole = all(each.name and each.name.is_sure for each in meant) and not lexicon.content(
        sentence.without([sentence.clause(each.span[0]) for each in meant]).folded
    )
    return is_whole or any(each.has(*EDITING) for each in meant)


def _old_and_new(first: Group, second: Group | None = None) -> tuple[Group, Group] | None:
    if second is None:
        return None
    refused = [each.has(*REFUSING) for each in (first, second)]
    if "becomes" in second.lead and (not second.is_first or refused[0] or not first.count):
        return first, second
    if refused == [False, True] and "instead_of" in second.lead and "joins" not in second.lead:
        return None if first.has("only") and not first.count else (second, first)
    if refused == [True, False] and ("instead_of" in first.lead or second.has("instead")):
        return first, second
    if not first.is_named and first.details and second.name and second.holds("definite"):
        # "Blue for the mugs".
        return (second, first) if "pivot" in second.lead and not second.is_first else None
    if first.name and second.name and _puts_right(first, second):
        return first, second
    if "changes" in second.lead and first.holds(*POINTS) and not (second.is_first or any(refused)):
        return first, second
    if second.is_first or any(refused) or not first.has("changes", "less", "more"):
        return None
    if not first.has("changes") and (second.is_named or not second.count):
        return None
    is_whole = first.holds(*POINTS) and not second.lead and "changes" in first.lead
    return (first, second) if "pivot" in second.lead or is_whole else None


def _puts_right(first: Group, second: Group) -> bool:
    """ "The mugs are actually bowls", "wrong mug, I want the tall one"."""
    if second.has(*REFUSING, "adds", "more"):
        return False
    if first.has("mistaken"):
        return not (first.has(*REFUSING) or second.has("mistaken") or "joins" in second.lead)
    is_mere = not (first.count or first.has(*EDITING)) or (
        first.has("owns") and not first.has(*REFUSING)
    )
    return is_mere and "correction" in second.lead


def _questions(sentence: Sentence) -> Iterator[Span]:
    """ "Is it too late to add a bowl?" only has the form of one."""
    for span, is_closed in control.questions(sentence):
        if not (is_closed and speaks_of_an_edit(sentence.folded[slice(*span)])):
            yield span
    for match in re.finditer(pattern("asks"), sentence.folded):
        yield sentence.clause(match.start())
