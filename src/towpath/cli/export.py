"""`towpath export`."""

import csv
import json
import sys
from collections.abc import Callable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from towpath.authoring.folder import folder_of
from towpath.cli import options
from towpath.store import reports
from towpath.store.database import Database, url_of

COLUMNS = (
    *("type", "at", "conversation", "task", "kind", "query", "confidence", "confirmed_at"),
    *("status", "turns", "asked_task", "asked_slots", "refinements"),
)
FINDING = ("finding.adopted", "finding.confirmed", "finding.answers", "finding.events")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")

Records = Callable[[], Iterator[dict[str, Any]]]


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
    folder_of(app)
    location = db or options.default_db(app)
    if not Path(file := url_of(location).database or "").is_file():
        sys.exit(f"There is no database at {file}. Serve the app first, or name one with --db.")
    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    database = Database(location)
    write = _write_csv if form is Format.csv else _write_lines
    database.call(lambda connection: write(lambda: reports.records(connection)))
    database.close()


def _write_lines(records: Records) -> None:
    for record in records():
        print(json.dumps(record, ensure_ascii=False))


def _write_csv(records: Records) -> None:
    # The columns come from what was stored, so a slot that the app has since lost is still there.
    slots = dict.fromkeys(name for record in records() for name in record.get("slots", ()))
    found = FINDING if any(record.get("finding") for record in records()) else ()
    writer = csv.writer(sys.stdout)
    writer.writerow([*COLUMNS, *(f"slot.{name}" for name in slots), *found])
    for record in records():
        values = [record.get("slots", {}).get(name, {}).get("value") for name in slots]
        finding = _finding(record.get("finding"))[: len(found)]
        writer.writerow(map(_cell, [*map(record.get, COLUMNS), *values, *finding]))


def _finding(finding: dict[str, Any] | None) -> list[Any]:
    if not finding:
        return [None] * len(FINDING)
    answers = [f"{probe}: {answer}" for probe, answer in finding["answers"].items()]
    events = [f"{each['topic']}: {each['start']}/{each['end']}" for each in finding["events"]]
    return [(finding["adopted"] or {}).get("id"), finding["confirmed"], answers, events]


def _cell(value: Any) -> Any:
    if isinstance(value, list):
        value = ", ".join(map(str, value))
    runs_as_formula = isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_STARTS)
    return f"'{value}" if runs_as_formula else value
