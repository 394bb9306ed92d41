"""Return, volatility and drawdown, over one window of daily closes."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate, pairwise
from statistics import stdev

from .prices import Series

TRADING_DAYS = 252
SATURDAY = 5


@dataclass(frozen=True)
class Measures:
    change: float
    volatility: float | None
    """Annualised. None with fewer than three closes."""
    drawdown: float


def window(series: Series, end: date, days: int) -> Series:
    return {day: close for day, close in series.items() if end - timedelta(days) <= day <= end}


def measure(series: Series) -> Measures:
    closes = list(series.values())
    returns = [math.log(after / before) for before, after in pairwise(closes)]
    days_a_year = 365 if any(day.weekday() >= SATURDAY for day in series) else TRADING_DAYS
    return Measures(
        change=closes[-1] / closes[0] - 1,
        volatility=stdev(returns) * math.sqrt(days_a_year) if len(returns) > 1 else None,
        drawdown=min(
            close / peak - 1 for close, peak in zip(closes, accumulate(closes, max), strict=True)
        ),
    )
