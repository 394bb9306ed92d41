"""Minutes as a person reads them, and the interview's result."""

import numpy as np

from towpath import Chart, Result, Table

from . import clocks, ranges
from .sky import Floats
from .window import Window
from .words import Words

MOST_NAMED = 3


def minute(window: Window, number: int, words: Words) -> str:
    local = window.local(number)
    label = f"{local:%H:%M}"
    if local.date() != window.day:
        label = words("day_after" if local.date() > window.day else "day_before", time=label)
    # When the clocks go back, two minutes have the same reading.
    return label if window.is_steady else f"{label} {clocks.show(window.offset(number))}"


def span(window: Window, run: range, words: Words) -> str:
    return "–".join(dict.fromkeys(minute(window, end, words) for end in (run[0], run[-1])))


def result(window: Window, support: Floats, words: Words) -> Result:
    caution = words("result.caution")
    if np.allclose(support, support[0], atol=0):
        whole = span(window, range(window.minutes), words)
        return Result(f"{words('result.even', window=whole)}\n\n{caution}")
    held = ranges.holding_most(support)
    totals = ranges.totals(support, held)
    spans = [span(window, run, words) for run in held]
    counts = {"minutes": sum(map(len, held)), "of": window.minutes}
    if len(held) <= MOST_NAMED:
        text = words("result.few", ranges=words("separator").join(spans), **counts)
    else:
        text = words("result.many", count=len(held), best=spans[totals.argmax()], **counts)
    columns = [words(f"result.{column}") for column in ("range", "minutes", "support")]
    rows = list(zip(spans, map(len, held), map("{:.1%}".format, totals), strict=True))
    labels = [minute(window, number, words) for number in range(window.minutes)]
    chart = Chart(labels, {columns[-1]: (100 * support).tolist()}, words("result.chart"))
    return Result(f"{text}\n\n{caution}", [chart, Table(columns, rows)])
