"""The two files beside app.yaml that say how visitors ask for things."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from towpath.authoring.schema import validate, yaml_file
from towpath.authoring.schema.fields import Lines
from towpath.authoring.schema.validate import Section
from towpath.core.model.wordings import Expansion, Wordings

KEPT, EXPANDED = "kept-questions.yaml", "expanded.yaml"
KEPT_HEAD = "# Under each section of the notes, questions that it answers. The console adds here.\n"
EXPANDED_HEAD = """\
# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
"""


class KeptFile(Section):
    sections: dict[str, Lines] = {}


class ExpandedEntry(Section):
    source: str
    texts: Lines = []


class ExpandedFile(Section):
    sections: dict[str, ExpandedEntry] = {}
    tasks: dict[str, ExpandedEntry] = {}


def read(folder: Path) -> Wordings:
    """Raises `AppError`."""
    kept, expanded = _read(folder / KEPT, KeptFile), _read(folder / EXPANDED, ExpandedFile)
    return Wordings(kept.sections, _expansions(expanded.sections), _expansions(expanded.tasks))


def with_kept(file: Path, kept: Mapping[str, Sequence[str]], section: str, question: str) -> str:
    """The file's text with the question under that section alone, and the owner's comments."""
    wanted = {name: [each for each in own if each != question] for name, own in kept.items()}
    wanted[section] = [*wanted.get(section, ()), question]
    written = _yaml().load(file.read_text("utf-8-sig")) if kept else {}
    key = next((each for each in written if each.lower() == "sections"), "sections")
    sections = written.setdefault(key, {})
    for name, own in wanted.items():
        before = list(kept.get(name, ()))
        if isinstance(sections.get(name), list) and own == [*before, question]:
            sections[name].append(question)
        elif own != before:
            sections[name] = own
    return KEPT_HEAD * (not kept) + _dumped(written)


def as_expanded(sections: Mapping[str, Expansion], tasks: Mapping[str, Expansion]) -> str:
    parts = {
        part: {name: {"source": e.source, "texts": list(e.texts)} for name, e in own.items()}
        for part, own in (("sections", sections), ("tasks", tasks))
    }
    return EXPANDED_HEAD + _dumped(parts)


def _read(file: Path, shape: type[Any]) -> Any:
    if not file.exists():
        return shape()
    data, report = yaml_file.read(file)
    checked = validate.validate(shape, data or {}, report)
    report.close()
    return checked


def _expansions(entries: Mapping[str, ExpandedEntry]) -> dict[str, Expansion]:
    return {name: Expansion(each.source, each.texts) for name, each in entries.items()}


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _dumped(data: Any) -> str:
    _yaml().dump(data, text := io.StringIO())
    return text.getvalue()
