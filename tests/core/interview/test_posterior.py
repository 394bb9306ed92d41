import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from towpath import Candidate, Interview, Probe
from towpath.core.interview.posterior import Posterior


class Matrix(Interview):
    """Each candidate is a string with its answer, 0 or 1, to each probe."""

    def __init__(self, *rows, slip=Interview.slip):
        self.rows, self.slip = rows, slip

    def candidates(self):
        return [Candidate(str(number)) for number in range(len(self.rows))]

    def probes(self):
        return [Probe(str(number), {"0": "", "1": ""}) for number in range(len(self.rows[0]))]

    def likelihood(self, probe):
        return [[row[int(probe.id)] == answer for answer in "01"] for row in self.rows]


def support(interview, answers):
    return Posterior(interview).support([], zip(interview.probes(), answers, strict=False))


def best_probe(interview, answers=""):
    unasked = interview.probes()[len(answers) :]
    return Posterior(interview).best_probe(support(interview, answers), unasked)


ROW = st.text("01", min_size=6, max_size=6)
ROWS = st.lists(ROW, min_size=2, max_size=12)


@given(ROWS, ROW, st.sampled_from([0, 0.05, 0.9]), st.integers(0, 6))
def test_any_answers_leave_every_candidate_some_support(rows, answers, slip, count):
    interview = Matrix(*rows, slip=slip)
    shares = support(interview, answers[:count])
    assert shares.min() > 0
    assert shares.sum() == pytest.approx(1)
    assert 0 <= best_probe(interview, answers[:count]).gain <= 1


@given(ROWS, st.integers(0, 17))
def test_after_one_slip_the_other_answers_restore_the_true_candidate(rows, slip):
    interview = Matrix(*(row * 3 for row in rows))
    answers = list(interview.rows[0])
    answers[slip] = "10"[int(answers[slip])]
    assert support(interview, answers).argmax() == 0


@given(ROWS, ROW, st.permutations(range(6)))
def test_the_order_of_the_answers_does_not_matter(rows, answers, order):
    interview = Matrix(*rows)
    shuffled = [(interview.probes()[place], answers[place]) for place in order]
    assert Posterior(interview).support([], shuffled) == pytest.approx(support(interview, answers))


def test_hundreds_of_contradictions_do_not_underflow():
    interview = Matrix("0" * 600, "1" * 600, slip=0)
    assert support(interview, "01" * 300) == pytest.approx([0.5, 0.5])


def test_the_probe_that_halves_the_candidates_is_chosen_and_tells_one_bit():
    best = best_probe(Matrix("100", "000", "001", "001", slip=0))
    assert (best.probe.id, best.gain) == ("2", pytest.approx(1))


def test_a_probe_that_few_can_answer_gives_way():
    interview = Matrix("01", "00", "10", "10")
    interview.answerable = lambda probe: 0.1 if probe.id == "0" else 1
    assert best_probe(interview).probe.id == "1"


def test_candidates_that_no_probe_tells_apart_are_settled_together():
    assert best_probe(Matrix("11", "11", "00"), "1").settled > 0.98


@pytest.mark.parametrize("wrong", [[[1, 0]], [[1, 0], [-1, 2]], [[1, 0], [np.nan, 1]]])
def test_an_unsound_likelihood_is_an_error_that_names_its_probe(wrong):
    interview = Matrix("0", "1")
    interview.likelihood = lambda _: wrong
    with pytest.raises(ValueError, match="the likelihood of 0"):
        support(interview, "1")
