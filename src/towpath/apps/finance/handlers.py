"""The dashboard that follows a confirmed spec. Every figure comes from the owner's price files."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from towpath import Chart, Context, Figures, Result, Spec, Table

from . import prices
from .measures import Measures, measure, window
from .prices import Series

HORIZON_DAYS = {"intraday": 7, "short": 30, "swing": 90, "mid": 180, "position": 365, "long": 730}

Words = Mapping[str, str]


def dashboard(spec: Spec, ctx: Context) -> Result:
    words: Words = {key: text[ctx.language] for key, text in ctx.settings["words"].items()}
    elsewhere = os.environ.get("TOWPATH_PRICES")
    folder = Path(elsewhere or ctx.settings["prices"]).expanduser()
    folder = folder if elsewhere else ctx.folder / folder
    named = [
        spec.get("asset"),
        *spec.get("comparison_basket", []),
        *spec.get("affected_assets_hint", []),
    ]
    tickers = list(dict.fromkeys(filter(None, named)))
    notes = [] if tickers else [words["no_asset"]]

    history: dict[str, Series] = {}
    for ticker in tickers:
        try:
            history[ticker] = prices.closes(prices.files_for(ticker, folder))
        except prices.Unreadable as error:
            notes.append(
                words["unreadable"].format(ticker=ticker, cause=f"`{str(error).replace('`', '')}`")
            )
    # Every asset is measured over the same days, which end at the first one's last close.
    end = next((max(series) for series in history.values() if series), ctx.now.date())
    days = HORIZON_DAYS[spec["time_horizon"]]
    windows = {ticker: window(series, end, days) for ticker, series in history.items()}
    shown = {ticker: series for ticker, series in windows.items() if len(series) > 1}
    notes += [words["no_prices"].format(ticker=ticker) for ticker in windows if ticker not in shown]
    if not shown:
        return Result(" ".join(notes))

    ticker, series = next(iter(shown.items()))
    summary = words["summary"].format(ticker=ticker, start=min(series), end=max(series))
    if spec["time_horizon"] == "intraday":
        notes.append(words["daily_only"])
    return Result(" ".join([summary, *notes]), list(_blocks(shown, words)))


def _blocks(shown: Mapping[str, Series], words: Words) -> Iterator[Figures | Chart | Table]:
    ticker, series = next(iter(shown.items()))
    captions = [words["return"], words["volatility"], words["drawdown"]]
    last = series[max(series)]
    figures = dict(zip(captions, _percentages(measure(series)), strict=True))
    yield Figures({words["close"]: f"{last:,.2f}" if last >= 1 else f"{last:.4g}", **figures})
    yield Chart(list(series), {ticker: list(series.values())}, words["price"].format(ticker=ticker))
    if len(shown) > 1:
        days = sorted({day for each in shown.values() for day in each})
        rebased = {
            name: [100 * each[day] / each[min(each)] if day in each else None for day in days]
            for name, each in shown.items()
        }
        yield Chart(days, rebased, words["rebased"])
        rows = [
            [name, *_percentages(measure(each)), min(each), max(each)]
            for name, each in shown.items()
        ]
        yield Table([words["asset"], *captions, words["from"], words["to"]], rows)


def _percentages(measures: Measures) -> list[str]:
    volatility = "–" if measures.volatility is None else f"{measures.volatility:.1%}"
    return [f"{measures.change:+.1%}", volatility, f"{measures.drawdown:.1%}"]
