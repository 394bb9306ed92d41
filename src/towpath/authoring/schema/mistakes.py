"""Mistakes in what an author wrote. They are collected, so that one run reports them all."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import TypeAlias

Path: TypeAlias = tuple[str | int, ...]
"""Keys and indexes, from the top of a document."""

MOST_LISTED = 20


@dataclass(frozen=True)
class Mistake:
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.message}"


class AppError(Exception):
    """An app cannot be used. `mistakes` has every reason."""

    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        self.mistakes = sorted(set(mistakes), key=lambda m: (m.file, m.line or 0, m.message))
        super().__init__("\n".join(map(str, self.mistakes)))


@dataclass
class Report:
    file: str
    line_of: Callable[[Path], int | None] = lambda _: None
    mistakes: list[Mistake] = field(default_factory=list)
    paths: list[Path] = field(default_factory=list)

    def add(self, path: Path, message: str) -> None:
        place = ".".join(str(key) for key in path if isinstance(key, str))
        message = f"{place}: {message}" if place else message
        self.mistakes.append(Mistake(self.file, self.line_of(path), message))
        self.paths.append(path)

    def has_under(self, path: Path) -> bool:
        """What follows from a mistake is not reported as another."""
        return any(each[: len(path)] == path for each in self.paths)

    def left_out(self, path: Path) -> bool:
        """Whether this, or something that holds it, was a mistake."""
        return any(path[: len(each)] == each for each in self.paths)

    def close(self) -> None:
        if self.mistakes:
            raise AppError(self.mistakes)


def suggest(word: object, known: Iterable[str]) -> str:
    names = {name.lower(): name for name in known}
    if close := get_close_matches(str(word).lower(), names, n=1):
        return f"Did you mean '{names[close[0]]}'?"
    listed = ", ".join(list(names.values())[:MOST_LISTED]) + ", …" * (len(names) > MOST_LISTED)
    return f"Choose from: {listed}." if names else "There are none to choose from."
