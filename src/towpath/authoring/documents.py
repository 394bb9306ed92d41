"""Reads a YAML file against a schema, and places each mistake on its line."""

import pathlib
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import count
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.scalarbool import ScalarBoolean

from towpath.authoring.mistakes import AppError, Mistake, Path, Report, suggest

MOST_BYTES = 5_000_000
MOST_NODES = 500_000
MOST_DEPTH = 30
STAND_IN = "?"

EXPECTED = {
    "string_type": "text",
    "dict_type": "`key: value` pairs",
    "model_type": "`key: value` pairs",
    "list_type": "a list",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "float_type": "a number",
    "float_parsing": "a number",
    "int_parsing": "a whole number",
}

Schema = TypeVar("Schema", bound=BaseModel)


class Section(BaseModel):
    """A mapping with fixed keys, in any letter case. An empty one may be left blank."""

    model_config = ConfigDict(
        extra="forbid", use_attribute_docstrings=True, coerce_numbers_to_str=True
    )

    @classmethod
    def expand(cls, written: Any) -> Any:
        """A section's short form, as its long one."""
        return written

    @model_validator(mode="before")
    @classmethod
    def _normalise(cls, written: Any) -> Any:
        written = cls.expand({} if written is None else written)
        if not isinstance(written, Mapping):
            return written
        fields = cls.model_fields
        named = {key.lower() if key.lower() in fields else key: v for key, v in written.items()}
        # `examples:` with nothing under it is no mistake. `default:` has a meaning of its own.
        return {
            key: v
            for key, v in named.items()
            if v is not None or key not in fields or key == "default"
        }


def read(path: pathlib.Path) -> tuple[Any, Report]:
    def fail(message: str, line: int | None = None) -> AppError:
        return AppError([Mistake(str(path), line, message)])

    try:
        if path.stat().st_size > MOST_BYTES:
            raise fail(f"The file is larger than {MOST_BYTES // 1_000_000} MB.")
        document = YAML().load(path.read_bytes())
        return _plain(document, count(), 0), Report(str(path), lambda at: _line(document, at))
    except MarkedYAMLError as error:
        raise fail(*_syntax(error)) from None
    except YAMLError as error:
        reason = str(error).partition("\n")[0]
        raise fail(f"The file is not UTF-8 text ({reason}). Save it as UTF-8.") from None
    except RecursionError:
        raise fail("The file is nested too deeply, or its aliases expand too far.") from None
    except (OSError, ValueError) as error:
        raise fail(f"The file cannot be read: {error}.") from None


def _syntax(error: MarkedYAMLError) -> tuple[str, int | None]:
    problem = str(error.problem)
    unclosed = "flow" in str(error.context) or "quoted" in str(error.context)
    mark = error.context_mark if unclosed else error.problem_mark
    if "duplicate key" in problem:
        message = f"{problem.partition(' with value')[0].capitalize()}. Keep one of the two."
    elif "'\\t'" in problem:
        message = "There is a tab here. Indent with spaces."
    elif unclosed:
        message = f"Not valid YAML: {problem}. Close the bracket or quote, or quote the text."
    else:
        message = f"Not valid YAML: {problem}. Check the indentation, and quote text with a colon."
    return message, mark.line + 1 if mark else None


def _plain(node: Any, seen: Iterator[int], depth: int) -> Any:
    if next(seen) > MOST_NODES or depth > MOST_DEPTH:
        raise RecursionError
    if isinstance(node, Mapping):
        return {_key(key): _plain(value, seen, depth + 1) for key, value in node.items()}
    if isinstance(node, list):
        return [_plain(item, seen, depth + 1) for item in node]
    if isinstance(node, date):
        return node.isoformat()
    if isinstance(node, bool | ScalarBoolean):
        return bool(node)
    return next((kind(node) for kind in (str, int, float) if isinstance(node, kind)), node)


def _key(key: object) -> str:
    return str(key).lower() if isinstance(key, bool) else str(key)


def _child(node: Any, step: str | int) -> Any:
    """The key or index that a step of a path names, or None where the file used a short form."""
    if isinstance(node, Mapping):
        keys = sorted(node, key=lambda key: _key(key) != step)
        return next((key for key in keys if _key(key).lower() == str(step).lower()), None)
    return step if isinstance(node, list) and isinstance(step, int) and step < len(node) else None


def _line(node: Any, path: Path) -> int:
    line = 0
    for step in path:
        if (key := _child(node, step)) is None:
            break
        # A key that came by a merge has no line of its own.
        line = (node.lc.data or {}).get(key, [line])[0]
        node = node[key]
    return line + 1


def validate(schema: type[Schema], data: Any, report: Report) -> Schema:
    """Reports what is wrong, then leaves it out, so that the rest can still be checked."""
    for attempt in range(MOST_DEPTH):
        try:
            return schema.model_validate(data)
        except ValidationError as invalid:
            errors = invalid.errors()
        for error in errors if attempt == 0 else ():
            report.add(error["loc"], _explain(error, schema))
        places = [_place(data, error) for error in errors]
        if None in places:
            break
        for container, key, missing in filter(None, places):
            if missing or isinstance(container, list):
                # A stand-in keeps a list's later items on their own lines.
                container[key] = STAND_IN
            else:
                container.pop(key, None)
    raise AppError(report.mistakes)


def _place(node: Any, error: ErrorDetails) -> tuple[Any, Any, bool] | None:
    place = None
    for step in error["loc"]:
        if (key := _child(node, step)) is None:
            absent = error["type"] == "missing" and isinstance(node, dict)
            return (node, step, True) if absent else place
        place, node = (node, key, False), node[key]
    return place


def _explain(error: ErrorDetails, schema: type[BaseModel]) -> str:
    kind, given, key = error["type"], error["input"], error["loc"][-1:]
    if kind == "extra_forbidden":
        return f"There is no such key. {suggest(key[0], _keys(schema, error['loc'][:-1]))}"
    if kind == "missing":
        return f"This is missing. Add `{key[0]}: …`."
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "literal_error":
        known = str(error["ctx"]["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        return f"{given!r} is not allowed here. {suggest(given, known)}"
    if kind in EXPECTED:
        return f"This should be {EXPECTED[kind]}, not {str(given)[:60]!r}."
    return f"{error['msg']}."


def _keys(schema: type[BaseModel], path: Path) -> list[str]:
    """The keys of the section at this path."""
    steps = list(path)
    while steps:
        field = schema.model_fields[str(steps.pop(0))]
        annotation: Any = field.annotation
        while not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
            inner = [each for each in get_args(annotation) if each is not type(None)]
            if type(None) not in get_args(annotation):
                steps.pop(0)
            annotation = inner[-1]
        schema = annotation
    return list(schema.model_fields)
