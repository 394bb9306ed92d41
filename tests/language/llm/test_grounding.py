import pytest

from towpath.language.encoder.model import load_encoder
from towpath.language.llm.grounding import Sources

PASSAGE = (
    "Refunds of up to £1,250.00 take fourteen days. We open 09:00 to 17:30, Tue to Saturday, "
    "from 3 March. Write to Priya at help@example.com."
)


def lacking(answer):
    return Sources(PASSAGE, load_encoder().is_common).lack(answer)


@pytest.mark.parametrize(
    "answer",
    [
        "Yes. Refunds take 14 days, up to £1250.",
        "Usually from 9am to 5:30pm on Tuesday, so I would come then.",
        "Ask Priya. One of us reads help@example.com.",
        "退款需要十四天。我们周二到周六营业。",
    ],
)
def test_the_passage_s_own_facts_may_be_spelt_in_other_ways(answer):
    assert lacking(answer) == []


@pytest.mark.parametrize(
    ("answer", "made_up"),
    [
        ("We refund £9,999.", "9999"),
        ("We refund £250.", "250"),
        ("It takes thirty days.", "30"),
        ("We open on Sunday.", "Sunday"),
        ("我们周日营业。", "Sunday"),
        ("From 3 April.", "3 April"),
        ("May 3 is the day.", "3 May"),
        ("From 14 March.", "14 March"),
        ("We open at 9 pm.", "9 pm"),
        ("It costs £17.", "17"),
        ("Up to $1,250.", "1250"),
        ("It costs one pound.", "1"),
        ("See evil.example/pay.", "evil.example/pay"),
        ("Ask for Tom.", "Tom"),
        ("Brunel will help.", "Brunel"),
        ("Write to sales@example.com.", "sales@example.com"),
    ],
)
def test_a_number_date_or_name_that_it_lacks_is_found(answer, made_up):
    assert made_up in lacking(answer)


def test_a_chinese_name_is_known_by_its_ending():
    sources = Sources("请到中山路的门店，找王经理办理。", load_encoder().is_common)
    assert sources.lack("您可以去中山路找王经理。") == []
    assert sources.lack("您可以去解放路找李经理。") == ["放路", "李经理"]
