"""An app as the engine sees it. The folder form and the Python form both compile to this."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import Any, TypeAlias

from towpath.core.model.access import EVERYONE, Grant, Role
from towpath.core.model.profile import OwnLocale
from towpath.core.model.slots import Function, Option, Slot
from towpath.core.model.spec import Item
from towpath.core.model.text import Text, fold
from towpath.core.model.wordings import NO_WORDINGS, Wordings, fresh

MOST_EXAMPLES = 3000
"""The task model compares every example with every other."""
MOST_PAGES = 5000
ASK, GET_RESULT = "ask", "get_result"
"""The MCP tools that are no task's."""


@dataclass(frozen=True)
class Webhook:
    url: str


@dataclass(frozen=True)
class Email:
    address: str


Action: TypeAlias = Function | Webhook | Email
KINDS: dict[type, str] = {Webhook: "webhook", Email: "email"}


@dataclass(frozen=True)
class Example:
    text: str
    slots: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Task:
    name: str
    about: Text
    label: Text
    slots: Mapping[str, Slot] = field(default_factory=dict)
    examples: tuple[Example, ...] = ()
    follow_ups: tuple[Example, ...] = ()
    actions: tuple[Action, ...] = ()
    """Each runs once the one before it has succeeded."""
    receipt: str | bool = True
    """The slot with the address for a receipt. True is the visitor's own, if that is known."""
    check: Function | None = None
    interview: Function | None = None
    """Makes the `Interview` for a spec."""
    otherwise: str | None = None
    """The task that follows if the interview finds nothing, or its advice does not help."""
    signed_in: bool = False
    read_only: bool = False
    """It runs with no card."""
    changes: str | None = None
    cancels: str | None = None

    @property
    def amends(self) -> str | None:
        """The task whose results it changes or cancels."""
        return self.changes or self.cancels

    @cached_property
    def fingerprint(self) -> str:
        """Changes with what the task means, and not with how it is worded."""
        meaning = [*map(_meaning, self.slots.values())]
        names = [
            getattr(e, "__name__", None) if callable(e) else KINDS[type(e)] for e in self.actions
        ]
        action = names if names[1:] else next(iter(names), None)
        # An interview is computed afresh each turn, so only its presence is part of the meaning.
        stages = (meaning, action, "interview") if self.interview else (meaning, action)
        flags = [name for name in ("signed_in", "read_only") if getattr(self, name)]
        flags += [repr((self.changes, self.cancels))] if self.amends else []
        return hashlib.sha256(repr((*stages, *flags)).encode()).hexdigest()[:12]

    @property
    def description_digest(self) -> str:
        """Changes with what the task is said to be for."""
        return hashlib.sha256(repr((self.name, [*self.about.values()])).encode()).hexdigest()[:12]

    @cached_property
    def sensitive(self) -> frozenset[str]:
        return frozenset(name for name, slot in self.slots.items() if slot.sensitive)

    def offering(self, slot: str, options: tuple[Option, ...]) -> "Task":
        return replace(self, slots={**self.slots, slot: self.slots[slot].offering(options)})


def _meaning(slot: Slot) -> tuple[object, ...]:
    return (
        (slot.name, slot.type, slot.tier, slot.many, slot.default, slot.currency),
        (slot.min, slot.max, slot.pattern, sorted(slot.when.items())),
        "looked up" if slot.lookup else sorted(option.id for option in slot.options),
        *filter(None, [slot.unit]),
        *map(_meaning, slot.parts.values()),
    )


@dataclass(frozen=True)
class UnsupportedKind:
    """A kind of request that the app knows and does not serve."""

    name: str
    examples: tuple[str, ...]
    reply: Text


@dataclass(frozen=True)
class HandoffConfig:
    """The people behind an app, and when a visitor is handed to them."""

    actions: tuple[Action, ...] = ()
    after_misses: int = 3
    urgent: tuple[re.Pattern[str], ...] = ()
    urgent_reply: Text = field(default_factory=dict)


