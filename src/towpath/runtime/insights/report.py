"""Gathers all that Insights shows, for one period and role."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from towpath.core.answer.from_notes import UNANSWERED
from towpath.core.insights import metrics
from towpath.core.insights.metrics import Insights, Share
from towpath.core.insights.summary import Picked
from towpath.core.model.text import fold
from towpath.runtime.insights import clusters
from towpath.runtime.services import Services
from towpath.store import summaries
from towpath.store.summaries import Filter

GROUPING_SECONDS = 0.25


@dataclass
class Unmet:
    texts: Counter[str] = field(default_factory=Counter)
    places: dict[str, tuple[str, int]] = field(default_factory=dict)
    """A conversation and a turn in which each was said."""
    groups: list[Counter[str]] = field(default_factory=list)
    ungrouped: int = 0


@dataclass
class ChosenWording:
    """One wording, and a section that was chosen for it."""

    picked: Picked
    conversation: str
    times: int = 0


@dataclass
class InsightsReport:
    figures: Insights = field(default_factory=Insights)
    days: Counter[date] = field(default_factory=Counter)
    unsupported: Unmet = field(default_factory=Unmet)
    unanswered: Unmet = field(default_factory=Unmet)
    choices: dict[tuple[str, str], ChosenWording] = field(default_factory=dict)
    acceptance: dict[tuple[str, str], Share] = field(default_factory=dict)
    """By role and waypoint."""
    outcomes: defaultdict[str | None, int] = field(default_factory=lambda: defaultdict(int))

    @property
    def silence(self) -> Share:
        return metrics.silence(self.outcomes)


def report(services: Services, wanted: Filter) -> InsightsReport:
    found = services.database.read_snapshot(_counted, wanted, ZoneInfo(services.app.timezone))
    for unmet in (found.unsupported, found.unanswered):
        unmet.groups, unmet.ungrouped = clusters.group(
            unmet.texts, services.encoder, GROUPING_SECONDS
        )
    return found


def _counted(connection: Connection, wanted: Filter, zone: ZoneInfo) -> InsightsReport:
    found = InsightsReport()
    for conversation, started_at, summary in summaries.every(connection, wanted):
        found.figures.add(summary)
        found.days[datetime.fromtimestamp(started_at, zone).date()] += 1
        for each in summary.unserved:
            unmet = found.unanswered if each.kind == UNANSWERED else found.unsupported
            unmet.texts[each.query] += 1
            unmet.places[each.query] = conversation, each.turn
        for picked in summary.picked:
            key = " ".join(fold(picked.query).split()), picked.section.name
            found.choices.setdefault(key, ChosenWording(picked, conversation)).times += 1
    for role, target, silence, times, accepted in summaries.ghost_counts(connection, wanted):
        found.outcomes[silence] += times
        if target:
            found.acceptance[role, target] = Share(accepted, times)
    return found
