"""What holds for any date, time or number, in each way that people write it."""

import re
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from math import isfinite
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.visitor import NOW
from towpath import locales
from towpath.language import grammar
from towpath.language.text import lexicon
from towpath.locales import scope
from towpath.locales.patterns import tables

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
HAN = "零一二三四五六七八九"
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")

DAYS = st.dates(date(1900, 1, 1), date(2199, 12, 31))
NOWS = st.datetimes(
    datetime(2000, 1, 1),
    datetime(2090, 1, 1),
    timezones=st.sampled_from(["UTC", "America/New_York", "Asia/Shanghai"]).map(ZoneInfo),
    allow_imaginary=False,
)
# Digit by digit, since the zeros in the middle are where spelling is hard.
WHOLES = st.text("00001234567890", min_size=1, max_size=10).map(int)


def english(number, joint=" "):
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10 - 2] + f"-{SMALL[number % 10]}" * bool(number % 10)
    scales = {10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}
    scale = next(each for each in scales if number >= each)
    head, rest = divmod(number, scale)
    tail = (joint if rest < 100 else " ") + english(rest, joint) if rest else ""
    return f"{english(head, joint)} {scales[scale]}{tail}"


def chinese(number, leads=True):
    if number < 10:
        return HAN[number]
    scales = {10**8: "亿", 10**4: "万", 1000: "千", 100: "百", 10: "十"}
    scale = next(each for each in scales if number >= each)
    head, rest = divmod(number, scale)
    tail = "零" * (rest < scale // 10) + chinese(rest, leads=False) if rest else ""
    return ("" if leads and 10 <= number < 20 else chinese(head, leads)) + scales[scale] + tail


def nth(day):
    return f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def find(text, now=NOW, **setting):
    return grammar.find(text, lexicon.fold(text), grammar.Setting(now, **setting))


def read(phrase, kind, now=NOW, **setting):
    """Its one value, which is the same alone and within a sentence."""
    before, after = ("Make it ", ", please.") if phrase.isascii() else ("改成", "，谢谢。")
    values = set()
    for text, start in ((phrase, 0), (before + phrase + after, len(before))):
        found = find(text, now, **setting)
        spans = [(each.type, each.start, each.end, each.cause) for each in found]
        assert spans == [(kind, start, start + len(phrase), None)], text
        values.update(found[0].readings)
    (value,) = values
    return value


def day_of(phrase, now=NOW, **setting):
    return date.fromisoformat(read(phrase, "date", now, **setting))


@settings(max_examples=40)
@given(DAYS)
def test_a_full_date_is_read_back_however_it_is_written(day):
    in_han = "".join(HAN[int(digit)] for digit in str(day.year))
    for phrase in (
        f"{day.year}/{day.month}/{day.day}",
        f"{day:%Y.%m.%d}",
        f"{day:%d-%b-%Y}",
        f"{day:%B} {nth(day.day)}, {day.year}",
        f"the {nth(day.day)} of {day:%B %Y}",
        f"{day:%A}, {day.day} {day:%B %Y}",
        f"{day:%a %b} {day.day} {day.year}",
        f"{day.year}年{day.month}月{day.day}号".translate(FULL_WIDTH),
        f"{day.year}年{day.month}月{day.day}日星期{'一二三四五六日'[day.weekday()]}",
        f"{in_han}年{chinese(day.month)}月{chinese(day.day)}日",
    ):
        assert day_of(phrase) == day, phrase


@given(DAYS)
def test_a_date_in_digits_follows_the_country_and_is_never_guessed_without_one(day):
    assert day_of(f"{day:%m/%d/%Y}", region="US") == day_of(f"{day:%d/%m/%Y}", region="GB") == day
    (found,) = find(f"{day:%d/%m/%Y}")
    assert day.isoformat() in found.readings
    assert (found.cause == "day_or_month") == (day.month != day.day <= 12)


@settings(max_examples=40)
@given(NOWS, st.integers(0, 364), st.booleans())
def test_a_date_with_no_year_is_the_nearest_on_its_side_of_today(now, distance, looks_back):
    day = now.date() + timedelta(-distance if looks_back else distance)
    for phrase in (
        f"{day.day} {day:%B}",
        f"{day:%b} {nth(day.day)}",
        f"{day.month}月{day.day}日",
        f"{chinese(day.month)}月{chinese(day.day)}号",
    ):
        assert day_of(phrase, now, looks_back=looks_back) == day, phrase


@settings(max_examples=40)
@given(NOWS, st.integers(0, 6))
def test_a_weekday_falls_on_that_weekday_and_on_the_right_side_of_today(now, weekday):
    name, han, monday = WEEKDAYS[weekday], "一二三四五六日"[weekday], -now.weekday()
    for phrases, looks_back, earliest in (
        ((name, f"周{han}", f"星期{han}", f"礼拜{han}"), False, 1),
        ((name, f"周{han}"), True, -7),
        ((f"this {name}", f"这周{han}"), False, 0),
        ((f"last {name}",), False, -7),
        ((f"next {name}", f"{name} next week", f"下周{han}", f"下个星期{han}"), False, monday + 7),
        ((f"{name} last week", f"上周{han}"), False, monday - 7),
        ((f"下下周{han}",), False, monday + 14),
    ):
        for phrase in phrases:
            day = day_of(phrase, now, looks_back=looks_back)
            assert day.weekday() == weekday, phrase
            assert earliest <= (day - now.date()).days < earliest + 7, phrase


@settings(max_examples=40)
@given(NOWS, st.integers(2, 99) | st.integers(100, 999))
def test_a_count_of_days_or_weeks_is_counted_from_today(now, count):
    for days, phrases in {
        count: (f"in {count} days", f"{english(count)} days from now", f"{chinese(count)}天后"),
        -count: (f"{english(count, ' and ')} days ago", f"{count}天前", f"{chinese(count)}天以前"),
        7 * count: (f"in {english(count)} weeks", f"{count}周后", f"{chinese(count)}个星期之后"),
    }.items():
        for phrase in phrases:
            assert day_of(phrase, now) == now.date() + timedelta(days), phrase


@given(st.integers(0, 20), st.integers(1, 9), st.sampled_from(["days", "weeks", "months", "years"]))
def test_a_count_with_a_fraction_names_no_one_day(whole, tenths, unit):
    assert [each.cause for each in find(f"in {whole}.{tenths} {unit}")] == ["vague"]


@given(NOWS, st.integers(2, 240))
def test_minutes_from_now_are_elapsed_time(now, count):
    now = now.replace(second=0, microsecond=0)
    for phrase in (f"in {count} minutes", f"in {english(count)} mins", f"{chinese(count)}分钟后"):
        moment = datetime.fromisoformat(read(phrase, "datetime", now))
        assert moment - now.astimezone(UTC) == timedelta(minutes=count), phrase


@given(st.integers(0, 23), st.integers(0, 59))
def test_a_time_is_read_back_however_it_is_written(hour, minute):
    dial, half = hour % 12 or 12, "am" if hour < 12 else "pm"
    part = ("凌晨", "上午", "中午", "下午", "晚上")[sum(hour >= edge for edge in (6, 12, 13, 18))]
    spoken = f" {'oh ' * (minute < 10)}{english(minute)}" if minute else ""
    in_han = f"{'零' * (minute < 10)}{chinese(minute)}分" if minute else "整"
    for phrase in (
        f"{hour:02}:{minute:02}",
        f"{dial}:{minute:02} {half.upper()}",
        f"{dial}.{minute:02}{half}",
        f"{dial}{minute:02}{half}",
        f"{english(dial)}{spoken} {half}",
        f"{part}{dial}:{minute:02}",
        f"{part}{dial}点{minute}分",
        f"{part}{'两' if dial == 2 else chinese(dial)}点{in_han}",
    ):
        assert read(phrase, "time") == f"{hour:02}:{minute:02}", phrase


@given(st.integers(1, 11), st.sampled_from([5, 10, 20, 25]))
def test_minutes_past_and_to_an_hour_leave_the_half_of_the_day_open(hour, minutes):
    for offset, phrases in {
        minutes: (f"{english(minutes)} past {english(hour)}", f"{hour}点{minutes}分"),
        -minutes: (f"{minutes} minutes to {hour}", f"差{chinese(minutes)}分{chinese(hour)}点"),
        30: (f"half past {hour}", f"{chinese(hour)}点半"),
        -15: (f"quarter to {english(hour)}", f"{chinese(hour)}点差一刻"),
    }.items():
        early, minute = divmod(hour * 60 + offset, 60)
        both = (f"{early:02}:{minute:02}", f"{early + 12}:{minute:02}")
        for phrase in phrases:
            found = [(each.readings, each.cause) for each in find(phrase)]
            assert found == [(both, "half_of_day")], phrase


@given(WHOLES)
def test_a_whole_number_is_read_back_however_it_is_written(number):
    for phrase in (
        str(number),
        f"{number:,}",
        str(number).translate(FULL_WIDTH),
        english(number),
        english(number, " and ").replace("-", " "),
        chinese(number),
        chinese(number).replace("二千", "两千").replace("二百", "两百"),
    ):
        assert read(phrase, "number") == number, phrase


@given(st.integers(1, 10**8))
def test_a_fraction_or_a_price_is_read_back_to_the_cent(cents):
    amount, (whole, rest) = Decimal(cents) / 100, divmod(cents, 100)
    digits = [int(digit) for digit in f"{rest:02}"]
    for kind, factor, phrase in (
        ("number", -1, f"-{amount}"),
        ("number", 1, f"{amount:,.2f}".translate(str.maketrans(",.", ".,"))),
        ("number", 1, f"{english(whole)} point {' '.join(SMALL[each] for each in digits)}"),
        ("number", -1, f"负{chinese(whole)}点{''.join(HAN[each] for each in digits)}"),
        ("number", 10_000, f"{amount}万"),
        ("money", 1, f"${amount:,.2f}"),
        ("money", 1000, f"£{amount}k"),
        ("money", 1, f"{amount} euros"),
        ("money", 1, f"{amount:,}元"),
    ):
        assert read(phrase, kind) == float(amount * factor), phrase


@pytest.mark.parametrize("count", [1, 11, 21, 101, 1001, 11_000, 10_001])
def test_a_one_inside_a_chinese_number_is_not_taken_for_part_of_a_word(count):
    assert read(f"{chinese(count)}块钱", "money") == count
    assert read(f"{chinese(count)}点五", "number") == count + 0.5
    assert read(f"{chinese(count + 20)}块", "money") == count + 20


@pytest.mark.parametrize("text", ["万一下雨", "我们一块去", "便宜一点", "晚一点", "早一点吧"])
def test_a_one_inside_a_chinese_word_is_neither_a_number_nor_a_time(text):
    assert find(text) == []


def vocabulary(language):
    return [word for table in tables(locales.named(language)).values() for word in table]


NUMERALS = st.integers(0, 40).map(str) | st.sampled_from(["0000", "9999", "2.5", "9" * 400, "٣"])
MARKS = st.sampled_from([*" ,.:/-", " "])
TEXTS = {
    "English": st.lists(
        NUMERALS
        | MARKS
        | st.sampled_from([*SMALL, *TENS, "in", "at", "to", "of", "the", "ago", "point", "and a"])
        | st.sampled_from(vocabulary("en")),
        max_size=10,
    ).flatmap(lambda pieces: st.sampled_from([" ".join(pieces), "".join(pieces)])),
    "Chinese": st.lists(
        NUMERALS
        | MARKS
        | st.sampled_from([*HAN, *"〇两十百千万亿年月日号点分个前后到负"])
        | st.sampled_from(vocabulary("zh")),
        max_size=10,
    ).map("".join),
    "anything": st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("12:İß½㎡ﬁ點")),
}


