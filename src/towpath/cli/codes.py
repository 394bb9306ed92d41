"""`towpath codes`."""

import sys
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from towpath.authoring.compile.roles import compile_terms
from towpath.authoring.folder import load
from towpath.authoring.schema import validate, yaml_file
from towpath.authoring.schema.app_yaml import TermsSection
from towpath.authoring.schema.mistakes import Report, suggest
from towpath.cli import options
from towpath.cli.options import option
from towpath.core.model.access import Terms
from towpath.core.model.app import App
from towpath.corpus.search.references import References
from towpath.runtime import access
from towpath.runtime.loaded_app import read_notes
from towpath.runtime.owner import Records

command = typer.Typer(no_args_is_help=True, help="Issue, list and revoke access codes.")


@command.command()
def issue(
    app: options.AppName,
    role: Annotated[str, option("role", "The role that the code gives.")],
    db: options.Db = None,
    label: Annotated[str, option("label", "Who it is for, for your own list.")] = "",
    expires: Annotated[
        str | None, option("expires", "A span such as 14d or 12h, its last day, or a moment.")
    ] = None,
    quota: Annotated[
        int | None, option("quota", "How many conversations it may start.", min=1, max=10**9)
    ] = None,
    prompt: Annotated[str | None, option("prompt", "What an LLM should know of them.")] = None,
    starter: Annotated[
        list[str] | None, option("starter", "An opening to suggest. It may be repeated.")
    ] = None,
    require_ghost_evidence: Annotated[
        bool | None,
        typer.Option(help="Override the role's switch.", envvar="TOWPATH_REQUIRE_GHOST_EVIDENCE"),
    ] = None,
    overrides: Annotated[
        Path | None, option("overrides", "A YAML file of waypoints, and of any of the last three.")
    ] = None,
    url: Annotated[str, option("url", "Where the app is served.")] = "http://127.0.0.1:8000",
) -> None:
    """Freeze a role as it stands. The last line is the new code, which is shown only once."""
    loaded = load(app)
    if role not in loaded.roles:
        sys.exit(f"There is no role '{role}'. {suggest(role, loaded.roles)}")
    given = {"prompt": prompt, "starters": starter and tuple(starter)}
    flags = {**given, "require_ghost_evidence": require_ghost_evidence}
    terms = _terms(overrides, loaded).but(**{k: v for k, v in flags.items() if v not in (None, [])})
    try:
        expires_at = access.expiry(expires, loaded.timezone) if expires else None
    except ValueError as error:
        sys.exit(f"--expires {error}")
    references = References(read_notes(loaded))
    issued = access.new_code(loaded.roles[role], terms, references, label, quota, expires_at)
    with _records_for_issuing(app, db) as records:
        records.add_code(issued.code)
    for dropped in issued.dropped:
        print(f"{dropped.waypoint}: {dropped}")
    if issued.code.lapse:
        print("Its expiry is in the past, so this code admits nobody.")
    waypoints = ", ".join(each.id for each in issued.code.snapshot.waypoints) or "none"
    print(f"Role: {role}. Waypoints: {waypoints}.")
    print(f"{url.rstrip('/')}/#code={issued.text}\n{issued.text}")


@command.command("list")
def list_codes(app: options.AppName, db: options.Db = None) -> None:
    """Show each code's first characters, role, use and status."""
    table = Table("code", "role", "label", "used", "expires (UTC)", "status", box=None)
    roles = load(app).roles
    with options.existing_records(app, db) as records:
        for code in records.codes():
            status = code.status if code.lapse or code.snapshot.name in roles else "role removed"
            ends = code.expires_at and f"{datetime.fromtimestamp(code.expires_at, UTC):%F %R}"
            used = f"{code.uses} of {code.quota}" if code.quota else str(code.uses)
            cells = (code.hint, code.snapshot.name, code.label, used, ends or "never")
            table.add_row(*map(Text, (*cells, status.replace("_", " "))))
    Console().print(table if table.rows else "No code has been issued.")


@command.command()
def revoke(
    app: options.AppName,
    code: Annotated[str, typer.Argument(metavar="CODE", help="Whole, or as `list` shows it.")],
    db: options.Db = None,
) -> None:
    """End a code at once, and its open conversations too."""
    spelled = access.spelled(code)
    with options.existing_records(app, db) as records:
        named = (spelled, access.hashed(spelled))
        found = [e for e in records.codes() if e.hint in named or e.hash in named]
        if len(found) > 1:
            sys.exit("Several codes begin like that. Give the whole code.")
        if not found:
            sys.exit(f"There is no such code. `towpath codes list {app}` shows them.")
        records.revoke_code(found[0].hash)
    print(f"Revoked {found[0].hint}, of the role {found[0].snapshot.name}.")


def _records_for_issuing(app: str, db: str | None) -> AbstractContextManager[Records]:
    """A code in a mistyped --db would admit nobody, so only the app's own database is made."""
    if db or options.default_db(app).exists():
        return options.existing_records(app, db)
    return Records.open(options.default_db(app))


def _terms(file: Path | None, app: App) -> Terms:
    data, report = yaml_file.read(file) if file else ({}, Report(""))
    section = validate.validate(TermsSection, data or {}, report)
    terms = compile_terms(section, app.tasks, report)
    report.close()
    return terms
