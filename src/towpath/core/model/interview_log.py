"""What a visitor has told in an interview. Scores are never stored: they follow from this."""

from typing import Literal, TypeAlias

from towpath.core.model.commands import ReportEvent
from towpath.core.model.spec import Event, Record

LONGEST_LOG = 150
"""Past this, what was overwritten is forgotten, and can no longer be undone."""

Move: TypeAlias = Literal["passed", "declined", "collected", "stopped", "adopted"]


class Entry(Record):
    """An answer, an event or a move. With none of them, it withdraws what had the same key."""

    step: int
    """Entries from one message share it, and are undone together."""
    key: str = ""
    """A probe's id, an event's number after a #, or the topic or candidate of a move."""
    answer: str | None = None
    event: Event | None = None
    move: Move | None = None
    checked: str | None = None
    """The adopted candidate that this answer was a check of."""
    hit: bool = False
    reopens: bool = False
    """A miss that offered the choice again."""


class InterviewLog(Record):
    entries: tuple[Entry, ...] = ()
    unclear: tuple[ReportEvent, ...] = ()
    """Events that lack a topic or a possible date. The first is being asked about."""
    moved_on: bool = False
    """Collecting is over, even if an event is then withdrawn."""
    again: str | None = None
    """A probe that the visitor wants to answer anew."""
    expects: str | None = None
    """The answer to the open check that would be a hit."""
    acted: bool = False
    """The task's action was started, so nothing can be revised."""
    since_end: int = 0
    """How many turns have passed since the interview ended."""

    @property
    def told(self) -> dict[str, Entry]:
        """The answers and events that stand, the latest last."""
        latest: dict[str, Entry] = {}
        for each in self.entries:
            if not each.move:
                latest.pop(each.key, None)
                latest |= {each.key: each} if each.answer or each.event else {}
        return latest

    @property
    def answers(self) -> dict[str, str]:
        return {key: each.answer for key, each in self.told.items() if each.answer}

    @property
    def events(self) -> dict[str, Event]:
        return {key: each.event for key, each in self.told.items() if each.event}

    @property
    def checks(self) -> list[Entry]:
        return [each for each in self.told.values() if each.checked]

    @property
    def adopted(self) -> str | None:
        """An adoption rests on the evidence before it, so only checks may follow it."""
        for each in reversed(self.entries):
            if each.move == "adopted":
                return each.key
            if each.reopens or not (each.move or each.checked):
                break
        return None

    @property
    def next_step(self) -> int:
        return self.entries[-1].step + 1 if self.entries else 0

    @property
    def next_event(self) -> str:
        return f"#{max((int(each.key[1:]) for each in self.entries if each.event), default=0) + 1}"

    def moves(self, *kinds: Move) -> set[str]:
        return {each.key for each in self.entries if each.move in kinds}

    def reaches(self, wanted: tuple[int, int]) -> bool:
        events = self.events.values()
        return len(events) >= wanted[0] and len({each.topic for each in events}) >= wanted[1]

    def adding(self, told: Entry) -> "InterviewLog":
        entries = self.entries
        if len(entries) >= LONGEST_LOG:
            moves = {(each.move, each.key): each for each in entries if each.move}
            kept = [*self.told.values(), *moves.values()]
            entries = tuple(sorted(kept, key=lambda each: each.step))
        return self.but(entries=(*entries, told))

    def unadopted(self) -> "InterviewLog":
        return self.but(
            entries=tuple(each for each in self.entries if each.move != "adopted"), acted=False
        )

    def undone(self) -> "InterviewLog | None":
        """Without the visitor's latest message. None if there was none."""
        if self.unclear:
            return self.but(unclear=())
        if not self.entries:
            return None
        entries = tuple(each for each in self.entries if each.step != self.entries[-1].step)
        answered = any(each.answer for each in entries)
        return self.but(entries=entries, again=None, moved_on=self.moved_on and answered)
