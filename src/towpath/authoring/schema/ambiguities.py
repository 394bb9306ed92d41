"""Valid YAML that people often write to mean something else."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.tokens import FlowSequenceEndToken, FlowSequenceStartToken, ScalarToken

SUSPECT = re.compile(r"[，、]|\d,\d{3}|[ \t]#[\d?]")
CUT = re.compile(r"[ \t]+#[\d?]")


def find(text: str) -> Iterator[tuple[int, str]]:
    """Each one's line, and what to do about it. The text is known to parse."""
    lists: list[list[Any]] = []
    for token in YAML().scan(text) if SUSPECT.search(text) else ():
        if isinstance(token, FlowSequenceStartToken):
            lists.append([])
        elif isinstance(token, FlowSequenceEndToken):
            if problem := _of_a_list(lists.pop()):
                yield token.start_mark.line + 1, problem
        elif isinstance(token, ScalarToken):
            end = token.end_mark
            if lists:
                lists[-1].append(token)
            if token.plain and CUT.match(text, end.index):
                yield end.line + 1, f"The text ends at '{token.value}'. Quote it to keep the #."


def _of_a_list(items: list[Any]) -> str | None:
    if len(items) == 1 and items[0].plain and re.search("[，、]", items[0].value):
        return f"'{items[0].value}' is one item. Part several with `,`, or quote the one."
    pairs = [(one, other) for one, other in pairwise(items) if one.plain and other.plain]
    close = [pair for pair in pairs if pair[1].start_mark.index - pair[0].end_mark.index == 1]
    for one, other in close:
        written = f"{one.value},{other.value}"
        is_grouped = one.value[-1].isdigit() and re.match(r"\d{3}(?!\d)", other.value)
        if is_grouped and (len(close) < len(pairs) or other.value[0] == "0"):
            return f"'{written}' is two items. Quote it, or leave out the comma."
    return None
