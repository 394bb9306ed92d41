import pytest

from tests.tables import column, interview, refusals

TABLE = "fault,chain_slips,where,Is it loud?\nworn_chain,Y,rear,no\nspoke,N,front,yes\n"
WORDING = """\
columns:
  Chain slips:
    ask: {en: [Does it slip?, Is it slipping?], zh: 打滑吗？}
    names: [skips]
    answers: {yes: [jumps]}
  where:
    label: place
    answers:
      rear: {label: At the back, synonyms: [back wheel]}
candidates:
  worn_chain: {label: {en: A worn chain, zh: 链条磨损}, advice: Replace it., prior: 3}
"""


def test_without_a_wording_file_the_headers_and_cells_are_the_words(tmp_path):
    made = interview(tmp_path, TABLE)
    slips, _, loud = made.probes()
    assert (slips.label, slips.stem, loud.stem) == ("chain slips", (), ("Is it loud?",))
    assert made.candidates()[0].label == "worn chain"


def test_the_file_beside_a_table_gives_its_stems_labels_cues_and_priors(tmp_path):
    made = interview(tmp_path, TABLE, WORDING)
    (slips, where, _), (chain, spoke) = made.probes(), made.candidates()
    assert slips.stem == ("Does it slip?", "Is it slipping?")
    assert (slips.names, slips.cues) == (("skips",), {"yes": ("jumps",)})
    assert (where.label, where.answers["rear"]) == ("place", "At the back")
    assert set(where.cues["rear"]) == {"back wheel", "At the back", "rear"}
    assert (chain.label, chain.advice) == ("A worn chain", "Replace it.")
    assert (chain.prior, spoke.prior) == (3, 1)


def test_each_language_gets_its_own_words(tmp_path):
    made = interview(tmp_path, TABLE, WORDING, language="zh")
    assert (made.probes()[0].stem, made.candidates()[0].label) == (("打滑吗？",), "链条磨损")


def test_a_file_may_be_only_columns_with_their_stems(tmp_path):
    assert interview(tmp_path, TABLE, "where: Where is it?").probes()[1].stem == ("Where is it?",)


def test_numbers_that_are_names_can_be_kept_out_of_ranges(tmp_path):
    (probe,) = interview(tmp_path, column(range(400, 410)), "size: {ranges: false}").probes()
    assert (len(probe.answers), probe.bounds) == (10, ())


def test_a_range_is_labelled_by_its_id(tmp_path):
    (probe,) = interview(tmp_path, column(range(100)), "size: {answers: {'..20': Tiny}}").probes()
    assert probe.answers["..20"] == "Tiny"


@pytest.mark.parametrize(
    ("wording", "line", "advice"),
    [
        ("where: Where?\nwere: Where?", 2, "Did you mean 'where'?"),
        ("where: Where?\nWhere: Where?", 2, "Keep one of the two"),
        ("where:\n  answers:\n    raer: Back", 3, "Did you mean 'rear'?"),
        ("where:\n  aks: Where?", 2, "Did you mean 'ask'?"),
        ("colums:\n  where: Where?", 1, "Did you mean 'columns'?"),
        ("candidates:\n  spok: A spoke", 2, "Did you mean 'spoke'?"),
        ("candidates:\n  spoke: {prior: 0}", 2, "prior"),
        ("where:\n\task: Where?", 2, "Indent with spaces"),
    ],
)
def test_a_mistake_is_reported_with_its_line_in_the_wording_file(tmp_path, wording, line, advice):
    (refusal,) = refusals(tmp_path, TABLE, wording)
    assert refusal.startswith(f"t.yaml:{line}: ")
    assert advice in refusal
