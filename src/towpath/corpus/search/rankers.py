"""The models that a language's questions are ranked with, beside the app's own encoder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from towpath.core.model.matrix import Matrix
from towpath.corpus.search.vectors import Embedder

Manner: TypeAlias = Callable[[str], Sequence[float]]
"""How likely a message is to be a question, a request, a few key words, or a remark."""


class PairReader(Protocol):
    def read(self, question: str, passages: Sequence[str]) -> tuple[Matrix, Matrix]:
        """A score for each passage, and a row that tells how it met the question's words."""


@dataclass(frozen=True)
class Rankers:
    reranker: PairReader
    retriever: Embedder | None
    """An encoder that knows this one language better."""
    vectors: Matrix | None
    """The retriever's, of each passage."""
