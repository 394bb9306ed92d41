"""`towpath export`."""

import sys
from enum import StrEnum
from typing import Annotated

from towpath.cli import options


class ExportFormat(StrEnum):
    jsonl = "jsonl"
    csv = "csv"


def export(
    app: options.AppName,
    db: options.Db = None,
    form: Annotated[
        ExportFormat, options.option("format", "JSON lines, or CSV with a column a slot.")
    ] = ExportFormat.jsonl,
) -> None:
    """Print the confirmed specs and the rejections."""
    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    with options.existing_records(app, db) as records:
        records.export(form.value, sys.stdout)
