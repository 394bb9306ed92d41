"""The run of sentences that is quoted as an answer."""

from towpath.core.model.matrix import Matrix
from towpath.core.model.text import fold
from towpath.corpus.search.bm25 import listed
from towpath.corpus.search.passages import Passage, size
from towpath.locales import scope

THIN = 170
EARLIER = 0.02
"""Writers put first what matters most, so each later sentence counts for this much less."""


def best(passage: Passage, scores: Matrix) -> slice:
    """The best sentence, with its neighbours: one alone often only names what the next tells."""
    ranked = [float(score) - EARLIER * place for place, score in enumerate(scores)]
    start = ranked.index(max(ranked))
    stop = start + 1
    while True:
        # "It opened in 1990" needs the sentence that says what it is.
        leans_back = listed("leans_back").match(fold(passage.sentences[start].text))
        wider = [
            (ranked[stop] + EARLIER if stop < len(ranked) else None, start, stop + 1),
            (ranked[start - 1] + bool(leans_back) if start else None, start - 1, stop),
        ]
        fitting = [each for each in wider if each[0] is not None and _fits(passage, *each[1:])]
        if not fitting:
            return _without_a_dangling_end(passage, start, stop, ranked.index(max(ranked)))
        _, start, stop = max(fitting, key=lambda each: each[0] or 0)


def onwards(passage: Passage, start: int) -> slice:
    stop = start + 1
    while stop < len(passage.sentences) and _fits(passage, start, stop + 1):
        stop += 1
    return _without_a_dangling_end(passage, start, stop, start)


def is_thin(passage: Passage, window: slice) -> bool:
    return size(passage.quote(passage.sentences[window])) < THIN


def _fits(passage: Passage, start: int, stop: int) -> bool:
    limit = scope.profile_for(passage.script).longest_quote
    return len(passage.quote(passage.sentences[start:stop])) <= limit


def _without_a_dangling_end(passage: Passage, start: int, stop: int, kept: int) -> slice:
    dangles = stop - 1 > kept and passage.sentences[stop - 1].text.endswith((":", "："))
    return slice(start, stop - dangles)
