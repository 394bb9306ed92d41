"""Marks each word of a message by what it could mean for a list of line items."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeAlias

from towpath import locales
from towpath.core.model.app import Task
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Item
from towpath.core.model.values import NUMERIC, to_option
from towpath.language import grammar
from towpath.language.grammar import Found, Setting, numbers, quantities
from towpath.language.local.lines import names
from towpath.language.local.lines.vocabulary import Vocabulary
from towpath.language.local.slots import free_text_rules
from towpath.language.local.slots.cues import cues_for
from towpath.language.text import lexicon, negation
from towpath.language.text.mentions import Mention, Sentence
from towpath.locales import scope

MarkKind: TypeAlias = Literal[
    "name", "detail", "count", "article", "word", "stop", "taken", "harmless",
    "unasked", "clears", "nothing_else", "only", "mistaken", "correction", "instead_of", "instead",
    "vague", "twice", "removes", "removed", "less", "more", "adds", "keeps", "changes", "becomes",
    "all", "one_of", "first", "last", "pronoun", "definite", "joins", "pivot", "aside", "wants",
    "owns",
]  # fmt: skip
"""A `word` is one that nothing explains, and `taken` is another slot's value. From `harmless` on,
each is a list in a locale's lines.yaml. `removes` stands before its thing, and `removed` after it.
A `pivot` leads from the old to the new after a word that `changes`, and `becomes` does so alone.
What follows an `aside` may not be asked for. What the visitor `owns` or was `mistaken` in is not,
and neither is an edit that is `unasked`: denied, or put off."""

CHANGING: tuple[MarkKind, ...] = ("changes", "becomes", "correction", "instead", "only")
REFUSING: tuple[MarkKind, ...] = ("removes", "removed", "instead_of")
EDITING: tuple[MarkKind, ...] = (*CHANGING, *REFUSING, "adds", "more", "less", "twice")
STOP = r"[,;!?。\n:]|\.(?!\d)| - "
LONG_NUMBER = r"\+?\d(?:[ ()-]{0,2}\d){7,}"
"""Such as a phone's. No part of it is a count."""
TIMES = r"(?<=\d)x\b|\bx(?=\d)|(?<=[^\x00-\x7f])x|[×*]"


@dataclass(frozen=True)
class Mark:
    kind: MarkKind
    start: int
    end: int
    readings: tuple[Item, ...] = ()
    part: str = ""
    """Of a detail."""
    is_sure: bool = True


@scope.cache()
def pattern(name: str) -> re.Pattern[str]:
    own = ((each.read("lines")[name], each) for each in scope.applying())
    return re.compile(lexicon.either(lexicon.bounded(text, locale) for text, locale in own))


def marks(
    sentence: Sentence,
    slot: Slot,
    setting: Setting,
    words: Vocabulary,
    taken: Iterable[tuple[int, int]],
) -> list[Mark]:
    found = _Marks(len(sentence.text))
    streets = [*free_text_rules.streets(sentence)]
    found.add(Mark("taken", *span) for span in (*taken, *streets))
    found.add(_with_alternatives(sentence, _options(sentence, slot, words)))
    found.add(_numbering(sentence))
    found.add(Mark("taken", *each.span()) for each in re.finditer(LONG_NUMBER, sentence.folded))
    things = [(each.start, each.end) for each in found.all if each.kind == "name"]
    for street in streets:
        start, end = free_text_rules.whole_address(sentence, street, things)
        found.add([Mark("taken", start, street[0]), Mark("taken", street[1], end)])
    rest = Sentence(re.sub(TIMES, " ", found.rest(sentence.text), flags=re.IGNORECASE))
    found.add(_measures(rest, slot, setting))
    found.add(_by_list(sentence, "vague", "first", "last", "one_of"))
    counts = [*_counts(Sentence(found.rest(rest.text)), sentence, slot)]
    found.add(_other_values(rest, found, counts, setting))
    found.add(_by_list(sentence, "harmless", "unasked", "keeps", "more"))
    # The 二 of 两瓶二锅头 begins a name.
    ends = {each.end for each in counts}
    found.add(each for each in counts if each.start not in ends)
    for part in slot.parts.values():
        if part.name == slot.counted_by:
            names_it = _name_of(part).finditer(sentence.folded)
            found.add(Mark("harmless", *each.span()) for each in names_it)
    found.add(_by_list(sentence, *locales.written(locales.DEFAULT, "lines")["marks"]))
    found.add(Mark("stop", *each.span()) for each in re.finditer(STOP, sentence.folded))
    for name in ("container", "stands_for_a_name"):
        found.add(Mark("harmless", *e.span()) for e in pattern(name).finditer(sentence.folded))
    left = lexicon.blank(found.rest(rest.folded), lexicon.words("filler"))
    found.add(Mark("word", *each.span()) for each in lexicon.WORD.finditer(left))
    telling = (each for each in found.all if each.kind != "harmless")
    return _multiplied(sorted(telling, key=lambda each: each.start))


