"""Dates and numbers as a spreadsheet program saves them, in the way of its owner's country."""

import re
from collections.abc import Container
from pathlib import Path

from openpyxl.utils.datetime import from_excel

from towpath.authoring.schema.mistakes import AppError, Mistake
from towpath.authoring.tables import parse_number
from towpath.proving.eval.case_files import MOST_MISTAKES, CaseRecord, key

NUMERIC = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?= |$)")
SERIAL = re.compile(r"\d{5}(?:\.\d+)?")
MONTHS = 12


def in_iso_order(file: Path, records: CaseRecord, columns: Container[str]) -> CaseRecord:
    """Any day above 12 shows the order for the whole file. Raises `AppError` if none does."""
    rows = list(records)
    for _, cells in rows:
        for name in (name for name in cells if key(name) in columns):
            if SERIAL.fullmatch(cells[name]):
                cells[name] = str(from_excel(float(cells[name]))).removesuffix(" 00:00:00")
    dates = [
        (line, cells, name, found)
        for line, cells in rows
        for name, cell in cells.items()
        if key(name) in columns and (found := NUMERIC.match(cell))
    ]
    days = {place for *_, found in dates for place in (1, 2) if int(found[place]) > MONTHS}
    advice = "could be day first or month first. Format the column as YYYY-MM-DD."
    unclear = [
        Mistake(str(file), line, f"{name}: {found[0]} {advice}")
        for line, _, name, found in dates
        if len(days) != 1 and int(found[1]) != int(found[2])
    ]
    if unclear:
        raise AppError(unclear[:MOST_MISTAKES])
    day, month = (2, 1) if days == {2} else (1, 2)
    for _, cells, name, found in dates:
        # As spreadsheet programs read two digits.
        year = int(found[3]) + (0 if len(found[3]) == 4 else 2000 if int(found[3]) < 30 else 1900)
        cells[name] = f"{year}-{found[month]:0>2}-{found[day]:0>2}{cells[name][found.end() :]}"
    return iter(rows)


def with_plain_numbers(records: CaseRecord, columns: Container[str]) -> CaseRecord:
    """If the file's numbers show a decimal comma. A decimal point is read as it is typed."""
    rows = list(records)
    amounts = [
        (cells, name, amount)
        for _, cells in rows
        for name, cell in cells.items()
        if key(name) in columns and (amount := parse_number.amount(cell)) and not amount.unit
    ]
    if parse_number.marks(amount for *_, amount in amounts) == [","]:
        for cells, name, amount in amounts:
            cells[name] = str(amount.readings.get(",", cells[name]))
    return iter(rows)
