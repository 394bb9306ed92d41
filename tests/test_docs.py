"""The manual's examples, run as they are printed."""

import re
import runpy
from pathlib import Path

import pytest

import towpath
from towpath.core.model.results import present
from towpath.proving import scenarios
from towpath.proving.run_scenario import play

ROOT = Path(__file__).parent.parent


def examples(page, language):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def save_files(page, folder):
    """An example that is a whole file starts with a comment that names it."""
    for example in examples(page, "(?:yaml|python)"):
        if named := re.match(r"# (\S+\.(?:yaml|py))\n", example):
            (folder / named[1]).parent.mkdir(exist_ok=True)
            (folder / named[1]).write_text(example, "utf-8")


def run_python(page, folder):
    script = folder / "example.py"
    script.write_text("\n".join(examples(page, "python")), "utf-8")
    return runpy.run_path(str(script))


def test_the_app_in_the_readme_loads(tmp_path):
    save_files("README.md", tmp_path)
    assert towpath.load(tmp_path).tasks["book"].slots["day"].type == "date"


@pytest.mark.anyio
@pytest.mark.parametrize("page", ["tutorial", "interviews"])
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
