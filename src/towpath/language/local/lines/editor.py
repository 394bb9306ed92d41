"""Turns the groups of one message into edits, each to the list as those before it leave it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from towpath.core.model.commands import Doubt, EditLine, Fill, SlotCommand
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Entry, Item
from towpath.core.model.values import MOST_ITEMS, applies_in
from towpath.core.narrow import lines
from towpath.language.local.lines.groups import POINTS, Group
from towpath.language.local.lines.marks import CHANGING, REFUSING, Mark, pattern
from towpath.language.text.mentions import Sentence


@dataclass
class Editor:
    slot: Slot
    sentence: Sentence
    now: datetime
    held: list[Entry]
    """As the message found it."""
    recent: list[Entry]
    """The lines that "that" may mean."""
    point: Doubt | None
    """What was asked about one line."""
    knows: Callable[[str], bool]
    commands: list[SlotCommand] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._lines = self.held

    def answer(self, group: Group) -> bool:
        """Whether it completes the edit that waits."""
        point = self.point
        if not (point and point.edit) or point.cause == lines.LACKING or group.has(*REFUSING):
            return False
        edit, values = point.edit, self._values(group)
        if point.part is None:
            offered = [each for each in self._lines if self._key(each) in point.readings]
            meant = self._matching(group, offered)
            if not meant or (len(meant) > 1 and not group.has("all")):
                return False
            edits = [replace(edit, key=self._key(each)) for each in meant]
        elif point.part == self.slot.named_by:
            named = [e for e in group.readings if e in point.readings or not point.readings]
            if len(named) != 1 or (group.has("adds") and not point.readings):
                return False
            edits = [replace(edit, values=edit.values | values | {point.part: named[0]})]
        elif point.part in values and not group.unknown:
            edits = [replace(edit, values=edit.values | values)]
        else:
            return False
        self.point = None
        self.commands.append(Fill(self.slot.name, lines.DROP))
        for each in edits:
            self._emit(replace(each, quote=self._quote(group)))
        return True

    def swap(self, old: Group, new: Group) -> None:
        """ "Change the mugs to three", "a bowl instead of the teapot"."""
        pool = self._matching(old, self._lines)
        if not old.is_named and new.name:
            pool = [e for e in pool if e[self.slot.named_by] in new.readings] or pool
        if not old.is_named and not new.is_named:
            pool = self._taking(new, pool)
        if not pool and (old.has("instead_of", "removes", "removed") or not old.is_named):
            self.single(new)
            return
        values = self._values(new) | old.later
        if new.holds("article") and not new.is_named:
            values.pop(self.slot.counted_by or "", None)
        edit = EditLine(self.slot.name, values, quote=self._quote(old, new))
        is_another = old.name and new.name and {*old.readings}.isdisjoint(new.readings)
        if new.has("more", "less") or (new.has("pivot") and old.has("less", "more")):
            edit = self._counted_on(new if new.has("more", "less") else replace(new, lead=old.lead))
        elif old.count and (is_another or values.keys() - {self.slot.counted_by}):
            edit = replace(edit, less=old.count)
        self._to_one_of(pool, edit, old, new)

    def single(self, group: Group) -> None:
        if group.has("keeps") and not (group.count or group.later or group.has(*REFUSING)):
            return
        if group.has(*REFUSING):
            self._remove(group)
        elif group.has("more", "less", "twice") and (pool := self._matching(group, self._lines)):
            self._more_or_less(group, pool)
        elif group.has("less"):
            self._not_held(group)
        elif group.is_named:
            self._named(group)
        else:
            self._nameless(group)

    def double(self) -> None:
        self._more_or_less(Group(marks=[Mark("twice", 0, len(self.sentence.text))]), self._lines)

    def keep_only(self, kept: Sequence[Group]) -> None:
        names = {each for group in kept for each in group.readings}
        if any(each[self.slot.named_by] in names for each in self._lines):
            for line in [e for e in self._lines if e[self.slot.named_by] not in names]:
                edit = EditLine(self.slot.name, key=self._key(line), removes=True)
                self._emit(replace(edit, quote=self._quote(*kept)))

    def _named(self, group: Group) -> None:
        values, is_changing = self._values(group), group.has(*CHANGING)
        own = self._lines if is_changing or group.holds(*POINTS) else self.held
        pool = self._matching(group, own)
        if is_changing and not pool and not group.has("adds"):
            pool = self._matching(replace(group, details={}), own)
        edit = EditLine(self.slot.name, values, quote=self._quote(group))
        is_one_more = group.holds("article") or (
            group.later and group.count and not group.holds(*POINTS)
        )
        if group.has("adds") and pool and group.count is None and self.slot.counted_by:
            self._ask_how_many(self._with_name(group, edit))
        elif group.has("adds") or (is_one_more and not is_changing) or self._opens_with_and(group):
            self._add(group, edit)
        elif pool and group.holds("one_of") and group.later:
            self._to_one_of(pool, replace(edit, values=group.later, less=1), group)
        elif pool:
            if values or group.holds("vague"):
                self._to_one_of(pool, edit, group)
        elif self.held and self._replaces(group):
            self._to_one_of(self._lines, edit, Group(), group)
        elif self.held and group.holds("definite") and group.has("changes"):
            self._not_held(group)
        else:
            self._add(group, edit)

    def _replaces(self, group: Group) -> bool:
        if group.has("instead") or (group.holds("pronoun") and group.has(*CHANGING)):
            return True
        return not self.commands and bool(
            pattern("meant").search(self.sentence.before(group.span[0]))
        )

    def _opens_with_and(self, group: Group) -> bool:
        return group.lead == {"joins"} and not self.commands and not group.holds(*POINTS)

    def _nameless(self, group: Group) -> None:
        values, quote = self._values(group), self._quote(group)
        if group.holds("article") and not group.details:
            return
        pool = self._taking(group, self._lines)
        if group.holds(*POINTS) and (group.later or group.count):
            pool = self._matching(group, pool) or pool
        edit, count = EditLine(self.slot.name, values, quote=quote), self.slot.counted_by or ""
        is_another = group.has("adds", "more") or self._opens_with_and(group)
        if not values or not pool:
            return
        if is_another and not group.details:
            edit = self._counted_on(replace(group, lead={"more"}))
        elif group.count and values.keys() != {count}:
            details = {name: each for name, each in values.items() if name != count}
            if is_another or self.point or not group.has(*CHANGING) or group.holds("one_of"):
                edit = replace(edit, values=details, less=group.count * (-1 if is_another else 1))
            elif group.holds("article"):
                edit = replace(edit, values=details)
        self._to_one_of(pool, edit, Group(lead=group.lead | group.trail, marks=group.marks))

    def _remove(self, group: Group) -> None:
        is_told = group.is_named or group.details or group.count or group.holds("first", "last")
        if not is_told or (group.has("instead_of") and not group.name):
            return
        if not (
            pool := self._matching(replace(group, details=group.details | group.later), self._lines)
        ):
            self._not_held(group)
            return
        less = group.count if group.count and self.slot.counted_by else 0
        edit = EditLine(self.slot.name, less=less, removes=not less, quote=self._quote(group))
        self._to_one_of(pool, edit, group)

    def _more_or_less(self, group: Group, pool: list[Entry]) -> None:
        if group.has("twice"):
            for line in pool:
                edit = EditLine(self.slot.name, key=self._key(line), quote=self._quote(group))
                self._emit(replace(edit, less=-(lines.count_of(self.slot, line) or 1)))
        elif group.later or self.slot.counted_by is None:
            self._named(replace(group, lead={"adds"}))
        else:
            self._to_one_of(pool, self._counted_on(group), group)

    def _counted_on(self, group: Group) -> EditLine:
        less = (group.count or 1) * (1 if group.has("less") else -1)
        return EditLine(self.slot.name, less=less, quote=self._quote(group))

    def _add(self, group: Group, edit: EditLine) -> None:
        if doubt := self._about_its_name(group, edit):
            self.commands.append(doubt)
            return
        edit = self._with_name(group, edit)
        if group.holds("vague") and self.slot.counted_by:
            self._ask_how_many(edit)
            return
        for _ in range(1 if self.slot.counted_by else min(int(group.count or 1), MOST_ITEMS + 1)):
            self._emit(edit)

    def _to_one_of(
        self, pool: list[Entry], edit: EditLine, old: Group, new: Group | None = None
    ) -> None:
        """`new` may give the line another name."""
        if not old.is_named and not old.has("all"):
            pool = [each for each in pool if each in self.recent] or pool
        pool = list({self._key(each): each for each in pool}.values())
        if not pool:
            self._not_held(old)
            return
        doubt = self._about_its_name(new, edit) if new and new.is_named else None
        if len(pool) == 1 and new and pool[0][self.slot.named_by] in new.readings:
            doubt = new = None
        if new and new.is_named and not doubt:
            edit = self._with_name(new, edit)
        if len(pool) > 1 and not old.has("all"):
            keys = tuple(map(self._key, pool))
            asked = Doubt(self.slot.name, edit.quote or "", "which_line", keys, edit=edit)
            self.commands.append(doubt or asked)
            return
        for line in pool:
            own = replace(edit, key=self._key(line))
            if doubt:
                self.commands.append(replace(doubt, edit=own))
            elif (new or old).holds("vague") or self._takes_too_much(own, line):
                self._ask_how_many(replace(own, less=0))
            else:
                self._emit(own)

    def _takes_too_much(self, edit: EditLine, line: Entry) -> bool:
        return not edit.values and edit.less > (lines.count_of(self.slot, line) or 1)

    def _about_its_name(self, group: Group, edit: EditLine) -> Doubt | None:
        name, mark = self.slot.named_by, group.name or group.unknown
        assert mark
        typed = self.sentence.text[mark.start : mark.end]
        if self.slot.parts[name].type == "text" or (len(mark.readings) == 1 and mark.is_sure):
            return None
        cause = "several" if mark.is_sure else "suggestion"
        if group.unknown:
            cause = "vague" if self.knows(typed) else "choice"
        return Doubt(self.slot.name, typed, cause, mark.readings, edit=edit, part=name)

    def _with_name(self, group: Group, edit: EditLine) -> EditLine:
        mark = group.name or group.unknown
        assert mark
        is_known = len(mark.readings) == 1 and mark.is_sure
        name: Item = mark.readings[0] if is_known else self.sentence.text[mark.start : mark.end]
        return replace(edit, values={self.slot.named_by: name} | edit.values)

    def _ask_how_many(self, edit: EditLine) -> None:
        quote, part = edit.quote or "", self.slot.counted_by
        self.commands.append(Doubt(self.slot.name, quote, "vague", edit=edit, part=part))

    def _not_held(self, group: Group) -> None:
        if group.name and self.held:
            typed = self.sentence.text[slice(*group.span)]
            self.commands.append(Doubt(self.slot.name, typed, lines.NO_LINE))

    def _emit(self, edit: EditLine) -> None:
        if len(self.commands) > MOST_ITEMS:
            return
        line = next((each for each in self._lines if self._key(each) == edit.key), {})
        if edit.values and edit.less >= (lines.count_of(self.slot, line) or 1):
            edit = replace(edit, less=0)
        self.commands.append(edit)
        after = lines.edited(self.slot, self._lines, edit, self.now)
        if not isinstance(after, Doubt):
            left = [each for each in after if edit.key == self._key(each)]
            self.recent = left or [each for each in after if each not in self._lines]
            self._lines = after

    def _matching(self, group: Group, pool: list[Entry]) -> list[Entry]:
        """The lines that its words fit. One that lacks a detail so far fits any."""
        if group.unknown:
            return []
        if group.holds("first", "last"):
            return pool[:1] if group.holds("first") else pool[-1:]
        named = [e for e in pool if not group.name or e[self.slot.named_by] in group.readings]
        named = named if pool is self._lines else [e for e in named if e in self._lines]
        exact = [each for each in named if group.details.items() <= each.items()]
        return exact or [e for e in named if self.point and group.details.keys().isdisjoint(e)]

    def _taking(self, group: Group, pool: list[Entry]) -> list[Entry]:
        """The lines that can have its details."""
        parts = [self.slot.parts[name] for name in group.details | group.later]
        return [line for line in pool if all(applies_in(line, each) for each in parts)]

    def _values(self, group: Group) -> Entry:
        count: Entry = {}
        if self.slot.counted_by and group.count is not None:
            count = {self.slot.counted_by: group.count}
        return group.details | group.later | count

    def _key(self, line: Entry) -> str:
        return lines.key_of(self.slot, line)

    def _quote(self, *groups: Group) -> str:
        spans = [each.span for each in groups if each.marks]
        return self.sentence.text[min(spans)[0] : max(spans)[1]]
