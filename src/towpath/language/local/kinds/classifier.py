"""How likely each kind is for a message, given the question that it follows."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.language.encoder.model import Encoder
from towpath.language.encoder.tokens import Tokens, tokens
from towpath.language.local.kinds import network
from towpath.language.local.kinds.network import KINDS, OBJECT, VERB, Asked, Kind
from towpath.language.text.lexicon import is_spaced
from towpath.language.text.mentions import Sentence

SAMPLE = "Is this the encoder that the weights were fitted on?"
PUNCTUATION = ",;:!?。、.-~"
KEPT = 0.5
LONGEST_FRAMED = 60
"""In tokens. A longer answer is kept whole, since the encoder may not have read its end."""


@dataclass(frozen=True)
class Kinds:
    vector: Matrix
    """How likely each of KINDS is."""
    tokens: Tokens
    marks: Matrix

    @property
    def best(self) -> Kind:
        return KINDS[self.vector.argmax()]

    def of(self, *kinds: Kind) -> float:
        return sum(float(self.vector[KINDS.index(kind)]) for kind in kinds)

    @property
    def roles(self) -> Matrix:
        """For each token of a request, how likely it is to be the verb, and to be the object."""
        return np.asarray(0.5 + np.tanh(self.marks[:, [VERB, OBJECT]] / 2) / 2)

    def in_role(self, role: int, within: Sentence | None = None) -> str:
        """A request's verb or its object, less what is blanked out `within` the message."""
        text, spans = (within or self.tokens.sentence).text, self.tokens.spans
        marked = zip(spans, self.marks[:, role], strict=True)
        words = (text[slice(*span)].strip() for span, odds in marked if odds > 0)
        return (
            (" " if is_spaced(self.tokens.sentence.folded) else "")
            .join(filter(None, words))
            .lower()
        )

    def value(self) -> tuple[int, int] | None:
        """Where a free-text answer stands within its frame."""
        text, spans = self.tokens.sentence.text, self.tokens.spans
        if len(spans) > LONGEST_FRAMED:
            return len(text) - len(text.lstrip()), len(text.rstrip())
        is_word = np.array([word[0] not in PUNCTUATION for word in self.tokens.words], bool)
        if not is_word.any():
            return None
        possible = np.triu(np.outer(is_word, is_word))
        odds = _softmax(np.where(possible, network.span_logits(self.marks), -np.inf)).ravel()
        # Where it is unsure, it keeps all that the likeliest spans cover.
        ranked = np.argsort(-odds)
        likeliest = ranked[: np.searchsorted(odds[ranked].cumsum(), KEPT) + 1]
        first, last = np.divmod(likeliest, len(spans))
        return spans[first.min()][0], spans[last.max()][1]


class KindModel:
    """Use `kind_model`, which loads the weights once."""

    def __init__(self, encoder: Encoder | None) -> None:
        stored = _load("encoder") if encoder else {}
        if not (encoder and _is_alike(stored["sample"], encoder.embed(SAMPLE))):
            stored, encoder = _load("words"), None
        self.encoder = encoder
        self._vocabulary = {str(term): at for at, term in enumerate(stored.pop("vocabulary"))}
        self._weights = {name: each.astype(np.float32) for name, each in stored.items()}
        # Several readers ask about one message.
        self.read = lru_cache(maxsize=32)(self._read)

    def _read(self, text: str, *, asked: Asked = "opening", question: str = "") -> Kinds:
        return self.of_tokens(tokens(text, self.encoder), asked, question)

    def of_tokens(self, message: Tokens, asked: Asked = "opening", question: str = "") -> Kinds:
        if (message.meaning is None) != (self.encoder is None):
            message = tokens(message.sentence.text, self.encoder)
        if not message.words:
            nothing = np.zeros((0, len(network.MARKS)), np.float32)
            return Kinds(np.equal(KINDS, "remark").astype(np.float32), message, nothing)
        stem = tokens(question, self.encoder, is_example=True) if question.strip() else None
        given = network.inputs(message, asked, stem, self._vocabulary)
        logits, marks = network.forward(self._weights, given)
        return Kinds(_softmax(logits), message, marks)


@cache
def kind_model(encoder: Encoder | None) -> KindModel:
    return KindModel(encoder)


def _load(name: str) -> dict[str, Matrix]:
    with (files(__package__) / f"{name}.npz").open("rb") as file:
        return dict(np.load(file))


def _is_alike(one: Matrix, other: Matrix) -> bool:
    """The weights mean nothing to another encoder's vectors."""
    return one.shape == other.shape and float(one @ other) > 0.99


def _softmax(logits: Matrix) -> Matrix:
    odds = np.exp(logits - logits.max())
    return np.asarray(odds / odds.sum())
