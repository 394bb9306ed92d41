"""Groups a message's marks by the thing that they are about: "two large mugs", "the blue one"."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from towpath.core.model.spec import Entry, Item
from towpath.language.local.lines.marks import EDITING, Mark, MarkKind, pattern
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

COUNTS = ("count", "article", "vague", "one_of")
POINTS = ("definite", "pronoun", "first", "last")
INLINE = ("more", "less", "all", "twice")
CARRIED = {"removes", "adds", "only", "keeps"}
"""These hold for all of "remove the mug and the bowl"."""
LONGEST_UNKNOWN = 4


@dataclass
class Group:
    marks: list[Mark] = field(default_factory=list)
    lead: set[MarkKind] = field(default_factory=set)
    """The kinds of mark before it, and among its own words."""
    trail: set[MarkKind] = field(default_factory=set)
    """Those after it, to the end of its clause."""
    is_first: bool = False
    """In its clause."""
    name: Mark | None = None
    unknown: Mark | None = None
    """Words that stand where a name would."""
    count: float | None = None
    details: Entry = field(default_factory=dict)
    later: Entry = field(default_factory=dict)
    """The details that follow its name, as in "make the mugs blue"."""

    @property
    def span(self) -> tuple[int, int]:
        return min(each.start for each in self.marks), max(each.end for each in self.marks)

    @property
    def readings(self) -> tuple[Item, ...]:
        return self.name.readings if self.name else ()

    @property
    def is_named(self) -> bool:
        return bool(self.name or self.unknown)

    def has(self, *kinds: str) -> bool:
        own = {*self.lead, *self.trail, *(each.kind for each in self.marks)}
        return not own.isdisjoint(kinds)

    def holds(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.marks)


def groups(sentence: Sentence, marks: Sequence[Mark], knows: Callable[[str], bool]) -> list[Group]:
    """`knows` is true of the words that the task's author uses."""
    found: list[Group] = []
    carried: set[MarkKind] = set()
    for joint, clause in _clauses(marks):
        own, left = _in_clause(sentence, _with_unknown_names(sentence, clause, knows))
        if own:
            own[0].is_first = True
            own[0].lead |= carried | joint
            if found and "joins" in joint and _is_bare(own[0]):
                own[0].lead |= found[-1].lead & CARRIED - ({"removes"} if own[0].count else set())
        elif found and left & {"instead", "nothing_else", "adds"}:
            found[-1].trail |= left
        elif left & {"removes", "removed"} and "word" not in left and (last := _topic(found)):
            last.trail.add("removed")
        carried = set() if own else carried | left & {"correction"}
        found += own
    for first, second in reversed([*pairwise(found)]):
        if "joins" in second.lead and _is_bare(first) and not first.count:
            first.trail |= second.trail & {"removed"}
    found = [each for each in found if {mark.kind for mark in each.marks} != {"definite"}]
    return _completed(_with_antecedents(found))


def _topic(found: Sequence[Group]) -> Group | None:
    """The last thing that was named, if only talk has followed it."""
    own = (each for each in reversed(found) if not each.unknown or each.holds(*COUNTS))
    last = next(own, None)
    return last if last and last.name else None


def _with_antecedents(found: list[Group]) -> list[Group]:
    """In "I found my old mug, so I don't need it", the second group is about the first."""
    result: list[Group] = []
    for group in found:
        last = _topic(result if group.has(*EDITING) else result[-1:])
        if last and not last.holds("count") and _refers_to(last, group):
            marks = [*last.marks, *(each for each in group.marks if each is not group.unknown)]
            own = replace(group, name=last.name, unknown=None, marks=marks, details=last.details)
            result[result.index(last) :] = [replace(own, later=group.details | group.later)]
        elif last and "becomes" in group.lead:
            result[result.index(last) + 1 :] = [group]
        else:
            result.append(group)
    return result


