"""Ranks passages: BM25 as a share of the query's weight, plus the cosine of the best sentence."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np

from towpath.corpus import passages, vectors
from towpath.corpus.folder import Shelf
from towpath.corpus.passages import Passage
from towpath.corpus.terms import Mask, Postings, terms
from towpath.corpus.vectors import Embedder, Matrix

MOST_TERMS = 200


class Index:
    def __init__(self, shelf: Shelf, encoder: Embedder | None) -> None:
        self.shelf, self.encoder = shelf, encoder
        self.passages = [
            passage for path, note in shelf.notes.items() for passage in passages.cut(path, note)
        ]
        self.postings = Postings(map(_terms, self.passages))
        # Each passage has a row for its caption, and then one for each sentence.
        sizes = (1 + len(each.sentences) for each in self.passages)
        self.starts = np.array(list(accumulate(sizes, initial=0)))
        texts: dict[str, list[str]] = {}
        for each in self.passages:
            texts.setdefault(each.path, []).extend([each.caption, *(s.text for s in each.sentences)])
        self.vectors = vectors.of_notes(shelf.folder, texts, encoder) if encoder and texts else None

    def mask(self, wanted: Callable[[Passage], bool]) -> Mask:
        return np.fromiter(map(wanted, self.passages), bool, len(self.passages))


def _terms(passage: Passage) -> list[str]:
    names = passage.note.names if passage.opens and len(passage.headings) < 2 else ()
    return terms("\n".join([passage.note.title, *passage.headings, *names, passage.text]))


@dataclass(frozen=True, eq=False)
class Query:
    """Some words, held against the passages that `mask` lets through."""

    index: Index
    text: str
    mask: Mask

    @cached_property
    def weights(self) -> dict[str, float]:
        distinct = list(dict.fromkeys(terms(self.text)))[:MOST_TERMS]
        return {term: self.index.postings.rarity(term, self.mask) for term in distinct}

    @cached_property
    def wording(self) -> Matrix:
        return self.index.postings.scores(self.weights, self.mask)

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
    def scores(self) -> Matrix:
        return np.where(self.mask, self.wording + self.meaning, -np.inf).astype(np.float32)

    def by_sentence(self, number: int) -> Matrix:
        """How well each sentence of a passage fits."""
        start, end = self.index.starts[number : number + 2]
        total = sum(self.weights.values()) or 1
        shared = [
            sum(self.weights.get(term, 0) for term in set(terms(each.text))) / total
            for each in self.index.passages[number].sentences
        ]
        return self.cosines[start + 1 : end] + np.array(shared, np.float32)
