"""A question held against every passage, by its words and by its meaning."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
from rapidfuzz.fuzz import ratio

from towpath.core.model.matrix import Matrix
from towpath.core.model.profile import Profile
from towpath.core.model.text import CAPITAL, LETTER
from towpath.corpus.search.bm25 import Mask, listed, terms
from towpath.corpus.search.index import Index
from towpath.locales import scope

MOST_TERMS, MOST_RESPELT = 200, 12
EARLIER, ABOUT_ALL = 0.02, 0.1
"""Writers put first what matters most. That counts more if the heading has the question."""
SMALL_TALK, PLAINLY_SMALL_TALK, SAME_WORDS = 0.8, 0.93, 70
"""Two cosines, and a percentage of characters."""
_NAME = rf"[{CAPITAL}][{LETTER}A-Z_]+|[0-9]{{3,}}"
CAPITALISED_INSIDE = re.compile(rf"(?<=[{LETTER}A-Z,] ){_NAME}")
CAPITALISED = re.compile(_NAME)


@dataclass(frozen=True, eq=False)
class Query:
    """Some words, held against the passages that `mask` lets through. It lets some through."""

    index: Index
    text: str
    mask: Mask
    today: date = date.max

    @cached_property
    def folded(self) -> str:
        return scope.fold(self.text)

    @cached_property
    def profile(self) -> Profile:
        return scope.profile_of(self.text)

    @cached_property
    def weights(self) -> dict[str, float]:
        postings, distinct = self.index.postings, list(dict.fromkeys(terms(self.text)))[:MOST_TERMS]
        meant = [postings.spelled(term, self.mask) for term in distinct[:MOST_RESPELT]]
        return {t: postings.rarity(t, self.mask) for t in (*meant, *distinct[MOST_RESPELT:])}

    @property
    def words(self) -> float:
        """About how many it has that tell something."""
        return len(self.weights) / self.profile.terms_a_word

    @property
    def only_goes_on(self) -> bool:
        rest = listed("goes_on").sub(" ", self.folded)
        return rest != self.folded and not terms(rest)

    @cached_property
    def names(self) -> set[str]:
        """Visitors who speak of themselves bring names of their own, which no note need have."""
        all_are_names = (capitals := self.profile.capitals) == "names"
        capitals_tell = all_are_names or re.search(r"\b[a-z]", self.text)
        if listed("own").search(self.folded) or not capitals_tell or capitals == "nouns":
            return set()
        found = (CAPITALISED if all_are_names else CAPITALISED_INSIDE).findall(self.text)
        return {*terms(" ".join(found))} & self.weights.keys()

    @cached_property
    def bm25(self) -> Matrix:
        return self.index.postings.bm25(self.weights, self.mask)

    @cached_property
    def coverage(self) -> Matrix:
        return self.index.postings.coverage(self.weights)

    @cached_property
    def in_title(self) -> Matrix:
        return self.index.titles.coverage(self.weights)

    @cached_property
    def row_coverage(self) -> Matrix:
        return self.index.row_postings.coverage(self.weights)

    @cached_property
    def best_row_coverage(self) -> Matrix:
        return np.maximum.reduceat(self.row_coverage, self.index.starts[:-1])

    @cached_property
    def cosines(self) -> Matrix:
        """To every row of the index."""
        index = self.index
        if index.encoder is None or index.vectors is None:
            return np.zeros(index.starts[-1], np.float32)
        # Not `@`, which hands long matrices to threads that spin on every core.
        return np.asarray(np.einsum("ij,j->i", index.vectors, index.encoder.embed(self.text)))

    @cached_property
    def meaning(self) -> Matrix:
        """The cosine of each passage's nearest row."""
        return np.maximum.reduceat(self.cosines, self.index.starts[:-1])

    @cached_property
    def _to_chatter(self) -> Matrix:
        index = self.index
        if index.encoder is None or index.chatter is None:
            return np.zeros(1, np.float32)
        return np.asarray((index.chatter * index.encoder.embed(self.text)).sum(axis=1))

    @property
    def chatter(self) -> float:
        """Its cosine to the nearest piece of small talk."""
        return float(self._to_chatter.max())

    @property
    def is_small_talk(self) -> bool:
        """To the encoder, "where are you?" is much like "are you there?". So words count too."""
        near = np.flatnonzero(self._to_chatter > max(SMALL_TALK, self.meaning[self.mask].max()))
        return any(
            self._to_chatter[each] > PLAINLY_SMALL_TALK
            or ratio(self.folded, scope.fold(self.index.small_talk[each])) >= SAME_WORDS
            for each in near
        )

    @cached_property
    def is_foreign(self) -> Mask:
        foreign: Mask = self.index.languages != self.profile.language
        return foreign

    @cached_property
    def by_meaning(self) -> Matrix:
        return np.asarray(self.meaning + self.cosines[self.index.starts[:-1]], np.float32)

    @cached_property
    def rough(self) -> Matrix:
        """Picks the few passages that the scorer then looks at."""
        words = self.bm25 + self.best_row_coverage + self.in_title / 2
        return np.asarray(words / 2 + self.by_meaning, np.float32)

    def rows(self, number: int) -> tuple[slice, slice]:
        """Of a passage's caption and questions, and of its lines."""
        index = self.index
        lines = index.line_starts[number]
        return slice(index.starts[number] + 1, lines), slice(lines, index.starts[number + 1])

    def by_line(self, number: int) -> Matrix:
        """How well each line of a passage fits."""
        caption, lines = self.rows(number)
        scores = self.cosines[lines] + self.row_coverage[lines]
        later = EARLIER + ABOUT_ALL * self.row_coverage[caption].max()
        return np.asarray(scores - later * np.arange(len(scores)), np.float32)
