"""What a question's candidates come to: an answer, an offer of sections, or neither."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from towpath.core.model.text import fold
from towpath.corpus.read.dates import YEAR
from towpath.corpus.search import scorer
from towpath.corpus.search.bm25 import listed
from towpath.corpus.search.candidates import CandidatePassage

SURE = 0.6
"""The likelihood from which a passage is the answer. docs/measurements.md says what it costs."""
MOST_OFFERED = 3
WORTH_OFFERING, WORTH_A_PLACE = 0.06, 0.02
"""Of the sections together, and of each as a share of theirs."""
ON_TOPIC = 0.5
SAME_MATTER = 0.6
"""The cosine from which two passages tell of one matter."""
MAY_ANSWER = -2.5
"""In log-odds."""
POST = re.compile(rf"(?:^|/){YEAR}[-/]\d\d[-/]\d\d")


@dataclass(frozen=True)
class PassageRanking:
    candidates: Sequence[CandidatePassage] = ()
    """Best first."""
    likelihoods: Sequence[float] = ()
    on_topic: float = 0

    @property
    def answer(self) -> CandidatePassage | None:
        is_sure = self.candidates and self.likelihoods[0] >= SURE and self.on_topic >= ON_TOPIC
        return self.candidates[0] if is_sure else None

    @property
    def likelihood(self) -> float:
        """That an offer would hold the answer."""
        return sum(self.likelihoods[:MOST_OFFERED]) * (self.on_topic >= ON_TOPIC)

    @property
    def offered(self) -> list[CandidatePassage]:
        if self.likelihood < WORTH_OFFERING:
            return []
        first = zip(self.candidates, self.likelihoods[:MOST_OFFERED], strict=False)
        return [each for each, own in first if own >= WORTH_A_PLACE * self.likelihood]


def ranked(candidates: Sequence[CandidatePassage], scores: scorer.PassageOdds) -> PassageRanking:
    odds, likelihoods = scores.alone, scorer.likelihoods(scores.odds)
    for earlier in np.argsort(-likelihoods)[:MOST_OFFERED]:
        later = [n for n, e in enumerate(candidates) if _may_replace(e, candidates[earlier])]
        if later and odds[newest := max(later, key=lambda n: odds[n])] > MAY_ANSWER:
            # If it is not clear that the later one answers too, the visitor is offered both.
            is_later = _date(candidates[newest]) > _date(candidates[earlier])
            moved = likelihoods[earlier] * (1 if odds[newest] > 0 and is_later else 0.51)
            likelihoods[[earlier, newest]] += [-moved, moved]
    order = [n for n in np.argsort(-likelihoods, kind="stable") if likelihoods[n]]
    return PassageRanking(
        [candidates[n] for n in order], likelihoods[order].tolist(), scores.on_topic
    )


def _date(candidate: CandidatePassage) -> date:
    """A note that is not yet in force counts as the earliest."""
    own = candidate.passage.note.date
    return own if own and own <= candidate.query.today else date.min


def _standing(candidate: CandidatePassage) -> tuple[bool, date]:
    """A post, whose file is named by its day, may tell only of that week."""
    path, text = candidate.passage.path, fold(candidate.passage.text)
    lasts = not POST.search(path) or listed("supersedes").search(text) is not None
    return lasts and _date(candidate) > date.min, _date(candidate)


def _may_replace(later: CandidatePassage, earlier: CandidatePassage) -> bool:
    if not (later.passage.note.date and earlier.passage.note.date):
        return False
    if _standing(later) <= _standing(earlier) or later.lacks_a_name > earlier.lacks_a_name:
        return False
    query, index = later.query, later.query.index
    # A visitor who names a year may well want what held then.
    if re.search(YEAR, query.text):
        return False
    if index.vectors is None:
        return True
    one, other = (
        index.vectors[slice(*index.starts[each.number : each.number + 2])]
        for each in (later, earlier)
    )
    return float((one @ other.T).max()) >= SAME_MATTER
