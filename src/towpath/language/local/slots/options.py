"""Finds a slot's options in a sentence by rule: label, synonym, word form and near spelling.

The encoder is kept out of this, since it reads "not a refund" as a refund.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from towpath.core.model.question import Choice
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Item
from towpath.core.model.values import from_option, has_time_options
from towpath.core.narrow.questions import MOST_LETTERED
from towpath.language.grammar import numbers, without_overlap
from towpath.language.grammar.rules import hits, pattern
from towpath.language.text import lexicon
from towpath.language.text.lexicon import WORD, fold, is_spaced
from towpath.language.text.mentions import Mention, Offer, Sentence
from towpath.locales import scope
from towpath.locales.roots import SHORTEST_IN_A_COMPOUND, word_root

SHORTEST_MISSPELT = 4
SURE_MISSPELT = 7

NAME_PART = re.compile(rf"{WORD.pattern}|(?<=\w)[+#]+")

Key = tuple[str, ...]


@dataclass(frozen=True)
class Term:
    option: str
    weak: bool


def _key(text: str) -> Key:
    return tuple(part.removesuffix("'s") for part in NAME_PART.findall(fold(text)))


@scope.cache()
def _thesaurus() -> list[list[Key]]:
    groups = (group for each in scope.applying() for group in each.read("words")["synonyms"])
    return [[*map(_key, group)] for group in groups]


class OptionFinder:
    def __init__(self, slot: Slot, learned: Mapping[str, str] | None = None) -> None:
        """`learned` maps more words to options, from the app's examples."""
        self._slot = slot
        self._terms: dict[Key, dict[str, Term]] = defaultdict(dict)
        # Times are the grammar's to read: "Tuesday" is part of many labels, and names none.
        for option in () if has_time_options(slot) else slot.options:
            self._add(option.id, option.id, weak=True)
            for name in (*option.label.values(), *option.synonyms):
                self._add(name, option.id, weak=False)
                self._add(_in_digits(name), option.id, weak=False)
        own = {key: min(terms) for key, terms in self._terms.items()}
        for name, option_id in (learned or {}).items():
            if _key(name) not in self._terms:
                self._add(name, option_id, weak=False)
        self._stems = {tuple(map(word_root, key)): key for key in self._terms}
        self._spellings = {"".join(key): key for key in self._terms}
        self._undoubled = {_undoubled(name): key for name, key in self._spellings.items()}
        # These come last, so that only their exact spelling counts: "priced" is not "pricey".
        for group in _thesaurus():
            meant = {own[key] for key in group if key in own}
            # Where the author tells two of them apart, the rest could mean either.
            for key in group if len(meant) == 1 else ():
                self._terms.setdefault(key, {option: Term(option, False) for option in meant})
        self._longest = max(map(len, self._terms), default=0)
        self._initials = {key[0][0] for key in self._terms}
        self._may_be_misspelt: dict[tuple[str, int], list[str]] = {}
        for name, key in self._spellings.items():
            if len(name) >= SHORTEST_MISSPELT:
                self._may_be_misspelt.setdefault((name[0], len(key)), []).append(name)

    def _add(self, name: str, option: str, *, weak: bool) -> None:
        if key := _key(name):
            common = not lexicon.content(fold(name)) or len("".join(key)) < 2
            self._terms[key][option] = Term(option, weak or common)

    def find(
        self, sentence: Sentence, *, exact: bool = False, wary: bool = False
    ) -> Iterator[Mention]:
        """With `wary`, a value that only fits the slot's pattern needs a cue as well."""
        words = list(NAME_PART.finditer(sentence.folded))
        # Every form and misspelling of a name keeps its first character.
        for first in (at for at, word in enumerate(words) if word[0][0] in self._initials):
            for last in range(first, min(first + self._longest + 1, len(words))):
                start, end = words[first].start(), words[last].end()
                key = tuple(word[0].removesuffix("'s") for word in words[first : last + 1])
                broken = re.search(r"[,;。]", sentence.folded[start:end]) is not None
                offer = self._offer(key, exact=exact or broken)
                if offer and (key in self._terms or not _is_a_length(sentence, start, end)):
                    # One character is part of many words, but not after "a" or "two": 一只猫.
                    if key in self._terms and _is_counted(sentence, start):
                        offer = replace(offer, weak=False)
                    yield Mention(start, end, {self._slot.name: offer})
        if not exact and scope.profile_of(sentence.text).compounds:
            yield from self._in_compounds(words)
        # In a sentence that is all capitals, capitals mark nothing.
        shouted = sentence.text.isupper() and any(
            word[0].isascii() and not lexicon.content(word[0]) for word in words
        )
        if self._slot.pattern and not shouted:
            for match in re.finditer(self._slot.pattern, sentence.narrow):
                if match[0] and _stands_alone(sentence, *match.span()):
                    yield Mention(*match.span(), {self._slot.name: Offer((match[0],), weak=wary)})

    def _offer(self, key: Key, *, exact: bool) -> Offer | None:
        if key in self._terms:
            return self._of(key, weak=False)
        typed = "".join(key)
        if (
            exact
            or (not is_spaced(typed) and len(typed) < SHORTEST_MISSPELT)
            or not typed.isalpha()
        ):
            return None
        if typed in self._spellings:
            return self._of(self._spellings[typed], weak=len(typed) < SHORTEST_MISSPELT + 1)
        if len(typed) >= SURE_MISSPELT and (known := self._undoubled.get(_undoubled(typed))):
            return self._of(known, weak=False)
        if known := self._stems.get(tuple(map(word_root, key))):
            # "Repairs" and "tyre" name their options, but "check" is not "checking".
            return self._of(known, weak=len("".join(known)) - len(typed) > 1)
        return self._misspelt(key, typed)

    def _in_compounds(self, words: Sequence[re.Match[str]]) -> Iterator[Mention]:
        """ "Schokoladentorte" may mean the option "Schokolade", or something else."""
        own = [e for e in self._stems if len(e) == 1 and len(e[0]) >= SHORTEST_IN_A_COMPOUND]
        for word in (each for each in words if not self._offer((each[0],), exact=False)):
            root = word_root(word[0])
            for stems in (e for e in own if len(root) - len(e[0]) >= SHORTEST_IN_A_COMPOUND - 1):
                if root.startswith(stems[0]) or root.endswith(stems[0]):
                    offer = self._of(self._stems[stems], weak=True)
                    yield Mention(*word.span(), {self._slot.name: offer})

    def _misspelt(self, key: Key, typed: str) -> Offer | None:
        names = self._may_be_misspelt.get((typed[0], len(key)))
        if not names or len(typed) < SHORTEST_MISSPELT:
            return None
        slips = 1 + (len(typed) > SURE_MISSPELT + 2)
        near = process.extractOne(typed, names, scorer=OSA.distance, score_cutoff=slips)
        if not (near and lexicon.content(key[0]) and lexicon.content(key[-1])):
            return None
        # One letter turns a short word into another word, but swapped letters are a slip.
        sure = len(near[0]) >= SURE_MISSPELT or sorted(near[0]) == sorted(typed)
        return self._of(self._spellings[near[0]], weak=not sure)

    def _of(self, key: Key, *, weak: bool) -> Offer:
        terms = list(self._terms[key].values())
        terms = [term for term in terms if not term.weak] or terms
        readings = tuple(self._value(term.option) for term in terms)
        return Offer(readings, "several" if len(terms) > 1 else None, weak=weak or terms[0].weak)

    def _value(self, option: str) -> Item:
        return from_option(self._slot, option)

    def sharing_words(self, folded: str) -> tuple[Item, ...]:
        """The options that have every word of an answer: "oak" for "oak veneer" and "solid oak"."""
        wanted = set(map(word_root, lexicon.content(folded)))
        if not wanted or (not any(map(is_spaced, wanted)) and len(wanted) < 2):
            return ()
        keys = (key for stems, key in self._stems.items() if wanted <= set(stems))
        return tuple(dict.fromkeys(self._value(name) for key in keys for name in self._terms[key]))

    def opposite(self, folded: str) -> Item | None:
        """The option that "not paid" names, if "unpaid" is one."""
        for spelling, key in self._spellings.items():
            prefix = spelling.removesuffix("".join(_key(folded)))
            if prefix != spelling and lexicon.words("opposite").fullmatch(prefix):
                return self._of(key, weak=False).readings[0]
        return None


