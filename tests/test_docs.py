"""The manual's examples, run as they are printed."""

import json
import re
import runpy
from pathlib import Path

import pytest

import towpath
from tests.phase_diagram import diagram
from tests.test_frozen import within
from tests.visitor import NOW
from towpath.core.model.results import present
from towpath.proving import scenarios
from towpath.proving.run_scenario import play
from towpath.runtime.engine import owner_of

ROOT = Path(__file__).parent.parent


def examples(page, language):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def save_files(page, folder):
    """An example that is a whole file starts with a comment that names it."""
    for example in examples(page, "(?:yaml|python)"):
        if named := re.match(r"# (\S+\.(?:yaml|py))\n", example):
            (folder / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / named[1]).write_text(example, "utf-8")


def run_python(page, folder):
    script = folder / "example.py"
    script.write_text("\n".join(examples(page, "python")), "utf-8")
    return runpy.run_path(str(script))


@pytest.mark.anyio
async def test_the_agent_in_the_mcp_page_gets_a_link(serve, tmp_path, capsys):
    save_files("docs/mcp.md", tmp_path)
    url = serve(tmp_path, "--encoder=none").url
    assert (
        await run_python("docs/mcp.md", tmp_path)["book"](f"{url}/mcp") == "awaiting_confirmation"
    )
    assert f"Please confirm at {url}/#" in capsys.readouterr().out


def test_the_app_in_the_readme_loads(tmp_path):
    save_files("README.md", tmp_path)
    assert towpath.load(tmp_path).tasks["book"].slots["day"].type == "date"


@pytest.mark.anyio
@pytest.mark.parametrize(
    "page",
    ["tutorial", "interviews", "signed-in", "changes", "line-items", "front-desk", "languages"],
)
async def test_the_app_in_a_guide_passes_its_scenario(tmp_path, page):
    save_files(f"docs/{page}.md", tmp_path)
    (scenario,) = scenarios.read_all(scenarios.files_in(tmp_path))
    async with towpath.Engine(towpath.load(tmp_path)) as engine:
        assert await play(engine, scenario) is None


def test_the_python_app_in_the_api_page_takes_a_booking(tmp_path, capsys):
    run_python("docs/api.md", tmp_path)
    assert "See you on Friday." in capsys.readouterr().out


def test_the_action_in_the_reference_gives_every_kind_of_block(tmp_path):
    result = present(run_python("docs/app.md", tmp_path)["report"](None, None))
    kinds = {block.type for block in result.blocks}
    assert kinds == {"figures", "chart", "table", "markdown", "file"}


def test_the_diagram_of_phases_is_drawn_from_the_table():
    assert examples("docs/architecture.md", "mermaid") == [diagram()]


@pytest.mark.parametrize("page", ["architecture", "one-turn", "extending"])
def test_each_file_that_a_page_about_the_code_names_is_there(page):
    text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
    named = re.findall(r"`([a-z_]+/[a-z_/]*(?:\.[a-z]+)?)`", text)
    places = (ROOT, ROOT / "src" / "towpath")
    assert named
    assert [each for each in named if not any((at / each).exists() for at in places)] == []


@pytest.mark.anyio
async def test_the_turn_that_is_followed_through_the_code_is_the_real_one(tmp_path):
    save_files("docs/one-turn.md", tmp_path)
    shown = json.loads(examples("docs/one-turn.md", "json")[-1])
    async with towpath.Engine(towpath.load(tmp_path), now=NOW) as engine:
        opened = await engine.open()
        await engine.send(opened.id, shown["input"]["text"])
        real = owner_of(engine).turns(opened.id)[-1].model_dump(mode="json")
    # The encoder's last digits differ between processors.
    confidences = [each["state"]["draft"]["spec"].pop("confidence") for each in (shown, real)]
    assert confidences[0] == pytest.approx(confidences[1], abs=0.02)
    assert shown.pop("trace")["commands"][1:] == real["trace"]["commands"][1:]
    assert within(shown, real) == shown
