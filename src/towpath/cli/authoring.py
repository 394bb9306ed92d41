"""`towpath init`, `check` and `schema`."""

import json
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from towpath.authoring import own_locales
from towpath.authoring.folder import bundled, folder_of, load
from towpath.authoring.schema.app_yaml import AppSection
from towpath.authoring.schema.mistakes import AppError, Mistake, suggest
from towpath.cli import check_notes, options
from towpath.proving import scenarios
from towpath.runtime.loaded_app import read_notes

SCHEMA_FILE = "app.schema.json"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[
        str, options.option("from", "The bundled app to copy.", metavar="APP")
    ] = "workshop",
) -> None:
    """Copy a bundled app to start from."""
    if source not in bundled():
        sys.exit(f"There is no bundled app '{source}'. {suggest(source, bundled())}")
    if folder.exists() and (
        not folder.is_dir() or any(each.name != ".git" for each in folder.iterdir())
    ):
        sys.exit(f"{folder} exists and is not an empty folder. Name a new one.")
    try:
        ignored = shutil.ignore_patterns("__pycache__", "__init__.py", ".towpath")
        shutil.copytree(bundled()[source], folder, ignore=ignored, dirs_exist_ok=True)
        (folder / SCHEMA_FILE).write_text(_schema(), "utf-8")
        (folder / ".gitignore").write_text(".towpath/\n", "utf-8")
        app = folder / "app.yaml"
        app.write_bytes(
            f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode() + app.read_bytes()
        )
    except OSError as error:
        sys.exit(f"Cannot write {folder}: {error.strerror}.")
    print(f"Made {folder}. Edit {app}, then:\n\n  towpath serve {folder}\n  towpath test {folder}")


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
