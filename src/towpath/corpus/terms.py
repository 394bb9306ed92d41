"""BM25 over stems, and over Han characters and their pairs.

How rare a term is is counted within the reader's grant, at query time. With counts over all notes,
a private note could change a public answer, and so be sensed.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
import Stemmer
from numpy.typing import NDArray

from towpath import locales
from towpath.core.text import HAN, fold
from towpath.corpus.vectors import Matrix

K1, B = 0.8, 0.6
RUN = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")

Mask = NDArray[np.bool_]


@cache
def listed(name: str) -> re.Pattern[str]:
    """Matches a word of this list in `notes.yaml`, in any language."""
    sources = []
    for language in locales.LANGUAGES:
        source = "|".join(locales.read(language, "notes")["lists"][name]) or "(?!)"
        spaced = locales.read(language, "words")["spaced"]
        sources.append(f"(?<![a-z0-9])(?:{source})(?![a-z0-9])" if spaced else source)
    return re.compile("|".join(sources))


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


def terms(text: str) -> list[str]:
    found = []
    for run in RUN.findall(listed("stop").sub(" ", fold(text))):
        if re.match(f"[{HAN}]", run):
            found += [*run, *map("".join, pairwise(run))]
        else:
            found.append(_stem(run[:40]))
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

    def rarity(self, term: str, mask: Mask) -> float:
        """A term that no document has is the rarest, and so counts most against every one."""
        posting = self._postings.get(term)
        held = int(mask[posting[0]].sum()) if posting is not None else 0
        return math.log(1 + (int(mask.sum()) - held + 0.5) / (held + 0.5))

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
