"""Keeps the values of sensitive slots out of logs and traces."""

import logging
import re
import traceback
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from towpath.core.model.app import App
from towpath.core.model.context import TurnContext
from towpath.core.model.spec import Value, items
from towpath.core.model.state import State
from towpath.core.model.text import with_each_text

MASK = "•••"
SHORTEST = 3
"""A shorter value would mask parts of other words. No trace holds one by itself."""


def has_secrets(app: App) -> bool:
    return any(task.sensitive for task in app.tasks.values())


def failure(log: logging.Logger, what: str, error: BaseException, app: App) -> str:
    """Logs an error, and returns it as one line.

    A message may quote a value in any form, so with sensitive slots only its place is kept.
    """
    if not has_secrets(app):
        log.error(what, exc_info=error)
        return repr(error)
    frames = traceback.extract_tb(error.__traceback__)
    place = f" at {frames[-1].name}, line {frames[-1].lineno}" if frames else ""
    line = f"{type(error).__name__}{place} (its message may be sensitive, and is withheld)"
    log.error("%s\n%s%s", what, "".join(frames.format()), line)
    return line


def secrets_in(app: App, state: State) -> Iterator[str]:
    for draft in (state.draft, state.proposed, state.ended, *state.candidates, *state.waiting):
        if draft and (task := app.tasks.get(draft.spec.task)):
            for name in task.sensitive & draft.spec.slots.keys():
                filled = draft.spec.slots[name]
                yield from map(str, [*items(filled.value), *items(filled.quote)])
            yield from (doubt.quote for doubt in draft.doubts if doubt.slot in task.sensitive)


def masked(data: Any, context: TurnContext, after: State) -> Any:
    """Text, or lists and dicts of it, without what either side of a turn holds as sensitive."""
    return without(data, [*secrets_in(context.app, context.state), *secrets_in(context.app, after)])


def without(data: Any, secrets: Iterable[Value | None]) -> Any:
    found = {str(item) for each in secrets for item in items(each)}
    found = {each for each in found if len(each) >= SHORTEST}
    if not found:
        return data
    pattern = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
    return with_each_text(data, partial(re.compile(pattern, re.IGNORECASE).sub, MASK))
