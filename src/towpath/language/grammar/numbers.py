"""Numbers and amounts of money."""

import re
from collections.abc import Iterator
from decimal import Decimal
from math import isfinite

from towpath.language.grammar.rules import Found, RuleMatch, hits, numeral, pattern
from towpath.language.text.lexicon import blank

# Each way of grouping digits, with the decimal mark that goes with it.
NOTATIONS = (
    (re.compile(r"\d*\.?\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?"), "."),
    (re.compile(r"\d+,\d{1,2}|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?"), ","),
)


def find(folded: str) -> Iterator[Found]:
    folded = blank(folded, pattern("not_a_number"))
    for kind in ("money", "number"):
        for hit in hits(kind, folded):
            yield _read(kind, hit)


def _read(kind: str, hit: RuleMatch) -> Found:
    if "idiom" in hit:
        return hit.found(kind, hit["idiom"])
    written = hit.match["amount"]
    if pattern("two_or_three").fullmatch(written):
        return hit.found(kind, *(numeral(each, hit.language) for each in written), cause="several")
    try:
        amount = _digits(written) if re.fullmatch(r"[\d.,]+", written) else hit["amount"]
    except ValueError:
        return hit.found(kind, cause="separator" if re.search("[.,]", written) else "number")
    # In decimal, so that 1.1k is 1100 and not a hair more.
    value = Decimal(str(amount)) + Decimal("0.5") * ("half" in hit)
    value = value * hit.get("scale", 1) + Decimal(str(hit.get("tenths", 0))) / 10
    number = float(-value if "minus" in hit else value)
    if not isfinite(number):
        return hit.found(kind, cause="number")
    weak = kind == "number" and pattern("article").fullmatch(hit.match[0]) is not None
    return hit.found(kind, number, unit=hit.get("currency"), weak=weak)


def _digits(written: str) -> float:
    """The first notation that fits is taken, so 1,250 has no decimals and 1.250 has three."""
    for notation, mark in NOTATIONS:
        if notation.fullmatch(written):
            return float(re.sub(rf"[^\d{mark}]", "", written).replace(mark, "."))
    raise ValueError(written)
