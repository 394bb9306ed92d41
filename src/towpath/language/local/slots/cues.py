"""The words around a value that show which slot it is for.

They come from the slot's own name, from the kind of slot that the name suggests, and from the
neighbours of its values in the app's examples. An author need write none of them.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from towpath.core.model.app import Task
from towpath.core.model.slots import Slot
from towpath.core.model.text import HAN, WORD_END, WORD_START, spell_out
from towpath.language.grammar.rules import pattern as grammar_pattern
from towpath.language.text import lexicon
from towpath.language.text.lexicon import WORD, bounded, either, fold, is_spaced, phrase
from towpath.language.text.mentions import Mention, Sentence
from towpath.locales import scope, units
from towpath.locales.roots import SHORTEST_IN_A_COMPOUND, word_root

SHORT_VALUE = 30
FEWEST_IN_PROSE = 4
BY_TYPE = {"date": ["a_day"], "time": ["a_time"], "datetime": ["a_day", "a_time"]}
"""The only slot of its type also goes by these words, whatever its name."""


@dataclass(frozen=True)
class Cues:
    name: re.Pattern[str]
    """Any way of naming the slot."""
    before: re.Pattern[str]
    after: re.Pattern[str]
    unit: re.Pattern[str]
    """What `after` matches, anywhere."""
    seen_before: re.Pattern[str]
    seen_after: re.Pattern[str]
    frames: tuple[re.Pattern[str], ...]
    kinds: frozenset[str]
    proper: bool
    """Its values are names."""
    short: bool
    """Its values are a few words, and not a description."""
    prose: bool
    is_counted: bool
    """Its name may follow its value, as in "3 bikes". After a date, a name starts another."""

    def strength(self, sentence: Sentence, mention: Mention) -> float:
        before, after = sentence.before(mention.start), sentence.after(mention.end)
        leading = max(
            (
                4 / (1 + len(lexicon.content(before[name.end() :])))
                for name in self.name.finditer(before)
            ),
            default=0,
        )
        trailing = self.name.search(after)
        gap = after[: trailing.start()] if trailing else ""
        gap = lexicon.blank(gap, grammar_pattern("counter"))
        gap = lexicon.blank(gap, lexicon.words("measured_in"))
        if trailing and not WORD.search(gap):
            leading = max(leading, 4.5 if self.is_counted else 1.5)
        elif self.is_counted and _describes(gap):
            leading = max(leading, 2)
        return (
            leading
            + 4 * bool(self.after.match(after))
            + 2 * bool(self.before.search(before))
            + 1 * bool(self.seen_before.search(before))
            + 1 * bool(self.seen_after.match(after))
        )


def _describes(gap: str) -> bool:
    """As "Spanish" does in "12 Spanish lessons". The "minute" of "45 minute lessons" measures."""
    word = gap.strip()
    is_a_unit = any(word in units.names(locale) for locale in scope.applying())
    return is_spaced(word) and lexicon.content(word) == [word] and not is_a_unit


def cues_for(slot: Slot, task: Task) -> Cues:
    title = fold(" ".join([spell_out(slot.name), *slot.label.values()]))
    names = [fold(spell_out(slot.name)), *map(fold, slot.label.values())]
    kinds = [
        (kind_name, locale, kind)
        for locale in scope.applying()
        for kind_name, kind in locale.read("words")["kinds"].items()
        if any(re.search(bounded(kind["named"], locale), name) for name in names)
    ]
    found = {name for name, _, _ in kinds}
    if slot.type == "text" and found & {"origin", "destination"} and _holds_addresses(slot, task):
        found.add("address")
    twins = [each.name for each in task.slots.values() if each.type == slot.type]
    if slot.type in BY_TYPE and len(twins) == 2:
        # Of two days or times, "from" marks the one declared first, whatever they are called.
        found = {("origin", "destination")[twins.index(slot.name)]}
    # A kind has cues in every language, whichever one the slot is named in.
    entries = [
        (locale, kind)
        for locale in scope.applying()
        for name, kind in locale.read("words")["kinds"].items()
        if name in found
    ]

    def marks(key: str) -> str:
        return either(bounded(kind[key], locale) for locale, kind in entries if key in kind)

    seen = list(_seen(slot, task))
    proper = any(kind.get("proper") for _, kind in entries)
    lengths = [len(value) for _, value, _ in seen]
    invited = lexicon.has(fold(" ".join([*slot.about.values(), *slot.ask.values()])), "invites")
    described = ("prose" in found or invited) and not proper
    is_wordy = not seen or any(len(WORD.findall(value)) >= FEWEST_IN_PROSE for _, value, _ in seen)
    prose = slot.from_query or max(lengths, default=0) > 2 * SHORT_VALUE or (described and is_wordy)
    return Cues(
        name=re.compile(either([*_names(slot, task, title), marks("also_called")])),
        before=re.compile(rf"{marks('before')}\s*(?:{lexicon.source('definite')}\s+)?$"),
        after=re.compile(rf"\s*(?:{marks('after')}|{_han_unit(slot, title)})"),
        unit=re.compile(marks("after")),
        seen_before=re.compile(either(phrase(word) for word, _, _ in seen if word) + r"\s*$"),
        seen_after=re.compile(r"\s*" + either(phrase(word) for _, _, word in seen if word)),
        frames=tuple(
            re.compile(bounded(kind["frame"], locale))
            for locale, kind in entries
            if "frame" in kind
        ),
        kinds=frozenset(found),
        proper=proper,
        short=not prose
        and (proper or "title" in found or (bool(lengths) and max(lengths) <= SHORT_VALUE)),
        prose=prose,
        is_counted=slot.type not in BY_TYPE,
    )


def _holds_addresses(slot: Slot, task: Task) -> bool:
    """ "From" may be a town or a door. Its question or its examples show which."""
    asked = fold(" ".join([*slot.ask.values(), *slot.about.values()]))
    kinds = ((e.read("words")["kinds"].get("address"), e) for e in scope.applying())
    is_named = any(re.search(bounded(kind["named"], e), asked) for kind, e in kinds if kind)
    values = (value for _, value, _ in _seen(slot, task))
    return is_named or any(is_spaced(each) and re.search(r"\d", each) for each in values)


def _han_unit(slot: Slot, title: str) -> str:
    """A Chinese unit shares a character with its slot's name: 6楼 for 楼层, 4小时 for 时长."""
    # Of a unit in brackets, only the end counts: the 小 of 小时 is no unit.
    characters = "".join(
        re.findall(f"[{HAN}]", re.sub(f"[(（][{HAN}]+(?=[{HAN}][)）])", "", title))
    )
    counted = characters and slot.type in ("integer", "number")
    return f"[{HAN}]{{0,2}}[{characters}](?![0-9])" if counted else "(?!)"


