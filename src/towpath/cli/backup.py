"""`towpath backup`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from towpath.cli import options
from towpath.runtime.owner import Records, file_of


def backup(
    app: options.AppName,
    target: Annotated[str, typer.Argument(help="A new SQLite file, or an empty database's URL.")],
    db: options.Db = None,
) -> None:
    """Copy the database while it is being served. To restore a copy, name it with --db."""
    with options.existing_records(app, db, at_any_revision=True) as source:
        file = file_of(target)
        try:
            count = _to_file(source, file) if file else source.back_up(target)
        except OSError as error:
            sys.exit(f"Cannot write {target}: {error.strerror}.")
    print(f"Copied {count:,} conversation{'s' * (count != 1)}, with their results and all codes.")


def _to_file(source: Records, file: Path) -> int:
    """It gets its name only once it is whole."""
    if file.exists():
        sys.exit(f"{file} is already there, and is left as it is. Name a new file.")
    with TemporaryDirectory(dir=file.parent) as scratch:
        count = source.back_up(partial := Path(scratch, file.name))
        partial.chmod(0o600)
        partial.rename(file)
    return count