@pytest.mark.parametrize("texts", TEXTS)
@settings(max_examples=150)
@given(data=st.data(), now=NOWS, asked=st.sampled_from([None, "date", "time"]), back=st.booleans())
def test_any_text_gives_well_formed_values_at_spans_inside_it(texts, data, now, asked, back):
    text, end = data.draw(TEXTS[texts]), 0
    is_well_formed = {
        "date": date.fromisoformat,
        "time": lambda reading: datetime.strptime(reading, "%H:%M"),
        "datetime": datetime.fromisoformat,
        "number": isfinite,
        "money": isfinite,
    }
    for found in find(text, now, asked=asked, looks_back=back):
        assert end <= found.start < found.end <= len(text)
        assert found.cause or len(found.readings) == 1
        assert all(map(is_well_formed.get(found.type, bool), found.readings))
        end = found.end


@pytest.mark.parametrize("language", sorted({*locales.LANGUAGES} - {*locales.UNNAMED}))
@settings(max_examples=150)
@given(data=st.data(), asked=st.sampled_from([None, "date", "time", "number"]))
def test_the_shared_rules_give_a_value_or_a_cause(language, data, asked):
    parts = locales.named(language).given("grammar")["parts"].values()
    words = st.sampled_from([*vocabulary(language), *re.findall(r"\w+", " ".join(parts))])
    common = st.sampled_from(re.findall(r"\w+", " ".join(parts)))
    text = " ".join(data.draw(st.lists(NUMERALS | MARKS | words | common, max_size=8)))
    with scope.serving([locales.named(language)]):
        for found in find(text, datetime(2027, 3, 8, tzinfo=UTC), asked=asked):
            assert found.cause or len(found.readings) == 1
