"""Turns a column's cells into its answers: yes and no, words, numbers or ranges."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from towpath.authoring.tables.column_values import Answers, Values
from towpath.authoring.tables.numeric import numeric_answers
from towpath.authoring.tables.parse_number import Mark
from towpath.authoring.tables.sheets import Sheet
from towpath.authoring.tables.spellings import NO, YES, commonest, key, pairs, sides, tidy, words
from towpath.authoring.tables.wording_file import ColumnSection
from towpath.core.interview.table import Column
from towpath.core.model.interview_api import STOP
from towpath.core.model.slots import Option

MOST_VALUES = 50
EITHER = "|"
TICKS = {"x", "✓", "✔", "√", "☑", "✅"}
"""In a column of only these, a blank is a no."""


def read_column(
    sheet: Sheet, index: int, wording: ColumnSection, mark: Mark | None
) -> tuple[Column, Mapping[str, str]] | None:
    """The column before its wording, and the answer that each spelling's key stands for."""
    cells, codes = sheet.column(index)
    if len(marks := {*map(key, cells)}) == 2 and "" in marks and marks & TICKS:
        cells = [YES if key(cell) else NO for cell in cells]
    parts = [cell.replace("｜", EITHER).split(EITHER) for cell in cells]
    keys = [[key(part) for part in each] for each in parts]
    values = Values(sheet, index)
    rows, counts = (each.tolist() for each in np.unique(codes, True, return_counts=True)[1:])
    for spellings, folded, row, count in zip(parts, keys, rows, counts, strict=True):
        for spelling, each in zip(spellings, folded, strict=True):
            values.add(each, tidy(spelling), row, count)
    # Beside a plus, a minus is an answer.
    values.drop({"", *words("unknown")} - ({"-"} if "+" in values.spellings else set()))

    before = len(sheet.mistakes)
    answers = _polar(values) or numeric_answers(values, wording, mark) or _worded(values)
    if len(answers.options) > MOST_VALUES and len(sheet.mistakes) == before:
        message = (
            f"there are {len(answers.options):,} different values, and a question can offer "
            f"{MOST_VALUES}. Name the column under `advice` or `ignore` in app.yaml."
        )
        sheet.add(None, index, message)
    if len(sheet.mistakes) > before:
        return None

    places = {option.id: place for place, option in enumerate(answers.options)}
    kinds: dict[frozenset[str], int] = {}
    known = answers.ids.keys() & values.spellings.keys()
    meant = (frozenset(answers.ids[k] for k in each if k in known) for each in keys)
    kind_of = [kinds.setdefault(each, len(kinds)) for each in meant]
    meanings = np.zeros((len(places), len(kinds)))
    for kind, ids in enumerate(kinds):
        meanings[[places[each] for each in ids], kind] = 1 / max(len(ids), 1)
    name = sheet.name(index)
    column = Column(
        id=name,
        answers=answers.options,
        cells=np.array(kind_of, np.min_scalar_type(len(kinds)))[codes],
        meanings=meanings,
        label={"": " ".join(name.replace("_", " ").split()).rstrip("?？ ") or name},
        ask={"": [name]} if name.endswith(("?", "？")) else {},
        polar=answers.polar,
        bounds=answers.bounds,
        unit=answers.unit,
    )
    return column, answers.ids


def _polar(values: Values) -> Answers | None:
    """Yes and no alone, or both of them beside other words such as "sometimes"."""
    found = {each: sides()[each] for each in values.spellings if each in sides()}
    others = [each for each in values.spellings if each not in found.keys() | words("missing")]
    if others:
        # Among other values, 1 is a number, and T or F a letter.
        found = {k: side for k, side in found.items() if k not in words("only_polar")}
        others = [each for each in values.spellings if each not in found]
    if not found or (others and len(set(found.values())) < 2):
        return None
    spelt: dict[str, Counter[str]] = {YES: Counter(), NO: Counter()}
    for each, side in found.items():
        spelt[side].update(values.spellings[each])
    if found.keys() & {YES, NO, YES[0], NO[0]}:
        ids = {YES: YES, NO: NO}
    else:
        pair = next(each for each in pairs() if found.keys() & set(each))
        ids = {
            side: commonest(spelt[side]) if spelt[side] else unseen
            for side, unseen in zip(spelt, pair, strict=True)
        }
    rest = _worded(values, others)
    return Answers(
        options=(Option(ids[YES], {}), Option(ids[NO], {}), *rest.options),
        ids={each: ids[side] for each, side in sides().items() if each not in others}
        | {**rest.ids},
        polar=(ids[YES], ids[NO]),
    )


def _worded(values: Values, keys: list[str] | None = None) -> Answers:
    options = {}
    for each in values.spellings if keys is None else keys:
        value = commonest(values.spellings[each])
        label = value.replace("_", " ").strip() or value
        # The engine has an option of that name. No other value differs from this by case alone.
        options[each] = Option(value.title() if value == STOP else value, {"": label}, (label,))
    return Answers(tuple(options.values()), {each: option.id for each, option in options.items()})
