import json
import shutil
from pathlib import Path

import pytest

from tests.visitor import SITE
from towpath.authoring.folder import bundled
from towpath.language.encoder.model import DEFAULT

APP = """
name: Shop
tasks:
  order:
    about: Order a cake
    slots:
      cakes: {type: integer, default: 1}
      price: {type: money, default: 2.5}
      iced: {type: boolean, default: false}
      shelf: {default: "12"}
    action: bake
"""
HANDLERS = """
from towpath import Figures, Result
def bake(spec, ctx):
    return Result('One "special" cake', [Figures({"Oven": 3})])
"""


@pytest.fixture
def scenario(write_app):
    def write(*steps):
        folder = write_app(APP, HANDLERS)
        (folder / "scenarios").mkdir()
        lines = ["- name: An order", "  steps:", "  - say: Order a cake", *steps]
        (folder / "scenarios" / "order.yaml").write_text("\n".join(lines))
        return folder

    return write


@pytest.mark.parametrize("source", bundled())
def test_a_copy_of_a_bundled_app_passes_its_check_and_its_scenarios(run, source):
    assert run("init", "mine", "--from", source).status == 0
    assert Path("mine/app.schema.json").read_text() == run("schema").out
    assert "No mistakes" in run("check", "mine").out
    tested = run("test", "mine", "--encoder", DEFAULT)
    assert tested.status == 0, tested.out


def test_init_leaves_a_folder_in_use_alone(run, write_app):
    folder = write_app("name: Mine")
    assert "not an empty folder" in run("init", folder).err
    assert (folder / "app.yaml").read_text() == "name: Mine"


def test_the_schema_is_printed_as_json(run):
    assert json.loads(run("schema").out)["required"] == ["name"]


def test_check_lists_the_mistakes_of_the_app_and_of_its_scenarios(run, scenario):
    folder = scenario("    expect: {phse: idle}", "  - {say: a, click: b}")
    (folder / "handlers.py").unlink()
    checked = run("check", "app")
    places = [line.split(": ")[0] for line in checked.err.splitlines()]
    order = Path("app/scenarios/order.yaml")
    assert checked.status == 1
    assert places == [f"{Path('app/app.yaml')}:11", f"{order}:4", f"{order}:5", "", "3 mistakes."]


@pytest.mark.parametrize(
    ("expect", "row"),
    [
        ("{slots: {cakes: 2}}", "slots.cakes 2 1"),
        ("{slots: {cakes: true}}", "slots.cakes true 1"),
        ("{slots: {cakes: null}}", "slots.cakes null 1"),
        ("{question: null}", 'question null "confirm"'),
    ],
)
def test_a_failure_shows_what_was_expected_beside_what_happened(run, scenario, expect, row):
    tested = run("test", scenario(f"    expect: {expect}"))
    assert tested.status == 1
    assert row in " ".join(tested.out.split())
    assert "order.yaml:3" in tested.out
    assert "0 passed, 1 failed" in tested.out


def test_an_expected_value_is_read_by_the_type_of_its_slot(run, scenario):
    folder = scenario("    expect: {slots: {cakes: '1', price: 2.50, iced: no, shelf: 12}}")
    assert "1 passed" in run("test", folder).out


@pytest.mark.parametrize(("phrase", "status"), [('"special"', 0), ("Oven 3", 0), ("figures", 1)])
def test_says_looks_only_at_what_the_visitor_reads(run, scenario, phrase, status):
    folder = scenario("  - click: confirm", f"    expect: {{says: '{phrase}'}}")
    assert run("test", folder).status == status


def test_a_click_that_is_not_on_offer_fails_with_those_that_are(run, scenario):
    assert '["confirm", "cancel"]' in run("test", scenario("  - click: pay")).out


def test_an_app_with_no_scenarios_does_not_pass(run, write_app):
    assert "There are no scenarios" in run("test", write_app("name: Shop")).err


def test_a_scenario_sends_no_webhook_and_is_never_held_out(run, tmp_path, receiver):
    file = shutil.copytree(SITE, tmp_path / "site") / "app.yaml"
    hooked = f"      day: date\n    action: {{webhook: '{receiver.url}'}}\n"
    text = file.read_text().replace("      day: date\n", hooked)
    file.write_text(text.replace("    public: true\n", "    public: true\n    hold_out: 1\n"))
    (file.parent / "scenarios" / "notes.yaml").write_text(
        "name: Books\nsteps:\n- {say: 'How do you build wheels?', expect: {ghost: prices}}\n"
        "- say: Can I book a visit for Friday?\n- {say: 'yes', expect: {phase: completed}}\n"
    )
    assert "1 passed" in run("test", file.parent).out
    assert not receiver.deliveries
