import pytest

from tests.corpus.note_sets import write
from tests.runtime.answer.test_offers import APP, NOTES, UNSURE

pytestmark = pytest.mark.anyio


async def test_one_click_keeps_a_wording_and_a_visitor_s_click_keeps_nothing(
    console, write_app, talk
):
    owner = await console(app := write(write_app(APP), NOTES))
    visitor = await talk(owner, UNSURE)
    await visitor.click("section-2")
    assert (await talk(owner, UNSURE)).question.kind == "note"
    assert f"{UNSURE} × 1 Storage: {UNSURE}" in await owner.reads(part="chosen")
    assert not (file := app / "kept-questions.yaml").exists()

    for _ in range(2):
        await owner.post(f"conversations/{visitor.id}/turns/2/wording")
    assert file.read_text().endswith(f"sections:\n  storage.md#{UNSURE}:\n    - {UNSURE}\n")
    assert "Kept" in await owner.reads(part="chosen")
    assert (await talk(owner, UNSURE)).message.citations[0].note == "storage.md"


async def test_the_owner_s_comments_stay_and_no_other_turn_can_be_kept(console, write_app, talk):
    kept = {
        "kept-questions.yaml": "# Mine\nsections:\n  hire.md#What is the deposit?: bond  # odd\n"
    }
    owner = await console(app := write(write_app(APP), NOTES | kept))
    visitor = await talk(owner, UNSURE)
    await visitor.click("section-1")
    assert (await owner.post(f"conversations/{visitor.id}/turns/1/wording")).status_code == 409
    await owner.post(f"conversations/{visitor.id}/turns/2/wording")
    text = (app / "kept-questions.yaml").read_text()
    assert "# Mine" in text and "- bond" in text and f"- {UNSURE}" in text
