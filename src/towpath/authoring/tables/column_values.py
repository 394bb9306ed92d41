"""The values found in a column, and the answers that are made of them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from towpath.authoring.tables.sheets import Sheet
from towpath.authoring.tables.spellings import NO, YES, commonest
from towpath.core.model.slots import Option


@dataclass
class Values:
    """Each is held by the key of its spellings, in the order of first appearance."""

    sheet: Sheet
    column: int
    spellings: dict[str, dict[str, int]] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)
    """Where each first stands."""

    def add(self, key: str, spelling: str, row: int, count: int) -> None:
        counts = self.spellings.setdefault(key, {})
        counts[spelling] = counts.get(spelling, 0) + count
        self.rows.setdefault(key, row)

    def drop(self, keys: Iterable[str]) -> None:
        for key in keys:
            self.spellings.pop(key, None)

    def count(self, key: str) -> int:
        return sum(self.spellings[key].values())

    def spelling(self, *keys: str) -> str:
        """The commonest among these."""
        counts: Counter[str] = Counter()
        for key in keys:
            counts.update(self.spellings[key])
        return commonest(counts)

    def refuse(self, key: str, fault: str) -> None:
        self.sheet.add(self.rows[key], self.column, f"'{self.spelling(key)[:60]}' {fault}")


@dataclass(frozen=True)
class Answers:
    options: tuple[Option, ...]
    ids: Mapping[str, str]
    """The answer for each value's key. A value that has none is an empty cell."""
    polar: tuple[str, str] = (YES, NO)
    bounds: tuple[float, ...] = ()
    unit: str = ""