def _refers_to(last: Group, group: Group) -> bool:
    if group.name or group.has("joins"):
        return False
    if group.unknown:
        # A word between a thing and its count is a verb.
        is_between = group.marks[0] is group.unknown and group.marks[-1].kind == "count"
        is_plain = not (last.holds(*COUNTS) or last.has(*EDITING) or group.has(*EDITING))
        return is_between and is_plain and not group.is_first
    alike = {"removes", "correction", "adds"} if group.has("adds") else {"removes"}
    refers = group.holds("pronoun") or group.has("more", "less", "adds")
    return refers and not last.has(*set(EDITING) - alike)


def _is_bare(group: Group) -> bool:
    return group.lead <= {"joins"} and group.trail <= {"instead", "adds", "removed"}


def _clauses(marks: Sequence[Mark]) -> Iterator[tuple[set[MarkKind], list[Mark]]]:
    """Each with what joins it to the one before."""
    joint: set[MarkKind] = set()
    clause: list[Mark] = []
    for mark in marks:
        if mark.kind not in ("stop", "joins"):
            clause.append(mark)
            continue
        if clause:
            yield joint, clause
            joint, clause = set(), []
        joint |= {mark.kind} - {"stop"}
    yield joint, clause


def _with_unknown_names(
    sentence: Sentence, clause: list[Mark], knows: Callable[[str], bool]
) -> list[Mark]:
    """Runs of words become one mark. Beside a name, they make it unsure: "a green mug"."""
    runs: list[Mark] = []
    is_a_change = any(each.kind == "changes" for each in clause)
    for mark in clause:
        last = runs[-1] if runs else None
        is_next = last and not sentence.folded[last.end : mark.start].strip(" -'/")
        if last and is_next and last.kind == mark.kind == "word":
            runs[-1] = replace(last, end=mark.end)
        elif last and is_next and (both := _both(last, mark, is_a_change=is_a_change)):
            runs[-1] = replace(last, end=mark.end, readings=both)
        elif last and last.kind == "pivot" and runs[1:] and (both := _qualified(runs[-2], mark)):
            runs[-2:] = [replace(runs[-2], end=mark.end, readings=both)]
        else:
            runs.append(mark)
    kept: list[Mark] = []
    for at, mark in enumerate(runs):
        before, after = kept[-1] if kept else None, next(iter(runs[at + 1 :]), None)
        typed = sentence.folded[mark.start : mark.end]
        if mark.kind != "word" or before is None:
            kept.append(mark)
        elif after and after.kind == "name" and before.kind in (*COUNTS, "detail", "more"):
            if not knows(typed):
                runs[at + 1] = replace(after, start=mark.start, is_sure=False)
        elif before.kind == "name" and not sentence.folded[before.end : mark.start].strip():
            if not (knows(typed) or pattern("no_noun").match(typed) or " " in typed):
                kept[-1] = replace(before, end=mark.end, is_sure=False)
        else:
            kept.append(mark)
    return kept


def _both(first: Mark, second: Mark, *, is_a_change: bool) -> tuple[Item, ...]:
    """Two names for one thing, as in "oak table", unless each names a thing alone."""
    if first.kind != "name" or second.kind != "name":
        return ()
    shared = tuple(each for each in first.readings if each in second.readings)
    is_generic = len(first.readings) == 1 < len(second.readings) and not is_a_change
    return shared or (first.readings if is_generic else ())


def _qualified(first: Mark, second: Mark) -> tuple[Item, ...]:
    """As in "the table with drawers"."""
    is_open = first.kind == second.kind == "name" and len(first.readings) > 1
    return tuple(each for each in first.readings if is_open and each in second.readings)


