import pytest

from tests.test_docs import examples, save_files


@pytest.mark.anyio
async def test_the_table_in_the_manual_hears_its_wording_and_gives_its_advice(tmp_path, visit):
    save_files("docs/tables.md", tmp_path)
    (tmp_path / "faults.csv").write_text(*examples("docs/tables.md", "csv"))
    visitor = await visit(tmp_path, encoder="none")
    await visitor.say("Something is wrong with my bike: no noise, but the gears jump")
    assert (visitor.question.kind, visitor.question.options[0].label) == ("adopt", "A worn chain")
    await visitor.click("Worn chain")
    assert "Replace the chain." in visitor.message.text
