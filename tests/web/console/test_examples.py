import re
from html import unescape

import pytest

from tests.web.owner import text_of
from towpath.authoring.edit.examples import Target, add_example
from towpath.authoring.edit.transaction import AppEdit
from towpath.authoring.folder import load_folder

pytestmark = pytest.mark.anyio

SHOP = """\
name: Shop
tasks:
  book:
    about: Book a repair
    examples:
      en:
        - I'd like to book a repair  # the commonest
        - Can I bring my bike in?
      zh: [我想预约维修]
    slots: {day: date}
  refund:
    about: Ask for a refund
    examples: [I want my money back, Please refund my order]
    slots:
      amount: money
      account: {pattern: 'AC\\d{4}', sensitive: true}
unsupported:
  motorbikes:
    examples: [Can you fix my scooter?]
"""
ODD = "Gears: crunching horribly #2"
BOOK, REFUND = "I'd like to book a repair", "I want my money back"


@pytest.fixture
def shop(write_app):
    return write_app(SHOP)


def forms(html):
    """Each as its address, and the fields that a click would send."""
    found = re.findall(r'action="[./]*console/([^"]+/example)"(.*?)</form>', html, re.S)
    hidden = r'name="(\w+)" value="([^"]*)"'
    return [
        (
            path,
            {name: unescape(value) for name, value in re.findall(hidden, body)}
            | {"target": "".join(re.findall(r'value="([^"]*)" selected', body))},
        )
        for path, body in found
    ]


async def offered(owner, visitor):
    return forms((await owner.get(f"conversations/{visitor.id}")).text)


async def test_one_click_adds_a_rejected_message_and_it_is_understood_at_once(console, shop, talk):
    owner = await console(shop)
    ((path, fields),) = await offered(owner, await talk(owner, ODD, BOOK, "tomorrow", "yes"))
    assert fields["target"] == "tasks.book"
    response = await owner.post(path, **fields)
    assert "has learnt it" in response.text
    assert "An example of Book a repair" in response.text
    assert forms(response.text) == []
    assert (shop / "app.yaml").read_text() == SHOP.replace("in?\n", f'in?\n        - "{ODD}"\n')
    assert (await talk(owner, ODD)).spec.task == "book"


async def test_the_task_that_was_picked_is_preselected(console, write_app, talk):
    owner = await console(write_app(SHOP + "threshold: 1\n"))
    visitor = await talk(owner, "book a repair please")
    assert visitor.question.kind == "task"
    assert [fields["target"] for _, fields in await offered(owner, visitor)] == ["tasks.book"]
    await visitor.click("refund")
    assert [fields["target"] for _, fields in await offered(owner, visitor)] == ["tasks.refund"]


async def test_a_message_that_began_the_wrong_task_is_offered_for_the_next(console, shop, talk):
    owner = await console(shop)
    visitor = await talk(owner, "I would like to book a repair", "cancel", REFUND)
    ((path, fields),) = await offered(owner, visitor)
    assert (path.split("/")[-2], fields["target"]) == ("1", "tasks.refund")


async def test_a_change_of_mind_and_an_understood_message_are_not_offered(console, shop, talk):
    owner = await console(shop)
    visitor = await talk(owner, "I would like to book a repair", "tomorrow", "cancel", REFUND)
    assert await offered(owner, visitor) == []


async def test_insights_adds_to_an_unsupported_kind_and_comes_back_to_it(console, shop, talk):
    owner = await console(shop)
    await talk(owner, ODD)
    ((path, fields),) = forms((await owner.get(days=7)).text)
    response = await owner.post(path, **fields | {"target": "unsupported.motorbikes"})
    assert response.url.params["days"] == "7"
    assert '<details class="theme" open>' in response.text
    assert "An example of Motorbikes" in response.text
    assert (await talk(owner, ODD)).view.state.kind == "motorbikes"


