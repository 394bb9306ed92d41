"""Compares a sentence with examples word by word, so that one telling word is not averaged away."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from towpath.cache import Cache, digest
from towpath.core.model.matrix import Matrix
from towpath.language.encoder.tokens import Tokens
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.text import lexicon

LIKENESS = "likeness"
"""Its key in the cache."""
KEENNESS = 3
"""The higher, the fewer words count as a group's key words."""


@dataclass(frozen=True)
class Alignment:
    likeness: Matrix
    """To each example."""
    features: list[Matrix]
    """Each has a figure for every group of examples."""


class Aligner:
    def __init__(self, read: Sequence[Sequence[Kinds]], *, is_coarse: bool) -> None:
        """If `is_coarse`, counts are rounded, so that an edit changes few examples' weights."""
        self._log = (lambda count: round(math.log(count), 1)) if is_coarse else math.log
        groups = [[each.tokens for each in group] for group in read]
        self._roles = np.concatenate([_roles(each) for group in read for each in group])
        examples = [each for group in groups for each in group]
        words = [_words(each)[0] for each in examples]
        self._count = len(examples)
        self._frequency = Counter(word for own in words for word in set(own))
        self._rarity = np.concatenate([*map(self._shares, words)])
        self._examples = _starts([*map(len, words)])
        self._vectors = np.empty((len(self._rarity), examples[0].vectors.shape[1]), np.float32)
        for own, each in zip(np.split(self._vectors, self._examples[1:]), examples, strict=True):
            own[:] = _words(each)[1]
        self._groups = _starts([len(group) for group in groups])
        self._keys = np.concatenate([self._key_shares(group) for group in groups])

    def likenesses(self, cache: Cache | None) -> Matrix:
        """Of each example to each. Only those that are new since the last time are compared."""
        vectors, shares = (np.split(e, self._examples[1:]) for e in (self._vectors, self._rarity))
        keys = [digest(a.tobytes(), b.tobytes()) for a, b in zip(vectors, shares, strict=True)]
        matrix = np.empty((self._count, self._count), np.float32)
        known = _restore(matrix, keys, cache.stored(LIKENESS)) if cache else ()
        for number in (number for number, key in enumerate(keys) if key not in known):
            likeness = self._matches(vectors[number], shares[number])[0]
            matrix[number] = matrix[:, number] = likeness.astype(np.float16 if cache else "f")
        if cache:
            rows = (row.astype(np.float16).tobytes() for row in matrix)
            cache.put(LIKENESS, b"".join([" ".join(keys).encode(), b"\n", *rows]))
        return matrix

    def align(self, read: Kinds) -> Alignment:
        sentence = read.tokens
        words, vectors = _words(sentence)
        likeness, forth, back, recall = self._matches(vectors, shares := self._shares(words))
        covered = np.maximum.reduceat(forth, self._groups, axis=1)
        telling = covered[[bool(lexicon.content(word)) for word in words]]
        telling = telling if len(telling) else covered
        # The last group is the background, whose words are no task's.
        rivalled = telling[:, :-1].max(axis=1, keepdims=True, initial=0) - telling
        features = [
            shares @ covered,
            telling.min(axis=0),
            telling[0],
            rivalled.max(axis=0),
            np.maximum.reduceat(recall, self._groups),
            np.add.reduceat(back * self._keys, self._examples[self._groups]),
            *self._in_role(vectors, _roles(read), covered),
        ]
        return Alignment(likeness, features)

    def _in_role(self, vectors: Matrix, roles: Matrix, covered: Matrix) -> Iterator[Matrix]:
        """How far each group is from having the sentence's verb, and then its object."""
        starts, cosines = self._examples[self._groups], vectors @ self._vectors.T
        for own, known in zip(roles.T, self._roles.T, strict=True):
            alike = np.maximum.reduceat(cosines * np.sqrt(known), starts, axis=1)
            shares = own / max(own.sum(), 1)
            yield shares @ (1 - covered)
            yield shares @ (1 - alike)
            # The group's own verbs or objects that the sentence lacks.
            lacking = np.add.reduceat((1 - cosines.max(axis=0)) * known, starts)
            yield lacking / np.add.reduceat(known, starts).clip(1)

    def _matches(self, vectors: Matrix, shares: Matrix) -> tuple[Matrix, Matrix, Matrix, Matrix]:
        """Each word's best match in each example, and each example word's best in the sentence."""
        cosines = vectors @ self._vectors.T
        forth, back = np.maximum.reduceat(cosines, self._examples, axis=1), cosines.max(axis=0)
        recall = np.add.reduceat(back * self._rarity, self._examples)
        return np.mean([shares @ forth, recall], axis=0), forth, back, recall

    def _shares(self, words: Sequence[str]) -> Matrix:
        most = 1 + self._log(1 + self._count)
        rarity = [most - self._log(1 + self._frequency[word]) for word in words]
        return np.array(rarity, np.float32) / sum(rarity)

    def _key_shares(self, group: Sequence[Tokens]) -> Matrix:
        """A key word is in many of the group's examples, and in few others."""
        own = Counter(word for each in group for word in set(_words(each)[0]))
        words = [word for each in group for word in _words(each)[0]]
        keys = np.array([own[word] ** 2 / self._frequency[word] for word in words]) ** KEENNESS
        return np.asarray(keys / keys.sum(), np.float32)


def _restore(matrix: Matrix, keys: Sequence[str], stored: bytes | None) -> Collection[str]:
    """Fills in what was stored, and gives the keys of the examples that it covers."""
    if stored is None:
        return ()
    listed = stored[: (end := stored.index(b"\n"))].decode().split()
    earlier = np.frombuffer(stored, np.float16, offset=end + 1).reshape(len(listed), -1)
    known = {key: place for place, key in enumerate(listed)}
    places = np.array([known.get(key, 0) for key in keys])
    for row, place in zip(matrix, places, strict=True):
        row[:] = earlier[place, places]
    return known


def _words(sentence: Tokens) -> tuple[list[str], Matrix]:
    """Without punctuation. A sentence with no word has one that matches nothing."""
    kept = [index for index, word in enumerate(sentence.words) if word[0].isalnum()]
    if not kept:
        return [""], np.zeros((1, sentence.vectors.shape[1]), np.float32)
    return [sentence.words[index] for index in kept], sentence.vectors[kept]


def _roles(read: Kinds) -> Matrix:
    """A row for each of `_words`."""
    roles = read.roles[[word[0].isalnum() for word in read.tokens.words]]
    return roles if len(roles) else np.zeros((1, 2), np.float32)


def _starts(lengths: Sequence[int]) -> np.ndarray:
    return np.cumsum([0, *lengths[:-1]])
