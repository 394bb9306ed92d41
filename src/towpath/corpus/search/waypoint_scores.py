"""Measures how closely each waypoint relates to the last message and its reply."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from towpath.core.model.access import Waypoint
from towpath.core.model.text import HAN
from towpath.core.steer.policy import WaypointScore
from towpath.corpus.search import scorer
from towpath.corpus.search.bm25 import Mask, listed, terms
from towpath.corpus.search.search import Search
from towpath.locales import scope

LONGEST_HOOK = 3
"""In words."""
TELLING = 1.0
"""The rarity from which a word is about something. About a third of the passages may have it."""
MEANS_THE_TASK = 0.6
POINTS = 0.3
"""The likelihood of being answered there from which a message points at some evidence."""
WORD = re.compile(rf"[{HAN}]{{2}}|[^\W\d_{HAN}][^\W_{HAN}]{{2,}}")


class WaypointScorer:
    def __init__(self, search: Search, said: str, reply: str) -> None:
        self._search, self._said, self._reply = search, search.query(said), search.query(reply)

    def score(self, waypoint: Waypoint, described: Sequence[str]) -> WaypointScore:
        """`described` has the waypoint's own words, and those of its task."""
        evidence = self._search.within(waypoint.evidence)
        if waypoint.task or not evidence.any():
            own = {term for text in described for term in terms(text)}
            momentum = self._likeness(self._said.text, described, own) / MEANS_THE_TASK
            sentences = re.split(r"(?<=[.!?])\s|[。！？\n]", self._reply.text)
            closeness = max(self._likeness(each, described, own) for each in sentences)
            shared = [(rarity, span) for rarity, span in self._spans if set(terms(span)) <= own]
        else:
            momentum = self._momentum(evidence)
            closeness = self._closeness(evidence)
            shared = [each for each in self._spans if self._is_in(each[1], evidence)]
        telling = [each for each in shared if each[0] >= TELLING or waypoint.task]
        _, hook = max(telling or self._spans, default=(0, ""))
        return WaypointScore(waypoint, momentum, closeness, hook, shares_hook=bool(telling))

    def retrieves(self, text: str, waypoint: Waypoint) -> bool:
        """Whether these words, as anyone's question, would be answered from the evidence."""
        found = self._search.ask(text)
        # Across languages there is seldom more than an offer, so its first section counts.
        foreign = (each for each in found.offered[:1] if each.query.is_foreign[each.number])
        first = found.answer or next(foreign, None)
        return bool(first and waypoint.is_touched(first.passage.path, first.passage.headings))

    def _momentum(self, evidence: Mask) -> float:
        return max((own for n, own in self._pointed_at.items() if evidence[n]), default=0) / POINTS

    @cached_property
    def _pointed_at(self) -> dict[int, float]:
        """How likely each near passage is to answer the message too. It needs no reranker."""
        said, own = self._said, self._search.mask & ~self._said.is_foreign
        if not (said.text and own.any()):
            return {}
        signs = scorer.signs(said, own, scorer.BOTH if said.index.encoder else scorer.WORDS)
        likelihoods = 0.5 + np.tanh(scorer.score(signs).alone / 2) / 2
        return {e.number: float(p) for e, p in zip(signs.candidates, likelihoods, strict=True)}

    def _closeness(self, evidence: Mask) -> float:
        if self._search.index.encoder:
            return float(self._reply.meaning[evidence].max())
        # A whole reply's words are seldom all in one other passage.
        return 3 * float(self._reply.coverage[evidence].max())

    def _likeness(self, text: str, described: Sequence[str], own: set[str]) -> float:
        if not (words := set(terms(text))):
            return 0
        if (encoder := self._search.index.encoder) is None:
            return len(words & own) / len(words)
        return max(float(encoder.embed(text) @ encoder.embed(each)) for each in described)

    def _is_in(self, span: str, evidence: Mask) -> bool:
        coverage = self._search.index.postings.coverage(dict.fromkeys(terms(span), 1.0))
        return bool(np.isclose(coverage[evidence], 1).any())

    @cached_property
    def _spans(self) -> list[tuple[float, str]]:
        """The reply's runs of telling words, each with its summed rarity."""
        postings, mask = self._search.index.postings, self._search.mask
        return [
            (sum(postings.rarity(term, mask) for term in set(terms(span))), span)
            for span in dict.fromkeys(_runs(self._reply.text))
        ]


def _runs(text: str) -> Iterator[str]:
    plain = listed("stop").sub(lambda stop: "|" * len(stop[0]), scope.fold(text))
    words = list(WORD.finditer(plain))
    for first in range(len(words)):
        for last in range(first, min(first + LONGEST_HOOK, len(words))):
            if last > first and plain[words[last - 1].end() : words[last].start()] not in ("", " "):
                break
            yield text[words[first].start() : words[last].end()]
