"""What a visitor has told in an interview. Scores are never stored: they follow from this."""

from towpath.core.commands import Report
from towpath.core.spec import Event, Record

LONGEST_LOG = 150
"""Past this, what was overwritten is forgotten, and can no longer be undone."""


class Told(Record):
    """An answer or an event. With neither, it withdraws what had the same key."""

    step: int
    """Entries from one message share it, and are undone together."""
    key: str
    """A probe's id, or an event's number after a #."""
    answer: str | None = None
    event: Event | None = None
    checked: str | None = None
    """The adopted candidate that this answer was a check of."""
    hit: bool = False


class Dossier(Record):
    log: tuple[Told, ...] = ()
    unclear: tuple[Report, ...] = ()
    """Events that lack a topic or a possible date. The first is being asked about."""
    passed: tuple[str, ...] = ()
    """The topics that were asked about, to no avail."""
    declined: tuple[str, ...] = ()
    collected: bool = False
    stopped: bool = False
    again: str | None = None
    """A probe that the visitor wants to answer anew."""
    adopted: str | None = None
    expects: str | None = None
    """The answer to the open check that would be a hit."""

    @property
    def told(self) -> dict[str, Told]:
        latest = {each.key: each for each in self.log}
        return {key: each for key, each in latest.items() if each.answer or each.event}

    @property
    def answers(self) -> dict[str, str]:
        return {key: each.answer for key, each in self.told.items() if each.answer}

    @property
    def events(self) -> dict[str, Event]:
        return {key: each.event for key, each in self.told.items() if each.event}

    @property
    def checks(self) -> list[Told]:
        return [each for each in self.told.values() if each.checked]

    @property
    def next_step(self) -> int:
        return self.log[-1].step + 1 if self.log else 0

    @property
    def next_event(self) -> str:
        return f"#{max((int(each.key[1:]) for each in self.log if each.event), default=0) + 1}"

    def reaches(self, wanted: tuple[int, int]) -> bool:
        events = self.events.values()
        return len(events) >= wanted[0] and len({each.topic for each in events}) >= wanted[1]

    def adding(self, told: Told) -> "Dossier":
        """An adoption rests on the evidence before it, so only a check leaves it standing."""
        log = self.log if len(self.log) < LONGEST_LOG else tuple(self.told.values())
        return self.but(log=(*log, told), adopted=told.checked)

    def undone(self) -> "Dossier | None":
        """Without the visitor's latest move. None if there was none."""
        last = self.log[-1] if self.log else None
        if self.unclear:
            return self.but(unclear=())
        if self.adopted and not (last and last.checked == self.adopted):
            return self.but(adopted=None)
        if last and last.checked:
            return self.but(log=self.log[:-1], adopted=last.checked, stopped=False)
        if self.stopped:
            return self.but(stopped=False)
        if last is None:
            return None
        log = tuple(each for each in self.log if each.step != last.step)
        return self.but(log=log, again=None, collected=self.collected and not last.event)
