"""How a locale's file lies over another, and what stands in for one that is missing."""

import re
from collections.abc import Mapping
from typing import Any

from towpath.core.model.text import fold
from towpath.core.model.voice import Phrasebook

BY_MEANING = ("background", "chatter")
"""These sentences are read by the encoder, so those of any language will do."""
OPEN = ("kinds", "ordinals")
"""Each language has its own keys under these."""
BUTTONS = {
    "yes": ("true", "confirm"),
    "answer_yes": ("true",),
    "no": ("false",),
    "cancel": ("cancel",),
    "none_of_these": ("none",),
}


def merged(*layers: Mapping[str, Any]) -> dict[str, Any]:
    """Key by key, at any depth. A later list takes the place of an earlier one."""
    whole: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            is_nested = isinstance(value, Mapping) and isinstance(whole.get(key), Mapping)
            whole[key] = merged(whole[key], value) if is_nested else value
    return whole


def emptied(lists: Mapping[str, Any]) -> dict[str, Any]:
    """With the same keys, and nothing that can match."""

    def empty(key: str, value: Any) -> Any:
        if key in BY_MEANING:
            return value
        if isinstance(value, Mapping):
            return {} if key in OPEN else emptied(value)
        return [] if isinstance(value, list) else "(?!)"

    return {key: empty(key, value) for key, value in lists.items()}


def words_of_buttons(book: Phrasebook) -> dict[str, Any]:
    """A language that has only phrases still knows its own yes and no."""
    lists = {
        name: [re.escape(fold(book.phrases[f"option.{each}"][0])) for each in options]
        for name, options in BUTTONS.items()
    }
    return {"lists": lists}
