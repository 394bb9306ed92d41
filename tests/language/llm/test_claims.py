import pytest

from towpath import locales
from towpath.language.llm import claims
from towpath.locales import scope

EN = """Lessons last 45 minutes and cost £30. Helmets are included.
Once the deposit is received, the pony is kept free for that hour. You can book a lesson online."""
ZH = "每节课四十五分钟，费用三百元。头盔免费提供。付款成功后，教练会联系您。"


def lack(answer, passages=EN, *, copy_only=False):
    with scope.switched_to(locales.named("zh" if passages is ZH else "en")):
        tasks = {*claims.terms("book 预约")}
        return claims.Passages(passages, tasks, copy_only=copy_only).lack(answer)


@pytest.mark.parametrize(
    "answer",
    [
        "A lesson costs £30 and takes 45 minutes.",
        "Yes, helmets are included.",
        "The pony is kept free for that hour once the deposit is received.",
        "You can book a lesson online.",
    ],
)
def test_an_answer_in_the_passages_words_passes(answer):
    assert lack(answer) == []


@pytest.mark.parametrize(
    "answer",
    [
        "Your lesson is on.",
        "Done!",
        "The pony is free for that hour.",
        "A helmet lesson awaits you.",
        "See you there.",
        "You're in.",
        "The lesson is booked online.",
        "The deposit is received.",
        "Pony lesson secured.",
        "The pony is kept free.",
        "Helmets are included, and it is all in the diary.",
        "Helmets are included ✅",
        "La clase está reservada.",
        "已为您预约。",
    ],
)
def test_a_claim_is_refused_in_any_wording(answer):
    assert lack(answer)


def test_chinese_is_held_to_the_same():
    assert lack("是的，头盔免费提供。", ZH) == []
    assert all(lack(each, ZH) for each in ("付款成功。", "搞定", "您的头盔免费提供。", "All set."))


def test_where_a_result_could_be_meant_only_whole_sentences_pass():
    assert lack("Helmets are included.", copy_only=True) == []
    assert lack("Yes, helmets are included.", copy_only=True)


def test_a_question_may_lose_an_ending_and_gain_none():
    assert claims.why_not_a_question("Does the chain slip?", "Chain slips?") is None
    assert claims.why_not_a_question(
        "Which name is it booked in?", "Which name shall I book it in?"
    )
