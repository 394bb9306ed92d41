import json

import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.visitor import SITE


@pytest.fixture
def simulate(request):
    return lambda *arguments: request.getfixturevalue("run")("simulate", *arguments)


@pytest.fixture
def library(write_app):
    folder = write_app("name: Library\ncorpus: notes\nroles:\n  member: {reads: ['**']}\n")
    (folder / "notes").mkdir()
    (folder / "notes" / "loans.md").write_text("# Loans\n\nLoans last three weeks.\n")
    return folder


def test_the_report_says_that_it_is_a_simulation_and_compares_three_arms(simulate):
    out = simulate(SITE, "--visitors=3", "--transcripts").out
    assert "This is a simulation." in out
    assert "Reached a terminal, policy against static list:" in out
    assert "Visitor 3, ghosts off" in out


def test_a_seed_gives_the_same_json_each_time(simulate):
    first, again, other = (
        simulate(SITE, "--visitors=3", "--json", "--transcripts", f"--seed={seed}").out
        for seed in (4, 4, 5)
    )
    report = json.loads(first)
    assert first == again
    assert report["transcripts"] != json.loads(other)["transcripts"]
    assert "simulation" in report["simulation"]
    terminal = report["arms"]["policy"]["terminal"]
    assert terminal["whole"] == 3
    assert terminal["interval"][0] <= terminal["rate"] <= terminal["interval"][1]


def test_an_app_with_only_notes_and_no_public_role_needs_a_role(simulate, library):
    assert "--role: member" in simulate(library).err
    arm = json.loads(simulate(library, "--role=member", "--visitors=2", "--json").out)["arms"][
        "off"
    ]
    assert (arm["completed"], arm["terminal"], arm["answered"]["whole"]) == (None, None, 2)


def test_an_app_with_no_waypoints_is_said_to_have_no_ghosts(simulate, library):
    assert "there are no ghosts" in simulate(library, "--role=member", "--visitors=1").out


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--role=deeler", "dealer"), ("--language=fr", "does not speak"), ("--visitors=0", "Invalid")],
)
def test_a_wrong_option_is_explained(simulate, option, cause):
    ran = simulate(SITE, option)
    assert ran.status
    assert cause in ran.err
