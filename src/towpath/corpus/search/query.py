"""Ranks passages by BM25, as a share of the query's weight, and the best sentence's cosine."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.core.model.profile import Profile
from towpath.core.model.text import fold
from towpath.corpus.search.bm25 import THEME, Mask, asked, listed, terms, told
from towpath.corpus.search.index import Index
from towpath.locales import scope

MOST_TERMS, MOST_RESPELT = 200, 12
TITLE, CAPTION, SUBSTANCE = 0.3, 0.2, 0.15
"""What a match with the note's title, with its heading's meaning, and having some length add."""
OPENING = 0.4


@dataclass(frozen=True, eq=False)
class Query:
    """Some words, held against the passages that `mask` lets through. It lets some through."""

    index: Index
    text: str
    mask: Mask

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def profile(self) -> Profile:
        return scope.profile_of(self.text)

    @cached_property
    def weights(self) -> dict[str, float]:
        postings, distinct = self.index.postings, list(dict.fromkeys(asked(self.text)))[:MOST_TERMS]
        meant = [postings.spelled(term, self.mask) for term in distinct[:MOST_RESPELT]]
        return {t: postings.rarity(t, self.mask) for t in (*meant, *distinct[MOST_RESPELT:])}

    def has_at_most(self, words: int) -> bool:
        return len(self.weights) <= words * self.profile.terms_a_word

    @property
    def has_no_subject(self) -> bool:
        """As "how much?" has none, while "what are your prices?" has one."""
        measures = all(term in (f"{THEME}price", f"{THEME}duration") for term in self.weights)
        return measures and not listed("addresses").search(self.folded)

    @property
    def only_goes_on(self) -> bool:
        rest = listed("goes_on").sub(" ", self.folded)
        return rest != self.folded and not terms(rest)

    @cached_property
    def coverage(self) -> Matrix:
        return self.index.postings.coverage(self.weights)

    @cached_property
    def in_title(self) -> Matrix:
        return self.index.titles.coverage(self.weights)

    @cached_property
    def cosines(self) -> Matrix:
        """To every caption and sentence."""
        index = self.index
        if index.encoder is None or index.vectors is None:
            return np.zeros(index.starts[-1], np.float32)
        # Not `@`, which hands long matrices to threads that spin on every core.
        return np.asarray(np.einsum("ij,j->i", index.vectors, index.encoder.embed(self.text)))

    @cached_property
    def meaning(self) -> Matrix:
        return np.maximum.reduceat(self.cosines, self.index.starts[:-1])

    @cached_property
    def is_foreign(self) -> Mask:
        foreign: Mask = self.index.scripts != self.profile.script
        return foreign

    @cached_property
    def by_text(self) -> Matrix:
        scores = self.index.postings.bm25(self.weights, self.mask) + self.meaning
        return np.where(self.mask, scores, -np.inf).astype(np.float32)

    @cached_property
    def scores(self) -> Matrix:
        index = self.index
        scores = self.by_text + TITLE * self.in_title + SUBSTANCE * index.substance
        # A question that the title holds whole is about the note as a whole.
        scores += OPENING * index.leads * np.isclose(self.in_title, 1)
        scores += CAPTION * self.cosines[index.starts[:-1]]
        return np.asarray(scores, np.float32)

    def by_sentence(self, number: int) -> Matrix:
        """How well each sentence of a passage fits."""
        start, end = self.index.starts[number : number + 2]
        total = sum(self.weights.values()) or 1
        shared = [
            sum(self.weights.get(term, 0) for term in set(told(each.text))) / total
            for each in self.index.passages[number].sentences
        ]
        return self.cosines[start + 1 : end] + np.array(shared, np.float32)
