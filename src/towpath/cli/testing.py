"""`towpath test`."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from towpath.authoring.folder import folder_of, load
from towpath.cli import options
from towpath.language.encoder.model import DEFAULT
from towpath.language.fallback import Models
from towpath.proving import scenarios
from towpath.proving.dry_run import dry_run
from towpath.proving.run_scenario import ScenarioFailure, play
from towpath.proving.scenarios import Scenario
from towpath.runtime.engine import Engine, services_of

MESSAGES_SHOWN = 6


@options.with_models
def test(
    app: options.AppName,
    models: Models,
    files: Annotated[
        list[Path] | None, typer.Argument(help="Scenario files. All in scenarios/, unless given.")
    ] = None,
    encoder: options.EncoderName = DEFAULT,
) -> None:
    """Run an app's scenarios through the real engine. Its actions run, but no webhook does."""
    loaded, folder = dry_run(load(app), acts=True), folder_of(app) or Path()
    found = scenarios.read_all(files or scenarios.files_in(folder))
    if not found:
        sys.exit(f"There are no scenarios in {folder / 'scenarios'}. Add a .yaml file there.")
    failed = asyncio.run(_run(Engine(loaded, models=models, encoder=encoder), found))
    print(f"\n{len(found) - failed} passed, {failed} failed")
    raise typer.Exit(int(failed > 0))


async def _run(engine: Engine, found: list[Scenario]) -> int:
    console, failed = Console(highlight=False), 0
    async with engine:
        await asyncio.to_thread(services_of(engine).loaded_app.wait_for_models)
        for scenario in found:
            failure = await play(engine, scenario)
            mark = ("✗ ", "red") if failure else ("✓ ", "green")
            console.print(Text.assemble(mark, scenario.conversation.name))
            if failure:
                failed += 1
                _explain(console, scenario, failure)
    return failed


def _explain(console: Console, scenario: Scenario, failure: ScenarioFailure) -> None:
    console.print(Text(f"  {scenario.file}:{failure.line}", "dim"), soft_wrap=True)
    for message in failure.transcript[1:][-MESSAGES_SHOWN:]:
        stem = message.question.stem if message.question else ""
        line = f"> {message.text}" if message.role == "user" else f"{message.text} {stem}"
        console.print(Padding(Text(line.strip()), (0, 4), expand=False))
    table = Table("", "expected", "happened", box=box.SIMPLE)
    for each in failure.differences:
        expected, happened = (
            json.dumps(value, ensure_ascii=False) for value in (each.expected, each.happened)
        )
        table.add_row(Text(each.what), Text(expected, "green"), Text(happened, "red"))
    console.print(Padding(table, (0, 2), expand=False))
