"""A task's slots as the JSON Schema of a tool's arguments."""

from collections.abc import Mapping
from typing import Any

from towpath.core.model.app import Task
from towpath.core.model.slots import Slot, SlotType
from towpath.core.model.spec import STANDING
from towpath.core.model.text import capitalise
from towpath.core.model.values import NUMERIC, from_option
from towpath.core.model.voice import Voice

WHICH = "which"
MOST_ENUMERATED = 200
TYPES: Mapping[SlotType, Mapping[str, str]] = {
    "boolean": {"type": "boolean"},
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "money": {"type": "number"},
    "date": {"type": "string", "format": "date"},
    "datetime": {"type": "string", "format": "date-time"},
    "email": {"type": "string", "format": "email"},
    "url": {"type": "string", "format": "uri"},
}
FORMS: Mapping[SlotType, str] = {
    "time": "As HH:MM, in 24 hours.",
    "phone": "With + and the country code.",
}


def arguments(task: Task) -> dict[str, Slot]:
    """By their names. A file is left to the person."""
    own = (each for each in task.slots.values() if each.type != "file")
    return {WHICH if each.name == STANDING else each.name: each for each in own}


def of(slots: Mapping[str, Slot], voice: Voice, *, all_are_optional: bool) -> dict[str, Any]:
    required = [
        name
        for name, slot in slots.items()
        if slot.tier == "required" and not (slot.when or slot.from_visitor or slot.lookup)
    ]
    return {
        "type": "object",
        "properties": {name: _property(slot, voice) for name, slot in slots.items()},
        "required": [] if all_are_optional else required,
        "additionalProperties": False,
    }


def _property(slot: Slot, voice: Voice) -> dict[str, Any]:
    item = of(slot.parts, voice, all_are_optional=False) if slot.parts else _item(slot)
    own: dict[str, Any] = {"type": "array", "items": item} if slot.many else item
    if slot.default is not None and slot.type not in ("date", "datetime"):
        own["default"] = slot.default
    return own | {"description": " ".join(filter(None, _described(slot, voice)))}


def _item(slot: Slot) -> dict[str, Any]:
    own: dict[str, Any] = {"type": "string", **TYPES.get(slot.type, {})}
    if 0 < len(slot.options) <= MOST_ENUMERATED and not (slot.pattern or slot.type == "boolean"):
        own["enum"] = [from_option(slot, each.id) for each in slot.options]
    bounds = {"minimum": slot.min, "maximum": slot.max} if slot.type in NUMERIC else {}
    return own | {key: each for key, each in bounds.items() if each is not None}


def _described(slot: Slot, voice: Voice) -> list[str]:
    if slot.name == STANDING:
        return ["The result that is meant, by its reference. Leave it out to get a list."]
    labels = ((each.id, voice.text(each.label)) for each in slot.options[:MOST_ENUMERATED])
    told = [f"{id}: {label}" for id, label in labels if id.replace("_", " ") != label.lower()]
    conditions = (f"{name} is {' or '.join(map(str, e))}" for name, e in slot.when.items())
    is_dated = slot.type not in NUMERIC
    return [
        capitalise(voice.text(slot.about or slot.label)).rstrip(".") + ".",
        "Give the whole list." if slot.many else "",
        FORMS.get(slot.type, ""),
        f"In {slot.unit or slot.currency}." if slot.unit or slot.currency else "",
        f"The earliest is {slot.min}." if is_dated and slot.min else "",
        f"The latest is {slot.max}." if is_dated and slot.max else "",
        f"It matches {slot.pattern}." if slot.pattern else "",
        f"{'; '.join(told)}." if told and slot.type != "boolean" else "",
        f"Only if {' and '.join(conditions)}." if slot.when else "",
        "Leave it out to get some of its options." if slot.lookup and not slot.parts else "",
    ]
