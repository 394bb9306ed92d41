"""`towpath export`."""

import sys
from enum import StrEnum
from typing import Annotated

from towpath.cli import options
from towpath.store import exports


class Format(StrEnum):
    jsonl = "jsonl"
    csv = "csv"


def export(
    app: options.AppName,
    db: options.Db = None,
    form: Annotated[
        Format, options.option("format", "JSON lines, or CSV with a column a slot.")
    ] = Format.jsonl,
) -> None:
    """Print the confirmed specs and the rejections."""
    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    database = options.existing_database(app, db)
    database.read(exports.write_csv if form is Format.csv else exports.write_lines, sys.stdout)
    database.close()
