import pytest

from towpath.language.local.interview import ranges
from towpath.language.text.mentions import Sentence

AGES = ["Less than a month", "1 to 12 months", "Over a year"]
MEALS = ["Once a day or less", "Twice a day", "Three or more times a day"]
PRESSURES = ["Below 1 bar", "1 to 2.5 bar", "Above 2.5 bar"]


@pytest.mark.parametrize(
    ("labels", "said", "fitting"),
    [
        (AGES, "about nine days", [0]),
        (AGES, "a couple of weeks", [0]),
        (AGES, "3yrs", [2]),
        (AGES, "half a year", [1]),
        (AGES, "a year and a half", [2]),
        (AGES, "7 fish", []),
        (["不到一个月", "1到12个月", "一年以上"], "半年左右", [1]),
        (["Today", "A few days ago", "Two weeks ago or more"], "five days ago", [1]),
        (MEALS, "5 or 6 times a day", [2]),
        (MEALS, "every other day", [0]),
        (MEALS, "twice a week", [0]),
        (MEALS, "for two days", []),
        (["一天一次或更少", "一天两次", "一天三次以上"], "一天喂四次", [2]),
        (PRESSURES, "1.4", [1]),
        (PRESSURES, "20 psi", []),
    ],
)
def test_an_amount_finds_the_label_whose_range_it_is_in(labels, said, fitting):
    fits = ranges.fits(Sentence(said), dict(enumerate(labels)))
    assert [each for each in fits if fits[each]] == fitting
