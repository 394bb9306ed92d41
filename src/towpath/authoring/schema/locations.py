"""Follows a path through what the author wrote, which may use a short form at any step."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from towpath.authoring.schema.mistakes import Path
from towpath.locales import scope

Location: TypeAlias = tuple[Any, Any]
"""A mapping and one of its keys, or a list and an index."""


def key_text(key: object) -> str:
    if key is None:
        return "null"
    return str(key).lower() if isinstance(key, bool) else str(key)


def by_language(written: Any) -> bool:
    return isinstance(written, Mapping) and bool(written) and set(written) <= set(scope.known())


def languages_of_texts(written: Any, language: str | None = None) -> Iterator[tuple[str, str]]:
    """Each text that stands under a language, with that language."""
    if isinstance(written, Mapping):
        for key, each in written.items():
            yield from languages_of_texts(each, key if by_language(written) else language)
    elif isinstance(written, list | tuple):
        for each in written:
            yield from languages_of_texts(each, language)
    elif language and isinstance(written, str):
        yield written.strip(), language


def listed(written: Any) -> list[Any]:
    """One item, a list, or either for each language, as one list."""
    return [container[key] for container, key in _items(([written], 0))]


def _items(place: Location) -> Iterator[Location]:
    node = place[0][place[1]]
    if by_language(node) or isinstance(node, list | tuple):
        for key in node if isinstance(node, Mapping) else range(len(node)):
            yield from _items((node, key))
    elif node is not None:
        yield place


def follow(document: Any, path: Path) -> list[Location]:
    """The place of each step, as far as the document spells the path out."""
    places: list[Location] = [([document], 0)]
    for step in path:
        if (place := _child(places[-1], step)) is None:
            break
        places.append(place)
    return places[1:]


def _child(place: Location, step: str | int) -> Location | None:
    node = place[0][place[1]]
    if isinstance(step, int):
        return next((item for index, item in enumerate(_items(place)) if index == step), None)
    # Options may be a list of one-key mappings.
    mappings = [
        each for each in (node if isinstance(node, list) else [node]) if isinstance(each, Mapping)
    ]
    named = [
        (each, key) for each in mappings for key in each if key_text(key).lower() == step.lower()
    ]
    return min(named, key=lambda found: key_text(found[1]) != step, default=None)
