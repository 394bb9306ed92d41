"""The answers of a numeric column: its values if they are few, and otherwise ranges."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from towpath.authoring.tables import ranges
from towpath.authoring.tables.column_values import Answers, Values
from towpath.authoring.tables.parse_number import Amount, Mark, amount, marks
from towpath.authoring.tables.spellings import key, words
from towpath.authoring.tables.wording_file import ColumnSection
from towpath.core.model.slots import Option

MOST_LISTED = 6
LEAST_NUMERIC = 0.75
"""With this share of numbers among its cells, a column's words are taken for slips."""
AS_THEY_ARE = "To offer the cells as they are, give the column `ranges: false` in the wording file."


def numeric_answers(values: Values, wording: ColumnSection, mark: Mark | None) -> Answers | None:
    """None if the column is one of words, or has mistakes."""
    read = {
        each: amount(next(iter(spellings)))
        for each, spellings in values.spellings.items()
        if each not in words("missing")
    }
    amounts = {each: found for each, found in read.items() if found}
    if not wording.ranges or not amounts:
        return None
    if strays := [each for each in read if each not in amounts]:
        for each in strays if _are_slips(strays, amounts, values) else ():
            values.refuse(each, f"is not a number, as the other cells are. {AS_THEY_ARE}")
        return None
    if (measure := _measure(amounts, values)) is None:
        return None
    if (numbers := _numbers(amounts, values, mark)) is None:
        return None

    sign, unit = measure
    headed = re.search(r"[(\[（]([^()\[\]（）]{1,10})[)\]）]\W*$", values.sheet.name(values.column))
    unit = unit or (headed[1] if headed and not sign else "")
    distinct, places = np.unique(list(numbers.values()), return_inverse=True)
    if len(distinct) <= MOST_LISTED:
        ids = [values.spelling(*(k for k in numbers if numbers[k] == each)) for each in distinct]
        options = [Option(each, {"": each}) for each in ids]
        bounds = [low / 2 + high / 2 for low, high in pairwise(distinct.tolist())]
    else:
        counts = list(map(values.count, numbers))
        bounds = ranges.cuts(distinct, np.bincount(places, counts).astype(float))
        options = ranges.options(bounds, bool((distinct % 1 == 0).all()), sign, unit)
        places = np.searchsorted(bounds, distinct, "right")[places]
    meant = {each: options[place].id for each, place in zip(numbers, places.tolist(), strict=True)}
    return Answers(tuple(options), meant, bounds=tuple(bounds), unit=unit or sign.strip())


def _are_slips(strays: list[str], amounts: Mapping[str, Amount], values: Values) -> bool:
    numbers, others = (sum(map(values.count, each)) for each in (amounts, strays))
    if numbers < LEAST_NUMERIC * (numbers + others):
        return False
    # Beside a few numbers, "3+" is an option, and so is a word that comes again.
    return len(amounts) > MOST_LISTED or (
        len(amounts) > 2
        and all(values.count(each) == 1 and not re.search(r"\d", each) for each in strays)
    )


def _measure(amounts: Mapping[str, Amount], values: Values) -> tuple[str, str] | None:
    """The currency sign and the unit that the cells share. Any of them may leave it out."""
    written = Counter((each.sign, each.unit) for each in amounts.values() if each.sign or each.unit)
    if not written:
        return "", ""
    # 1 year and 2 years have one unit.
    names = {each: key("".join(each)).removesuffix("s") or "s" for each in written}
    usual = max(written, key=written.__getitem__)
    odd = {
        names[each.sign, each.unit]: found
        for found, each in reversed(list(amounts.items()))
        if names.get((each.sign, each.unit), names[usual]) != names[usual]
    }
    for each in odd.values() if len(amounts) > MOST_LISTED else ():
        fault = f"is not in {''.join(usual).strip()}, as other cells are. Use one unit."
        values.refuse(each, f"{fault} {AS_THEY_ARE}")
    return None if odd else usual


def _numbers(
    amounts: Mapping[str, Amount], values: Values, given: Mark | None
) -> dict[str, float] | None:
    mark, *others = [given] if given else marks(amounts.values())
    unfit = [each for each, found in amounts.items() if mark not in found.readings]
    for each in unfit:
        name = "point" if mark == "." else "comma"
        values.refuse(each, f"does not fit a column with a decimal {name}. Write them all one way.")
    if unfit:
        return None
    # Where the decimal mark is a comma, spreadsheets do not separate cells with one.
    if others and values.sheet.separator != ",":
        for each, found in amounts.items():
            if len(set(found.readings.values())) > 1:
                low, high = (f"{number:.12g}" for number in sorted(found.readings.values()))
                fix = 'Add `decimal: "."` or `decimal: ","` to the interview in app.yaml.'
                values.refuse(each, f"may mean {low} or {high}. {fix}")
                return None
    return {each: found.readings[mark] for each, found in amounts.items()}
