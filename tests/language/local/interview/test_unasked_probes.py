import pytest

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("no noise, but the chain slips", "noise=no; chain_slips=yes"),
        ("My chain keeps slipping and it's really noisy", "chain_slips=yes; noise=yes"),
        ("slipping chain", "chain_slips=yes"),
        ("the chain doesn't slip", "chain_slips=no"),
        ("I don't hear any strange noises", "noise=no"),
        ("it isn't making a noise", "noise=no"),
        ("no noise and the chain slips", "noise=no; chain_slips=yes"),
        ("no noise, chain slips", "noise=no; chain_slips=yes"),
        ("no noise, smoke or leaks", "noise=no; smoke=no; leaks=no"),
        ("smoke but no leak", "smoke=yes; leaks=no"),
        ("noise: no, smoke: yes", "noise=no; smoke=yes"),
        ("the noise is gone", "noise=no"),
        ("it's quiet", "noise=no"),
        ("it's not quiet", "noise=yes"),
        ("it doesn't start", "wont_start=yes"),
        ("it fails to start", "wont_start=yes"),
        ("I don't know why the chain slips", "chain_slips=yes"),
        ("why does my chain slip?", "chain_slips=yes"),
        ("the chain slips when I'm not pedalling", "chain_slips=yes"),
        ("it stops when the chain slips", ""),
        ("it bangs when the chain slips", "chain_slips=yes"),
        ("the stem is normal enough but it droops", ""),
        ("not sure if it leaks", "leaks=unknown"),
        ("没有异响，但是链条打滑", "noise=no; chain_slips=yes"),
        ("链条老是打滑没有异响", "chain_slips=yes; noise=no"),
        ("链条不打滑", "chain_slips=no"),
        ("没有异响和冒烟", "noise=no; smoke=no"),
        ("异响倒是没有", "noise=no"),
        ("好久没上油链条打滑了", "chain_slips=yes"),
        ("指示灯不亮了", "light=no"),
        ("车子根本启动不了", "wont_start=yes"),
    ],
)
async def test_opening_words_affirm_and_deny(understand_interview, text, heard):
    assert await understand_interview(text) == heard


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("the leaves have turned yellow", "leaf_colour=yellow"),
        ("they're yelow", "leaf_colour=yellow"),
        ("the stem looks normal and the roots are rotting", "stem=normal; roots=rotted"),
        ("the stem isn't normal", "stem=abnormal"),
        ("it's 3 years old", "age=used"),
        ("it is six months old", "age=new"),
        ("over 5 years old, with four legs", "age=old; legs=4"),
        ("under a year old", "age=new"),
        ("it has no legs", "legs=0"),
        ("有四条腿", "legs=4"),
    ],
)
async def test_opening_words_give_options_and_numbers(understand_interview, text, heard):
    assert await understand_interview(text) == heard


@pytest.mark.parametrize(
    "text",
    [
        "I can't stop the noise",
        "I have a power problem",
        "there is trouble with the power",
        "the chain is fine and the brake slips",
        "it started yesterday",
        "is it meant to leak?",
        "everything looks normal",
        "some are green and some are yellow",
        "they aren't yellow",
        "I'm worried that it might leak",
        "it used to leak",
        "the chain barely slips",
        "my washing machine is broken",
        "是不是冒烟啊",
        "I bought it 3 years ago from 2 friends",
    ],
)
async def test_words_that_could_mean_either_are_no_answer(understand_interview, text):
    assert "=" not in await understand_interview(text)
