"""How likely each candidate is to answer a question, and none of them.

It is one softmax over weighted signs, with a set of weights for each choice of models.
benchmarks/fit_answers.py fits them over many sites.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import accumulate

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.core.model.profile import Profile
from towpath.corpus.search.bm25 import Mask
from towpath.corpus.search.candidates import CandidatePassage, likeliest
from towpath.corpus.search.query import Query
from towpath.corpus.search.rankers import Rankers

WORDS, MEANING, BOTH = "words", "meaning", "both"
"""The views with no reranker. Across languages there is only meaning."""
FEWEST_CANDIDATES, MOST_CANDIDATES = 5, 9
SHAPES = 5
TOPIC_STATES = 384
"""So many of the reranker's states also tell a question from a remark."""
RETRIEVER = 3
"""Its weight in picking the candidates."""


@dataclass(frozen=True)
class Signs:
    view: str
    candidates: Sequence[CandidatePassage]
    rows: Matrix
    """One for each candidate, and a last one for "none"."""
    of_the_question: Matrix
    """The start of that last row. It ends with the best of the candidates' signs."""
    compared: slice
    """Where those signs stand in a candidate's row."""


@dataclass(frozen=True)
class PassageOdds:
    odds: Matrix
    """The log-odds of each candidate against none."""
    alone: Matrix
    """The same, had each been the only one."""
    on_topic: float
    """That the message asks something of these notes at all."""


def signs(query: Query, among: Mask, view: str, rankers: Rankers | None = None) -> Signs:
    retrieved = None
    if rankers and rankers.retriever and rankers.vectors is not None:
        retrieved = np.einsum("ij,j->i", rankers.vectors, rankers.retriever.embed(query.text))
    rough = query.by_meaning if view == MEANING else query.rough
    rough = rough if retrieved is None else rough + RETRIEVER * retrieved
    found = likeliest(query, rough, among, MOST_CANDIDATES)
    texts = [each.as_read(query.profile.share_reranked) for each in found] if rankers else []
    if rankers:
        # Short passages leave time for more of them.
        lengths = accumulate(map(len, texts))
        count = max(FEWEST_CANDIDATES, sum(e <= query.profile.most_reranked for e in lengths))
        found, texts = found[:count], texts[:count]
    columns = [np.array([each.by_shape for each in found])]
    if view != MEANING:
        columns.append(np.array([each.by_words for each in found]))
    if view != WORDS:
        columns.append(np.array([each.by_meaning for each in found]))
    if retrieved is not None:
        columns.append(retrieved[[each.number for each in found], None])
    states: Matrix = np.zeros((len(found), 0), np.float32)
    if rankers:
        scores, states = rankers.reranker.read(query.text, texts)
        columns.append(np.stack([scores, np.maximum(scores, 0)], axis=1) / 5)
    own = np.hstack(columns)
    asked = np.array(
        [*_of_the_question(query, among, view), *own[:, SHAPES:].max(axis=0)], np.float32
    )
    rows = np.zeros((len(found) + 1, len(asked) + own.shape[1] + states.shape[1]), np.float32)
    rows[-1, : len(asked)], rows[:-1, len(asked) :] = asked, np.hstack([own, states])
    compared = slice(len(asked) + SHAPES, len(asked) + own.shape[1])
    return Signs(reranked(query.profile) if rankers else view, found, rows, asked, compared)


def score(read: Signs) -> PassageOdds:
    answers, topic = _weights(read.view)
    logits = read.rows @ answers
    odds = logits[:-1] - logits[-1]
    own = read.rows[:-1, read.compared]
    of_none = answers[: len(read.of_the_question)][-own.shape[1] :]
    alone = odds + (own.max(axis=0) - own) @ of_none
    return PassageOdds(odds, alone, 0.5 + math.tanh(float(topic_signs(read, odds) @ topic) / 2) / 2)


def topic_signs(read: Signs, odds: Matrix) -> Matrix:
    states = read.rows[odds.argmax(), -3 * TOPIC_STATES :][: TOPIC_STATES * is_reranked(read.view)]
    return np.concatenate([read.of_the_question, [np.logaddexp.reduce(odds) / 5], states])


def reranked(profile: Profile) -> str:
    """The view with a reranker. One that knows many languages is not as sure in every script."""
    return f"{profile.reranker}, {profile.script}"


def is_reranked(view: str) -> bool:
    return view not in (WORDS, MEANING, BOTH)


def likelihoods(odds: Matrix) -> Matrix:
    return np.asarray(np.exp(odds - np.logaddexp.reduce([*odds, 0])), np.float32)


def _of_the_question(query: Query, among: Mask, view: str) -> list[float]:
    index, weights = query.index, query.weights
    among = query.mask if view == MEANING else among
    found = [1, math.log1p(query.words), math.log(among.sum()) / 3, *index.manner(query.text)]
    if view != MEANING:
        known = sum(w for term, w in weights.items() if index.postings.count(term, among))
        found += [known / (sum(weights.values()) or 1), not weights, query.profile.spaced]
    if view != WORDS:
        found += [query.chatter, max(query.chatter - 0.6, 0), query.meaning[among].mean()]
    return found


@cache
def _weights(view: str) -> tuple[Matrix, Matrix]:
    fitted = json.loads((files(__package__) / "weights.json").read_bytes())[view]
    return np.array(fitted["answers"], np.float32), np.array(fitted["topic"], np.float32)
