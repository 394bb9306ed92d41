"""Which languages' word lists apply to the text that is being read.

People mix scripts within a message, as in "改成 Friday". So one language applies for each script:
the one being read, and the app's first for the other script. Two languages that share a script
never apply together, since a word of one may mean something else in the other.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from towpath import locales
from towpath.core.model import text as core_text
from towpath.core.model.app import App
from towpath.core.model.profile import Profile
from towpath.core.model.text import Script, script_of
from towpath.locales import Locale, detection

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

UNSERVED_HAN = Profile(language="", script="han", spaced=False, capitals="names", longest_quote=250)


@dataclass(frozen=True)
class Scope:
    served: tuple[Locale, ...]
    applying: tuple[Locale, ...]
    written_in: Mapping[str, str]


_scope = ContextVar[Scope | None]("scope", default=None)


def current() -> Scope:
    return _scope.get() or _unnamed()


@contextmanager
def within(scope: Scope) -> Iterator[None]:
    token = _scope.set(scope)
    try:
        yield
    finally:
        _scope.reset(token)


def serving(served: Sequence[Locale]) -> AbstractContextManager[None]:
    """For an app that is still being compiled."""
    return within(Scope(own := tuple(served), _one_a_script(own, own[0]), {}))


def reading(app: App, language: str | None = None) -> AbstractContextManager[None]:
    """With no language, the app's first."""
    served = tuple(locales.of(app, each) for each in app.languages)
    return within(Scope(served, _one_a_script(served, locales.of(app, language)), app.written_in))


def switched_to(locale: Locale) -> AbstractContextManager[None]:
    return within(replace(scope := current(), applying=_one_a_script(scope.served, locale)))


def cache(
    most: int | None = None,
) -> Callable[[Callable[Arguments, Returned]], Callable[Arguments, Returned]]:
    """Like `functools.lru_cache`, for whatever is built from the word lists in scope."""

    def decorate(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
        @lru_cache(maxsize=most)
        def remembered(_: tuple[Locale, ...], *arguments: Any, **keywords: Any) -> Returned:
            return function(*arguments, **keywords)

        @wraps(function)
        def in_scope(*arguments: Any, **keywords: Any) -> Returned:
            return remembered(applying(), *arguments, **keywords)

        return in_scope

    return decorate


def applying() -> tuple[Locale, ...]:
    return current().applying


def of_the_author() -> tuple[Locale, ...]:
    """A table or a unit may be written in one of these, though no visitor is served in it."""
    unnamed = {each: locales.named(each) for each in locales.UNNAMED}
    return (*(unnamed | {each.language: each for each in current().served}).values(),)


def known() -> tuple[str, ...]:
    """The languages that an author may name."""
    return (*dict.fromkeys([*locales.LANGUAGES, *(each.language for each in current().served)]),)


def fold(text: str) -> str:
    """The core's fold, less the accents that people leave out. It too keeps the length."""
    return core_text.fold(text).translate(_read_as())


def profile_of(text: str) -> Profile:
    """Of the language in scope that has this text's script."""
    return profile_for(script_of(text))


def profile_for(script: Script) -> Profile:
    return next((e.profile for e in applying() if e.profile.script == script), UNSERVED_HAN)


def language_of(text: str) -> Locale | None:
    """Of something that the author wrote. None if the app serves none in its script."""
    scope = current()
    able = [each for each in scope.served if each.profile.could_write(text)]
    stated = next((each for each in able if each.language == scope.written_in.get(text)), None)
    return stated or (detection.likeliest(text, able)[0] if able else None)


def in_language(texts: Sequence[str], language: str) -> list[str]:
    return [e for e in texts if (locale := language_of(e)) and locale.language == language]


@cache()
def _read_as() -> dict[int, str]:
    return {ord(a): b for each in applying() for a, b in each.profile.read_as.items()}


@lru_cache(maxsize=1)
def _unnamed() -> Scope:
    served = tuple(map(locales.named, locales.UNNAMED))
    return Scope(served, served, {})


@lru_cache
def _one_a_script(served: tuple[Locale, ...], read: Locale) -> tuple[Locale, ...]:
    by_script = {each.profile.script: each for each in (*reversed(served), read)}
    # Digits, codes and addresses are written in an alphabet, whatever the language.
    alphabet = by_script.pop("alphabet", None) or locales.named()
    return alphabet, *by_script.values()
