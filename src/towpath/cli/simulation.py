"""`towpath simulate`."""

import asyncio
import json
import re
import sys
from collections.abc import Iterator
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from towpath import locales
from towpath.authoring.folder import load
from towpath.authoring.schema.mistakes import suggest
from towpath.cli import options
from towpath.core.model.app import App
from towpath.core.model.text import pick
from towpath.core.transcript import as_text
from towpath.language.encoder.model import DEFAULT
from towpath.language.fallback import Models
from towpath.proving.simulation import arms
from towpath.proving.simulation.arms import ARMS, MONDAY, Arm, Played, SimulationSetting
from towpath.proving.simulation.metrics import ArmMetrics, summary

CAUTION = (
    "This is a simulation. The visitors follow fixed rules, and ask for tasks in the app's own "
    "words. It shows where the app lets them down, and does not predict what people will do."
)
NAMES = {"off": "ghosts off", "static": "static list", "policy": "policy"}
ROWS = {
    "terminal": "Reached a terminal",
    "completed": "Completed the task",
    "matched": "  as they meant it",
    "answered": "Interests answered",
    "taken": "Suggestions taken",
    "waypoints": "Waypoints visited",
    "turns": "Turns",
    "turns_to_complete": "  to complete it",
    "turns_to_terminal": "  to a terminal",
}
MOST_PLACES = 5


@options.with_models
def simulate(
    app: options.AppName,
    models: Models,
    visitors: Annotated[int, typer.Option(min=1, help="How many. Each visits in every arm.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same visitors.")] = 0,
    role: Annotated[str | None, typer.Option(help="The public one, unless given.")] = None,
    language: options.Language = None,
    now: options.Now = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    show: Annotated[bool, typer.Option("--transcripts", help="Print each conversation.")] = False,
    encoder: options.EncoderName = DEFAULT,
) -> None:
    """Play simulated visitors with ghosts off, a static list, and the policy. No action runs."""
    loaded = load(app)
    setting = SimulationSetting(
        _role(loaded, role), visitors, seed, _spoken(loaded, language), now or MONDAY
    )
    figures, played = asyncio.run(_run(loaded, setting, encoder, models, keeps=show))
    report = {
        "simulation": CAUTION,
        "app": pick(loaded.name, locales.DEFAULT),
        **{**vars(setting), "now": setting.now.isoformat()},
        **summary(figures),
        **({"transcripts": played} if show else {}),
    }
    if as_json:
        print(json.dumps(report, ensure_ascii=False, indent=2))
        return
    console = Console(highlight=False, markup=False, emoji=False)
    for each in played:
        heading = f"Visitor {each['visitor']}, {NAMES[each['arm']]}: {each['goal'] or 'no task'}"
        console.print(heading + f", {each['ending'] or 'not completed'}" * bool(each["goal"]))
        console.print(Text(f"{each['text']}\n", "dim"), soft_wrap=True)
    for part in _parts(report, steers=bool(loaded.roles[setting.role].waypoints)):
        console.print(part)


def _role(app: App, name: str | None) -> str:
    if name is None and app.public_role is None:
        sys.exit(f"No role is public. Name one with --role: {', '.join(app.roles)}.")
    if name is not None and name not in app.roles:
        sys.exit(f"There is no role '{name}'. {suggest(name, app.roles)}")
    return app.public_role.name if name is None and app.public_role else str(name)


def _spoken(app: App, tag: str | None) -> str | None:
    language = re.split("[-_]", tag.lower())[0] if tag else None
    if language not in (None, *app.languages):
        sys.exit(f"The app does not speak '{tag}'. It speaks {', '.join(app.languages)}.")
    return language


async def _run(
    app: App, setting: SimulationSetting, encoder: str, models: Models, *, keeps: bool
) -> tuple[dict[Arm, ArmMetrics], list[dict[str, Any]]]:
    figures, kept, errors = {arm: ArmMetrics() for arm in ARMS}, [], Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        bar = progress.add_task("Simulating", total=len(ARMS) * setting.visitors)
        async for played in arms.simulate(app, setting, encoder, models):
            figures[played.arm].add(played)
            kept += [_transcript(played)] if keeps else []
            progress.update(bar, advance=1, description=f"Simulating: {NAMES[played.arm]}")
    return figures, kept


def _transcript(played: Played) -> dict[str, Any]:
    return {
        "arm": played.arm,
        "visitor": played.number,
        "goal": played.visit.visitor.goal,
        "ending": played.visit.ending,
        "text": as_text(played.turns),
    }


def _parts(report: dict[str, Any], *, steers: bool) -> Iterator[Text | Table | str]:
    yield Text("{app}, role {role}: {visitors} simulated, seed {seed}".format(**report), "bold")
    yield Text(CAUTION, "yellow")
    table = Table("(95% interval)", *NAMES.values(), box=box.SIMPLE, pad_edge=False)
    for name, caption in ROWS.items():
        if any(cells := [report["arms"][arm][name] for arm in ARMS]):
            table.add_row(caption, *map(_cell, cells))
    yield table
    if not steers:
        yield "The role has no waypoints, so there are no ghosts. The static list is its starters."
    for each in report["differences"] if steers else ():
        low, high = (100 * bound for bound in each["interval"])
        yield (
            f"{ROWS[each['of']]}, {NAMES[each['arm']]} against {NAMES[each['against']]}: "
            f"{100 * each['difference']:+.0f} points ({low:+.0f} to {high:+.0f})."
            + " That may be chance."
            * (low <= 0 <= high)
        )
    if places := list(report["arms"]["policy"]["unfinished"].items())[:MOST_PLACES]:
        yield "\nWhere they gave up, with the policy (see --transcripts):"
        yield from (f"  {count:>3}  {place}" for place, count in places)


def _cell(figure: dict[str, Any] | None) -> str:
    if figure is None:
        return "–"
    low, high = figure["interval"] or (0, 0)
    if "rate" in figure:
        return f"{figure['rate']:.0%} ({100 * low:.0f}–{100 * high:.0f})"
    return f"{figure['mean']:.1f}" + (f" ({low:.1f}–{high:.1f})" if figure["interval"] else "")
