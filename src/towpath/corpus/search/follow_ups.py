"""A question that leans on the last one: "And how long does that take?"."""

import re
from dataclasses import dataclass

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.corpus.search.bm25 import Mask, listed
from towpath.corpus.search.query import Query

SAME_NOTE, ONLY_THE_SUBJECT = 1.0, -4.0
"""In log-odds: for the note that was last quoted, and for a passage that lacks what is asked."""
BY_WORDS, BY_MEANING = 0.5, 0.4


@dataclass(frozen=True)
class FollowUp:
    said: Query
    """Its own words, without the subject."""
    same: Mask
    """The passages of the note that was last quoted."""

    def prior(self, numbers: list[int]) -> Matrix:
        """The subject's own passage matches any question about it, and answers few of them."""
        said = self.said
        lacks = (said.coverage[numbers] < BY_WORDS) & (said.meaning[numbers] < BY_MEANING)
        prior = SAME_NOTE * self.same[numbers] + ONLY_THE_SUBJECT * lacks * bool(said.weights)
        return np.asarray(prior, np.float32)


def with_subject(text: str, subject: str) -> str:
    """After "Do you make logos?", the "that" of a follow-up becomes "make logos"."""
    bare = listed("stop").sub(" ", re.sub(r"[?？.。!！]", " ", subject.lower()))
    telling = " ".join(bare.split())
    full, replaced = listed("pronouns").subn(lambda _: telling, text.lower(), count=1)
    return full if replaced else f"{telling} {text}"
