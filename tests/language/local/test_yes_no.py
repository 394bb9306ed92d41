import pytest

from towpath.language.local.yes_no import is_yes


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "Yes, go ahead!",
        "OK",
        "that's correct, thanks",
        "sounds good",
        "好的",
        "没问题，就这样吧",
        "ＹＥＳ",
    ],
)
def test_an_unmistakable_yes_is_one(text):
    assert is_yes(text)


@pytest.mark.parametrize(
    "text",
    [
        *("yes, but make it four", "ok?", "not ok", "no", "I guess so", "is that right", "thanks"),
        *(
            "yes 3",
            "don't go ahead",
            "ok...",
            "不好",
            "好的，改成长期",
            "可以吗",
            "不可以",
            "对了",
            "👎 ok",
        ),
    ],
)
def test_anything_else_is_not(text):
    assert not is_yes(text)