@dataclass(frozen=True)
class Widget:
    origins: tuple[str, ...] = ()
    color: str | None = None


@dataclass(frozen=True)
class Site:
    """The website that an app's notes are fetched from."""

    url: str
    pages: int = 500
    skip: tuple[str, ...] = ()


@dataclass(frozen=True)
class Limits:
    turns: int = 500
    """In one conversation. The others count for one address."""
    turns_a_minute: int = 120
    conversations_a_minute: int = 30
    files_mb: int = 2000
    """This and the next count for the whole app."""
    receipts_a_day: int = 200


@dataclass(frozen=True)
class App:
    name: Text
    languages: tuple[str, ...]
    about: Text = field(default_factory=dict)
    greeting: Text = field(default_factory=dict)
    contact: Text = field(default_factory=dict)
    handoff: HandoffConfig | None = None
    widget: Widget = Widget()
    limits: Limits = Limits()
    retention_days: float | None = None
    starters: tuple[str, ...] = ()
    tasks: Mapping[str, Task] = field(default_factory=dict)
    unsupported: Mapping[str, UnsupportedKind] = field(default_factory=dict)
    forbidden: tuple[re.Pattern[str], ...] = ()
    forbidden_reply: Text = field(default_factory=dict)
    banned_claims: tuple[str, ...] = ()
    threshold: float = 0.7
    switching: bool = True
    reword_clicks: bool = False
    timezone: str = "UTC"
    region: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    folder: PurePath | None = None
    corpus: PurePath | None = None
    site: Site | None = None
    mcp: bool = False
    wordings: Wordings = NO_WORDINGS
    own_locales: Mapping[str, OwnLocale] = field(default_factory=dict)
    written_in: Mapping[str, str] = field(default_factory=dict)
    """The language of each text that its author has listed under one."""
    roles: Mapping[str, Role] = field(default_factory=lambda: {EVERYONE.name: EVERYONE})
    lines: Mapping[tuple[str, ...], int | None] = field(default_factory=dict)
    """Where each role and waypoint is written, for what is found only once the notes are read."""

    @property
    def public_role(self) -> Role | None:
        return next((role for role in self.roles.values() if role.public), None)

    @property
    def actions(self) -> list[tuple[str, Action]]:
        """Each with its task's name, or with "handoff"."""
        own = [(name, action) for name, task in self.tasks.items() for action in task.actions]
        return own + [("handoff", each) for each in (self.handoff.actions if self.handoff else ())]

    @property
    def takes_files(self) -> bool:
        return any(e.type == "file" for task in self.tasks.values() for e in task.slots.values())

    @property
    def expanded(self) -> "App":
        """With the examples that an LLM wrote, for the model that tells tasks apart."""
        spare = MOST_EXAMPLES - sum(len(task.examples) for task in self.tasks.values())
        tasks = dict(self.tasks)
        for name, task in self.tasks.items():
            texts = fresh(self.wordings.tasks, name, task.description_digest)
            if added := [*map(Example, texts[: spare // len(tasks)])]:
                tasks[name] = replace(task, examples=(*task.examples, *added))
        return replace(self, tasks=tasks)

    def within(self, grant: Grant) -> "App":
        """As one visitor has it. A task outside their grant does not exist."""
        tasks = {name: task for name, task in self.tasks.items() if grant.may_use(name)}
        withheld = [task for name, task in self.tasks.items() if name not in tasks]
        if not (withheld or grant.snapshot.greeting or grant.snapshot.starters):
            return self
        examples = {example.text for task in withheld for example in task.examples}
        return replace(
            self,
            tasks={
                name: task if task.otherwise in (None, *tasks) else replace(task, otherwise=None)
                for name, task in tasks.items()
            },
            greeting=grant.snapshot.greeting or self.greeting,
            starters=grant.snapshot.starters
            or tuple(s for s in self.starters if s not in examples),
        )

    def forbids(self, text: str) -> bool:
        folded = " ".join(fold(text).split())
        return any(pattern.search(folded) for pattern in self.forbidden)
