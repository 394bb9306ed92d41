"""Numbers and amounts of money."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from math import isfinite

from towpath.language.grammar.numerals import numeral
from towpath.language.grammar.rules import Found, RuleMatch, hits, pattern, without_overlap
from towpath.language.text.lexicon import blank
from towpath.locales import names, scope, units

# Each way of grouping digits, with the decimal mark that goes with it.
NOTATIONS = (
    (re.compile(r"\d*\.?\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?"), "."),
    (re.compile(r"\d+,\d{1,2}|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?"), ","),
)
DECIMAL_COMMA = (re.compile(r"\d+,\d+"), ",")


def find(folded: str, *, is_asked: bool = False) -> Iterator[Found]:
    folded = _prepared(folded)
    for rule in ("money", "number", *["number_answer"] * is_asked):
        for hit in hits(rule, folded):
            yield _read("money" if rule == "money" else "number", hit)


def before_units(folded: str) -> list[Found]:
    """Each number as a unit may follow it, so that the "m" of "1.82 m" is no million."""
    folded = _prepared(folded)
    counts = (hit for rule in ("number", "unit_count") for hit in hits(rule, folded))
    found = (_read("number", hit) for hit in counts if not _takes_in_a_unit(hit))
    return without_overlap(each for each in found if not each.cause)


def _takes_in_a_unit(hit: RuleMatch) -> bool:
    if "idiom" in hit:
        return pattern("unit_half").match(hit.match[0]) is not None
    return "scale" in hit and hit.match["scale"] in units.names(hit.locale)


def _prepared(folded: str) -> str:
    for locale in scope.applying():
        if pairs := locale.read("grammar")["numeral_variants"]:
            table = str.maketrans(pairs[::2], pairs[1::2])
            folded = pattern("variant_run").sub(partial(_translated, table), folded)
    return blank(folded, pattern("not_a_number"))


def _translated(table: dict[int, int], run: re.Match[str]) -> str:
    return run[0].translate(table)


def _read(kind: str, hit: RuleMatch) -> Found:
    if "idiom" in hit:
        return hit.found(kind, hit["idiom"])
    if spelt := hit.match.groupdict().get("spelt"):
        return hit.found(kind, float("".join(f"{numeral(e, hit.locale):g}" for e in spelt)))
    written = hit.match.groupdict().get("amount") or ""
    if written and pattern("two_or_three").fullmatch(written):
        return hit.found(kind, *(numeral(each, hit.locale) for each in written), cause="several")
    try:
        number = float(_value(hit, written))
    except (ValueError, ArithmeticError):
        return hit.found(kind, cause="separator" if re.search("[.,]", written) else "number")
    if not isfinite(number):
        return hit.found(kind, cause="number")
    weak = kind == "number" and pattern("article").fullmatch(hit.match[0]) is not None
    return hit.found(kind, number, unit=hit.get("currency", hit.get("currency_name")), weak=weak)


def _value(hit: RuleMatch, written: str) -> Decimal:
    """In decimal, so that 1.1k is 1100 and not a hair more."""

    def part(group: str, default: float = 0) -> Decimal:
        return Decimal(str(hit.get(group, default)))

    is_digits = re.fullmatch(r"[\d., ]+", written)
    has_comma = names.writes_a_decimal_comma(scope.profile_for("alphabet").language)
    # The countries that write $ before an amount mostly group it by commas.
    has_comma &= not re.match(r"\$ ?\d+,\d{3}", hit.match[0])
    value = Decimal(str(_digits(written, has_comma=has_comma))) if is_digits else part("amount")
    if value >= 1000 and not is_digits and ("half" in hit or "denominator" in hit):
        # The half of "a million and a half" is half a million.
        raise ValueError(written)
    value += Decimal("0.5") * ("half" in hit) + part("vulgar")
    if "denominator" in hit:
        value += part("numerator", 1) / part("denominator")
    value = (
        value * part("scale", 1) * Decimal(10) ** int(hit.match.groupdict().get("exponent") or 0)
    )
    value += part("tenths") / 10 + part("coins") / part("coin", 100)
    return -value if "minus" in hit else value


def _digits(written: str, *, has_comma: bool) -> float:
    """The first notation that fits is taken, so in English 1,250 is whole and 1.250 is not.

    Where decimals follow a comma, some countries group by it all the same, so 1,250 is asked about.
    """
    written = written.replace(" ", "")
    if has_comma and re.fullmatch(r"[1-9]\d{0,2},\d{3}", written):
        if not written.endswith("000"):
            raise ValueError(written)
        has_comma = False
    for notation, mark in (DECIMAL_COMMA, *reversed(NOTATIONS)) if has_comma else NOTATIONS:
        if notation.fullmatch(written):
            return float(re.sub(rf"[^\d{mark}]", "", written).replace(mark, "."))
    raise ValueError(written)
