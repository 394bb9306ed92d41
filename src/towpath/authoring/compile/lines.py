"""Compiles line items: which slot of a line names it, and which counts it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from towpath.authoring.schema.app_yaml import SlotSection
from towpath.authoring.schema.mistakes import Path, Report
from towpath.core.model.slots import Slot
from towpath.core.model.text import spell_out
from towpath.locales import scope

FOR_A_LIST = {"type", "tier", "label", "about", "ask", "cues", "many", "slots", "when", "sensitive"}


def with_parts(
    slot: Slot, section: SlotSection, parts: Mapping[str, Slot], path: Path, report: Report
) -> Slot:
    names = [e for e in parts.values() if e.type == "choice"]
    names += [e for e in parts.values() if e.type == "text"]
    for place, message in _mistakes(section, parts, names[:1]):
        report.add((*path, *place), message)
    if not names:
        return slot
    # In `{name: text, size: [small, large]}`, the size names nothing.
    first = next(iter(parts.values()))
    name = first if first in names else names[0]
    numbers = [e for e in parts.values() if e.type in ("integer", "number") and not e.options]
    counts = [each for each in numbers if _is_called(each, "a_count")]
    counts += [each for each in numbers if each.default == 1 and not _is_called(each, "no_count")]
    counts += [
        e for e in numbers if (e.unit or name.type == "choice") and not _is_called(e, "no_count")
    ]
    return replace(
        slot,
        parts=parts,
        named_by=name.name,
        counted_by=next((each.name for each in counts), None),
        lookup=next((each.lookup for each in parts.values() if each.lookup), None),
        sensitive=any(each.sensitive for each in (slot, *parts.values())),
    )


def _mistakes(
    section: SlotSection, parts: Mapping[str, Slot], names: list[Slot]
) -> Iterator[tuple[Path, str]]:
    if not section.many:
        yield ("slots",), "A slot with `slots` holds line items. Add `many: true`."
    for key in sorted(section.model_fields_set - FOR_A_LIST):
        yield (key,), "A list of line items has no such key. Put it on one of its `slots`."
    if not names:
        yield ("slots",), "One of these must name the line. Add a text, or one with `options`."
    for name, part in parts.items():
        if part.many or part.has_entries or part.from_query or part.from_visitor:
            yield ("slots", name), "The slot of a line holds one value that the visitor gives."


def _is_called(part: Slot, key: str) -> bool:
    names = dict.fromkeys([spell_out(part.name), *part.label.values()])
    own = scope.of_the_author()
    return any(re.search(e.read("lines")[key], name) for e in own for name in e.spellings(names))
