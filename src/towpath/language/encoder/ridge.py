"""Kernel ridge regression, which fits a few examples well and at once, and its calibration."""

import json
import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from towpath.core.model.matrix import Matrix

RIDGE = 0.1
BLOCK = 256
MOST_EXACT, NEAREST = 2000, 200
LOWEST, STEP = -0.24, 0.88 / 255
"""Of the kernel as a byte."""


class Ridge:
    """Similarities are at most 1: of the examples to each other, and then of a query to them."""

    def __init__(self, similarities: Matrix, targets: Matrix) -> None:
        self._dual = np.linalg.solve(_gram(similarities), targets)

    def scores(self, similarities: Matrix) -> Matrix:
        return kernel(similarities) @ self._dual


class CriticalRidge(NamedTuple):
    """Also tells how far its scores can be trusted, at the cost of keeping a square matrix."""

    dual: Matrix
    left_out: Matrix
    """For each target, the mean that its examples would score if each in turn were not one."""
    square: NDArray[np.float32] | NDArray[np.uint8]
    """The kernel's inverse. Beyond MOST_EXACT examples, the kernel itself in a byte each."""

    @classmethod
    def fit(cls, similarities: Matrix, targets: Matrix) -> "CriticalRidge":
        """`similarities` is symmetric, and is used up."""
        gram, is_exact = similarities, len(similarities) <= MOST_EXACT
        coarse = np.empty((0 if is_exact else len(gram), len(gram)), np.uint8)
        for rows in _blocks(len(gram)):
            gram[rows] = kernel(gram[rows])
            if not is_exact:
                coarse[rows] = np.rint((gram[rows] - LOWEST) / STEP)
        gram[np.diag_indices(len(gram))] += RIDGE
        _invert(inverse := gram)
        dual = inverse @ targets
        left_out = ((targets - dual / np.diag(inverse)[:, None]) * targets).sum(axis=0)
        return cls(dual, left_out / targets.sum(axis=0), inverse if is_exact else coarse)

    def scores(self, similarities: Matrix) -> Matrix:
        return kernel(similarities) @ self.dual

    def familiarity(self, similarities: Matrix) -> float:
        """How much of a query the examples span, whatever their targets."""
        own = kernel(similarities)
        if len(own) <= MOST_EXACT:
            return float(own @ self.square @ own)
        near = np.argsort(-own)[:NEAREST]
        gram = self.square[np.ix_(near, near)] * STEP + LOWEST + RIDGE * np.eye(NEAREST)
        return float(own[near] @ np.linalg.solve(gram, own[near]))


def kernel(similarities: Matrix) -> Matrix:
    return np.asarray(np.exp(similarities - 1) - math.exp(-1), np.float32)


def _gram(similarities: Matrix) -> Matrix:
    gram = kernel((similarities + similarities.T) / 2)
    gram[np.diag_indices(len(gram))] += RIDGE
    return gram


def _invert(matrix: Matrix) -> None:
    """In place, by Gauss-Jordan on blocks. NumPy's own would hold three copies, as doubles."""
    for pivot in _blocks(len(matrix)):
        inverse = np.linalg.inv(matrix[pivot, pivot])
        matrix[pivot] = inverse @ matrix[pivot]
        matrix[pivot, pivot] = inverse
        for rows in _blocks(len(matrix)):
            if rows != pivot:
                factor = matrix[rows, pivot].copy()
                matrix[rows, pivot] = 0
                matrix[rows] -= factor @ matrix[pivot]


def _blocks(size: int) -> list[slice]:
    return [slice(start, start + BLOCK) for start in range(0, size, BLOCK)]


@cache
def calibration(model: str, *, has_encoder: bool) -> Matrix:
    """Weights that turn signs into log-odds. benchmarks/calibrate.py fits them over many apps."""
    fitted = json.loads((files(__package__) / "calibration.json").read_bytes())
    return np.array(fitted[model]["encoder" if has_encoder else "words"], np.float32)
