"""A locale's patterns: the grammar's with their words filled in, and any that cannot be used."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import Stemmer

from towpath.core.model.voice import StemRule
from towpath.locales import LISTS, Locale, names, spelling

Fault = tuple[str, tuple[str | int, ...], str]
"""A file's name, a place in it, and what is wrong."""


@cache
def tables(locale: Locale) -> Mapping[str, Mapping[str, Any]]:
    written, language = locale.read("grammar")["tables"], locale.language
    weekdays = names.weekdays(language, "wide") | written["weekday"]
    short = {k: n for k, n in names.weekdays(language, "abbreviated").items() if k not in weekdays}
    currencies = names.currencies(language)
    whole = {
        **written,
        "month": names.months(language) | written["month"],
        "weekday": weekdays | short,
        "short_weekday": short,
        "place": names.places(language) | written["place"],
        "currency_name": {k: e for k, e in currencies.items() if k not in written["currency"]},
    }
    return {name: locale.spellings(table) for name, table in whole.items()}


def expanded(locale: Locale, source: str) -> str:
    """`<name>` is a part, a table or a word list. A table captures, unless it is `<_name>`."""
    parts, lists = locale.read("grammar")["parts"], locale.read("words")["lists"]

    def named(match: re.Match[str]) -> str:
        name = match[1].removeprefix("_")
        if match[1] in parts:
            return f"(?:{expanded(locale, parts[name])})"
        if name not in tables(locale):
            return f"(?:{'|'.join(lists[name]) or '(?!)'})"
        longest_first = sorted(tables(locale)[name], key=len, reverse=True)
        words = "|".join(map(re.escape, longest_first)) or "(?!)"
        return f"(?P<{name}>{words})" if name == match[1] else f"(?:{words})"

    return re.sub(r"(?<!\?P)<([a-z_]+)>", named, source)


def faults(locale: Locale) -> Iterator[Fault]:
    profile = locale.profile
    if profile.stemmer not in (None, *Stemmer.algorithms()):
        yield "profile", ("stemmer",), f"Choose from: {', '.join(Stemmer.algorithms())}."
    if any(len(a + b) != 2 for a, b in profile.read_as.items()) or any(
        len(each) != 1 for each in profile.also_typed
    ):
        yield "profile", ("read_as",), "Each of these must be one character."
        return
    yield from _faulty_stems(locale)
    for name in (*LISTS, "grammar"):
        for at, source in _patterns(locale.read(name), ()):
            try:
                re.compile(expanded(locale, source) if name == "grammar" else source)
            except KeyError as error:
                yield name, at, f"There is no part, table or list {error}."
            except (re.error, TypeError, RecursionError) as error:
                yield name, at, f"This is no regular expression: {error}."


def _faulty_stems(locale: Locale) -> Iterator[Fault]:
    for kind in ("rules", "probes"):
        rules = locale.read("phrases")["stems"][kind]
        for number, written in enumerate(rules):
            at = ("stems", kind, number)
            try:
                rule = StemRule(**written)
                words = dict.fromkeys(["what", "What", *re.compile(rule.match).groupindex], "")
                for wording in [rule.say] if isinstance(rule.say, str) else rule.say:
                    wording.format(**words)
            except KeyError as error:
                yield "phrases", at, f"There is no {{{error.args[0]}}} here. Use {{what}}."
            except (re.error, TypeError, ValueError, AttributeError) as error:
                yield "phrases", at, f"A rule has `say`, and may have `match` and `types`: {error}."
        if not any(isinstance(each, Mapping) and each.keys() == {"say"} for each in rules):
            yield "phrases", ("stems", kind), "End with a rule that has only `say`."


def _patterns(content: Any, at: tuple[str | int, ...]) -> Iterator[tuple[tuple[Any, ...], Any]]:
    if isinstance(content, Mapping):
        for key in content.keys() - {*spelling.AS_WRITTEN, "ordinals", "proper", "prose"}:
            yield from _patterns(content[key], (*at, key))
    elif isinstance(content, list):
        for number, each in enumerate(content):
            yield from _patterns(each, (*at, number))
    else:
        yield at, content
