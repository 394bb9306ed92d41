"""Gathers all that Insights shows, for one period and role."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from towpath.core import insights
from towpath.core.answering import UNANSWERED
from towpath.core.insights import Insights, Share
from towpath.language import themes
from towpath.runtime.host import Host
from towpath.store import journeys
from towpath.store.journeys import Filter

GROUPING_SECONDS = 0.25


@dataclass
class Unmet:
    texts: Counter[str] = field(default_factory=Counter)
    places: dict[str, tuple[str, int]] = field(default_factory=dict)
    """A conversation and a turn in which each was said."""
    groups: list[Counter[str]] = field(default_factory=list)
    ungrouped: int = 0


@dataclass
class Review:
    figures: Insights = field(default_factory=Insights)
    days: Counter[date] = field(default_factory=Counter)
    unsupported: Unmet = field(default_factory=Unmet)
    unanswered: Unmet = field(default_factory=Unmet)
    acceptance: dict[tuple[str, str], Share] = field(default_factory=dict)
    """By role and waypoint."""
    outcomes: defaultdict[str | None, int] = field(default_factory=lambda: defaultdict(int))

    @property
    def silence(self) -> Share:
        return insights.silence(self.outcomes)


def review(host: Host, wanted: Filter) -> Review:
    found = host.database.read(_counted, wanted, ZoneInfo(host.app.timezone))
    for unmet in (found.unsupported, found.unanswered):
        unmet.groups, unmet.ungrouped = themes.group(unmet.texts, host.encoder, GROUPING_SECONDS)
    return found


def _counted(connection: Connection, wanted: Filter, zone: ZoneInfo) -> Review:
    found = Review()
    for conversation, started_at, journey in journeys.every(connection, wanted):
        found.figures.add(journey)
        found.days[datetime.fromtimestamp(started_at, zone).date()] += 1
        for each in journey.unserved:
            unmet = found.unanswered if each.kind == UNANSWERED else found.unsupported
            unmet.texts[each.query] += 1
            unmet.places[each.query] = conversation, each.turn
    for role, target, silence, times, accepted in journeys.ghost_counts(connection, wanted):
        found.outcomes[silence] += times
        if target:
            found.acceptance[role, target] = Share(accepted, times)
    return found
