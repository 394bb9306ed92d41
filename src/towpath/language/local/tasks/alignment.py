"""Compares a sentence with examples word by word, so that one telling word is not averaged away."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.language.encoder.tokens import Tokens
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.text import lexicon

KEENNESS = 3
"""The higher, the fewer words count as a group's key words."""


@dataclass(frozen=True)
class Alignment:
    likeness: Matrix
    """To each example."""
    features: list[Matrix]
    """Each has a figure for every group of examples."""


class Aligner:
    def __init__(self, read: Sequence[Sequence[Kinds]]) -> None:
        groups = [[each.tokens for each in group] for group in read]
        self._roles = np.concatenate([_roles(each) for group in read for each in group])
        examples = [_words(each) for group in groups for each in group]
        self._count = len(examples)
        self._frequency = Counter(word for words, _ in examples for word in set(words))
        self._vectors = np.concatenate([vectors for _, vectors in examples])
        self._rarity = np.concatenate([self._shares(words) for words, _ in examples])
        self._examples = _starts([len(words) for words, _ in examples])
        self._groups = _starts([len(group) for group in groups])
        self._keys = np.concatenate([self._key_shares(group) for group in groups])

    def likeness(self, sentence: Tokens) -> Matrix:
        return self._matches(sentence)[0]

    def align(self, read: Kinds) -> Alignment:
        sentence = read.tokens
        likeness, forth, back, recall = self._matches(sentence)
        words, _ = _words(sentence)
        covered = np.maximum.reduceat(forth, self._groups, axis=1)
        telling = covered[[bool(lexicon.content(word)) for word in words]]
        telling = telling if len(telling) else covered
        # The last group is the background, whose words are no task's.
        rivalled = telling[:, :-1].max(axis=1, keepdims=True, initial=0) - telling
        features = [
            self._shares(words) @ covered,
            telling.min(axis=0),
            telling[0],
            rivalled.max(axis=0),
            np.maximum.reduceat(recall, self._groups),
            np.add.reduceat(back * self._keys, self._examples[self._groups]),
            *self._in_role(_words(sentence)[1], _roles(read), covered),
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

    def _matches(self, sentence: Tokens) -> tuple[Matrix, Matrix, Matrix, Matrix]:
        """Each word's best match in each example, and each example word's best in the sentence."""
        words, vectors = _words(sentence)
        cosines = vectors @ self._vectors.T
        forth, back = np.maximum.reduceat(cosines, self._examples, axis=1), cosines.max(axis=0)
        recall = np.add.reduceat(back * self._rarity, self._examples)
        return np.mean([self._shares(words) @ forth, recall], axis=0), forth, back, recall

    def _shares(self, words: Sequence[str]) -> Matrix:
        rarity = [1 + math.log((1 + self._count) / (1 + self._frequency[word])) for word in words]
        return np.array(rarity, np.float32) / sum(rarity)

    def _key_shares(self, group: Sequence[Tokens]) -> Matrix:
        """A key word is in many of the group's examples, and in few others."""
        own = Counter(word for each in group for word in set(_words(each)[0]))
        words = [word for each in group for word in _words(each)[0]]
        keys = np.array([own[word] ** 2 / self._frequency[word] for word in words]) ** KEENNESS
        return np.asarray(keys / keys.sum(), np.float32)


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
