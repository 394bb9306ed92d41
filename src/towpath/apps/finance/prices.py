"""Daily closing prices, from CSV files as Yahoo or an exchange exports them."""

import csv
import math
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TypeVar

from dateutil.parser import parse

LARGEST_FILE = 20_000_000
MOST_TITLE_ROWS = 20
# Best first: an adjusted close keeps a split from looking like a crash.
CLOSES = (
    "adjclose",
    "adjustedclose",
    "close",
    "closelast",
    "closeprice",
    "收盘",
    "收盘价",
    "last",
    "price",
)
DAYS = (
    "date",
    "datetime",
    "日期",
    "交易日期",
    "tradedate",
    "opentime",
    "timeopen",
    "timestamp",
    "snappedat",
    "time",
    "时间",
    "unix",
)
# Chinese exchanges give a suspended day a close of zero.
GAP = re.compile(r"null|nan|n/?a|none|-*|0+([.,]0+)?", re.IGNORECASE)
PAIR = re.compile(r"(?:^|[_ ])([A-Z]{2,5})_(USD[TC]?|BTC|ETH|BNB|EUR|GBP|JPY|CNY)(?![A-Za-z])")
KLINE_CLOSE = 4

Converted = TypeVar("Converted")
Series = dict[date, float]
Cells = Sequence[tuple[int, str]]
"""A column, with the line of each cell."""


class Unreadable(Exception):
    """Names the file, the line and the cause."""


def files_for(ticker: str, folder: Path) -> list[Path]:
    """BTC is in BTC.csv, BTC-USD.csv, Binance_BTCUSDT_d.csv or BTCUSDT-1d-2026-01.csv.

    The ticker is only compared with the names that are there, and never made into a path.
    """
    name = re.escape(ticker).replace(r"\.", "[._]")
    if listing := re.fullmatch(r"(\d+)\.(SS|SH|SZ|HK)", ticker):
        code, market = listing[1], listing[2].replace("SH", "SS").replace("SS", "S[SH]")
        # 600519.SS is also 600519, sh600519 and 600519.SH. Hong Kong pads to four digits or five.
        code = f"0?{code}" if market == "HK" else code
        name = rf"(?:{market}[.#]?)?{code}(?:[._]{market})?(?![._](?:S[SHZ]|HK))"
    named = re.compile(rf"(?:^|[_ ]){name}(?:[-_]?USD[TC]?)?(?:$|[_ (]|-\d)", re.IGNORECASE)
    files = sorted(folder.iterdir()) if folder.is_dir() else []
    return [
        file
        for file in files
        if file.suffix.lower() == ".csv"
        and named.search(file.stem)
        and not _is_another_pair(ticker, file.stem)
    ]


def _is_another_pair(ticker: str, name: str) -> bool:
    """ETH_BTC holds the dollar price of neither, and BTC_USDT is no price of USDT."""
    pair = PAIR.search(name)
    return bool(pair and (pair[1] != ticker.upper() or not pair[2].startswith("USD")))


def closes(files: Iterable[Path]) -> Series:
    return dict(sorted({day: close for file in files for day, close in read(file).items()}.items()))


def read(file: Path) -> Series:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise ValueError(f"it is larger than {LARGEST_FILE // 1_000_000} MB")
        days, prices, delimiter = _columns(file.read_text("utf-8-sig").splitlines())
        series: Series = {}
        rows = zip(days, _days(days), _numbers(prices, delimiter), strict=True)
        for (line, _), day, close in rows:
            if series.setdefault(day, close) != close:
                raise ValueError(
                    f"line {line} is a second price for {day}, and one a day is needed"
                )
    except UnicodeDecodeError:
        raise Unreadable(f"{file.name}: it is not UTF-8, so save it as CSV UTF-8") from None
    except (OSError, ValueError, csv.Error) as error:
        raise Unreadable(f"{file.name}: {getattr(error, 'strerror', error)}") from None
    return series


def _columns(lines: Sequence[str]) -> tuple[Cells, Cells, str]:
    for delimiter in ",;\t|":
        head = csv.reader(lines[:MOST_TITLE_ROWS], delimiter=delimiter, skipinitialspace=True)
        for number, header in enumerate(head):
            if found := _header(header):
                day, close, is_data = found
                first = number + (not is_data)
                body = csv.reader(lines[first:], delimiter=delimiter, skipinitialspace=True)
                rows = [
                    (line, [cell.strip() for cell in row])
                    for line, row in enumerate(body, first + 1)
                ]
                return *_cells(rows, day, close, len(header)), delimiter
    raise ValueError("no row names a Date column and a Close column")


