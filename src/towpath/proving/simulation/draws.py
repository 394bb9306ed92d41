"""Draws that depend only on what they are for.

With one stream of numbers, a suggestion taken in one arm would shift every later draw, and the
arms would no longer have the same visitors.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

Drawn = TypeVar("Drawn")


@dataclass(frozen=True)
class Draws:
    key: str

    def of(self, *purpose: object) -> "Draws":
        return Draws("/".join([self.key, *map(str, purpose)]))

    @property
    def random(self) -> Random:
        return Random(self.key)

    def holds(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, among: Sequence[Drawn]) -> Drawn:
        return self.random.choice(among)

    def shuffled(self, among: Sequence[Drawn]) -> list[Drawn]:
        return self.random.sample(among, len(among))