def speaks_of_an_edit(folded: str) -> bool:
    return any(_list(kind).search(folded) for kind in EDITING)


def asks_for_more_or_less(folded: str) -> bool:
    return any(_list(kind).search(folded) for kind in EDITING if kind not in CHANGING)


class _Marks:
    """Of two that overlap, the one that was added first stays."""

    def __init__(self, length: int) -> None:
        self.all: list[Mark] = []
        self._used = bytearray(length)

    def add(self, new: Iterable[Mark]) -> None:
        for each in new:
            if each.end > each.start and not any(self._used[each.start : each.end]):
                self._used[each.start : each.end] = b"\1" * (each.end - each.start)
                self.all.append(each)

    def rest(self, text: str) -> str:
        return lexicon.blank_spans(text, [(each.start, each.end) for each in self.all])


def _options(sentence: Sentence, slot: Slot, words: Vocabulary) -> Iterator[Mark]:
    """The longest first. A whole name goes before a detail, and that before part of a name."""
    finder = names.finder(slot.parts[slot.named_by])
    parts = finder.in_part(sentence)
    # "Two packs of wipes" names no ice pack.
    containers = {
        each.span()
        for each in pattern("container").finditer(sentence.folded)
        if lexicon.is_spaced(each[0])
    }
    telling = (
        each
        for each in parts
        if (each.start, each.end) not in containers
        and not words.is_general(sentence.folded[each.start : each.end])
    )
    ranked = [
        (0 if each.is_whole and each.is_sure else 2 if each.is_sure else 3, each, slot.named_by)
        for each in (*finder.whole(sentence), *telling)
    ]
    for part in slot.parts.values():
        if part.name != slot.named_by and part.type == "choice":
            own = names.finder(part)
            found = (*own.whole(sentence), *own.shortened(sentence, pattern("shortens")))
            ranked += [(1, each, part.name) for each in found]
    for _, each, name in sorted(ranked, key=lambda e: (e[1].start - e[1].end, e[0])):
        kind: MarkKind = "name" if name == slot.named_by else "detail"
        if kind == "name" or len(each.readings) == 1:
            yield Mark(kind, each.start, each.end, each.readings, name, each.is_sure)
    for part in (each for each in slot.parts.values() if each.type == "boolean"):
        for match in _name_of(part).finditer(sentence.folded):
            denial = re.search(r"\w+\W*$", sentence.before(match.start()))
            is_denied = negation.negated(sentence, Mention(*match.span()), named=True)
            start = match.start() - (len(denial[0]) if denial and is_denied else 0)
            yield Mark("detail", start, match.end(), (not is_denied,), part.name)


def _with_alternatives(sentence: Sentence, options: Iterable[Mark]) -> Iterator[Mark]:
    """ "A mug or a bowl" is one thing, with two readings."""
    own = _Marks(len(sentence.text))
    own.add(options)
    for one, other in pairwise(sorted(own.all, key=lambda each: each.start)):
        between = sentence.folded[one.end : other.start]
        if one.kind == other.kind == "name" and pattern("either").fullmatch(between.strip()):
            readings = tuple(dict.fromkeys((*one.readings, *other.readings)))
            yield replace(one, end=other.end, readings=readings)
    yield from own.all


def _numbering(sentence: Sentence) -> list[Mark]:
    """The numbers of "1. mugs 2. bowls" count nothing."""
    found = list(re.finditer(r"(?:^|(?<=[\s,;]))(\d{1,2})[.)、](?!\d)", sentence.folded))
    is_in_order = [int(each[1]) for each in found] == [*range(1, len(found) + 1)]
    is_a_list = (
        found[1:] and is_in_order and not re.search(r"\w *$", sentence.before(found[0].start()))
    )
    return [Mark("joins", *each.span()) for each in found] if is_a_list else []


def _measures(sentence: Sentence, slot: Slot, setting: Setting) -> Iterator[Mark]:
    for part in slot.parts.values():
        if unit := quantities.unit_of(part):
            kind: MarkKind = "count" if part.name == slot.counted_by else "detail"
            for each in quantities.find(
                re.sub(r", ", "| ", sentence.folded), setting, unit, asked=False
            ):
                if each.readings:
                    yield Mark(kind, each.start, each.end, each.readings, part.name)


def _multiplied(found: Iterable[Mark]) -> list[Mark]:
    """Two packs of 250 g are 500 g."""
    result: list[Mark] = []
    for mark in found:
        last = result[-1] if result else None
        if last and last.kind == mark.kind == "count" and mark.part and not last.part:
            whole = float(last.readings[0]) * float(mark.readings[0])
            result[-1] = replace(mark, start=last.start, readings=(whole,))
        else:
            result.append(mark)
    return result


