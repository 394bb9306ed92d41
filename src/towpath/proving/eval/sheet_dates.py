"""Dates as a spreadsheet program saves them, in the order of its owner's country."""

import re
from collections.abc import Container
from pathlib import Path

from towpath.authoring.schema.mistakes import AppError, Mistake
from towpath.proving.eval.case_files import MOST_MISTAKES, CaseRecord, key

NUMERIC = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?= |$)")
MONTHS = 12


def in_iso_order(file: Path, records: CaseRecord, columns: Container[str]) -> CaseRecord:
    """Any day above 12 shows the order for the whole file. Raises `AppError` if none does."""
    rows = list(records)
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
