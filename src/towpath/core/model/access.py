"""Who may see and do what: roles, the snapshot that a code freezes, and the grant at each turn."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

from towpath.core.model.spec import Record
from towpath.core.model.text import fold, phrase_pattern

GLOB_PARTS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
PRIVATE = re.compile(r"(?:^|/)_?private/", re.IGNORECASE)

Visitor: TypeAlias = Mapping[str, Any]
"""A signed-in visitor's claims. `sub` says who they are."""
Resolve: TypeAlias = Callable[[str], Sequence[str]]
"""The notes that a reference names. Each is a path, with a heading after a # if it had one."""


class Waypoint(Record):
    id: str
    about: dict[str, str]
    weight: float = 1
    evidence: tuple[str, ...] = ()
    task: str | None = None
    terminal: bool = False
    say: tuple[str, ...] = ()

    def is_touched(self, note: str, headings: Sequence[str]) -> bool:
        return any(covers(each, note, headings) for each in self.evidence)


class Role(Record):
    name: str
    public: bool = False
    persona: str = ""
    tone: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    reads: tuple[str, ...] = ("**",)
    skips_private: bool = False
    """If nobody has said what the public may read, that is no folder called private."""
    tasks: tuple[str, ...] | None = None
    """None for all."""
    waypoints: tuple[Waypoint, ...] = ()
    require_ghost_evidence: bool = True
    cooldown: int = 3
    hold_out: float = 0
    """The share of conversations that get no ghost. Today's value counts, and not a snapshot's."""
    greeting: dict[str, str] = {}
    starters: tuple[str, ...] = ()

    def may_read(self, path: str) -> bool:
        allowed, withheld = _globs(self.reads)
        return bool(allowed.fullmatch(path)) and not (
            withheld.fullmatch(path) or self.leaves_private(path)
        )

    def leaves_private(self, path: str) -> bool:
        return self.skips_private and PRIVATE.search(path) is not None

    def may_use(self, task: str) -> bool:
        return self.tasks is None or task in self.tasks


EVERYONE = Role(name="visitor", public=True, skips_private=True)
"""The role of an app that names none."""
NOBODY = Role(name="", reads=(), tasks=())


class Terms(Record):
    """What a code adds to its role."""

    prompt: str = ""
    starters: tuple[str, ...] = ()
    waypoints: tuple[Waypoint, ...] = ()
    require_ghost_evidence: bool | None = None


class Snapshot(Role):
    """A role as it stood. Its evidence is resolved to paths."""

    prompt: str = ""
    opener: tuple[str, ...] = ()
    """The code's own starters. The first in the visitor's language is their first ghost."""

    @property
    def steers(self) -> bool:
        return bool(self.waypoints or self.opener)


@dataclass(frozen=True)
class Dropped:
    waypoint: str
    reason: str
    reference: str | None = None
    """Unless set, the whole waypoint was dropped."""

    def __str__(self) -> str:
        what = f"evidence '{self.reference}'" if self.reference else "waypoint"
        return f"The {what} is dropped: {self.reason}."


@dataclass(frozen=True)
class Grant:
    """Access can shrink and never grow, so both of these must allow a thing."""

    snapshot: Snapshot
    today: Role
    held_out: bool = False

    def may_read(self, path: str) -> bool:
        return self.snapshot.may_read(path) and self.today.may_read(path)

    def may_use(self, task: str) -> bool:
        return self.snapshot.may_use(task) and self.today.may_use(task)

    @property
    def forbidden(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.snapshot.forbidden, *self.today.forbidden)))

    def forbids(self, text: str) -> bool:
        return bool(self.forbidden and _topics(self.forbidden).search(fold(text)))

    @property
    def waypoints(self) -> list[Waypoint]:
        return [
            each
            for each in self.snapshot.waypoints
            if all(self.may_read(path_of(place)) for place in each.evidence)
            and (each.task is None or self.may_use(each.task))
        ]


OPEN = Grant(Snapshot(**dict(EVERYONE)), EVERYONE)


def freeze(role: Role, terms: Terms, resolve: Resolve) -> tuple[Snapshot, list[Dropped]]:
    merged = {each.id: each for each in (*role.waypoints, *terms.waypoints)}
    kept, dropped = [], []
    for waypoint in merged.values():
        found = {each: resolve(each) for each in waypoint.evidence}
        if reason := next(_mistakes(role, waypoint, found), None):
            dropped.append(Dropped(waypoint.id, reason))
            continue
        dropped += [Dropped(waypoint.id, "it names no note", e) for e in found if not found[e]]
        places = dict.fromkeys(place for each in found.values() for place in each)
        kept.append(waypoint.but(evidence=tuple(places)))
    overridden = terms.require_ghost_evidence
    changes = {
        "waypoints": tuple(kept),
        "starters": terms.starters or role.starters,
        "require_ghost_evidence": role.require_ghost_evidence if overridden is None else overridden,
    }
    snapshot = Snapshot(**dict(role), prompt=terms.prompt, opener=terms.starters)
    return snapshot.but(**changes), dropped


def _mistakes(role: Role, waypoint: Waypoint, found: dict[str, Sequence[str]]) -> Iterator[str]:
    for reference, places in found.items():
        # A path is outside the globs whether or not a note stands there.
        paths = map(path_of, [reference] if "/" in reference and not places else places)
        if outside := next((each for each in paths if not role.may_read(each)), None):
            yield f"the role '{role.name}' does not read {outside}"
    if waypoint.task and not role.may_use(waypoint.task):
        yield f"the role '{role.name}' may not use the task '{waypoint.task}'"


def path_of(place: str) -> str:
    """A file's name may have a # of its own, so only one after its suffix starts a heading."""
    return re.sub(r"(\.\w+)#.*", r"\1", place)


def covers(place: str, note: str, headings: Sequence[str]) -> bool:
    return place == note or any(place == f"{note}#{each}" for each in headings)


def glob(pattern: str) -> str:
    """A regular expression. A folder's name stands for all that is in it."""
    parts = re.split(r"(\*\*/|\*\*|\*|\?)", re.sub(r"^(?:\.?/)+|/+$", "", pattern))
    source = "".join(GLOB_PARTS.get(part) or re.escape(part) for part in parts)
    return source if parts[-1] == "" and len(parts) > 1 else f"{source}(?:/.*)?"


@lru_cache(maxsize=256)
def _globs(reads: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What is withheld is withheld in any letter case, and with all that is beneath it."""
    withheld = [f"{glob(each[1:])}(?:/.*)?" for each in reads if each.startswith("!")]
    allowed = [glob(each) for each in reads if not each.startswith("!")]
    if withheld and not allowed:
        allowed = [".*"]
    return (
        re.compile("|".join(allowed) or "(?!)", re.DOTALL),
        re.compile("|".join(withheld) or "(?!)", re.DOTALL | re.IGNORECASE),
    )


@lru_cache(maxsize=256)
def _topics(forbidden: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(phrase_pattern, forbidden)))
