import math

import pytest

pytestmark = pytest.mark.anyio

# The first close is older than the short horizon's 30 days. The rest are weekdays.
WEEK = "2026-12-01,5\n2027-03-01,100\n2027-03-02,120\n2027-03-03,90\n2027-03-04,110"


@pytest.fixture
def confirm(visit, tmp_path, monkeypatch):
    async def confirmed(files, language="en", **slots):
        monkeypatch.setenv("TOWPATH_PRICES", str(tmp_path))
        for ticker, rows in files.items():
            (tmp_path / f"{ticker}.csv").write_text(f"Date,Close\n{rows}")
        visitor = await visit("finance", encoder="none", language=language)
        await visitor.say({"en": "What do you make of BTC?", "zh": "BTC 怎么看?"}[language])
        for slot, value in slots.items():
            await visitor.edit(slot, value)
        await visitor.click("confirm")
        await visitor.wait()
        return visitor.view.state.result

    return confirmed


def volatility(days_a_year):
    returns = [math.log(120 / 100), math.log(90 / 120), math.log(110 / 90)]
    variance = sum((each - sum(returns) / 3) ** 2 for each in returns) / 2
    return f"{math.sqrt(variance * days_a_year):.1%}"


async def test_the_figures_are_those_of_the_window(confirm):
    result = await confirm({"BTC": WEEK})
    assert result.text == "Here is BTC from 2027-03-01 to 2027-03-04."
    assert result.blocks[0].values == {
        "Last close": "110.00",
        "Return": "+10.0%",
        "Volatility": volatility(252),
        "Drawdown": "-25.0%",
    }


async def test_an_asset_that_trades_at_weekends_has_a_year_of_365_days(confirm):
    result = await confirm({"BTC": WEEK.replace("03-04", "03-06")}, "zh")
    assert result.blocks[0].values["年化波动率"] == volatility(365)


async def test_a_longer_horizon_reaches_further_back(confirm):
    result = await confirm({"BTC": WEEK}, time_horizon="long")
    assert result.blocks[0].values["Return"] == "+2100.0%"


async def test_a_comparison_ends_on_the_same_day_and_names_what_is_missing(confirm):
    files = {"BTC": WEEK, "ETH": "2027-03-02,50\n2027-03-04,40\n2027-03-05,999"}
    result = await confirm(files, comparison_basket=["ETH", "SOL"])
    assert result.blocks[-1].rows[1] == ["ETH", "-20.0%", "–", "-20.0%", "2027-03-02", "2027-03-04"]
    assert "no prices for SOL" in result.text


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({}, "no prices for BTC"),
        ({"BTC": "2027-03-04,110"}, "no prices for BTC"),
        ({"BTC": "2027-03-04,lots"}, "BTC.csv: line 2"),
    ],
)
async def test_without_prices_it_says_so(confirm, files, reason):
    result = await confirm(files)
    assert reason in result.text and not result.blocks
