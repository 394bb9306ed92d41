from datetime import date

import pytest

from towpath.apps.finance import prices

EXPORTS = {
    "yahoo": """Date,Open,High,Low,Close,Adj Close,Volume
2026-01-12,1,1,1,2421.0,1210.5,10
2026-01-13,null,null,null,null,null,null
2026-01-14,1,1,1,990.25,990.25,10""",
    "yahoo's page": """Date\tOpen\tHigh\tLow\tClose*\tAdj Close**\tVolume
Jan 14, 2026\t1\t1\t1\t990.25\t990.25\t1,000
Jan 13, 2026\t0.25 Dividend
Jan 12, 2026\t1\t1\t1\t2,421.00\t1,210.50\t1,000
*Close price adjusted for splits.""",
    "yfinance download": """Price,Close,High,Low,Open,Volume
Ticker,0700.HK,0700.HK,0700.HK,0700.HK,0700.HK
Date,,,,,
2026-01-12,1210.5,1,1,1,10
2026-01-14,990.25,1,1,1,10""",
    "yfinance history": """Date,Open,High,Low,Close,Volume,Dividends,Stock Splits
2026-01-12 00:00:00+08:00,1,1,1,1210.5,10,0.0,0.0
2026-01-14 00:00:00+08:00,1,1,1,990.25,10,0.0,0.0""",
    "nasdaq": """Date,Close/Last,Volume,Open,High,Low
01/14/2026,$990.25,10,$1,$1,$1
01/12/2026,$1210.50,10,$1,$1,$1""",
    "binance, in milliseconds and then microseconds": """1768176000000,1,1,1,1210.50000000,9,0
1768348800000000,1,1,1,990.25000000,9,0""",
    "binance futures": """open_time,open,high,low,close,volume,close_time
1768176000000,1,1,1,1210.5,9,1768262399999
1768348800000,1,1,1,990.25,9,1768435199999""",
    "cryptodatadownload": """https://www.CryptoDataDownload.com
Unix,Date,Symbol,Open,High,Low,Close,Volume BTC,Volume USDT,tradecount
1768348800000,2026-01-14,BTCUSDT,1,1,1,990.25,1,1,1
1.76818E+12,2026-01-12,BTCUSDT,1,1,1,1210.5,1,1,1""",
    "investing.com": '''\ufeff"Date","Price","Open","High","Low","Vol.","Change %"
"01/14/2026","990.25","1","1","1","1.2K","-18.20%"
"01/12/2026","1,210.50","1","1","1","1.2K","0.10%"''',
    "a german spreadsheet": "Date;Close\r\n12.01.2026;1.210,50\r\n14.01.2026;990,25 €\r\n;\r\n",
    "netease, with a suspended day": """日期,股票代码,名称,收盘价,最高价
2026-01-14,'600519,贵州茅台,990.25,1
2026-01-13,'600519,贵州茅台,0.0,0.0
2026-01-12,'600519,贵州茅台,1210.5,1""",
    "tushare": """,ts_code,trade_date,open,close,pre_close
0,600519.SH,20260114,1,990.25,1
1,600519.SH,20260112,1,1210.5,1""",
    "tongdaxin": """600519 贵州茅台 日线 前复权
      日期\t    开盘\t    收盘
2026/01/12\t1\t1210.50
2026/01/14\t1\t990.25
数据来源:通达信""",
    "a chinese spreadsheet": "交易日期,收盘价（元）\n2026年1月12日,1210.5\n2026年1月14日,990.25",
}


@pytest.fixture
def read(tmp_path):
    def save_and_read(text, encoding="utf-8"):
        (tmp_path / "X.csv").write_bytes(text.encode(encoding))
        return prices.closes([tmp_path / "X.csv"])

    return save_and_read


@pytest.mark.parametrize("source", EXPORTS)
def test_every_export_gives_the_same_closes_oldest_first(read, source):
    closes = list(read(EXPORTS[source]).items())
    assert closes == [(date(2026, 1, 12), 1210.5), (date(2026, 1, 14), 990.25)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row names a Date column"),
        ("Date,Close", "no prices under its header"),
        ("Date,Close\n03/04/2026,1", "line 2 has 03/04/2026, which could be day or month first"),
        ("Date,Close\n46024,1", "line 2 has '46024', which is not a date"),
        ("Date,Close\nJan 2026,1", "not a date"),
        ("Date,Close\n2026-01-12,-4", "line 2 has '-4', which is not a price"),
        ("Date,Close\n2026-01-12,1,210.50", "line 2 has more cells"),
        ("Date,Close\n2026-01-12 09:00,1\n2026-01-12 10:00,2", "line 3 is a second price"),
        ("Price,Close,Close\nTicker,AAPL,MSFT\n2026-01-12,1,2", "several Close columns"),
    ],
)
def test_a_file_that_could_be_misread_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(prices.Unreadable, match=rf"X\.csv: .*{cause}"):
        read(text)


def test_a_file_in_another_encoding_is_to_be_saved_as_utf8(read):
    with pytest.raises(prices.Unreadable, match="save it as CSV UTF-8"):
        read(EXPORTS["tongdaxin"], "gbk")


@pytest.mark.parametrize(
    ("ticker", "own", "others"),
    [
        (
            "BTC",
            ["btc", "BTC-USD", "Binance_BTCUSDT_d", "BTCUSDT-1d-2026-01", "BTC_USD Bitfinex Data"],
            ["WBTC", "ETH_BTC", "BTC_EUR", "BTC-EUR", "ETHBTC"],
        ),
        ("USDT", ["USDT-USD"], ["BTC_USDT", "BTCUSDT"]),
        ("AAPL", ["AAPL (1)", "AAPL Historical Data", "NASDAQ_AAPL"], ["AAPLX"]),
        ("600519.SS", ["600519", "600519.SS", "600519.SH", "SH#600519"], ["600519.SZ", "600518"]),
        ("0700.HK", ["0700_HK", "00700"], ["10700"]),
        ("../AAPL", [], ["AAPL"]),
    ],
)
def test_a_ticker_finds_its_own_files_and_no_others(tmp_path, ticker, own, others):
    for name in [*own, *others]:
        (tmp_path / f"{name}.csv").touch()
    assert {file.stem for file in prices.files_for(ticker, tmp_path)} == set(own)
