"""How the console writes times, shares and names."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import quote
from zoneinfo import ZoneInfo

from babel.dates import format_timedelta
from jinja2 import pass_context
from jinja2.runtime import Context

from towpath import locales
from towpath.core.model.text import Text, capitalise, pick, spell_out

NOTICES = {
    "wording": "The wording is kept in kept-questions.yaml, and is served now.",
    "visitor_erased": "All of that visitor's conversations are erased, with their results.",
    "erased": "The conversation is erased, with its results.",
    "replied": "Your reply is in the visitor's chat.",
    "closed": "The visitor is back with the assistant.",
    "saved": "Saved to app.yaml. New conversations and new codes have it now.",
    "example": "The example is in app.yaml, and the assistant has learnt it.",
    "example_starts": "The example is in app.yaml. It is the task's first in its language, so "
    "visitors now see it as a starter. Set `starters` to choose others.",
    "unchanged": "Nothing had changed, so app.yaml is as it was.",
    "revoked": "The code is revoked, and its conversations are over.",
    "retried": "The job is being tried again.",
    "trying": "That job has not succeeded yet, and a try is already under way.",
    "settled": "That job no longer needs a retry.",
    "unshared": "The link no longer works.",
}


@pass_context
def moment(context: Context, timestamp: float) -> str:
    at = datetime.fromtimestamp(timestamp, ZoneInfo(context["app"].timezone))
    return f"{at.day} {at:%b %Y, %H:%M %Z}"


def ago(timestamp: float) -> str:
    span = timedelta(seconds=timestamp - time.time())
    return (
        format_timedelta(span, add_direction=True, locale="en")
        if abs(span.total_seconds()) > 5
        else "just now"
    )


def english(text: Text) -> str:
    return capitalise(pick(text, locales.DEFAULT))


@pass_context
def task(context: Context, name: str) -> str:
    known = context["app"].tasks.get(name)
    return english(known.label) if known else capitalise(spell_out(name))


@pass_context
def question(context: Context, name: str, task: str) -> str:
    known = context["app"].tasks.get(task)
    slot = known and known.slots.get(name)
    return english(slot.label) if slot else capitalise(spell_out(name.strip("()")))


def counted(number: float, noun: str) -> str:
    return f"{number:,g} {noun}{'s' * (number != 1)}" if number < 10**6 else f"{number:,} {noun}s"


FILTERS: dict[str, Callable[..., Any]] = {
    "moment": moment,
    "ago": ago,
    "english": english,
    "task": task,
    "kind": lambda name: capitalise(spell_out(name)),
    "counted": counted,
    "question": question,
    "percent": lambda share: f"{share:.0%}",
    "points": lambda share: f"{100 * share:+.1f}".replace("-", "−"),
    "number": lambda number: f"{number:,}",
    "quoted": lambda text: quote(text, safe=""),
}
