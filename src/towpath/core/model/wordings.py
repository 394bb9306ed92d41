"""What an app's folder holds of how visitors ask: for a section of the notes, or for a task."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Expansion:
    """What an LLM wrote."""

    source: str
    """A digest of what it was written for."""
    texts: Sequence[str]


@dataclass(frozen=True)
class Wordings:
    kept: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The owner's questions, by the name of their section."""
    sections: Mapping[str, Expansion] = field(default_factory=dict)
    tasks: Mapping[str, Expansion] = field(default_factory=dict)

    def of(self, section: str, source: str) -> list[str]:
        return list(
            dict.fromkeys([*self.kept.get(section, ()), *fresh(self.sections, section, source)])
        )


def fresh(expansions: Mapping[str, Expansion], name: str, source: str) -> Sequence[str]:
    """What was written for a text that has since changed may no longer be true of it."""
    written = expansions.get(name)
    return written.texts if written and written.source == source else ()


NO_WORDINGS = Wordings()