def _in_clause(sentence: Sentence, clause: list[Mark]) -> tuple[list[Group], set[MarkKind]]:
    """Also the kinds of mark that follow the last group."""
    found: list[Group] = []
    pending: set[MarkKind] = set()
    counts_trail = _counts_trail(clause)
    for at, mark in enumerate(clause):
        last = found[-1] if found else None
        is_open = last is not None and not last.is_named and pending <= {"wants"}
        if mark.kind in INLINE and last and is_open:
            last.marks.append(mark)
        elif mark.kind == "word" and not is_open and _is_a_verb(clause[at + 1 :]):
            pending.add("word")
        elif mark.kind == "word" and _may_name(sentence, mark, last if is_open else None, pending):
            if not (last and is_open):
                found.append(Group(lead=pending))
            found[-1].unknown, pending = mark, set()
            found[-1].marks.append(mark)
        elif mark.kind in ("name", "detail", *COUNTS, *POINTS):
            leads_a_name = _leads_a_name(clause[at + 1 :])
            if last is None or _begins(last, mark, pending, leads_a_name, counts_trail):
                found.append(Group(lead=pending))
            else:
                last.lead |= pending - {"wants", "aside"}
            pending = set()
            _add(found[-1], mark)
        else:
            pending.add(mark.kind)
    if found:
        found[-1].trail = pending
    return found, set() if found else pending


def _may_name(sentence: Sentence, mark: Mark, open: Group | None, pending: set[MarkKind]) -> bool:
    words = lexicon.WORD.findall(sentence.folded[mark.start : mark.end])
    is_short = len(words) <= LONGEST_UNKNOWN * (1 if lexicon.is_spaced(words[0]) else 2)
    return is_short and not (open and open.holds("pronoun")) and "word" not in pending


def _is_a_verb(following: Sequence[Mark]) -> bool:
    """Uncounted words before a thing are not another thing."""
    kinds = [each.kind for each in following]
    return "name" in kinds and not {"pivot", "becomes", "instead_of"} & {
        *kinds[: kinds.index("name")]
    }


def _counts_trail(clause: Sequence[Mark]) -> bool:
    """As in "mugs 2 bowls 3"."""
    kinds = [each.kind for each in clause if each.kind in ("name", "count", "article")]
    return kinds[:1] == ["name"] and kinds[-1:] == ["count"]


def _leads_a_name(following: Sequence[Mark]) -> bool:
    rest = (each.kind for each in following if each.kind not in ("detail", *INLINE))
    return next(rest, None) in ("name", "word")


def _begins(
    last: Group, mark: Mark, pending: set[MarkKind], leads_a_name: bool, counts_trail: bool
) -> bool:
    """Whether a mark begins another group."""
    if mark.kind in POINTS:
        return bool(pending) or last.is_named or last.holds("pronoun", "detail")
    if last.unknown and mark.kind in ("name", *COUNTS):
        # "Vases 3" has its count after it. So has "Flat 2".
        return last.count is not None or mark.kind != "count" or bool(pending) or leads_a_name
    breaks = pending - {"wants", "changes", "only", "aside", *INLINE, "adds"}
    if breaks or (pending and (leads_a_name or mark.kind == "name")):
        return True
    if mark.kind == "name":
        return last.is_named
    if mark.kind == "detail":
        return (
            mark.part in last.later
            if last.name and not leads_a_name
            else (last.is_named or mark.part in last.details or _is_a_pronoun(last))
        )
    if mark.kind == "vague" and last.is_named and not last.holds("count"):
        return leads_a_name and not last.holds("article")
    is_counted = last.holds("count", "article", "vague") or (last.holds("one_of") and last.is_named)
    is_next_things = last.is_named and leads_a_name and not counts_trail
    return is_counted or is_next_things or _is_a_pronoun(last) or bool(last.unknown)


def _is_a_pronoun(group: Group) -> bool:
    return group.marks[-1].kind == "pronoun" and "changes" in group.lead


def _add(group: Group, mark: Mark) -> None:
    group.marks.append(mark)
    if mark.kind == "name":
        group.name = mark
    elif mark.kind == "detail":
        is_later = group.name or group.holds("one_of")
        (group.later if is_later else group.details)[mark.part] = mark.readings[0]
    elif mark.kind in COUNTS and mark.kind != "vague":
        group.count = float(mark.readings[0]) if mark.readings else 1