def _is_a_length(sentence: Sentence, start: int, end: int) -> bool:
    """The "weeks" of "every 3 weeks" is no form of "weekly"."""
    word = sentence.folded[start:end]
    if not any(hit.match[0] == word for hit in hits("duration", word)):
        return False
    before = sentence.before(start).rstrip()
    return any(each.end == len(before) for each in numbers.find(before))


def _in_digits(name: str) -> str:
    """ "Every two weeks" is also typed as "every 2 weeks"."""
    folded = fold(name)
    for each in reversed(without_overlap(numbers.find(folded))):
        if len(each.readings) == 1 and lexicon.content(folded[each.end :]):
            folded = f"{folded[: each.start]}{each.readings[0]:g}{folded[each.end :]}"
    return folded


def _undoubled(word: str) -> str:
    return re.sub(r"([a-z])\1", r"\1", word)


def _is_counted(sentence: Sentence, start: int) -> bool:
    before = sentence.folded[max(start - 1, 0) : start]
    return not is_spaced(before) and pattern("counter").fullmatch(before) is not None


def _stands_alone(sentence: Sentence, start: int, end: int) -> bool:
    edges = sentence.folded[max(start - 1, 0) : start] + sentence.folded[end : end + 1]
    return not re.search("[a-z0-9]", edges)


def pointed_at(folded: str, choices: Sequence[Choice]) -> str | None:
    """The option that a whole answer names by its label, its place or its letter."""
    said = _key(folded)
    if labelled := [
        choice.id for choice in choices if said in (_key(choice.label), _key(choice.id))
    ]:
        return labelled[0]
    rest = lexicon.blank(folded, lexicon.words("ordinal_filler"))
    letter = re.fullmatch(r"\W*([a-h1-8])\W*", rest)
    if letter and len(choices) <= MOST_LETTERED:
        numbered = letter[1].isdigit()
        if numbered and any(re.search(r"\d", choice.label) for choice in choices):
            return None
        index = int(letter[1]) - 1 if numbered else ord(letter[1]) - ord("a")
        return choices[index].id if index < len(choices) else None
    for locale in scope.applying():
        for word, place in locale.read("words")["ordinals"].items():
            others = re.sub(lexicon.phrase(word), " ", rest, count=1)
            meant = (
                others != rest
                and not lexicon.content(others)
                and not lexicon.has(others, "negator")
            )
            if meant and abs(place) <= len(choices):
                return choices[int(place) - (int(place) > 0)].id
    return None
