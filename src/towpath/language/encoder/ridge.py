"""Kernel ridge regression, which fits a few examples well and at once, and its calibration."""

import json
import math
from functools import cache
from importlib.resources import files

import numpy as np

from towpath.core.model.matrix import Matrix

RIDGE = 0.1


class Ridge:
    """Similarities are at most 1: of the examples to each other, and then of a query to them."""

    def __init__(self, similarities: Matrix, targets: Matrix) -> None:
        self._dual = np.linalg.solve(_gram(similarities), targets)

    def scores(self, similarities: Matrix) -> Matrix:
        return kernel(similarities) @ self._dual


class CriticalRidge(Ridge):
    """Also tells how far its scores can be trusted, at the cost of keeping a square matrix."""

    def __init__(self, similarities: Matrix, targets: Matrix) -> None:
        self._inverse = np.linalg.inv(_gram(similarities))
        self._dual = self._inverse @ targets
        self.left_out = targets - self._dual / np.diag(self._inverse)[:, None]
        """What each example would score if it were not one."""

    def familiarity(self, similarities: Matrix) -> float:
        """How much of a query the examples span, whatever their targets."""
        own = kernel(similarities)
        return float(own @ self._inverse @ own)


def kernel(similarities: Matrix) -> Matrix:
    return np.asarray(np.exp(similarities - 1) - math.exp(-1), np.float32)


def _gram(similarities: Matrix) -> Matrix:
    gram = kernel((similarities + similarities.T) / 2)
    gram[np.diag_indices(len(gram))] += RIDGE
    return gram


@cache
def calibration(model: str, *, has_encoder: bool) -> Matrix:
    """Weights that turn signs into log-odds. benchmarks/calibrate.py fits them over many apps."""
    fitted = json.loads((files(__package__) / "calibration.json").read_bytes())
    return np.array(fitted[model]["encoder" if has_encoder else "words"], np.float32)
