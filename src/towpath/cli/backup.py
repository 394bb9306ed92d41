"""`towpath backup`."""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from towpath.cli import options
from towpath.store import backups
from towpath.store.database import Database, file_of


def backup(
    app: options.AppName,
    target: Annotated[str, typer.Argument(help="A new SQLite file, or an empty database's URL.")],
    db: options.Db = None,
) -> None:
    """Copy the database while it is being served. To restore a copy, name it with --db."""
    with closing(options.existing_database(app, db, upgrades=False)) as source:
        file = file_of(target)
        try:
            count = _to_file(source, file) if file else _to(source, target)
        except OSError as error:
            sys.exit(f"Cannot write {target}: {error.strerror}.")
    print(f"Copied {count:,} conversation{'s' * (count != 1)}, with their results and all codes.")


def _to(source: Database, target: str | Path) -> int:
    with closing(Database(target)) as opened:
        return backups.copy(source, opened)


def _to_file(source: Database, file: Path) -> int:
    """It gets its name only once it is whole."""
    if file.exists():
        sys.exit(f"{file} is already there, and is left as it is. Name a new file.")
    with TemporaryDirectory(dir=file.parent) as scratch:
        count = _to(source, partial := Path(scratch, file.name))
        partial.chmod(0o600)
        partial.rename(file)
    return count
