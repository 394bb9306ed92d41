"""The entries of a file of labelled messages: JSON lines, a spreadsheet, or YAML."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from towpath.authoring.schema import yaml_file
from towpath.authoring.schema.mistakes import AppError, Mistake
from towpath.authoring.tables import csv_file

MOST_CASES = 100_000
MOST_MISTAKES = 50
SHEETS = (".csv", ".tsv")

CaseRecord: TypeAlias = Iterator[tuple[int | None, Any]]
Checked = TypeVar("Checked")


def records(file: Path, columns: Sequence[str]) -> CaseRecord:
    """`columns` are those by which a spreadsheet's header is known."""
    if (suffix := file.suffix.lower()) in SHEETS:
        return _rows(file, columns)
    if suffix not in (".jsonl", ".yaml", ".yml"):
        raise _refusal(file, None, "Cases are read from a .csv, .tsv, .jsonl or .yaml file.")
    return json_lines(file) if suffix == ".jsonl" else _entries(file)


def has_questions(file: Path) -> bool:
    """Whether it has questions for the notes, and not messages for tasks."""
    if file.suffix.lower() in SHEETS:
        rows = ({*map(key, row.cells)} for row in csv_file.read(file)[0])
    else:
        rows = ({*map(key, map(str, e))} for _, e in records(file, ()) if isinstance(e, dict))
    names = next((each for each in rows if "question" in each or {"text", "task"} <= each), set())
    return "question" in names and "text" not in names


def checked(
    file: Path, written: CaseRecord, check: Callable[[Any, int | None], Checked]
) -> list[Checked]:
    """Raises `AppError`, with the mistakes of many lines at once."""
    cases: list[Checked] = []
    mistakes: list[Mistake] = []
    for line, each in written:
        try:
            cases.append(check(each, line))
        except AppError as error:
            mistakes += error.mistakes
        if len(mistakes) >= MOST_MISTAKES:
            break
        if len(cases) > MOST_CASES:
            raise _refusal(file, line, f"There are more than {MOST_CASES:,} cases. Take a sample.")
    if mistakes or not cases:
        raise AppError(mistakes or [Mistake(str(file), None, "There are no cases in it.")])
    return cases


def key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def json_lines(file: Path) -> CaseRecord:
    number = None
    try:
        if file.stat().st_size > csv_file.MOST_BYTES:
            raise _refusal(file, None, f"It is larger than {csv_file.MOST_BYTES // 10**6} MB.")
        for number, line in enumerate(file.read_text("utf-8-sig").split("\n"), 1):
            if line.strip():
                yield number, json.loads(line)
    except OSError as error:
        raise _refusal(file, None, f"The file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise _refusal(file, None, "The file is not UTF-8 text. Save it as that.") from None
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is too large or too deep")
        raise _refusal(file, number, f"Each line should be one JSON object: {cause}.") from None


def _rows(file: Path, columns: Sequence[str]) -> CaseRecord:
    """What stands above the header is a title."""
    rows, _ = csv_file.read(file)
    header = next((row for row in rows if set(columns) <= set(map(key, row.cells))), None)
    if header is None:
        wanted = " and ".join(f"`{each}`" for each in columns)
        raise _refusal(file, 1, f"No row names the columns {wanted}. Add that header.")
    names = [key(cell) if key(cell) in columns else cell.strip() for cell in header.cells]
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise _refusal(file, header.line, f"Two columns are named '{twice[0]}'.")
    for row in rows:
        cells = dict.fromkeys(names, "") | dict(zip(names, map(str.strip, row.cells), strict=False))
        if cells.pop("", "") or "".join(row.cells[len(names) :]).strip():
            advice = "Quote a message that holds a separator."
            raise _refusal(file, row.line, f"Row {row.number}: a cell has no header. {advice}")
        if row.cells != header.cells:
            yield row.line, cells


def _entries(file: Path) -> CaseRecord:
    data, report = yaml_file.read(file)
    if not isinstance(data, list):
        raise _refusal(file, 1, "This should be a list, like `- {text: …, task: …}`.")
    return ((report.line_of((index,)), each) for index, each in enumerate(data))


def _refusal(file: Path, line: int | None, message: str) -> AppError:
    return AppError([Mistake(str(file), line, message)])
