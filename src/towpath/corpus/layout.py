"""Blocks as HTML, for a note's page and for a quote alike. Their text comes escaped."""

from collections.abc import Sequence
from itertools import groupby

from towpath.corpus.read.notes import NoteBlock

Shown = tuple[NoteBlock, Sequence[str]]
"""A block, with the HTML of its text or of each of its cells."""


def html(blocks: Sequence[Shown]) -> str:
    parts = []
    for kind, run in groupby(blocks, lambda each: "row" if each[0].cells else each[0].kind):
        own = list(run)
        if kind == "row":
            parts.append(f"<table>{''.join(map(_row, own))}</table>")
        elif kind == "item":
            parts.append(_list(own))
        else:
            parts += map(_alone, own)
    return "".join(parts)


def _row(shown: Shown) -> str:
    block, cells = shown
    start, end = ('<th scope="col">', "</th>") if block.kind == "header" else ("<td>", "</td>")
    return f"<tr>{''.join(start + cell + end for cell in cells)}</tr>"


def _list(items: Sequence[Shown]) -> str:
    parts: list[str] = []
    lists: list[tuple[int, str]] = []
    for block, (text,) in items:
        own = block.level, "ul" if block.number is None else "ol"
        while lists and lists[-1][0] >= block.level and lists[-1] != own:
            parts.append(f"</li></{lists.pop()[1]}>")
        if lists and lists[-1] == own:
            parts.append("</li>")
        else:
            lists.append(own)
            parts.append(f"<{own[1]}>")
        parts.append(
            f"<li>{text}" if block.number is None else f'<li value="{block.number}">{text}'
        )
    return "".join([*parts, *(f"</li></{tag}>" for _, tag in reversed(lists))])


def _alone(shown: Shown) -> str:
    block, (text,) = shown
    tag = {"paragraph": "p", "code": "pre"}.get(block.kind) or f"h{min(block.level + 1, 6)}"
    return f"<{tag}>{text}</{tag}>"
