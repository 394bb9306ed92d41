"""Finds an author's phrase in a visitor's sentence, across word forms, word order and negation.

"Chain slips" is found in "my chain keeps slipping" and in "the chain doesn't slip". Whether it is
affirmed is decided apart from where it stands, so a phrase may itself be negative: "won't start".
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from towpath.language.text import lexicon
from towpath.language.text.lexicon import WORD, fold, is_spaced
from towpath.language.text.mentions import Sentence
from towpath.locales import scope
from towpath.locales.roots import word_root

MOST_BETWEEN = 1
"""Other words inside a phrase. In Chinese, twice as many characters, and only between words."""
MOST_PLACES = 8
SHORTEST_MISSPELT = 6


@dataclass(frozen=True)
class Phrase:
    roots: tuple[str, ...]
    negative: bool = False
    ordered: bool = False
    unbroken: bool = False


@dataclass(frozen=True)
class Place:
    start: int
    end: int
    words: frozenset[int]
    """The offsets of the words that matched."""


def root(word: str) -> str:
    """Shared by "noise" and "noisy", which a stemmer keeps apart."""
    found = word_root(word.removesuffix("'s"))
    return found.removesuffix("i") if len(found) > 4 else found


def denials(folded: str) -> list[re.Match[str]]:
    plain = lexicon.blank(folded, lexicon.words("no_denial"))
    return list(lexicon.words("denial").finditer(plain))


def bare(folded: str) -> str:
    """Without negation, and without the words that carry no meaning."""
    affirmed = lexicon.blank_spans(folded, [each.span() for each in denials(folded)])
    return lexicon.blank(affirmed, lexicon.words("glue"))


def roots_of(folded: str) -> tuple[str, ...]:
    return tuple(map(root, WORD.findall(bare(folded))))


@scope.cache(20_000)
def loose(text: str) -> Phrase:
    folded = fold(text.replace("_", " "))
    roots = roots_of(folded)
    if not is_spaced(folded) and len(roots) == 1:
        # One character alone is part of too many words.
        affirmed = lexicon.blank_spans(folded, [each.span() for each in denials(folded)])
        return replace(strict(affirmed), negative=len(denials(folded)) % 2 == 1)
    if not lexicon.content(bare(folded)) and not denials(folded):
        # Without its pronoun, "only me" would be found in any "only".
        return replace(strict(text), unbroken=True)
    return Phrase(roots, len(denials(folded)) % 2 == 1, not is_spaced(folded))


@scope.cache(20_000)
def strict(text: str) -> Phrase:
    """Every word counts, in its order: "broke up" is not "broke my"."""
    return Phrase(tuple(map(root, WORD.findall(fold(text)))), ordered=True)


class Words:
    """A sentence, indexed by the roots of its words."""

    def __init__(self, sentence: Sentence, known: Iterable[Phrase] = ()) -> None:
        """A word that is one slip of the fingers from a word of `known` counts as that word."""
        self.sentence, self._bare = sentence, bare(sentence.folded)
        self._spans: dict[str, list[tuple[int, int]]] = defaultdict(list)
        vocabulary = {each for phrase in known for each in phrase.roots}
        long = [each for each in vocabulary if len(each) >= SHORTEST_MISSPELT]
        for word in WORD.finditer(sentence.folded):
            found = root(word[0])
            self._spans[found if found in vocabulary else _meant(found, long)].append(word.span())

    def find(self, phrase: Phrase) -> Iterator[Place]:
        if not phrase.roots or any(each not in self._spans for each in phrase.roots):
            return
        for first in self._spans[phrase.roots[0]][:MOST_PLACES]:
            spans = [first]
            for each in phrase.roots[1:]:
                last = spans[-1][0]
                free = [span for span in self._spans[each] if span not in spans]
                free = [span for span in free if span[0] > last or not phrase.ordered]
                if not free:
                    break
                spans.append(min(free, key=lambda span: abs(span[0] - last)))
            else:
                said = self.sentence.folded[min(spans)[0] : max(spans)[1]]
                is_broken = phrase.unbroken and len(WORD.findall(said)) > len(spans)
                if not is_broken and self._hang_together(sorted(spans)):
                    yield Place(min(spans)[0], max(spans)[1], frozenset(at for at, _ in spans))

    def _hang_together(self, spans: list[tuple[int, int]]) -> bool:
        start, end = spans[0][0], spans[-1][1]
        if self.sentence.clause(start)[1] < end:
            return False
        between = lexicon.blank_spans(
            self._bare[start:end], [(a - start, b - start) for a, b in spans]
        )
        others = list(WORD.finditer(between))
        if lexicon.has(between, "conjunction"):
            return False
        if is_spaced(self.sentence.folded[start:end]):
            return len(others) <= MOST_BETWEEN
        split_at = [sum(at < start + other.start() for at, _ in spans) for other in others]
        return len(others) <= 2 * MOST_BETWEEN and all(2 <= n <= len(spans) - 2 for n in split_at)


def _meant(word: str, known: list[str]) -> str:
    """Letters swapped, doubled or left out. A letter replaced is too often another word."""
    if len(word) < SHORTEST_MISSPELT - 1:
        return word
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=1)
    slips = (
        name
        for name, _, _ in near
        if name[0] == word[0]
        and (sorted(name) == sorted(word) or (len(name) != len(word) and name[-1] == word[-1]))
    )
    return next(slips, word)
