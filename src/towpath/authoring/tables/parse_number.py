"""Numbers as a table's cells write them: with a unit or a currency, and either decimal mark."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from towpath.core.model.text import fold

Mark: TypeAlias = Literal[".", ","]

CURRENCY = r"[a-z]{0,2}[$€£¥₹₩₽]|(?:usd|eur|gbp|cny|rmb|jpy|chf) ?"
UNIT = r"(?:[^\W\d]|[%‰°$€£¥₹₩₽\"'])(?:[^\W\d]|[ /°.]|(?<=m)[23])*"
AMOUNT = re.compile(
    rf"(?P<minus>[-+]?)(?P<sign>{CURRENCY})? ?(?P<after>-?)"
    rf"(?P<digits>[.,]?\d+(?:[.,' ]\d+)*)(?P<power>e[-+]?\d\d?)? ?(?P<unit>{UNIT})?(?P<last>-?)",
)
PLAIN = re.compile(r"-?(?:0|[1-9][0-9]{0,14})\.(?![0-9]{3}$)[0-9]{1,17}")
"""A measurement as programs write it. Three digits after the point could be a thousand."""
MOST_CHARACTERS = 40


def _shape(point: str, grouping: str) -> re.Pattern[str]:
    whole = rf"0|[1-9]\d*|[1-9]\d{{0,2}}(?:[{grouping}' ]\d{{2,3}})*[{grouping}' ]\d{{3}}"
    return re.compile(rf"(?:{whole})?(?:[{point}]\d+)?")


SHAPES: dict[Mark, re.Pattern[str]] = {".": _shape(".", ","), ",": _shape(",", ".")}


class Amount(NamedTuple):
    readings: dict[Mark, float]
    """Its value under each decimal mark that it can have been written with."""
    sign: str
    unit: str


@lru_cache(maxsize=20_000)
def amount(cell: str) -> Amount | None:
    """None for a word, and for what only looks like a number: 007, 1.2.3, 2027-03-08."""
    if PLAIN.fullmatch(cell):
        return Amount({".": float(cell)}, "", "")
    # Accountants put a loss in brackets.
    cell = f"-{cell[1:-1]}" if cell[:1] + cell[-1:] == "()" else cell
    found = AMOUNT.fullmatch(fold(cell)) if len(cell) <= MOST_CHARACTERS else None
    if not found:
        return None
    minus = "-" if "-" in (found["minus"], found["after"], found["last"]) else ""
    readings = {
        mark: float(minus + _bare(found["digits"], mark) + (found["power"] or ""))
        for mark, shape in SHAPES.items()
        if shape.fullmatch(found["digits"])
    }
    sign, unit = (cell[slice(*found.span(name))] for name in ("sign", "unit"))
    return Amount(readings, sign, unit) if readings else None


def _bare(digits: str, mark: Mark) -> str:
    return re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".")


def marks(amounts: Iterable[Amount]) -> list[Mark]:
    """The decimal marks that fit the most of them."""
    fits = dict.fromkeys(SHAPES, 0)
    for each in amounts:
        for mark in each.readings:
            fits[mark] += 1
    return [mark for mark in fits if fits[mark] == max(fits.values())]