def _completed(found: list[Group]) -> list[Group]:
    """A group with no name may go on with its neighbour: "two mugs, one blue and one white"."""
    result: list[Group] = []
    for at, group in enumerate(found):
        last = result[-1] if result else None
        is_plain = not group.is_named and group.lead <= {"joins", "correction", "wants", "all"}
        is_measured = any(each.kind == "count" and each.part for each in group.marks)
        if group.has("all") and group.count and (group.name or (last and last.name)):
            result = _each(result, group)
        elif last and last.has("all") and last.name and _shares_a_count(group):
            result.append(replace(group, count=last.count, lead=group.lead | {"all"}))
        elif group.has("all") and is_plain and group.details and last and last.name:
            for each in result:
                each.later = group.details | each.later
        elif last and last.name and is_measured and not (group.is_named or last.holds("count")):
            last.count, last.marks = group.count, [*last.marks, *group.marks]
        elif last and last.name and _only_adds_a_detail(last, group):
            last.later |= group.details
            last.marks += [each for each in group.marks if each.kind == "detail"]
        elif not is_plain or group.holds(*POINTS) or group.trail & {"word", "taken", "removed"}:
            result.append(group)
        elif last and last.name and group.details and (group.count or _differs(last, group)):
            is_whole = group.details.keys().isdisjoint(last.details | last.later)
            is_whole &= "joins" not in group.lead and (group.count or 0) <= (last.count or math.inf)
            rest = (last.count or 0) - (group.count or 0)
            told = _told_apart(found[at + 1 :])
            if is_whole:
                result[-1:] = [replace(last, count=rest - told)] * (rest > told)
            result.append(replace(group, name=last.name, lead=last.lead - {"changes"}))
        elif (
            last
            and last.name
            and not last.has("removes", "instead_of")
            and ("correction" in group.lead or not (group.count and last.count))
        ):
            last.count, last.later = group.count or last.count, last.later | group.details
            last.marks += group.marks
        elif group.details and (name := _next_name(found[at + 1 :])):
            result.append(replace(group, name=name))
        else:
            result.append(group)
    return result


def _shares_a_count(group: Group) -> bool:
    """As the bowls do in "two each of mugs and bowls"."""
    return bool(group.name) and not (group.count or group.lead & {"more", "adds", "wants"})


def _only_adds_a_detail(last: Group, group: Group) -> bool:
    """As "for a double bed" does to a sheet."""
    is_new = bool(group.details) and group.details.keys().isdisjoint(last.details | last.later)
    is_bare = not (group.name or group.holds("count", *POINTS) or group.has(*EDITING))
    return is_new and is_bare and "pivot" in group.lead and not last.has("changes")


def _differs(last: Group, group: Group) -> bool:
    has_its_own = not group.details.keys().isdisjoint(last.details | last.later)
    return has_its_own and "correction" not in group.lead


def _each(before: list[Group], group: Group) -> list[Group]:
    """ "Mugs and bowls, two of each": the count is for all that have none."""
    own = [group] if group.name else []
    if not group.name and group.details:
        last = before[-1]
        own = [replace(last, details=group.details, later={}, marks=group.marks, count=None)]
        before = before if last.details | last.later else before[:-1]
    result = [*before, *own]
    for each in reversed(result):
        if each.count is not None and each is not group:
            break
        each.count = group.count
        each.marks = [*each.marks, *(e for e in group.marks if e.kind == "count")]
    return result


def _told_apart(following: Sequence[Group]) -> float:
    total = 0.0
    for each in following:
        if each.is_named or not (each.count and each.details):
            break
        total += each.count
    return total


def _next_name(following: Sequence[Group]) -> Mark | None:
    """As in "a blue and a white mug"."""
    own = following[0] if following else None
    return own.name if own and own.details and own.lead <= {"joins"} else None
