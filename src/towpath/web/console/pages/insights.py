"""Insights."""

import time
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Response

from towpath.authoring.edit.examples import key
from towpath.core.insights.metrics import NO_CHOICE, STAGES
from towpath.core.model import charts
from towpath.runtime.insights.report import ChosenWording
from towpath.runtime.maintenance import DAY
from towpath.runtime.owner import Filter
from towpath.web.console.example_candidates import ExampleCandidates
from towpath.web.console.pages.conversations import TURNS_A_PAGE
from towpath.web.console.request import ConsolePage, Here

PERIODS = {7: "Last 7 days", 30: "Last 30 days", 90: "Last 90 days", 0: "All time"}
MOST_DAYS, MOST_TURNS, MOST_CHOICES = 90, 12, 20

router = APIRouter()


@router.get("/")
def insights(
    page: Here,
    days: Annotated[int, Query(ge=0, le=36500)] = 30,
    role: str = "",
    at: str = "",
) -> Response:
    found = page.owner.insights(Filter(role=role, since=time.time() - days * DAY if days else 0))
    # A visitor's words stay out of the address, and so out of a proxy's log.
    places = found.unsupported.places.items()
    opened = next((text for text, (id, turn) in places if at == f"{id}-{turn}"), None)
    return page.render(
        "insights",
        review=found,
        figures=found.figures,
        offers=ExampleCandidates(page),
        choices=_choices(page, found.choices.values()),
        opened=opened,
        days=days,
        role=role,
        periods=PERIODS,
        stages=STAGES,
        turns_a_page=TURNS_A_PAGE,
        no_choice=NO_CHOICE,
        by_day=_by_day(found.days) if found.days else "",
        by_turns=_by_turns(found.figures.arrivals),
    )


def _choices(
    page: ConsolePage, choices: Iterable[ChosenWording]
) -> list[tuple[ChosenWording, bool]]:
    """Each with whether it is kept already. The others come first, and the commonest of them."""
    kept = {(name, key(e)) for name, own in page.app.wordings.kept.items() for e in own}
    marked = [(e, (e.picked.section.name, key(e.picked.query)) in kept) for e in choices]
    return sorted(marked, key=lambda each: (each[1], -each[0].times))[:MOST_CHOICES]


def _by_day(counts: Counter[date]) -> str:
    span = min(max((max(counts) - min(counts)).days, 6), MOST_DAYS - 1)
    days = [max(counts) - timedelta(days=back) for back in range(span, -1, -1)]
    series = {"Conversations": [counts[day] for day in days]}
    return charts.draw(
        [f"{day.day}/{day.month}" for day in days], series, "Conversations by day", bars=True
    )


def _by_turns(arrivals: Counter[int]) -> str:
    counts = Counter(min(turns, MOST_TURNS) for turns in arrivals.elements())
    labels = [*map(str, range(1, MOST_TURNS)), f"{MOST_TURNS}+"]
    series = {"Conversations": [counts[turns] for turns in range(1, MOST_TURNS + 1)]}
    return charts.draw(labels, series, "Conversations by their turns to a terminal", bars=True)