def _header(row: Sequence[str]) -> tuple[int, int, bool] | None:
    """The day's column, the close's, and whether this row is already data."""
    if len(row) > KLINE_CLOSE and re.fullmatch(r"\d{10,16}", row[0]):
        return 0, KLINE_CLOSE, True
    names = [re.sub(r"[(（].*|[\W_]", "", cell.lower()) for cell in row]
    close = next((names.index(name) for name in CLOSES if name in names), None)
    # yfinance heads its column of days "Price", and pandas leaves it blank.
    unnamed = 0 if close and names[0] in ("price", "") else None
    day = next((names.index(name) for name in DAYS if name in names), unnamed)
    if day is None or close is None:
        return None
    if names.count(names[close]) > 1:
        raise ValueError(f"it has several {row[close]} columns, so save one file for each asset")
    return day, close, False


def _cells(
    rows: Sequence[tuple[int, list[str]]], day: int, close: int, width: int
) -> tuple[Cells, Cells]:
    kept = []
    for line, row in rows:
        if any(row[width:]):
            raise ValueError(f"line {line} has more cells than the header, so quote its numbers")
        # Blank rows, holidays, dividends and footers have no day or no price.
        if (
            len(row) > max(day, close)
            and re.search(r"\d\D*\d", row[day])
            and not GAP.fullmatch(row[close])
        ):
            kept.append((line, row))
    if not kept:
        raise ValueError("it has no prices under its header")
    return [(line, row[day]) for line, row in kept], [(line, row[close]) for line, row in kept]


def _days(cells: Cells) -> list[date]:
    """Whether 03/04 is in March or in April is settled by the file as a whole."""
    pairs = [(line, re.match(r"(\d\d?)[-/. ](\d\d?)[-/. ]\d{2,4}\b", text)) for line, text in cells]
    numeric = [(line, match) for line, match in pairs if match]
    short = [match[0] for _, match in numeric if not match[0][-3:].isdigit()]
    # From row to row it is the day that changes. If only the last part does, that is no year.
    if len({each[-2:] for each in short}) > len({re.split(r"\D", each)[0] for each in short}):
        line, match = numeric[0]
        raise ValueError(
            f"line {line} has {match[0]}, which could be year first, so write YYYY-MM-DD"
        )
    day_first = any(int(match[1]) > 12 for _, match in numeric)
    month_first = any(int(match[2]) > 12 for _, match in numeric)
    if numeric and day_first == month_first:
        line, match = numeric[0]
        raise ValueError(
            f"line {line} has {match[0]}, which could be day or month first, so write YYYY-MM-DD"
        )
    return _each(cells, lambda text: _day(text, day_first=day_first), "a date")


def _day(text: str, *, day_first: bool) -> date:
    if re.fullmatch(r"\d{10,16}", text):
        return datetime.fromtimestamp(int(text[:10]), UTC).date()
    with suppress(ValueError):
        return date.fromisoformat(text[:10])
    text = re.sub("[年月]", "-", text).replace("日", "")
    # Read against two defaults, so that a missing part is an error and is not filled in.
    first, second = (
        parse(text, dayfirst=day_first, ignoretz=True, default=datetime(year, year, year))
        for year in (1, 2)
    )
    if first != second:
        raise ValueError(text)
    return first.date()


def _numbers(cells: Cells, delimiter: str) -> list[float]:
    bare = [
        (line, re.sub(r"^[A-Z]{0,3} ?[$€£¥]?|[ '\u00a0\u202f]|[$€£¥]$|[A-Z]{3}$", "", text))
        for line, text in cells
    ]
    grouped, mark = (".", ",") if _has_a_decimal_comma(bare, delimiter) else (",", ".")
    shape = re.compile(
        rf"(\d+|\d{{1,3}}([{grouped}]\d{{2,3}})*[{grouped}]\d{{3}})?([{mark}]\d+)?([eE][-+]?\d+)?"
    )

    def number(text: str) -> float:
        value = float(text.replace(grouped, "").replace(mark, "."))
        if not shape.fullmatch(text) or not 0 < value < math.inf:
            raise ValueError(text)
        return value

    return _each(bare, number, "a price")


def _has_a_decimal_comma(cells: Cells, delimiter: str) -> bool:
    marked = [(line, text) for line, text in cells if not text.isdecimal()]
    if marked and all(re.fullmatch(r"[1-9]\d?[.,]\d{3}", text) for _, text in marked):
        line, text = marked[0]
        # Beside 998, a price of 1.010 is a thousand and ten.
        if any(re.fullmatch(r"\d{3}", each) for _, each in cells):
            return "." in text
        if delimiter == ";":
            raise ValueError(
                f"line {line} has {text}, which could be thousands or decimals, "
                "so write the prices with no thousands mark, and with 2 or 4 decimals"
            )
    return any(re.search(r",(\d{1,2}|\d{4,})$|\.\d{3},|^0,", text) for _, text in cells)


def _each(cells: Cells, convert: Callable[[str], Converted], what: str) -> list[Converted]:
    converted = []
    for line, text in cells:
        try:
            converted.append(convert(text))
        except (ValueError, OverflowError):
            raise ValueError(f"line {line} has {text[:40]!r}, which is not {what}") from None
    return converted
