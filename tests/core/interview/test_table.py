import random

import pytest

from tests.tables import column, interview, write
from towpath.core.interview.rank import Ranker
from towpath.core.model.interview_log import Entry, InterviewLog


def standing(made, answers):
    log = [Entry(step=0, key=key, answer=answer) for key, answer in answers.items()]
    return Ranker(made, InterviewLog(entries=tuple(log))).ranking()


def shares(made, **answers):
    return {leader.id: leader.support for leader in standing(made, answers).leaders}


def play(made, answer):
    answers = {}
    while probe := (now := standing(made, answers)).probe:
        assert probe.id not in answers
        answers[probe.id] = answer(probe)
    return now


def test_a_candidate_with_more_rows_starts_out_likelier(tmp_path):
    made = interview(tmp_path, "fault,noise\nchain,yes\nChain,yes\nchain,no\ntyre,no")
    assert shares(made) == {"chain": 0.75, "tyre": 0.25}


def test_answers_that_went_together_in_a_case_support_each_other(tmp_path):
    made = interview(tmp_path, "fault,a,b,c\nsame,y,y,y\nsame,n,n,y\nmixed,y,n,n\nmixed,n,y,n")
    assert shares(made, a="yes")["same"] == 0.5
    assert shares(made, a="yes", b="yes")["same"] > 0.6


def test_a_cell_of_two_values_fits_both_and_an_empty_one_fits_any(tmp_path):
    made = interview(tmp_path, column(["red", "red|blue", "", "green"]))
    assert list(shares(made, size="red")) == ["item 0", "item 1", "item 2", "item 3"]
    assert list(shares(made, size="blue"))[:2] == ["item 1", "item 2"]


def test_not_knowing_changes_no_score(tmp_path):
    made = interview(tmp_path, column(["red", "", "green"]))
    assert shares(made, size="unknown") == shares(made)


def test_a_row_scores_the_same_whether_or_not_other_candidates_have_several(tmp_path):
    table = column(["red", "red|blue", "", "green"])
    single, several = interview(tmp_path, table), interview(tmp_path, table + "\nitem 3,red")
    (probe,) = single.probes()
    assert several.likelihood(probe)[:3] == pytest.approx(single.likelihood(probe)[:3])
    assert several.likelihood(probe).sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(10))
def test_answers_at_random_end_with_candidates_to_offer(tmp_path, seed):
    draw = random.Random(seed)
    cells = ["red", "green", "blue", "red|blue", ""]
    rows = [f"item {draw.randrange(12)}," + ",".join(draw.choices(cells, k=6)) for _ in range(20)]
    made = interview(tmp_path, "\n".join(["item,a,b,c,d,e,f", *rows]), slip=seed % 2 / 20)
    ended = play(made, lambda probe: draw.choice([*probe.answers, "unknown"]))
    assert 0 < ended.offered[0].support <= 1


@pytest.mark.parametrize("seed", range(10))
def test_one_slip_never_removes_the_true_candidate(tmp_path, seed):
    draw, names = random.Random(seed), "abcdefghijklmnop"
    rows = [draw.choices(["red", "green", "blue"], k=len(names)) for _ in range(30)]
    lines = [f"item {number}," + ",".join(row) for number, row in enumerate(rows)]
    made = interview(tmp_path, "\n".join(["item," + ",".join(names), *lines]))
    truth = dict(zip(names, rows[0], strict=True))
    for name in names:
        told = truth | {name: "red" if truth[name] != "red" else "blue"}
        assert standing(made, told).leaders[0].id == "item 0"


@pytest.mark.anyio
async def test_a_visitor_clicks_through_a_table_to_its_advice(tmp_path, visit):
    table = "fault;noise;fix\nChain;Y;Oil the chain.\nTyre;N;Patch the tube."
    visitor = await visit(write(tmp_path, table, advice="fix"), encoder="none")
    await visitor.say("Find the fault")
    assert [each.id for each in visitor.question.options] == ["yes", "no", "unknown", "stop"]
    await visitor.click("no")
    assert (visitor.question.kind, visitor.question.options[0].id) == ("adopt", "Tyre")
    await visitor.click("Tyre")
    assert "Patch the tube." in visitor.message.text