def _names(slot: Slot, task: Task, title: str) -> list[str]:
    """Whole names, and then those of its words that no other slot of the task has."""
    whole = [*slot.cues, *filter(None, map(_trimmed, [spell_out(slot.name), *slot.label.values()]))]
    others = {
        word
        for other in task.slots.values()
        if other.name != slot.name
        for word in _words(fold(" ".join([spell_out(other.name), *other.label.values()])))
    }
    own = [word for word in _words(title) if word not in others]
    if slot.type == "boolean":
        own = own[-1:]
    patterns = [phrase(name) for name in sorted(set(whole), key=len, reverse=True)]
    if slot.type in BY_TYPE and sum(each.type == slot.type for each in task.slots.values()) == 1:
        patterns.append(lexicon.source(*BY_TYPE[slot.type]))
    return patterns + [_with_endings(word, slot) if is_spaced(word) else word for word in own]


def _with_endings(root: str, slot: Slot) -> str:
    """In a compound, the last noun says what it is. But a prefix may turn a yes into a no."""
    heads = scope.profile_of(root).compounds and len(root) >= SHORTEST_IN_A_COMPOUND
    heads = heads and slot.type != "boolean"
    start = WORD_START + r"[^\W\d]{0,20}" * heads
    return f"{start}{re.escape(root.removesuffix('i'))}[a-z]{{0,3}}{WORD_END}"


def _trimmed(name: str) -> str:
    """Without words such as "has", so that "live music" names `has_live_music`."""
    words = lexicon.blank(fold(name), lexicon.words("generic")).strip()
    return " ".join(words.split()) if lexicon.content(words) or len(words.split()) > 1 else ""


def _words(folded: str) -> list[str]:
    """Stems, and pairs of Han characters, since one character says too little."""
    plain = lexicon.blank(folded, lexicon.words("generic"))
    latin = [
        word_root(word) for word in lexicon.content(plain) if is_spaced(word) and len(word) > 2
    ]
    pairs = [
        run[i : i + 2] for run in re.findall(f"[{HAN}]{{2,}}", plain) for i in (0, len(run) - 2)
    ]
    return list(dict.fromkeys([*latin, *pairs]))


def _seen(slot: Slot, task: Task) -> Iterator[tuple[str, str, str]]:
    """Each of the slot's values in the examples, between the words on either side of it."""
    for example in (*task.examples, *task.follow_ups):
        sentence = Sentence(example.text)
        for start, end in spans_of(sentence, example.slots.get(slot.name, ())):
            before, after = WORD.findall(sentence.before(start)), WORD.findall(sentence.after(end))
            yield "".join(before[-1:]), sentence.folded[start:end], "".join(after[:1])


def spans_of(sentence: Sentence, values: Iterable[object]) -> Iterator[tuple[int, int]]:
    for value in values:
        if match := re.search(phrase(str(value)), sentence.folded):
            yield match.span()
