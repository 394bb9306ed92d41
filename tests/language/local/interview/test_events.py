"""The visitor was born on 3 May 1990, and today is 8 March 2027."""

import pytest

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("when", "days"),
    [
        ("in 2016", "2016..2016"),
        ("in '16", "2016..2016"),
        ("in September 2016", "2016-09-01..2016-09-30"),
        ("in 2016, in Sept", "2016-09-01..2016-09-30"),
        ("09/2016", "2016-09-01..2016-09-30"),
        ("2016.9", "2016-09-01..2016-09-30"),
        ("on 12 March 2016", "2016-03-12..2016-03-12"),
        ("on 3/4/2016", "2016..2016"),
        ("on 30 February 2016", "2016-02-01..2016-02-29"),
        ("at the end of 2016", "2016-10-01..2016"),
        ("in 2015 or 2016", "2015..2016"),
        ("between 2014 and 2016", "2014..2016"),
        ("the summer I turned 24", "2014-06-01..2014-08-31"),
        ("when I was 24", "2014-05-03..2015-05-02"),
        ("in the January when I was twenty-four", "2015..2015-01-31"),
        ("last year", "2026..2026"),
        ("last summer", "2026-06-01..2026-08-31"),
        ("three years ago", "2024..2024"),
        ("6 months ago", "2026-09-01..2026-09-30"),
        ("next year", "2028..2028"),
        ("2016 年 9 月", "2016-09-01..2016-09-30"),
        ("16年夏天", "2016-06-01..2016-08-31"),
        ("零八年", "2008..2008"),
        ("二〇一六年九月三日", "2016-09-03..2016-09-03"),
        ("2016年底", "2016-10-01..2016"),
        ("24岁那年秋天", "2014-09-01..2014-11-30"),
        ("10年前", "2017..2017"),
        ("去年3月", "2026-03-01..2026-03-31"),
    ],
)
async def test_a_date_is_as_exact_as_it_was_told(understand_interview, when, days):
    assert await understand_interview(f"I moved {when}", "study") == f"home {days}"


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("2016 年 9 月上大学", "study 2016-09-01..2016-09-30"),
        ("moved to Leeds the summer I turned 24", "home 2014-06-01..2014-08-31"),
        ("In 2016, I started college", "study 2016..2016"),
        ("I got married, that was 2019", "love 2019..2019"),
        ("college in 2008 and married in 2019", "study 2008..2008; love 2019..2019"),
        ("2012 graduated 2019 married", "study 2012..2012; love 2019..2019"),
        ("2012年毕业2019年结的婚", "study 2012..2012; love 2019..2019"),
        ("I moved in 2010 and 2015", "home 2010..2010; home 2015..2015"),
        ("In 2019 I got married and moved house", "love 2019..2019; home 2019..2019"),
        ("I graduated in 2012 and two years later got a job", "study 2012..2012; work 2014..2014"),
        ("2012年6月毕业，9月开始工作", "study 2012-06-01..2012-06-30; work 2012-09-01..2012-09-30"),
        ("I moved to Leeds for work in 2015", "home 2015..2015"),
        ("My wife and I moved in 2015", "home 2015..2015"),
        ("因为工作2015年搬到上海", "home 2015..2015"),
        ("I married in 2019. My wife is a nurse.", "love 2019..2019"),
        ("we broke up in 2017 and I broke my leg in 2018", "love 2017..2017; health 2018..2018"),
        ("I paid 2000 dollars for surgery in 2018", "health 2018..2018"),
        ("2016", "study 2016..2016"),
        ("yes, I think it was around 2016", "study 2016..2016"),
        ("finished my degree in 2012", "study 2012..2012"),
        ("I graduated in 2012, then I got a job", "study 2012..2012; work undated"),
        ("I got married", "love undated"),
        ("yes", "study undated"),
        ("my dog ran away in 2016", "None 2016..2016"),
        ("my mother had surgery in 2018", "None 2018..2018"),
        ("2018年我妈做手术", "None 2018..2018"),
        ("I moved before 2012", "home undated"),
        ("I nearly got married in 2020, and moved in 2021", "home 2021..2021"),
        ("12年毕业，毕业第二年结的婚", "study 2012..2012; love 2013..2013"),
        ("2018年结婚搬家", "love 2018..2018; home 2018..2018"),
        ("I never married", "pass love"),
        ("没结过婚", "pass love"),
        ("no", "pass"),
        ("不记得了", "pass"),
        ("please don't ask about my health", "decline health"),
        ("这个不方便说", "decline study"),
    ],
)
async def test_events_are_read_several_to_a_message(understand_interview, text, heard):
    assert await understand_interview(text, "study") == heard


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("sorry, it was 2018", "#2 love 2018..2018"),
        ("the move was 2016, not 2015", "#1 home 2016..2016"),
        ("change 2015 to 2016", "#1 home 2016..2016"),
        ("the wedding was actually in 2018", "#2 love 2018..2018"),
        ("记错了，搬家是2016年", "#1 home 2016..2016"),
        ("actually I got divorced in 2022", "love 2022..2022"),
        ("actually I also moved in 2012", "home 2012..2012"),
        ("remove the move", "withdraw #1"),
        ("ignore the 2015 one", "withdraw #1"),
        ("把结婚那条删掉", "withdraw #2"),
        ("delete that last event", "withdraw #2"),
        ("I didn't move in 2015", "withdraw #1"),
    ],
)
async def test_an_event_is_corrected_or_withdrawn(understand_interview, text, heard):
    assert await understand_interview(text, "study", events=["#1", "#2"]) == heard


async def test_denying_what_a_probe_asks_withdraws_nothing(understand_interview):
    assert (
        await understand_interview("No, that never happened", "love-2023", events=["#1"])
        == "love-2023=no"
    )
