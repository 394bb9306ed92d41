import pytest

from tests import front_desk

pytestmark = pytest.mark.anyio

ADA = {"sub": "shop/7 & <b>", "email": "ada@example.org", "name": "Zoë"}


async def test_everything_of_one_visitor_is_found_exported_and_erased(console, write_app, talk, db):
    owner = await console(write_app(front_desk.APP, front_desk.HANDLERS), db=db)
    first = await talk(owner, "hello there", visitor=ADA)
    await talk(owner, "Book me a tasting", "Friday", "yes", visitor=ADA)
    await talk(owner, "good morning", visitor={"sub": "bob"})
    for asked in ({"q": "zoë"}, {"visitor": ADA["sub"]}):
        found = await owner.reads("conversations", **asked)
        assert "hello there" in found and "tasting" in found and "good morning" not in found
    page = (await owner.get(f"conversations/{first.id}")).text
    assert "visitor=shop%2F7+%26+%3Cb%3E" in page

    kept = (await owner.get("visitor.json", visitor=ADA["sub"])).json()
    assert kept["visitor"] == ADA
    assert [len(each["results"]) for each in kept["conversations"]] == [1, 0]
    assert "hello there" in [each["text"] for each in kept["conversations"][1]["messages"]]

    await owner.post("visitor/erase?visitor=shop%2F7+%26+%3Cb%3E")
    assert (await owner.get("visitor.json", visitor=ADA["sub"])).status_code == 404
    assert await owner.results() == []
    assert "good morning" in await owner.reads("conversations")
