"""BM25 over stems, and over Han characters and their pairs.

How rare a term is is counted within the reader's grant, at query time. With counts over all notes,
a private note could change a public answer, and so be sensed.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from towpath.core.model.matrix import Matrix
from towpath.core.model.text import HAN, WORD_END, WORD_START
from towpath.locales import scope
from towpath.locales.roots import SHORTEST_IN_A_COMPOUND, word_root

SHORTEST_MISSPELT = 6
NO_WORD = 0.3
"""Most Han pairs that no note has only straddle two words, so each counts for this much."""
K1, B = 0.8, 0.6
RUN = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")

Mask = NDArray[np.bool_]


@scope.cache()
def listed(name: str) -> re.Pattern[str]:
    """Matches a word of this list in `notes.yaml`, in the languages in scope."""
    lists = ((e.profile, "|".join(e.read("notes")["lists"][name])) for e in scope.applying())
    sources = (
        f"{WORD_START}(?:{source}){WORD_END}" if profile.spaced else source
        for profile, source in lists
        if source
    )
    return re.compile("|".join(sources) or "(?!)")


def terms(text: str) -> list[str]:
    found = []
    for run in RUN.findall(listed("stop").sub(" ", scope.fold(text))):
        if re.match(f"[{HAN}]", run):
            found += [*run, *map("".join, pairwise(run))]
        else:
            found.append(word_root(run[:40]))
    return found


class Postings:
    def __init__(self, documents: Iterable[Sequence[str]]) -> None:
        counts: dict[str, dict[int, int]] = defaultdict(dict)
        lengths = []
        for number, document in enumerate(documents):
            lengths.append(len(document))
            for term, count in Counter(document).items():
                counts[term][number] = count
        self._lengths = np.array(lengths, np.float32)
        self._postings = {
            term: np.array([list(own), list(own.values())], np.int32)
            for term, own in counts.items()
        }
        self._spellable: dict[str, list[str]] = defaultdict(list)
        for term in counts:
            if len(term) >= SHORTEST_MISSPELT - 1:
                self._spellable[term[:2]].append(term)

    def count(self, term: str, mask: Mask) -> int:
        posting = self._postings.get(term)
        return int(np.count_nonzero(mask[posting[0]])) if posting is not None else 0

    def rarity(self, term: str, mask: Mask) -> float:
        """A term that no document has is as rare as if one had it, and counts against all."""
        held, total = self.count(term, mask), max(int(np.count_nonzero(mask)), 1)
        share = NO_WORD if not held and re.fullmatch(f"[{HAN}]{{2}}", term) else 1
        held = max(held, 1)
        return share * math.log(1 + (total - held + 0.5) / (held + 0.5))

    def spelled(self, term: str, mask: Mask) -> str:
        """The notes' own word, for a long one that is a letter from it, or a compound of it."""
        if len(term) < SHORTEST_MISSPELT or not term.isalpha() or self.count(term, mask):
            return term
        alike = self._spellable.get(term[:2], [])
        near = process.extract(term, alike, scorer=OSA.distance, score_cutoff=1, limit=None)
        known = [name for name, _, _ in near if self.count(name, mask)]
        if known or not scope.profile_of(term).compounds:
            return min(known, default=term)
        # A compound's last noun says what it is, and its first what it is about.
        sizes = range(len(term) - 3, SHORTEST_IN_A_COMPOUND, -1)
        parts = (part for size in sizes for part in (term[-size:], term[:size]))
        longer = sorted((each for each in alike if each.startswith(term)), key=len)
        return next((each for each in (*parts, *longer) if self.count(each, mask)), term)

    def coverage(self, weights: dict[str, float]) -> Matrix:
        """The share of the weight that each document has."""
        shares = np.zeros(len(self._lengths), np.float32)
        for term, weight in weights.items():
            if (posting := self._postings.get(term)) is not None:
                shares[posting[0]] += weight
        return shares / np.float32(sum(weights.values()) or 1)

    def bm25(self, weights: dict[str, float], mask: Mask) -> Matrix:
        """About 1 for a document of usual length that has every term once."""
        scores = np.zeros(len(mask), np.float32)
        usual = max(float(self._lengths[mask].mean()), 1)
        for term, weight in weights.items():
            if (posting := self._postings.get(term)) is not None:
                numbers, counts = posting
                damping = K1 * (1 - B + B * self._lengths[numbers] / usual)
                scores[numbers] += weight * counts * (K1 + 1) / (counts + damping)
        return scores / np.float32(sum(weights.values()) or 1)
