"""Sentences as TF-IDF vectors: words or Han characters, their pairs, and Latin 3- and 4-grams."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.language.text.lexicon import WORD


def terms(folded: str) -> Counter[str]:
    words = ["0" if word.isdigit() else word for word in WORD.findall(folded)]
    found = Counter([*words, *map(" ".join, pairwise(words))])
    for padded in (f"<{word}>" for word in words if len(word) > 2):
        found.update(f"#{padded[i : i + n]}" for n in (3, 4) for i in range(len(padded) - n + 1))
    return found


class TermIndex:
    def __init__(self, documents: Sequence[str]) -> None:
        counted = [terms(document) for document in documents]
        self._size = len(documents)
        self._frequency = Counter(term for counts in counted for term in counts)
        postings: dict[str, dict[int, float]] = defaultdict(dict)
        for number, counts in enumerate(counted):
            for term, weight in self._unit(counts).items():
                postings[term][number] = weight
        self._postings = {
            term: (np.fromiter(weights, np.intp), np.fromiter(weights.values(), np.float32))
            for term, weights in postings.items()
        }

    def cosines(self, folded: str) -> Matrix:
        """To each document. A word that none of them has counts against them all."""
        scores = np.zeros(self._size, np.float32)
        for term, weight in self._unit(terms(folded)).items():
            if posting := self._postings.get(term):
                scores[posting[0]] += weight * posting[1]
        return scores

    def _unit(self, counts: Counter[str]) -> dict[str, float]:
        weights = {
            term: (1 + math.log(count))
            * (1 + math.log((1 + self._size) / (1 + self._frequency[term])))
            for term, count in counts.items()
        }
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}
