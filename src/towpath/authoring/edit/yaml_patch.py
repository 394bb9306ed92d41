"""Changes one value in YAML text, and leaves every other character as the author typed it.

A round trip through a YAML library would keep the comments, but lay the whole file out anew.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from towpath.authoring.schema.mistakes import Path

PLAIN = re.compile(r"(?!(?:true|false|null|yes|no|on|off)$)[^\W\d][\w ./'()，。？！-]*(?<! )", re.I)
INDENT = 2

Node: TypeAlias = Any
"""One of ruamel's, whose attributes have no types."""


def put(text: str, path: Path, value: Any) -> str:
    """An index past a list's end appends. Mappings on the way are made where they are missing."""
    trail = _trail(text, path)
    (lead, node), rest = trail[-1], path[len(trail) - 1 :]
    if rest and isinstance(node, MappingNode | SequenceNode) and node.value:
        entry = _nested(rest, value)
        if node.flow_style:
            end = _end(text, _entries(node)[-1][1])
            return f"{text[:end]}, {flow(entry)[1:-1]}{text[end:]}"
        return _below(text, _end(text, node), block(entry, node.start_mark.column))
    value = _nested(rest, value)
    start, end = node.start_mark.index, _end(text, node)
    if len(trail) == 1 or isinstance(trail[-2][1], SequenceNode):
        return text[:start] + flow(value) + text[end:]
    start = text.index(":", lead.end_mark.index) + 1
    end = max(start, end) if node.value != "" or node.style else start
    column, inline = lead.start_mark.column, trail[-2][1].flow_style or not _is_deep(value)
    kept = "".join(f"{each}\n{' ' * column}" for each in _comments(text, node, start, end))
    head = text[: lead.start_mark.index] + kept + text[lead.start_mark.index : start]
    if inline:
        return f"{head} {flow(value)}{text[end:]}"
    return _below(head + text[end:], len(head), block(value, column + INDENT))


def remove(text: str, path: Path) -> str:
    trail = _trail(text, path)
    if len(trail) <= len(path):
        return text
    (lead, node), parent = trail[-1], trail[-2][1]
    if len(parent.value) == 1:
        return put(text, path[:-1], [] if isinstance(parent, SequenceNode) else {})
    entries = _entries(parent)
    place = entries.index((lead, node))
    start, end = lead.start_mark.index, _end(text, node)
    if parent.flow_style and place:
        return text[: _end(text, entries[place - 1][1])] + text[end:]
    if isinstance(parent, SequenceNode) and not parent.flow_style:
        start = text.rindex("-", 0, start)
    line = text.rfind("\n", 0, start) + 1
    if parent.flow_style or text[line:start].strip():
        return text[:start] + text[entries[place + 1][0].start_mark.index :]
    after = _line_end(text, end)
    # A list's item takes its comments with it. A key's are kept.
    comments = [] if lead is node else _comments(text, node, lead.end_mark.index, after)
    kept = "".join(f"{text[line:start]}{each}\n" for each in comments)
    return text[:line] + kept + text[after + 1 :]


def flow(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, str) and PLAIN.fullmatch(value):
        return value
    # YAML takes JSON as it is, but for the characters that it does not print.
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in quoted)


def block(value: Any, column: int) -> Iterator[str]:
    margin = " " * column
    if isinstance(value, Mapping):
        for key, each in value.items():
            if _is_deep(each):
                yield from (f"{margin}{flow(key)}:", *block(each, column + INDENT))
            else:
                yield f"{margin}{flow(key)}: {flow(each)}"
        return
    for each in value:
        spread = isinstance(each, Mapping) and each
        first, *rest = block(each, column + INDENT) if spread else [flow(each)]
        yield from (f"{margin}- {first.lstrip()}", *rest)


def _is_deep(value: Any) -> bool:
    """Whether it holds mappings, which read badly on one line."""
    parts = (
        value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else ()
    )
    return any(isinstance(each, Mapping) or _is_deep(each) for each in parts)


def _nested(path: Path, value: Any) -> Any:
    for step in reversed(path):
        value = [value] if isinstance(step, int) else {step: value}
    return value


def _entries(node: Node) -> list[tuple[Node, Node]]:
    """Each key with its value. A list's item is its own key."""
    if isinstance(node, ScalarNode):
        return []
    return [each if isinstance(node, MappingNode) else (each, each) for each in node.value]


def _trail(text: str, path: Path) -> list[tuple[Node, Node]]:
    """The root, and the entry of each step, as far as the text has them."""
    trail = [(root := YAML(typ="safe", pure=True).compose(text), root)]
    for step in path:
        entries = _entries(trail[-1][1])
        if isinstance(step, int):
            found = entries[step : step + 1]
        else:
            found = [each for each in entries if each[0].value == step]
            found = found or [each for each in entries if str(each[0].value).lower() == step]
        if not found:
            break
        trail.append(found[0])
    return trail


def _end(text: str, node: Node) -> int:
    """A block's own end lies beyond the comments and blank lines that follow it."""
    if _entries(node) and not node.flow_style:
        key, last = _entries(node)[-1]
        is_blank = last.value == "" and not last.style
        return (
            text.index(":", key.end_mark.index) + 1
            if is_blank and key is not last
            else _end(text, last)
        )
    return len(text[: node.end_mark.index].rstrip())


def _comments(text: str, node: Node, start: int, end: int) -> list[str]:
    """Those inside a value that is about to be replaced."""
    bare = list(text[start:end])
    for scalar in _scalars(node):
        first = scalar.start_mark.index
        first = _line_end(text, first) if scalar.style in ("|", ">") else first
        for index in range(max(first, start), min(scalar.end_mark.index, end)):
            bare[index - start] = " "
    return re.findall(r"#(?:.*\S)?", "".join(bare))


def _scalars(node: Node) -> Iterator[Node]:
    if isinstance(node, ScalarNode):
        yield node
    for entry in _entries(node):
        for each in dict.fromkeys(entry):
            yield from _scalars(each)


def _line_end(text: str, index: int) -> int:
    return found if (found := text.find("\n", index)) >= 0 else len(text)


def _below(text: str, index: int, lines: Iterator[str]) -> str:
    end = _line_end(text, index)
    return text[:end] + "".join(f"\n{line}" for line in lines) + text[end:]
