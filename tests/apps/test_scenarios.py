import pytest

import towpath
from tests.visitor import DESK, SITE
from towpath.authoring.folder import bundled
from towpath.proving import scenarios
from towpath.proving.run_scenario import play

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    "folder", [DESK, SITE, *bundled().values()], ids=lambda folder: folder.name
)
async def test_every_scenario_passes(folder):
    found = scenarios.read_all(scenarios.files_in(folder))
    async with towpath.Engine(towpath.load(folder)) as engine:
        failures = {each.conversation.name: await play(engine, each) for each in found}
    assert found
    assert {name: (each.line, each.differences) for name, each in failures.items() if each} == {}
