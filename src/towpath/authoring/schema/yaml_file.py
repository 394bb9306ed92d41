"""Reads a YAML file as plain data, and remembers the line of everything in it."""

import json
import logging
import pathlib
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import count
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import ConstructorError, RoundTripConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.scalarbool import ScalarBoolean

from towpath.authoring.schema import ambiguities
from towpath.authoring.schema.locations import follow, key_text
from towpath.authoring.schema.mistakes import AppError, Mistake, Path, Report

MOST_BYTES = 5_000_000
MOST_NODES = 500_000
MOST_DEPTH = 30

log = logging.getLogger(__name__)


class Numeral(str):
    """A number whose spelling may matter: 007, 1.10, +442079460958. Only its reader can tell."""

    number: float


def with_numbers(written: Any) -> Any:
    if isinstance(written, dict):
        return {key: with_numbers(value) for key, value in written.items()}
    if isinstance(written, list):
        return [with_numbers(item) for item in written]
    return written.number if isinstance(written, Numeral) else written


class _Constructor(RoundTripConstructor):
    def construct_object(self, node: Any, deep: bool = False) -> Any:
        kind = str(node.tag).removeprefix("tag:yaml.org,2002:")
        if kind in ("map", "seq", "str", "null"):
            return super().construct_object(node, deep)
        if kind in ("value", "merge"):
            return node.value
        if kind not in ("int", "float", "bool", "timestamp"):
            raise ConstructorError(problem=f"found the tag {kind}", problem_mark=node.start_mark)
        try:
            value = self.yaml_constructors[str(node.tag)](self, node)
        except (ValueError, LookupError):
            # 2027-02-30 is then reported on its own line, by whatever wanted a date.
            return node.value
        if kind in ("int", "float") and str(_scalar(value)) != node.value:
            numeral = Numeral(node.value)
            numeral.number = _scalar(value)
            return numeral
        return value


def read(path: pathlib.Path) -> tuple[Any, Report]:
    try:
        if path.stat().st_size <= MOST_BYTES:
            parsed = parse(content := path.read_bytes(), str(path))
            # It is no mistake, since a file that loaded in an earlier release must still load.
            for line, remark in ambiguities.find(content.decode(json.detect_encoding(content))):
                log.warning("%s:%d: %s", path, line, remark)
            return parsed
        message = f"The file is larger than {MOST_BYTES // 1_000_000} MB."
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}."
    raise AppError([Mistake(str(path), None, message)])


def parse(content: str | bytes, name: str) -> tuple[Any, Report]:
    def fail(message: str, line: int | None = None) -> AppError:
        return AppError([Mistake(name, line, message)])

    yaml = YAML()
    yaml.Constructor = _Constructor
    try:
        document = yaml.load(content)
        return _plain(document, count(), 0), Report(name, lambda at: _line(document, at))
    except MarkedYAMLError as error:
        raise fail(*_syntax(error)) from None
    except YAMLError as error:
        reason = str(error).partition("\n")[0]
        raise fail(f"The file is not UTF-8 text ({reason}). Save it as UTF-8.") from None
    except RecursionError:
        raise fail("The file is nested too deeply, or its aliases expand too far.") from None
    # ruamel asserts on a %YAML version that it does not know.
    except (ValueError, TypeError, AssertionError) as error:
        raise fail(f"The file cannot be read: {error}.") from None


def _syntax(error: MarkedYAMLError) -> tuple[str, int | None]:
    problem = str(error.problem)
    unclosed = "flow" in str(error.context) or "quoted" in str(error.context)
    mark = error.context_mark if unclosed else error.problem_mark
    if "duplicate key" in problem:
        message = f"F{problem.partition(' with value')[0][1:]}. Keep one of the two."
    elif "'\\t'" in problem:
        message = "There is a tab here. Indent with spaces."
    elif "another document" in problem:
        message = "A second document starts here. Remove the `---`."
    elif any(each in problem for each in ("the tag", "undefined alias", "cannot start")):
        message = f"Not valid YAML: {problem}. Quote text that starts with a symbol."
    elif unclosed:
        message = f"Not valid YAML: {problem}. Close the bracket or quote, or quote the text."
    else:
        message = f"Not valid YAML: {problem}. Check the indentation, and quote text with a colon."
    return message, mark.line + 1 if mark else None


def _plain(node: Any, seen: Iterator[int], depth: int) -> Any:
    if next(seen) > MOST_NODES or depth > MOST_DEPTH:
        raise RecursionError
    if isinstance(node, Mapping):
        return {key_text(key): _plain(value, seen, depth + 1) for key, value in node.items()}
    if isinstance(node, list):
        return [_plain(item, seen, depth + 1) for item in node]
    return node if isinstance(node, Numeral) else _scalar(node)


def _scalar(node: Any) -> Any:
    if isinstance(node, date):
        return node.isoformat()
    if isinstance(node, bool | ScalarBoolean):
        return bool(node)
    return next((kind(node) for kind in (str, int, float) if isinstance(node, kind)), node)


def _line(document: Any, path: Path) -> int:
    line = 0
    for container, key in follow(document, path):
        # A key that came by a merge has no line of its own.
        lines = container.lc.data if hasattr(container, "lc") else None
        line = (lines or {}).get(key, [line])[0]
    return line + 1
