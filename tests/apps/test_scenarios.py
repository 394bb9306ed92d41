"""The bundled apps' scenarios are played in tests/cli, on a copy of each."""

import pytest

import towpath
from tests.visitor import DESK, SITE
from towpath.authoring.folder import bundled
from towpath.proving import scenarios
from towpath.proving.run_scenario import play

pytestmark = pytest.mark.anyio

FOUND = {folder: scenarios.read_all(scenarios.files_in(folder)) for folder in (DESK, SITE)}


@pytest.fixture(scope="module")
async def engine_of():
    """An app's scenarios share one engine, as they do in `towpath test`."""
    engines = {}

    def of(folder):
        if folder not in engines:
            engines[folder] = towpath.Engine(towpath.load(folder))
        return engines[folder]

    yield of
    for engine in reversed(engines.values()):
        await engine.close()


def test_every_app_has_scenarios():
    assert all(FOUND.values())
    assert all(scenarios.read_all(scenarios.files_in(each)) for each in bundled().values())


@pytest.mark.parametrize(
    ("folder", "scenario"),
    [
        pytest.param(folder, each, id=f"{folder.name}: {each.conversation.name}")
        for folder, found in FOUND.items()
        for each in found
    ],
)
async def test_the_scenario_passes(engine_of, folder, scenario):
    failure = await play(engine_of(folder), scenario)
    assert failure is None, (failure.line, failure.differences)