def _other_values(
    sentence: Sentence, found: _Marks, counts: Sequence[Mark], setting: Setting
) -> list[Mark]:
    """Days, times and prices count nothing. Beside a name, 两块 is no price."""
    edges = {at for e in found.all if e.kind in ("name", "detail") for at in (e.start, e.end)}
    edges |= {each.end() + 1 for each in pattern("by_how_many").finditer(sentence.folded)}
    beside = {(e.start, e.end) for e in counts if {e.start, e.end} & edges}
    return [
        Mark("taken", each.start, each.end)
        for each in grammar.find(sentence.text, sentence.folded, setting)
        if each.type != "number" and not each.weak and (each.start, each.end) not in beside
    ]


def _counts(rest: Sentence, whole: Sentence, slot: Slot) -> Iterator[Mark]:
    others = [e for e in slot.parts.values() if e.type in NUMERIC and e.name != slot.counted_by]
    for each in numbers.before_units(rest.folded):
        typed, before = rest.folded[each.start : each.end], whole.before(each.start)
        after = each.end + (
            rest.folded[each.end : each.end + 1] == whole.after(each.end)[:1] == " "
        )
        units = (
            pattern("container").match(rest.folded, each.end),
            pattern("counter").match(rest.folded, after),
        )
        unit = next(filter(None, units), None)
        mark = Mark("count", each.start, unit.end() if unit else each.end, each.readings)
        if _counts_nothing(rest, whole, each):
            yield replace(mark, kind="taken")
        elif pattern("pair").fullmatch(typed) and _is_plural_by_name(whole, each.end, slot):
            yield replace(mark, readings=(1,))
        elif part := _detail_for(mark, whole, others):
            yield replace(mark, kind="detail", part=part.name)
        elif lexicon.words("determiner").fullmatch(typed):
            yield replace(mark, kind="article")
        elif not (each.weak and _stands_for_a_name(before, typed)):
            yield mark


def _counts_nothing(rest: Sentence, whole: Sentence, number: Found) -> bool:
    """As in "9V", "LS1" and "order 1002"."""
    around = rest.folded[max(number.start - 1, 0) : number.end + 3]
    is_a_reference = re.search(rf"{lexicon.source('numbered')}\W*$", whole.before(number.start))
    is_last = not lexicon.WORD.search(whole.after(number.end)) or float(number.readings[0]) > 999
    return bool(re.search(r"[a-z]\d|\d[a-z](?![a-z]{2})", around) or (is_a_reference and is_last))


def _is_plural_by_name(sentence: Sentence, start: int, slot: Slot) -> bool:
    """A pair of scissors is one thing, and a pair of mugs is two."""
    words = lexicon.WORD.findall(sentence.after(start))[:2]
    labels = (e for option in slot.parts[slot.named_by].options for e in option.label.values())
    return any(lexicon.fold(each).rpartition(" ")[2] in words for each in labels)


def _stands_for_a_name(before: str, typed: str) -> bool:
    """As the "one" of "a large one" does, and not that of "make the mugs one"."""
    leads = re.search(rf"{lexicon.source('determiner')}\s+(?:\w*[^s\W]\s+){{0,2}}$", before)
    is_near = leads and not lexicon.has(leads[0], "and")
    return bool(is_near and pattern("stands_for_a_name").fullmatch(typed))


def _detail_for(number: Mark, sentence: Sentence, parts: Sequence[Slot]) -> Slot | None:
    """The slot whose name stands beside a number, or that has it as an option."""
    for part in parts:
        name = _name_of(part).pattern
        if re.search(rf"(?:{name})\W*$", sentence.before(number.start)) or re.match(
            rf"\W*(?:{name})", sentence.after(number.end)
        ):
            return part
    option = to_option(number.readings[0]).removesuffix(".0")
    is_large = float(number.readings[0]) > 9
    return next((each for each in parts if is_large and each.option(option)), None)


def _name_of(part: Slot) -> re.Pattern[str]:
    return cues_for(part, Task("", {}, {}, {part.name: part})).name


def _by_list(sentence: Sentence, *kinds: MarkKind) -> Iterator[Mark]:
    for kind in kinds:
        yield from (Mark(kind, *each.span()) for each in _list(kind).finditer(sentence.folded))


@scope.cache()
def _list(kind: MarkKind) -> re.Pattern[str]:
    own = ((each.read("lines")["marks"][kind], each) for each in scope.applying())
    return re.compile(lexicon.either(lexicon.bounded("|".join(e), at) for e, at in own if e))
