"""Scenario files: conversations with what is expected of each step."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from towpath.authoring.schema import validate, yaml_file
from towpath.authoring.schema.fields import Line, Lines
from towpath.authoring.schema.locations import listed
from towpath.authoring.schema.mistakes import AppError, Mistake, suggest
from towpath.authoring.schema.validate import Section
from towpath.core.model.question import QuestionKind
from towpath.core.model.spec import Source
from towpath.core.model.transitions import Phase
from towpath.runtime import identity
from towpath.runtime.visitors import zone_named

NOW = datetime(2027, 3, 8, 9)
"""A Monday morning, wherever the visitor is."""


def _told(written: Any) -> Any:
    if not isinstance(written, dict) and type(written) is not int:
        raise ValueError("This should be `key: value` pairs, or a whole number.")
    return written


Told = Annotated[dict[str, Any] | int, PlainValidator(_told)]


class Expected(Section):
    """Only what is given is compared."""

    NULLABLE = (
        "task",
        "question",
        "asks",
        "options",
        "rejected",
        "leader",
        "adopted",
        "ghost",
        "cites",
    )

    phase: Phase | None = None
    task: str | None = None
    slots: dict[str, Any] = {}
    """Null expects an empty slot."""
    sources: dict[str, Source] = {}
    assumptions: int | None = None
    question: QuestionKind | None = None
    asks: str | None = None
    options: Lines | None = None
    rejected: str | None = None
    leader: str | None = None
    adopted: str | None = None
    answers: Told = {}
    """By probe, or their number. Null expects a probe to have none."""
    events: Told = {}
    """The periods told of each topic, or their number."""
    cites: Line | None = None
    """The note that is cited first."""
    ghost: Line | None = None
    """Its target. Null expects silence."""
    visited: Lines = []
    """Waypoints that have been."""
    says: Lines = []
    """Phrases that the reply, its stem or its result holds."""


class Step(Section):
    say: Line | None = None
    click: Line | None = None
    edit: dict[str, Any] | None = None
    attach: Line | None = None
    """A file, by its path within the app's folder."""
    accept: Literal["ghost", True] | None = None
    """Sends the ghost as it stands."""
    expect: Expected = Expected()

    @classmethod
    def expand(cls, written: Any) -> Any:
        return {"say": written} if isinstance(written, str | int | float) else written

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.say, self.click, self.edit, self.attach, self.accept].count(None) != 4:
            raise ValueError("A step has one of `say`, `click`, `edit`, `attach` and `accept`.")
        if self.edit is not None and len(self.edit) != 1:
            raise ValueError("An `edit` sets one slot. Write a step for each.")
        return self


class ConversationSection(Section):
    name: Line
    now: datetime = NOW
    timezone: str | None = None
    language: str | None = None
    role: str | None = None
    """The public one, unless set."""
    visitor: Annotated[dict[str, Any], AfterValidator(identity.checked)] | None = None
    """The claims of a signed-in visitor."""
    steps: Annotated[list[Step], Field(min_length=1), BeforeValidator(listed)]


class ScenarioFile(Section):
    scenarios: Annotated[list[ConversationSection], BeforeValidator(listed)] = []


@dataclass(frozen=True)
class Scenario:
    conversation: ConversationSection
    file: Path
    lines: list[int | None]
    """Of each step."""


def files_in(folder: Path) -> list[Path]:
    return sorted(
        path for path in (folder / "scenarios").rglob("*") if path.suffix in (".yaml", ".yml")
    )


def read_all(files: list[Path]) -> list[Scenario]:
    scenarios: list[Scenario] = []
    mistakes: list[Mistake] = []
    for file in files:
        try:
            scenarios += _read(file)
        except AppError as error:
            mistakes += error.mistakes
    if mistakes:
        raise AppError(mistakes)
    return scenarios


def _read(file: Path) -> Iterator[Scenario]:
    """A file is a list of conversations, or a single one."""
    data, report = yaml_file.read(file)
    line_of = report.line_of
    report.line_of = lambda path: line_of(path[1:])
    written = validate.validate(ScenarioFile, {"scenarios": data}, report)
    for index, conversation in enumerate(written.scenarios):
        if conversation.timezone and not zone_named(conversation.timezone):
            hint = suggest(conversation.timezone, ["UTC", "Asia/Shanghai", "Europe/London"])
            report.add(("scenarios", index, "timezone"), f"This is not a time zone. {hint}")
        steps = range(len(conversation.steps))
        yield Scenario(
            conversation, file, [report.line_of(("scenarios", index, "steps", n)) for n in steps]
        )
    report.close()
