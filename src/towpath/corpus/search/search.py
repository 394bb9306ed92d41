"""Finds the passages that answer a question, among those that one visitor may read."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import PurePosixPath

import numpy as np

from towpath.core.model.access import Grant, covers
from towpath.core.model.citations import NoteSection, Thread
from towpath.corpus.search import quotes, scorer, sections
from towpath.corpus.search.bm25 import Mask, listed
from towpath.corpus.search.candidates import CandidatePassage, likeliest
from towpath.corpus.search.follow_ups import FollowUp, with_subject
from towpath.corpus.search.index import Index
from towpath.corpus.search.query import Query
from towpath.corpus.search.quotes import Quote
from towpath.corpus.search.ranking import PassageRanking, ranked

CERTAIN = 9
MOSTLY, PLAINLY = 0.5, 0.85
MOST_WORDS_OF_A_FOLLOW_UP = 4
OPENING = 0.8
FOREIGN = 0.3
TRANSLATION = 0.8
"""The cosine from which a passage in another language says the same."""
MOST_SUBJECTS = 3


class Search:
    def __init__(self, index: Index, grant: Grant, today: date = date.max) -> None:
        self.index, self.mask, self._today = index, index.readable(grant), today

    def within(self, places: Sequence[str]) -> Mask:
        mask = np.zeros_like(self.mask)
        for place in places:
            for number in self.index.numbers(place):
                passage = self.index.passages[number]
                mask[number] |= covers(place, passage.path, passage.headings)
        return mask & self.mask

    def names(self, places: Sequence[str]) -> list[str]:
        """What the owner calls these places."""
        own = [self.index.passages[number] for number in np.flatnonzero(self.within(places))]
        outer = (
            next((h for h in e.headings if f"{e.path}#{h}" in places), e.note.title) for e in own
        )
        return list(dict.fromkeys(outer))

    def questions(self, places: Sequence[str]) -> list[str]:
        """Those that head their sections, or that the app's folder holds for them."""
        found = []
        for number in np.flatnonzero(self.within(places)):
            passage = self.index.passages[number]
            found += [passage.caption] * passage.is_an_answer + self.index.questions[number][:2]
        return list(dict.fromkeys(map(sections.without_its_mark, found)))

    def query(self, text: str) -> Query:
        return Query(self.index, text, self.mask, self._today)

    def ask(self, text: str, thread: Thread | None = None) -> PassageRanking:
        if not self.mask.any():
            return PassageRanking()
        query = self.query(text)
        if query.is_small_talk:
            return PassageRanking()
        if thread is None or query.words > MOST_WORDS_OF_A_FOLLOW_UP:
            return self._known(query) or self._rank(query)
        same, in_full = self.within([thread.note]), self.query(with_subject(text, thread.subject))
        # "Is it true that you take dogs?" has a subject of its own.
        leans = query.words < 2 and listed("pronouns").search(query.folded)
        if known := self._known(query, same) or (None if leans else self._known(query)):
            return known
        if listed("refers").search(query.folded) or not query.weights:
            alone = PassageRanking() if leans or not query.weights else self._rank(query)
        else:
            alone = self._rank(query)
            # "Is there a recording?" names nothing, and is still about the class.
            if alone.answer or not (query.coverage[same] > MOSTLY).any():
                return alone
        if alone.answer and alone.likelihoods[0] >= PLAINLY:
            return alone
        return _better(alone, self._rank(in_full, FollowUp(query, same)))

    def goes_on(self, text: str, thread: Thread) -> list[Quote] | None:
        """What follows the last quote, if only that is asked for. The note may have ended."""
        same = self.within([thread.note])
        if not (same.any() and self.query(text).only_goes_on):
            return None
        for number in np.flatnonzero(same):
            passage = self.index.passages[number]
            if (start := thread.reached - passage.first) < len(passage.lines):
                return [quotes.onwards(passage, max(start, 0))]
        return []

    def present(self, text: str, places: Sequence[str]) -> list[CandidatePassage]:
        """A waypoint's evidence, for a visitor who took its ghost. Openings are preferred."""
        if not (mask := self.within(places)).any():
            return []
        query = self.query(text)
        if (known := self._known(query, mask)) and known.answer:
            return [known.answer]
        scores = query.rough + OPENING * self.index.leads - query.is_foreign * np.float32(9)
        return likeliest(query, scores, mask, scorer.MOST_CANDIDATES)

    def section(self, text: str, name: str) -> CandidatePassage | None:
        number = self.index.named.get(name)
        if number is None or not self.mask[number]:
            return None
        return CandidatePassage(self.query(text), number)

    def offer(self, candidates: Sequence[CandidatePassage]) -> tuple[NoteSection, ...]:
        parts = [(e.passage, e.line, bool(self.index.opens[e.number])) for e in candidates]
        return tuple(
            NoteSection(note=each.passage.path, name=self.index.names[each.number], label=label)
            for each, label in zip(candidates, sections.labels(parts), strict=True)
        )

    def subjects(self, text: str) -> tuple[NoteSection, ...]:
        """The titles of the notes that are nearest, in the visitor's language."""
        if not self.mask.any():
            return ()
        query = self.query(text)
        nearest = likeliest(query, query.rough, self.mask & ~query.is_foreign, 10 * MOST_SUBJECTS)
        titles = {each.passage.note.title: each.passage.path for each in nearest}
        short = [title for title in titles if len(title) <= sections.LONGEST_OPENING]
        return tuple(
            NoteSection(note=titles[e], name=titles[e], label=e) for e in short[:MOST_SUBJECTS]
        )

    def _known(self, query: Query, among: Mask | None = None) -> PassageRanking | None:
        """A question that is some section's own, word for word."""
        among = self.mask if among is None else among
        for numbers in self.index.asked_as(query.text):
            if own := [CandidatePassage(query, number) for number in numbers if among[number]]:
                odds = np.full(len(own), CERTAIN, np.float32)
                return ranked(own, scorer.PassageOdds(odds, odds, 1))
        return None

    def _rank(self, query: Query, follow_up: FollowUp | None = None) -> PassageRanking:
        """Notes in another language count only where the visitor's own have no answer."""
        index, own = self.index, self.mask & ~(follow_up.said if follow_up else query).is_foreign
        found = PassageRanking()
        if own.any():
            view = scorer.BOTH if index.encoder else scorer.WORDS
            rankers = index.rankers.get(query.profile.language)
            found = _scored(scorer.signs(query, own, view, rankers), follow_up)
        if found.answer or not (foreign := self.mask & ~own).any():
            return found
        signs = scorer.signs(query, foreign, scorer.MEANING if index.encoder else scorer.WORDS)
        other = _scored(signs, follow_up)
        # Meaning alone is a weak sign, and a few stray foreign passages would always have it.
        is_weak = not other.offered or (own.any() and other.likelihood < FOREIGN)
        if is_weak or self._is_translated(other.candidates[0], own):
            return found
        return _better(found, other)

    def _is_translated(self, candidate: CandidatePassage, own: Mask) -> bool:
        index, stem = self.index, _stem(candidate.passage.path)
        if any(
            _stem(index.passages[n].path) == stem for n in np.flatnonzero(own & (index.leads > 0))
        ):
            return True
        if index.vectors is None or not own.any():
            return False
        wholes = index.vectors[index.starts[:-1][own]]
        return bool((wholes @ index.vectors[index.starts[candidate.number]]).max() >= TRANSLATION)


def _scored(signs: scorer.Signs, follow_up: FollowUp | None) -> PassageRanking:
    scores = scorer.score(signs)
    if follow_up:
        prior = follow_up.prior([each.number for each in signs.candidates])
        scores = replace(scores, odds=scores.odds + prior)
    return ranked(signs.candidates, scores)


def _better(one: PassageRanking, other: PassageRanking) -> PassageRanking:
    return max(one, other, key=lambda each: (bool(each.offered), *each.likelihoods[:1]))


def _stem(path: str) -> str:
    """`zh/prices.md`, `prices.zh.md` and `prices-zh.md` are all `prices`."""
    file = PurePosixPath(path)
    name = file.parent.name if file.stem in ("index", "_index") else file.stem
    return re.sub(r"[._-](?:[a-z]{2})(?:[_-][a-z]{2,4})?$", "", name.lower())
