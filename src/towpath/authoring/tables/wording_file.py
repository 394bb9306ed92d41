"""A table's wording file: how its columns are asked, and what its candidates are called."""

import pathlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import Field, PlainValidator

from towpath.authoring.schema import validate, yaml_file
from towpath.authoring.schema.app_yaml import Options, OptionSection
from towpath.authoring.schema.fields import Lines, Shorthand, Text, text_of
from towpath.authoring.schema.locations import by_language, listed
from towpath.authoring.schema.mistakes import Path, Report, suggest
from towpath.authoring.schema.validate import Section
from towpath.authoring.tables.spellings import key
from towpath.core.interview.table import Column
from towpath.core.model.slots import Option

Entry = TypeVar("Entry")


def _wordings(written: Any) -> dict[str, list[str]]:
    if by_language(written):
        texts = [{language: each} for language in written for each in listed(written[language])]
    else:
        texts = written if isinstance(written, list) else [written]
    wordings: dict[str, list[str]] = {}
    for text in texts:
        for language, wording in text_of(text).items():
            wordings.setdefault(language, []).append(wording)
    return wordings


def _is_long(written: Any) -> bool:
    return isinstance(written, Mapping) and not by_language(written)


class ColumnSection(Shorthand):
    """Text alone is how it is asked."""

    ask: Annotated[dict[str, list[str]], PlainValidator(_wordings)] = {}
    """One wording, or several that take turns."""
    label: Text = {}
    names: Lines = []
    answers: Options = {}
    ranges: bool = True
    """Whether cells that look like numbers are read as numbers."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        return written if _is_long(written) or not written else {"ask": written}


class CandidateSection(Shorthand):
    """Text alone is its label."""

    label: Text = {}
    advice: Text = {}
    prior: Annotated[float, Field(gt=0, le=1e12)] | None = None
    """Counts as this many rows."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        return written if _is_long(written) or not written else {"label": written}


class WordingSection(Section):
    columns: dict[str, ColumnSection] = {}
    candidates: dict[str, CandidateSection] = {}


def read(file: pathlib.Path) -> tuple[WordingSection, Report]:
    """Raises `AppError` if nothing more can be checked. Other mistakes are in the report."""
    data, report = yaml_file.read(file)
    if isinstance(data, dict) and not any(map(_is_part, data.keys(), data.values())):
        data, line_of = {"columns": data}, report.line_of
        report.line_of = lambda path: line_of(path[1:])
    return validate.validate(WordingSection, data, report), report


def _is_part(name: str, written: Any) -> bool:
    """Whether it is `columns` or `candidates`, even misspelt, and not a column of such a name."""
    holds_names = _is_long(written) and not written.keys() <= ColumnSection.model_fields.keys()
    if name.lower() in WordingSection.model_fields:
        return written is None or _is_long(written)
    return holds_names and bool(
        get_close_matches(name.lower(), WordingSection.model_fields, 1, 0.8)
    )


def matched(
    entries: Mapping[str, Entry], ids: Mapping[str, str], what: str, path: Path, report: Report
) -> Iterator[tuple[str, str, Entry]]:
    """Each entry with the id that it names, and its name as written. `ids` is by key."""
    seen: dict[str, str] = {}
    for name, entry in entries.items():
        if (found := ids.get(key(name))) is None:
            hint = suggest(name, ids.values())
            report.add((*path, name), f"The table has no such {what}. {hint}")
        elif seen.setdefault(found, name) != name:
            report.add((*path, name), f"This is '{seen[found]}' again. Keep one of the two.")
        else:
            yield found, name, entry


def worded(
    column: Column, ids: Mapping[str, str], section: ColumnSection, path: Path, report: Report
) -> Column:
    # A range is named by its id, and never by one of the numbers in it.
    ids = {key(answer.id): answer.id for answer in column.answers} | {
        spelling: found for spelling, found in ids.items() if ".." not in found
    }
    found = matched(section.answers, ids, "value in this column", (*path, "answers"), report)
    sections = {answer: entry for answer, _, entry in found}
    return replace(
        column,
        answers=tuple(_answer(each, sections.get(each.id)) for each in column.answers),
        label={**column.label, **section.label},
        ask={**column.ask, **section.ask},
        names=tuple(dict.fromkeys((*section.names, *section.label.values()))),
    )


def _answer(answer: Option, section: OptionSection | None) -> Option:
    if section is None:
        return answer
    cues = (*section.synonyms, *section.label.values(), *answer.synonyms)
    label = section.label if "" in section.label else {**answer.label, **section.label}
    return Option(answer.id, label, tuple(dict.fromkeys(cues)))