@pytest.mark.parametrize(
    "texts",
    [
        ["Gears crunching, write to sam@example.com"],
        ["Gears crunching, 020 7946 0958"],
        ["齿轮响 13800138000"],
        ["Gears crunching AC1234"],
        [REFUND, "20", "Gears crunching horribly"],
        ["Gears crunching horribly. " * 10],
    ],
)
async def test_a_private_or_long_message_is_neither_offered_nor_taken(console, shop, talk, texts):
    owner = await console(shop)
    visitor = await talk(owner, *texts)
    assert await offered(owner, visitor) == forms((await owner.get()).text) == []
    path = f"conversations/{visitor.id}/turns/{len(texts)}/example"
    response = await owner.post(path, target="tasks.book", version=await owner.version())
    assert (response.status_code, (shop / "app.yaml").read_text()) == (409, SHOP)


async def test_a_value_that_proves_sensitive_later_is_not_offered(console, write_app, talk):
    owner = await console(write_app(SHOP.replace("pattern: 'AC\\d{4}', ", "")))
    visitor = await talk(owner, "Gears crunching zebra")
    assert len(await offered(owner, visitor)) == 1
    await visitor.say(REFUND, "20", "zebra")
    assert await offered(owner, visitor) == []


async def test_a_newer_file_is_left_alone_until_the_next_click(console, shop, talk):
    owner, file = await console(shop), shop / "app.yaml"
    ((path, fields),) = await offered(owner, await talk(owner, ODD, BOOK))
    file.write_text(newer := SHOP + "# newer\n")
    refused = await owner.post(path, **fields)
    assert (refused.status_code, file.read_text()) == (409, newer)
    ((path, fields),) = forms(refused.text)
    await owner.post(path, **fields)
    assert ODD in file.read_text()
    assert file.read_text().endswith("# newer\n")


async def test_a_message_is_never_an_example_twice(console, shop, talk):
    owner = await console(shop)
    ((path, fields),) = await offered(owner, await talk(owner, ODD, BOOK))
    await owner.post(path, **fields)
    fields["version"] = await owner.version()
    assert "Nothing had changed" in (await owner.post(path, **fields)).text
    other = await owner.post(path, **fields | {"target": "tasks.refund"})
    assert "already an example of tasks.book" in other.text
    assert (await owner.post(path, **fields | {"target": "tasks.fly"})).status_code == 422
    assert (shop / "app.yaml").read_text().count(ODD) == 1


async def test_a_read_only_file_gives_the_patch(console, shop, talk):
    owner = await console(shop)
    ((path, fields),) = await offered(owner, await talk(owner, ODD, BOOK))
    (shop / "app.yaml").chmod(0o444)
    page = text_of((await owner.post(path, **fields)).text)
    assert f'+ - "{ODD}"' in page
    assert "Back to the message" in page


async def test_the_owner_is_told_when_an_example_becomes_a_starter(console, shop, talk):
    owner = await console(shop)
    ((path, fields),) = await offered(owner, await talk(owner, "齿轮咔咔响"))
    assert "as a starter" in (await owner.post(path, **fields | {"target": "tasks.refund"})).text


@pytest.mark.parametrize(
    ("written", "text", "wanted"),
    [
        ("", "Fix it", "examples: [Fix it]"),
        ("examples:", "Fix it", "examples: [Fix it]"),
        ("examples: []", "no", 'examples: ["no"]'),
        ("examples: Mend it # one", "Fix it", "examples: [Mend it, Fix it] # one"),
        ("Examples: [Mend it]", "a, b", 'Examples: [Mend it, "a, b"]'),
        ("examples: {en: [Mend it]}", "修车", "examples: {en: [Mend it], zh: [修车]}"),
        ("examples: {en: Mend it, zh: 修车}", "Go", "examples: {en: [Mend it, Go], zh: 修车}"),
        ("examples: [{text: Mend it}]", "mend  IT!", "examples: [{text: Mend it}]"),
    ],
)
def test_an_example_joins_the_others_however_they_are_written(write_app, written, text, wanted):
    edit = AppEdit.of(
        folder := write_app(f"name: A\ntasks:\n  fix:\n    about: Fix\n    {written}\n")
    )
    add_example(edit, Target("tasks", "fix"), text)
    assert wanted in edit.text
    assert load_folder(folder, edit.text).tasks["fix"].examples
