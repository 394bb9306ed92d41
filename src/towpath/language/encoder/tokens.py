"""A sentence as its words or Han characters, each with a vector."""

import zlib
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from towpath import locales
from towpath.core.model.matrix import Matrix
from towpath.language.encoder.model import MOST_PIECES, Encoded, Encoder
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence
from towpath.language.text.tfidf import terms
from towpath.locales import scope

SPELLING_WIDTH = 256
NO_VECTORS = np.zeros((0, 0), np.float32)


@dataclass(frozen=True)
class Tokens:
    sentence: Sentence
    spans: list[tuple[int, int]]
    words: list[str]
    vectors: Matrix
    """Of unit length. With no encoder, words are alike if they are spelt alike."""
    senses: Matrix
    meaning: Matrix | None
    """Of the whole."""

    @classmethod
    def without_vectors(cls, text: str) -> "Tokens":
        sentence = Sentence(text)
        spans = [match.span() for match in lexicon.TOKEN.finditer(sentence.folded)][:MOST_PIECES]
        words = [sentence.folded[start:end] for start, end in spans]
        return cls(sentence, spans, words, NO_VECTORS, NO_VECTORS, None)


def tokens(text: str, encoder: Encoder | None, *, is_example: bool = False) -> Tokens:
    bare = Tokens.without_vectors(text)
    if encoder is None:
        spellings = np.array([*map(_spelling, bare.words)], np.float32)
        spelt = unit(spellings.reshape(-1, SPELLING_WIDTH))
        return replace(bare, vectors=spelt, senses=spelt)
    encoded = (encoder.encode_example if is_example else encoder.encode)(text)
    shares = _shares(bare.spans, encoded)
    vectors = unit(shares @ (encoded.roles - centre(encoder)))
    return replace(bare, vectors=vectors, senses=shares @ encoded.senses, meaning=encoded.sentence)


def unit(vectors: Matrix) -> Matrix:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def background() -> list[str]:
    return [text for each in scope.applying() for text in each.read("words")["background"]]


@cache
def centre(encoder: Encoder) -> Matrix:
    """All of the encoder's vectors lean one way, which makes any two look alike.

    The weights were fitted to this very centre, so it is the same for every app.
    """
    texts = (e for name in locales.UNNAMED for e in locales.written(name, "words")["background"])
    return np.asarray(np.concatenate([encoder.encode_example(t).roles for t in texts]).mean(0))


def _shares(spans: list[tuple[int, int]], encoded: Encoded) -> Matrix:
    """Of each of the encoder's pieces in each token."""
    own, pieces = (np.array(each).reshape(-1, 2) for each in (spans, encoded.spans))
    overlaps = (pieces[:, 0] < own[:, 1:]) & (pieces[:, 1] > own[:, :1])
    return np.asarray(overlaps / overlaps.sum(axis=1, keepdims=True).clip(1), np.float32)


def _spelling(word: str) -> Matrix:
    vector = np.zeros(SPELLING_WIDTH, np.float32)
    for term in terms(word) or [word]:
        sign, place = divmod(zlib.crc32(term.encode(errors="replace")), SPELLING_WIDTH)
        vector[place] += 1 if sign % 2 else -1
    return vector
