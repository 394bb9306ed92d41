"""The few passages that may answer a question, each with the signs that the scorer weighs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.corpus.search import quotes, sections
from towpath.corpus.search.bm25 import Mask, terms
from towpath.corpus.search.lines import PassageLine, size
from towpath.corpus.search.passages import Passage
from towpath.corpus.search.query import Query
from towpath.corpus.search.quotes import Quote

BY_ITS_WORDS = 10
READ_AT_A_GLANCE = 6
"""A table of so many rows is shown whole, unless the question names one of them."""
OPENING = 0.15
"""What it adds to be the start of a long answer or table."""


@dataclass(frozen=True, eq=False)
class CandidatePassage:
    query: Query
    number: int

    @property
    def passage(self) -> Passage:
        return self.query.index.passages[self.number]

    @cached_property
    def line(self) -> PassageLine:
        """The one that fits best."""
        return self.passage.lines[int(self.query.by_line(self.number).argmax())]

    @cached_property
    def quote(self) -> Quote:
        repeats = sections.key(self.passage.caption) == sections.key(self.query.text)
        return replace(self.shortened(1), is_headed=not (repeats and self.passage.is_an_answer))

    def shortened(self, share: float) -> Quote:
        quote = quotes.best(self.passage, self.query.by_line(self.number), share)
        return quotes.without_other_rows(quote, self._rows_asked_for)

    def as_read(self, share: float) -> str:
        """For the reranker. A wording that is known to lead here heads it, if it is nearer."""
        query, (captions, _) = self.query, self.query.rows(self.number)
        nearest = int((query.cosines[captions] + query.row_coverage[captions]).argmax())
        known = query.index.wordings[self.number][max(nearest - 1, 0) : nearest]
        return "\n".join([*known, self.passage.caption, self.shortened(share).body])

    @cached_property
    def lacks_a_name(self) -> bool:
        """Other words may be paraphrased, but a note that tells of a name uses it."""
        postings = self.query.index.postings
        return any(not postings.count(name, self._note) for name in self.query.names)

    @cached_property
    def by_words(self) -> list[float]:
        query, number, passage = self.query, self.number, self.passage
        (captions, lines), weights = query.rows(number), query.weights
        coverage, in_title = query.coverage[number], query.in_title[number]
        in_note = (w for term, w in weights.items() if query.index.postings.count(term, self._note))
        heading = {*terms(passage.headings[-1] if passage.headings else passage.note.title)}
        return [
            *(query.bm25[number], coverage, in_title, in_title * (passage.first == 0)),
            *(query.row_coverage[captions].max(), query.row_coverage[lines].max()),
            *(query.row_coverage[captions].max() * each for each in self._asked),
            len(heading & weights.keys()) / (len(heading) or 1),
            sum(in_note) / (sum(weights.values()) or 1),
            math.log1p(coverage * query.words),
            math.log1p(max(1 - coverage, 0) * query.words),
            self.lacks_a_name,
        ]

    @cached_property
    def by_meaning(self) -> list[float]:
        query, (captions, lines) = self.query, self.query.rows(self.number)
        caption = query.cosines[captions].max()
        return [
            query.cosines[query.index.starts[self.number]],
            *(caption * each for each in self._asked),
            *(caption, max(caption - 0.7, 0), query.cosines[lines].max()),
            # A question that names a note's subject is near to all of the note, answered or not.
            query.meaning[self._note].mean(),
        ]

    @property
    def by_shape(self) -> list[float]:
        opens = self.query.index.opens[self.number]
        length = math.log(size(self.quote.text) / 300)
        return [*self._asked, self.passage.first == 0, opens, length]

    @property
    def _asked(self) -> tuple[bool, float]:
        """Whether its heading is a question, and how many others it has. Of many, one is near."""
        known = len(self.query.index.questions[self.number])
        return self.passage.is_an_answer, min(math.log1p(known) / 2, 1)

    @cached_property
    def _note(self) -> Mask:
        owners = self.query.index.owners
        return np.asarray((owners == owners[self.number]) & self.query.mask)

    @cached_property
    def _rows_asked_for(self) -> Sequence[PassageLine]:
        query, (_, lines) = self.query, self.query.rows(self.number)
        shares = zip(self.passage.lines, query.row_coverage[lines], strict=True)
        rows = {line: share for line, share in shares if line.block.kind == "row"}
        most = max(rows.values(), default=0)
        best = [line for line, share in rows.items() if share >= most - 1e-6]
        firsts = ({*terms(line.block.cells[0])} for line in best)
        is_named = any(each and each <= query.weights.keys() for each in firsts)
        return best if is_named or len(rows) > READ_AT_A_GLANCE else []


def likeliest(query: Query, scores: Matrix, among: Mask, count: int) -> list[CandidatePassage]:
    """Only one part of a long answer or table, since its parts would be rivals for one reply."""
    index, starts = query.index, query.index.families
    scores = np.where(among, scores + OPENING * index.opens_an_answer, -np.inf)
    best = np.maximum.reduceat(scores, starts[:-1])
    least = max(np.partition(best, -min(count, len(best)))[-count:].min(), np.finfo(np.float32).min)
    families = np.flatnonzero(best >= least)
    found = []
    for family in families[np.argsort(-best[families], kind="stable")[:count]]:
        start, end = starts[family : family + 2]
        own = scores[start:end]
        if end - start > 1 and not index.passages[start].is_an_answer:
            # Rows are so alike in meaning that only their words tell them apart.
            own = own + BY_ITS_WORDS * query.best_row_coverage[start:end]
            own[0] += OPENING
        found.append(CandidatePassage(query, int(start + own.argmax())))
    return found
