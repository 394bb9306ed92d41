import pytest

pytestmark = pytest.mark.anyio

ANSWERS = {
    "yes": [
        *("yeah", "Yes it does", "it does", "I think so", "probably", "sometimes", "a little bit"),
        *("it slips", "well, yes", "yes, but I don't know why", "yep!", "👍"),
        *("I'm afraid so", "come to think of it, yes", "可不是嘛"),
        *("是的", "嗯", "有", "有时候会", "好像是", "链条有点打滑"),
    ],
    "no": [
        *("nope", "it doesn't", "I don't think so", "probably not", "not really", "no thanks"),
        *("never", "definitely not", "no it doesn't", "not that I've noticed", "no slipping"),
        *(
            "没有",
            "不会",
            "应该没有吧",
            "不是的",
            "没这回事",
            "那倒没有",
            "it's a belt drive so no",
        ),
    ],
    "unknown": [
        *("no idea", "I'm not sure", "dunno", "maybe", "skip", "can't tell", "I'd rather not say"),
        *("不知道", "不太清楚", "没注意", "跳过"),
    ],
}


@pytest.mark.parametrize(
    ("text", "answer"), [(text, answer) for answer, texts in ANSWERS.items() for text in texts]
)
async def test_a_yes_or_no_question_is_answered_in_words(understand_interview, text, answer):
    assert await understand_interview(text, "chain_slips") == f"chain_slips={answer}"


@pytest.mark.parametrize(
    ("asked", "text", "heard"),
    [
        ("chain_slips", "B", "choose no"),
        ("chain_slips", "the second one", "choose no"),
        ("chain_slips", "第一个", "choose yes"),
        ("light", "亮的", "light=yes"),
        ("light", "不亮", "light=no"),
        ("wont_start", "no, it won't start", ""),
        ("chain_slips", "no, it does slip", ""),
        ("leaf_colour", "more of a yellow", "leaf_colour=yellow"),
        ("leaf_colour", "brown", "choose brown"),
        ("leaf_colour", "they're dark", "leaf_colour=brown"),
        ("stem", "looks normal to me", "stem=normal"),
        ("roots", "there aren't any", "roots=none"),
        ("age", "2", "age=used"),
        ("age", "about eight", "age=old"),
        ("age", "a few weeks", "age=new"),
        ("age", "三个月", "age=new"),
        ("age", "两三年吧", "age=used"),
        ("age", "半年", "age=new"),
        ("age", "I bought it in 2024", "age=used"),
        ("age", "over a decade", "age=old"),
        ("age", "it cost me 80 dollars", ""),
        ("age", "it's a Bosch", ""),
        ("age", "about 30 kg", ""),
        ("age", "得有三米多", ""),
        ("smoke", "I haven't looked", "smoke=unknown"),
        ("legs", "2019", ""),
        ("light", "亮了好几天", "light=yes"),
        ("light", "不怎么亮", "light=no"),
        ("light", "亮得不行", "light=yes"),
        ("smoke", "yes, no wait, that was steam. no", ""),
        ("roots", "none of those, they are purple", "roots=unknown"),
        ("legs", "four", "legs=4"),
        ("legs", "none", "legs=0"),
        ("chain_slips", "yes, and there's smoke", "chain_slips=yes; smoke=yes"),
        ("chain_slips", "no, but it's noisy", "chain_slips=no; noise=yes"),
        ("chain_slips", "no smoke", "smoke=no"),
        ("chain_slips", "it is noisy", "noise=yes"),
        ("chain_slips", "no brakes", ""),
        ("chain_slips", "oh dear me yes", "chain_slips=yes"),
        ("chain_slips", "not that I have seen", "chain_slips=no"),
        ("chain_slips", "the weather is nice", ""),
        ("leaf_colour", "asdf", ""),
        ("leaf_colour", "something else", "leaf_colour=unknown"),
    ],
)
async def test_an_answer_is_told_from_a_remark(understand_interview, asked, text, heard):
    assert await understand_interview(text, asked) == heard


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("I think so, but it was 2022", "love-2023=other_time; love 2022..2022"),
        ("no, that was in 2020", "love-2023=other_time; love 2020..2020"),
        ("yes but a bit earlier", "love-2023=other_time"),
        ("有，不过是2021年", "love-2023=other_time; love 2021..2021"),
        ("有这回事，但时间不对", "love-2023=other_time"),
        ("yes, in March 2023", "love-2023=yes"),
        ("we broke up that year", "love-2023=yes"),
        ("I got married", "love-2023=yes"),
        ("没有，身体一直很好", "love-2023=no"),
        ("没有这回事", "love-2023=no"),
        ("no, not in 2023", "love-2023=no"),
        ("nothing like that happened", "love-2023=no"),
        ("no, but I changed jobs in 2023", "love-2023=no; work 2023..2023"),
        ("记不清了", "love-2023=unknown"),
        ("I'd rather not talk about that", "love-2023=unknown; decline love"),
    ],
)
async def test_a_dated_question_compares_the_year(understand_interview, text, heard):
    assert await understand_interview(text, "love-2023") == heard


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("actually there is a noise", "noise=yes"),
        ("sorry, I meant yes", "noise=yes"),
        ("上一题选错了，应该是有", "noise=yes"),
        ("I want to change my answer about the noise", "noise=None"),
        ("there is a noise", "noise=yes"),
        ("my neighbour's dog is noisy", ""),
        ("go back", "undo"),
    ],
)
async def test_an_earlier_answer_is_revised(understand_interview, text, heard):
    assert await understand_interview(text, "chain_slips", answers={"noise": "no"}) == heard


@pytest.mark.parametrize(
    ("asked", "text", "heard"),
    [
        ("smoke", "that's enough", "stop questions"),
        ("smoke", "no more questions please", "stop questions"),
        ("smoke", "just tell me the result", "stop questions"),
        ("smoke", "别问了，直接给结果", "stop questions"),
        ("smoke", "不问了", "stop questions"),
        ("smoke", "cancel", "cancel False"),
        ("smoke", "I want to talk to a person", "handoff"),
        ("smoke", "I want to book a repair instead", "start book"),
        ("smoke", "what do you mean by smoke?", "asknotes what do you mean by smoke?"),
        ("study", "that's all I can think of", "stop events"),
        ("study", "没有别的了", "stop events"),
        ("adopt", "none of these", "stop offer"),
        ("adopt", "都不是", "stop offer"),
        ("adopt", "no", "stop offer"),
        ("outcome", "that did it, thanks", "choose solved"),
        ("outcome", "好了", "choose solved"),
        ("outcome", "that didn't help", "choose unsolved"),
        ("outcome", "the chain still slips", "choose unsolved"),
        ("outcome", "how do I do that?", "asknotes how do I do that?"),
        ("outcome", "thanks, I'll try that", "chat wait"),
        ("outcome", "还是不行", "choose unsolved"),
        ("outcome", "actually, there is smoke", "smoke=yes"),
    ],
)
async def test_there_is_always_a_way_out(understand_interview, asked, text, heard):
    assert await understand_interview(text, asked) == heard
