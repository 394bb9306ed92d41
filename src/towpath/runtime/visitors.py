"""What is known of a visitor: their language, country and clock."""

import re
from dataclasses import replace
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import localedata

from towpath import locales
from towpath.core.model.access import Grant
from towpath.core.model.app import App, HandoffConfig
from towpath.core.model.context import TurnContext
from towpath.core.model.question import Question
from towpath.core.model.state import State
from towpath.core.model.voice import Voice
from towpath.language import which_language
from towpath.locales import scope
from towpath.store.conversations import Conversation

MOST_STARTERS = 4
STAFFED = ("chatwoot",)
"""The channels with an inbox of their own. There, every app can hand a visitor to a person."""


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}


def zone_named(name: str) -> str | None:
    return _zones().get(name.lower())


def preferences(app: App, tag: str | None) -> tuple[str, str | None]:
    """The language to speak and the country, from a tag such as `en-GB`."""
    language, *rest = re.split("[-_]", tag or "")
    region = next((part.upper() for part in rest if re.fullmatch("[A-Za-z]{2}", part)), app.region)
    return language.lower() if language.lower() in app.languages else app.languages[0], region


def is_unserved(app: App, tag: str | None) -> bool:
    """A tag such as `und-DE` only gives a country."""
    return re.split("[-_]", tag or "")[0].lower() not in ("", "und", *app.languages)


def starters(app: App, language: str) -> list[str]:
    with scope.reading(app, language):
        return scope.in_language(app.starters, language)[:MOST_STARTERS]


def context_of(
    app: App,
    conversation: Conversation,
    grant: Grant,
    state: State,
    question: Question | None,
    pinned: datetime | None,
    variant: int,
    said: str = "",
) -> TurnContext:
    zone = ZoneInfo(conversation.timezone)
    now = pinned or datetime.now(zone).replace(microsecond=0)
    now = now.astimezone(zone) if now.tzinfo else now.replace(tzinfo=zone)
    language = which_language.to_reply_in(said, app, state.language, question)
    locale = f"{language}_{conversation.region}"
    voice = Voice(
        locales.of(app, language).phrasebook, locale if _known(locale) else language, variant
    )
    region = conversation.region or voice.book.profile.region
    own, state, visitor = app.within(grant), state.but(language=language), conversation.visitor
    if (is_staffed := conversation.channel in STAFFED) and not own.handoff:
        own = replace(own, handoff=HandoffConfig(after_misses=0))
    return TurnContext(
        own, state, question, now, voice, said, region, grant, visitor, is_staffed=is_staffed
    )


@cache
def _known(locale: str) -> bool:
    return localedata.exists(locale)
