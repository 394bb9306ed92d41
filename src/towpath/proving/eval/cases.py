"""Labelled messages to measure an app on: JSON lines, a spreadsheet, or YAML."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Field

from towpath.authoring.schema import validate, yaml_file
from towpath.authoring.schema.fields import Line
from towpath.authoring.schema.locations import listed
from towpath.authoring.schema.mistakes import AppError, Mistake, Report, suggest
from towpath.authoring.schema.validate import Section
from towpath.authoring.tables import csv_file
from towpath.core.model.app import App, Task
from towpath.core.model.spec import Item, Value, items
from towpath.proving.scenarios import Step
from towpath.runtime.turn.input_checks import LONGEST_TEXT

MOST_CASES = 100_000
MOST_MISTAKES = 50
MOST_BEFORE = 50
OUT_OF_SCOPE = ("", "none", "null", "oos", "outofscope", "unsupported")

CaseRecord: TypeAlias = Iterator[tuple[int | None, Any]]


@dataclass(frozen=True)
class Case:
    text: str
    task: str | None
    """None if the app should not take it for a task."""
    slots: Mapping[str, tuple[Item, ...]] | None = None
    """None if its values are not labelled, and so are not scored."""
    place: str = ""
    before: Sequence[Step] = ()
    """The turns that lead up to it. `task` and `slots` then say what it should change."""
    answers: Mapping[str, str] = field(default_factory=dict)
    then: Literal["confirmed", "handoff"] | None = None
    cites: str | None = None


class CaseSection(Section):
    NULLABLE = ("task",)

    text: Line
    task: str | None
    slots: dict[str, Value | None] | None = None
    before: Annotated[list[Step], BeforeValidator(listed), Field(max_length=MOST_BEFORE)] = []
    answers: dict[str, Item] = {}
    then: Literal["confirmed", "handoff"] | None = None
    cites: Line | None = None


def read(file: Path, app: App) -> list[Case]:
    """Raises `AppError`."""
    readers = {
        ".jsonl": json_lines,
        ".csv": _rows,
        ".tsv": _rows,
        ".yaml": _entries,
        ".yml": _entries,
    }
    if (reader := readers.get(file.suffix.lower())) is None:
        raise _refusal(file, None, "Cases are read from a .csv, .tsv, .jsonl or .yaml file.")
    cases: list[Case] = []
    mistakes: list[Mistake] = []
    for line, written in reader(file):
        try:
            cases.append(_case(written, app, file, line))
        except AppError as error:
            mistakes += error.mistakes
        if len(mistakes) >= MOST_MISTAKES:
            break
        if len(cases) > MOST_CASES:
            raise _refusal(file, line, f"There are more than {MOST_CASES:,} cases. Take a sample.")
    if mistakes or not cases:
        raise AppError(mistakes or [Mistake(str(file), None, "There are no cases in it.")])
    return cases


def _case(written: Any, app: App, file: Path, line: int | None) -> Case:
    report = Report(str(file), lambda _: line)
    section = validate.validate(CaseSection, written, report)
    report.close()
    if len(section.text) > LONGEST_TEXT:
        report.add(("text",), f"A message has at most {LONGEST_TEXT:,} characters.")
    name = _among(section.task or "", app.tasks)
    if not (name or _among(section.task or "", [*OUT_OF_SCOPE, *app.unsupported]) is not None):
        hint = suggest(section.task, app.tasks)
        report.add(("task",), f"There is no '{section.task}'. {hint} Empty means out of scope.")
    task = app.tasks[name] if name else None
    slots = None if section.slots is None or not task else dict(_slots(section, task, report))
    report.close()
    answers = {probe: _answer(each) for probe, each in section.answers.items()}
    place = f"{file.name}:{line}"
    return Case(
        section.text, name, slots, place, section.before, answers, section.then, section.cites
    )


def _answer(written: Item) -> str:
    return ("yes" if written else "no") if isinstance(written, bool) else str(written)


def _slots(
    section: CaseSection, task: Task, report: Report
) -> Iterator[tuple[str, tuple[Item, ...]]]:
    for written, value in (section.slots or {}).items():
        values = tuple(each for each in items(value) if str(each).strip())
        # In mid-conversation, null says that the message empties the slot.
        if not (values or section.before):
            continue
        if (name := _among(written, task.slots)) is None:
            report.add(
                ("slots", written), f"{task.name} has no such slot. {suggest(written, task.slots)}"
            )
        elif task.slots[name].many and isinstance(value, str):
            yield name, tuple(part.strip() for part in value.split(","))
        else:
            yield name, values


def _among(written: str, names: Iterable[str]) -> str | None:
    known = {_key(name): name for name in names}
    return written if written in known.values() else known.get(_key(written))


def _key(name: str) -> str:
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


def _rows(file: Path) -> CaseRecord:
    """Any column but `text` and `task` is a slot. What stands above the header is a title."""
    rows, _ = csv_file.read(file)
    header = next((row for row in rows if {"text", "task"} <= set(map(_key, row.cells))), None)
    if header is None:
        raise _refusal(file, 1, "No row names the columns `text` and `task`. Add that header.")
    names = [
        _key(cell) if _key(cell) in ("text", "task") else cell.strip() for cell in header.cells
    ]
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise _refusal(file, header.line, f"Two columns are named '{twice[0]}'.")
    for row in rows:
        cells = dict(zip(names, map(str.strip, row.cells), strict=False))
        if cells.pop("", "") or "".join(row.cells[len(names) :]).strip():
            advice = "Quote a message that holds a separator."
            raise _refusal(file, row.line, f"Row {row.number}: a cell has no header. {advice}")
        if row.cells != header.cells:
            text, task = cells.pop("text", ""), cells.pop("task", "")
            has_slots = set(names) - {"text", "task", ""}
            yield row.line, {"text": text, "task": task, "slots": cells if has_slots else None}


def _entries(file: Path) -> CaseRecord:
    data, report = yaml_file.read(file)
    if not isinstance(data, list):
        raise _refusal(file, 1, "This should be a list, like `- {text: …, task: …}`.")
    return ((report.line_of((index,)), each) for index, each in enumerate(data))


def _refusal(file: Path, line: int | None, message: str) -> AppError:
    return AppError([Mistake(str(file), line, message)])
