"""Which languages' word lists apply to the text that is being read.

People mix scripts within a message, as in "改成 Friday". So one language applies for each script:
the one being read, and the first for each other script. Two languages that share a script never
apply together, since a word of one may mean something else in the other.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from towpath import locales
from towpath.core.model.profile import Profile
from towpath.core.model.text import Script, script_of

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")


_language = ContextVar("language", default=locales.DEFAULT)


@contextmanager
def reading(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def cache(
    most: int | None = None,
) -> Callable[[Callable[Arguments, Returned]], Callable[Arguments, Returned]]:
    """Like `functools.lru_cache`, for whatever is built from the word lists in scope."""

    def decorate(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
        @lru_cache(maxsize=most)
        def remembered(_: tuple[str, ...], *arguments: Any, **keywords: Any) -> Returned:
            return function(*arguments, **keywords)

        @wraps(function)
        def in_scope(*arguments: Any, **keywords: Any) -> Returned:
            return remembered(languages(), *arguments, **keywords)

        return in_scope

    return decorate


def languages() -> tuple[str, ...]:
    return _with_other_scripts(_language.get(), locales.LANGUAGES)


def profile_of(text: str) -> Profile:
    """Of the language in scope that has this text's script."""
    return profile_for(script_of(text))


def profile_for(script: Script) -> Profile:
    return next(each for each in map(locales.profile, languages()) if each.script == script)


@lru_cache
def _with_other_scripts(language: str, known: tuple[str, ...]) -> tuple[str, ...]:
    by_script = {locales.profile(each).script: each for each in (*reversed(known), language)}
    return tuple(each for each in known if each in by_script.values())
