"""`towpath init`, `sync`, `check` and `schema`."""

import json
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from towpath.authoring import own_locales
from towpath.authoring.folder import bundled, folder_of, load
from towpath.authoring.schema import addresses
from towpath.authoring.schema.app_yaml import AppSection
from towpath.authoring.schema.mistakes import AppError, Mistake, suggest
from towpath.cli import check_notes, options
from towpath.core.model.app import MOST_PAGES, Site
from towpath.proving import scenarios
from towpath.runtime.loaded_app import read_notes

FIRST_APP = "workshop"
SCHEMA_FILE = "app.schema.json"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[
        str | None,
        options.option("from", "The bundled app to copy.", metavar="APP", show_default=FIRST_APP),
    ] = None,
    site: Annotated[
        str | None, options.option("site", "A website to make the app from.", metavar="URL")
    ] = None,
    pages: Annotated[
        int, options.option("pages", "The most pages to fetch from it.", min=1, max=MOST_PAGES)
    ] = Site.pages,
) -> None:
    """Make an app from your website, or copy a bundled one to start from."""
    if source and site:
        sys.exit("Give --from or --site, and not both.")
    if (source := source or FIRST_APP) not in bundled():
        sys.exit(f"There is no bundled app '{source}'. {suggest(source, bundled())}")
    if folder.exists() and (
        not folder.is_dir() or any(each.name != ".git" for each in folder.iterdir())
    ):
        sys.exit(f"{folder} exists and is not an empty folder. Name a new one.")
    try:
        if site is None:
            ignored = shutil.ignore_patterns("__pycache__", "__init__.py", ".towpath")
            shutil.copytree(bundled()[source], folder, ignore=ignored, dirs_exist_ok=True)
        else:
            # Its libraries are slow to import, and no other command needs them.
            from towpath.cli import website

            website.make(folder, Site(_address(site), pages))
        (folder / SCHEMA_FILE).write_text(_schema(), "utf-8")
        (folder / ".gitignore").write_text(".towpath/\n", "utf-8")
        app = folder / "app.yaml"
        app.write_bytes(
            f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode() + app.read_bytes()
        )
    except OSError as error:
        sys.exit(f"Cannot write {folder}: {error.strerror}.")
    then = (
        f"towpath sync {folder}  # when the site has changed" if site else f"towpath test {folder}"
    )
    print(f"Made {folder}. Edit {app}, then:\n\n  towpath serve {folder}\n  {then}")


def sync(
    app: options.AppName,
    force: Annotated[bool, options.option("force", "Even if most pages are gone.")] = False,
) -> None:
    """Fetch what has changed on the app's website, and remove what is gone."""
    from towpath.cli import website

    website.update(app, is_forced=force)


def _address(site: str) -> str:
    try:
        return addresses.site(site)
    except ValueError as error:
        sys.exit(str(error))


def check(app: options.AppName) -> None:
    """Report every mistake in an app and its scenarios, with file and line."""
    folder = folder_of(app) or Path()
    mistakes: list[Mistake] = []
    try:
        scenarios.read_all(scenarios.files_in(folder))
    except AppError as error:
        mistakes += error.mistakes
    try:
        loaded = load(app)
        note_set = read_notes(loaded)
        mistakes += check_notes.mistakes(
            loaded, note_set, str(folder / "app.yaml") if loaded.folder else app
        )
        for warning in (*own_locales.lacking(loaded), *check_notes.warnings(loaded, note_set)):
            print(warning)
    except AppError as error:
        mistakes += error.mistakes
    if mistakes:
        raise AppError(mistakes)
    counted = f" Notes: {len(note_set.notes):,}." if loaded.corpus else ""
    print(f"No mistakes in {app}. Tasks: {', '.join(loaded.tasks) or 'none'}.{counted}")


def schema() -> None:
    """Print the JSON Schema of app.yaml, for editors."""
    print(_schema(), end="")


def _schema() -> str:
    return json.dumps(AppSection.model_json_schema(), indent=2) + "\n"
