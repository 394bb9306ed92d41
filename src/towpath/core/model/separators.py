"""Which character parts the cells of a CSV file."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

SEPARATORS = ",;\t"
SAMPLE = 50
"""So many rows show how a file is laid out."""


def split(text: str) -> tuple[str, str]:
    """The separator, and the text with an empty line where Excel's `sep=` named it."""
    if named := re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE):
        return named[1], "\n" + text[named.end() :]
    return max(SEPARATORS, key=lambda each: _regularity(text[:200_000], each)), text


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many rows it cuts into one and the same number of cells, and that number."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        widths.update(len(row) for row in islice(rows, SAMPLE) if len(row) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 0))
