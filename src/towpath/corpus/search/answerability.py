"""Judges whether a passage answers a question.

Ranking and answering are apart. The best passage is whichever outdoes the others, and it answers
only if it has enough of the question's words and meaning.
"""

import re

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.corpus.search.bm25 import listed, terms
from towpath.corpus.search.query import Query

BY_MEANING, BY_WORDS = 0.55, 0.5
"""The thresholds where only one of the two can be had. For both, see the language's profile."""
PARAPHRASES = 0.62
"""A cosine from which a sentence answers, with none of the question's words."""
SMALL_TALK = 0.75
"""A message this near to everyday chatter is off topic, unless a title has one of its words."""
ON_TOPIC, TOPIC = 0.38, 0.5
"""The cosine from which a whole note is near a question, and the share of the excess discounted."""
BROAD = 3
"""A question of so few words may well be about a note as a whole."""
STRANGER = 0.15
"""What it costs a note never to mention a name or a number that is asked about."""
CAPITALISED_INSIDE = re.compile(r"(?<=[\w,] )[A-Z]\w+|\d{3,}", re.ASCII)
CAPITALISED = re.compile(r"[A-Z]\w+|\d{3,}", re.ASCII)


def answerability(query: Query) -> Matrix:
    """How well each passage answers, from 1 up if it does."""
    index = query.index
    if index.encoder is None or index.chatter is None:
        return query.coverage / np.float32(BY_WORDS)
    enough = query.profile.answer_threshold
    meaning = query.meaning - TOPIC * _topic(query) - STRANGER * _lacks_a_name(query)
    own = np.maximum((query.coverage + meaning) / enough, meaning / PARAPHRASES)
    wordless = query.is_foreign | (not query.weights)
    own = np.where(wordless, np.maximum(own, query.meaning / BY_MEANING), own)
    if not query.weights and (query.mask & ~query.is_foreign).any():
        # With no subject, only a question's form is compared, and across languages all are alike.
        own[query.is_foreign] = 0
    chatter = float((index.chatter * index.encoder.embed(query.text)).sum(axis=1).max())
    is_chatter = (chatter > np.maximum(query.meaning, SMALL_TALK)) & (query.in_title == 0)
    return np.where(is_chatter, 0, own).astype(np.float32)


def _topic(query: Query) -> Matrix:
    """A question that names a note's subject is near to all of the note, answered or not."""
    if query.has_at_most(BROAD):
        return np.zeros_like(query.meaning)
    owners, meaning = query.index.owners, query.meaning * query.mask
    others = np.bincount(owners, query.mask)[owners] - query.mask
    usual = (np.bincount(owners, meaning)[owners] - meaning) / np.maximum(others, 1)
    return np.asarray(np.maximum(usual - ON_TOPIC, 0), np.float32)


def _lacks_a_name(query: Query) -> Matrix:
    """Other words may be paraphrased, but a note that tells of a name uses it."""
    index = query.index
    lacks = np.zeros(len(query.mask), np.float32)
    for name in _names(query):
        has = index.postings.coverage({name: 1}) * query.mask
        lacks[np.bincount(index.owners, has)[index.owners] == 0] = 1
    return lacks


def _names(query: Query) -> set[str]:
    """Visitors who speak of themselves bring names of their own, which no note need have."""
    all_are_names = query.profile.capitals == "names"
    capitals_tell = all_are_names or re.search(r"\b[a-z]", query.text)
    if listed("own").search(query.folded) or not capitals_tell:
        return set()
    found = (CAPITALISED if all_are_names else CAPITALISED_INSIDE).findall(query.text)
    return {*terms(" ".join(found))} & query.weights.keys()
