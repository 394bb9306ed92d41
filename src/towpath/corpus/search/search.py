"""Finds the passages that answer a question, among those that one visitor may read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from towpath.core.model.access import Grant, covers
from towpath.core.model.citations import Citation, Thread
from towpath.core.model.matrix import Matrix
from towpath.corpus.search import quotes
from towpath.corpus.search.answerability import answerability
from towpath.corpus.search.bm25 import Mask, listed
from towpath.corpus.search.index import Index
from towpath.corpus.search.passages import Passage, PassageSentence
from towpath.corpus.search.query import OPENING, Query

MOST_HITS = 4
SUBJECT_WEIGHT, SAME_NOTE, IN_CONTEXT = 0.8, 0.3, 0.3
MOSTLY = 0.5
LONGEST_SUBJECT = 200
MOST_WORDS_OF_A_FOLLOW_UP = 4


@dataclass(frozen=True)
class Hit:
    passage: Passage
    quote: str
    thread: Thread
    fit: float
    """It answers the question from 1 up."""

    @property
    def citation(self) -> Citation:
        passage = self.passage
        return Citation(
            note=passage.path, title=passage.note.title, quote=self.quote, headings=passage.headings
        )


class Search:
    def __init__(self, index: Index, grant: Grant) -> None:
        self.index, self.mask = index, index.readable(grant)

    def within(self, places: Sequence[str]) -> Mask:
        mask = np.zeros_like(self.mask)
        for place in places:
            for number in self.index.numbers(place):
                passage = self.index.passages[number]
                mask[number] |= covers(place, passage.path, passage.headings)
        return mask & self.mask

    def names(self, places: Sequence[str]) -> list[str]:
        """What the owner calls these places, and then the questions that head their sections."""
        own = [self.index.passages[number] for number in np.flatnonzero(self.within(places))]
        outer = [
            next((h for h in e.headings if f"{e.path}#{h}" in places), e.note.title) for e in own
        ]
        questions = [h for each in own for h in each.headings if h.endswith(("?", "？"))]
        return list(dict.fromkeys([*outer, *questions]))

    def query(self, text: str) -> Query:
        return Query(self.index, text, self.mask)

    def ask(self, text: str, thread: Thread | None = None) -> list[Hit]:
        """Best first, whether or not they answer it."""
        if not self.mask.any():
            return []
        query = self.query(text)
        same = self.within([thread.note] if thread else [])
        if thread and same.any() and query.only_goes_on:
            return self._following(thread, same)
        alone = answerability(query)
        # "Is there a recording?" names nothing, and is still about the class.
        elides = _is_short(query) and alone[self.mask].max() < 1
        elides = elides and bool((query.coverage[same] > MOSTLY).any())
        if thread and (elides or _refers_back(query)):
            subject = self.query(thread.subject)
            bonus = SUBJECT_WEIGHT * subject.coverage + SAME_NOTE * same
            fits = alone + IN_CONTEXT * np.maximum(same, subject.coverage)
            # Its words must still be there: the subject alone answers no question about it.
            fits = np.where((query.coverage > 0) | (query.meaning > IN_CONTEXT), fits, alone)
            return self._hits(
                query, (query.by_text + bonus).astype(np.float32), fits.astype(np.float32), subject
            )
        return self._hits(query, query.scores, alone)

    def present(self, text: str, places: Sequence[str]) -> list[Hit]:
        """A waypoint's evidence, for a visitor who took its ghost. Openings are preferred."""
        if not (mask := self.within(places)).any():
            return []
        query = self.query(text)
        scores = np.where(mask, query.scores + OPENING * self.index.leads, -np.inf)
        return self._hits(query, scores, np.ones(len(mask), np.float32))

    def _hits(
        self, query: Query, scores: Matrix, fits: Matrix, subject: Query | None = None
    ) -> list[Hit]:
        best = _highest(scores)
        # A passage in another language shares no words, so it never ranks by them.
        foreign = np.where(query.is_foreign & (scores > -np.inf), fits, 0)
        if fits[best[0]] < 1 <= foreign.max():
            best = list(dict.fromkeys([int(foreign.argmax()), *best]))[:MOST_HITS]
        return [self._hit(number, query, subject, float(fits[number])) for number in best]

    def _hit(self, number: int, query: Query, subject: Query | None, fit: float) -> Hit:
        scores = query.by_sentence(number)
        if subject:
            scores = scores + IN_CONTEXT * subject.by_sentence(number)
        passage = self.index.passages[number]
        about = subject.text if subject else query.text[:LONGEST_SUBJECT]
        window = quotes.best(passage, scores)
        if window.stop == len(passage.sentences) and quotes.is_thin(passage, window):
            longer = replace(passage, sentences=(*passage.sentences, *self._beneath(number)))
            return _quoted(longer, quotes.onwards(longer, window.start), about, fit)
        return _quoted(passage, window, about, fit)

    def _beneath(self, number: int) -> Iterator[PassageSentence]:
        """What follows a line such as "follow the steps below", as far as it is on one subject."""
        lead = self.index.passages[number]
        for later, passage in enumerate(self.index.passages[number + 1 : number + 4], number + 1):
            is_under = passage.headings[: len(lead.headings)] == lead.headings
            if not (passage.path == lead.path and is_under and self.mask[later]):
                return
            yield from passage.sentences

    def _following(self, thread: Thread, same: Mask) -> list[Hit]:
        for number in np.flatnonzero(same):
            passage = self.index.passages[number]
            if (start := thread.reached - passage.first) < len(passage.sentences):
                return [_quoted(passage, quotes.onwards(passage, max(start, 0)), thread.subject, 1)]
        return []


def _highest(scores: Matrix) -> list[int]:
    """Of equals, the earliest comes first. Sorting them all would cost more than scoring them."""
    least = np.partition(scores, -min(MOST_HITS, len(scores)))[-MOST_HITS:].min()
    numbers = np.flatnonzero((scores >= least) & (scores > -np.inf))
    return [int(n) for n in numbers[np.argsort(-scores[numbers], kind="stable")[:MOST_HITS]]]


def _quoted(passage: Passage, window: slice, subject: str, fit: float) -> Hit:
    thread = Thread(subject=subject, note=passage.path, reached=passage.first + window.stop)
    return Hit(passage, passage.quote(passage.sentences[window]), thread, fit)


def _is_short(query: Query) -> bool:
    return query.has_at_most(MOST_WORDS_OF_A_FOLLOW_UP)


def _refers_back(query: Query) -> bool:
    return _is_short(query) and bool(listed("refers").search(query.folded) or query.has_no_subject)
