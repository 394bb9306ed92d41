"""A sentence as its words or Han characters, each with a vector."""

import zlib
from dataclasses import dataclass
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


def tokens(text: str, encoder: Encoder | None, *, is_example: bool = False) -> Tokens:
    sentence = Sentence(text)
    spans = [match.span() for match in lexicon.TOKEN.finditer(sentence.folded)][:MOST_PIECES]
    words = [sentence.folded[start:end] for start, end in spans]
    if encoder is None:
        spelt = unit(np.array([*map(_spelling, words)], np.float32).reshape(-1, SPELLING_WIDTH))
        return Tokens(sentence, spans, words, spelt, spelt, None)
    encoded = (encoder.encode_example if is_example else encoder.encode)(text)
    shares = _shares(spans, encoded)
    vectors = unit(shares @ (encoded.roles - _centre(encoder)))
    return Tokens(sentence, spans, words, vectors, shares @ encoded.senses, encoded.sentence)


def unit(vectors: Matrix) -> Matrix:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def background() -> list[str]:
    return [
        text for each in scope.languages() for text in locales.read(each, "words")["background"]
    ]


@cache
def _centre(encoder: Encoder) -> Matrix:
    """All of the encoder's vectors lean one way, which makes any two look alike."""
    return np.asarray(
        np.concatenate([encoder.encode_example(t).roles for t in background()]).mean(0)
    )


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
