"""Ranks passages by BM25, as a share of the query's weight, and the cosine of the best sentence.

Ranking and answering are apart. The best passage is whichever outdoes the others, and it answers
only if it has enough of the question's words and meaning.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import PurePosixPath

import numpy as np

from towpath import locales
from towpath.core.access import Grant, path_of
from towpath.core.text import fold, has_han
from towpath.corpus import passages, vectors
from towpath.corpus.folder import Shelf
from towpath.corpus.passages import Passage, size
from towpath.corpus.references import References
from towpath.corpus.terms import THEME, Mask, Postings, asked, listed, terms, told
from towpath.corpus.vectors import Embedder, Matrix

MOST_TERMS, MOST_RESPELT = 200, 12
MOST_GRANTS = 64
TITLE, CAPTION, SUBSTANCE = 0.3, 0.2, 0.15
"""What a match with the note's title, with its heading's meaning, and having some length add."""
OPENING = 0.4
ANSWERS, ANSWERS_IN_CHINESE = 1.0, 1.1
"""The share of a question's words that a passage has, plus its best sentence's cosine.

Chinese terms are characters and their pairs, some of which any passage has by chance.
"""
BY_MEANING, BY_WORDS = 0.55, 0.5
"""The same, where only one of the two can be had."""
PARAPHRASES = 0.62
"""A cosine from which a sentence answers, with none of the question's words."""
SMALL_TALK = 0.75
"""A message this near to everyday chatter is off topic, unless a title has one of its words."""


class Index:
    def __init__(self, shelf: Shelf, encoder: Embedder | None) -> None:
        self.shelf, self.encoder, self.references = shelf, encoder, References(shelf)
        self.passages = [
            passage for path, note in shelf.notes.items() for passage in passages.cut(path, note)
        ]
        self.postings = Postings(told("\n".join([*_names(e), e.text])) for e in self.passages)
        self.titles = Postings(map(_title_terms, self.passages))
        self.chinese = np.array([each.is_chinese for each in self.passages], bool)
        self.leads = np.array([each.first == 0 for each in self.passages], np.float32)
        self.substance = np.array([min(size(e.text) / 200, 1) for e in self.passages], np.float32)
        self._masks: dict[object, Mask] = {}
        self._numbers: dict[str, list[int]] = defaultdict(list)

        # Each passage has a row for its caption, and then one for each sentence.
        self.starts = np.array(
            [*accumulate((1 + len(e.sentences) for e in self.passages), initial=0)]
        )
        rows: dict[str, list[str]] = defaultdict(list)
        for number, each in enumerate(self.passages):
            self._numbers[each.path].append(number)
            rows[each.path] += [each.caption, *(sentence.text for sentence in each.sentences)]
        self.vectors = self.chatter = None
        if encoder and rows:
            self.vectors = vectors.of_notes(shelf.folder, rows, encoder)
            # A word or two alone is close to any question that has them, and answers none.
            sizes = np.array([size(text) for own in rows.values() for text in own], np.float32)
            sizes[self.starts[:-1]] = np.inf
            self.vectors *= np.minimum(0.75 + sizes / 200, 1)[:, None]
            lists = (locales.read(each, "words")["background"] for each in locales.LANGUAGES)
            self.chatter = np.stack([encoder.embed(text) for own in lists for text in own])

    def numbers(self, place: str) -> list[int]:
        """Of a note's passages."""
        return self._numbers.get(place) or self._numbers.get(path_of(place), [])

    def readable(self, grant: Grant) -> Mask:
        key = (grant.snapshot.reads, grant.today.reads, grant.forbidden)
        if (mask := self._masks.get(key)) is None:
            paths = set(filter(grant.may_read, self.shelf.notes))
            allowed = (
                each.path in paths
                and not (grant.forbidden and grant.forbids("\n".join([*_names(each), each.text])))
                for each in self.passages
            )
            mask = np.fromiter(allowed, bool, len(self.passages))
            self._masks = {**(self._masks if len(self._masks) < MOST_GRANTS else {}), key: mask}
        return mask


def _names(passage: Passage) -> list[str]:
    return [passage.note.title, *passage.headings, *(() if passage.first else passage.note.names)]


def _title_terms(passage: Passage) -> list[str]:
    note = passage.note
    return [*{*told("\n".join([note.title, *note.names, PurePosixPath(passage.path).stem]))}]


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
    def weights(self) -> dict[str, float]:
        postings, distinct = self.index.postings, list(dict.fromkeys(asked(self.text)))[:MOST_TERMS]
        meant = [postings.spelled(term, self.mask) for term in distinct[:MOST_RESPELT]]
        return {t: postings.rarity(t, self.mask) for t in (*meant, *distinct[MOST_RESPELT:])}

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
        foreign: Mask = self.index.chinese != has_han(self.text)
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

    @cached_property
    def fits(self) -> Matrix:
        """How well each passage answers, from 1 up if it does."""
        index = self.index
        if index.encoder is None or index.chatter is None:
            return self.coverage / np.float32(BY_WORDS)
        enough = ANSWERS_IN_CHINESE if has_han(self.text) else ANSWERS
        fits = np.maximum((self.coverage + self.meaning) / enough, self.meaning / PARAPHRASES)
        wordless = self.is_foreign | (not self.weights)
        fits = np.where(wordless, np.maximum(fits, self.meaning / BY_MEANING), fits)
        chatter = float((index.chatter * index.encoder.embed(self.text)).sum(axis=1).max())
        is_chatter = (chatter > np.maximum(self.meaning, SMALL_TALK)) & (self.in_title == 0)
        return np.where(is_chatter, 0, fits).astype(np.float32)

    def by_sentence(self, number: int) -> Matrix:
        """How well each sentence of a passage fits."""
        start, end = self.index.starts[number : number + 2]
        total = sum(self.weights.values()) or 1
        shared = [
            sum(self.weights.get(term, 0) for term in set(told(each.text))) / total
            for each in self.index.passages[number].sentences
        ]
        return self.cosines[start + 1 : end] + np.array(shared, np.float32)
