"""An app's own `locales/LANGUAGE` folders: a new language, or other words for a bundled one."""

import glob
import json
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import Formatter
from typing import Any

from babel import localedata
from pydantic import ValidationError

from towpath import locales
from towpath.authoring.schema import yaml_file
from towpath.authoring.schema.mistakes import AppError, Mistake, Report, suggest
from towpath.authoring.schema.mistakes import Path as Place
from towpath.cache import digest
from towpath.core.model.app import App
from towpath.core.model.profile import OwnLocale, Profile
from towpath.locales import layers, patterns

FOLDER = "locales"
OPEN = (*layers.OPEN, "persons", "title_persons", "more", "parts")
"""Any key may stand under these, and in a table of the grammar."""
PARTS = (
    ("phrases", "phrases", "are said in English"),
    ("phrases", "page", "are shown in English"),
    ("words", "lists", "are empty"),
)
WITHOUT = {
    "phrases": "It replies in English.",
    "words": "Without an LLM, it is understood only by clicks and by meaning.",
    "grammar": "Without an LLM, a value needs digits, or the name of a month or a weekday.",
    "notes": "Its notes are searched with no list of common words.",
    "ghosts": "Its ghosts are your own texts, as they stand.",
    "lines": "Without an LLM, line items can be named, but are changed only on the card.",
}


def read(folder: Path, languages: Sequence[str], mistakes: list[Mistake]) -> dict[str, OwnLocale]:
    found = {}
    for language in (each for each in languages if re.fullmatch("[a-z]{2,3}", each)):
        paths = {name: folder / FOLDER / language / f"{name}.yaml" for name in locales.FILES}
        if not (paths := {name: path for name, path in paths.items() if path.is_file()}):
            continue
        try:
            found[language] = _locale(language, paths)
        except AppError as error:
            mistakes += error.mistakes
            found[language] = OwnLocale("", {})
    return {name: each for name, each in found.items() if localedata.exists(name)}


def lacking(app: App) -> Iterator[str]:
    """What a language that is not bundled still has in English, or does without."""
    for language in (each for each in app.languages if each not in locales.LANGUAGES):
        locale, folder = locales.of(app, language), f"{FOLDER}/{language}"
        for name, part, effect in PARTS:
            whole, own = locales.written(locales.DEFAULT, name)[part], locale.given(name)
            if own and (keys := [".".join(at[1:]) for at in _missing(whole, own, (part,))]):
                told = (
                    f"{folder}/{name}.yaml lacks {len(keys)} keys under `{part}`, which {effect}:"
                )
                yield "\n".join(
                    [
                        told,
                        *textwrap.wrap(
                            ", ".join(keys), 100, initial_indent="  ", subsequent_indent="  "
                        ),
                    ]
                )
        for name, effect in WITHOUT.items():
            if not locale.given(name):
                yield f"{folder} has no {name}.yaml. {effect}"
        slots = ((task, each) for task in app.tasks.values() for each in task.slots.values())
        bare = [f"{task.name}.{slot.name}" for task, slot in slots if not slot.ask]
        if bare and "stems" not in locale.given("phrases"):
            yield f"In '{language}', a slot with no `ask` is asked by its label: {', '.join(bare)}."


def hint(folder: Path, language: str) -> str:
    """For a language that the app names, and has no files for."""
    own = sorted((folder / FOLDER).glob(f"{glob.escape(language)}*/*"))
    found = f", and not {own[0].relative_to(folder).as_posix()}" if own else ""
    return f"To add it, write {FOLDER}/{language}/phrases.yaml{found}."


def _missing(whole: Any, own: Mapping[str, Any], at: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if isinstance(whole, Mapping):
        for key, each in whole.items():
            yield from _missing(each, own.get(at[-1], {}), (*at, key))
    elif at[-1] not in own:
        yield at


def _locale(language: str, paths: Mapping[str, Path]) -> OwnLocale:
    if not localedata.exists(language):
        message = f"'{language}' is no language code. Use one of ISO 639, such as nl or ar."
        raise AppError([Mistake(str(next(iter(paths.values())).parent), None, message)])
    files, reports = {}, {}
    for name, path in paths.items():
        data, reports[name] = yaml_file.parse(path.read_bytes(), str(path))
        files[name] = _checked(name, data or {}, language, reports[name])
    own = OwnLocale(digest(json.dumps(files, default=str)), files)
    if not any(each.mistakes for each in reports.values()):
        for name, at, fault in patterns.faults(locales.named(language, own)):
            reports.get(name, next(iter(reports.values()))).add(at, fault)
        if "profile" in reports:
            _check_models(locales.named(language, own).profile, reports["profile"])
    if mistakes := [each for report in reports.values() for each in report.mistakes]:
        raise AppError(mistakes)
    return own


def _check_models(own: Profile, report: Report) -> None:
    """The scorer for notes has weights only for the choices that a bundled language makes."""
    bundled = (locales.named(each).profile for each in locales.LANGUAGES)
    fitted = {(each.reranker, each.retriever) for each in bundled if each.script == own.script}
    if own.reranker and (own.reranker, own.retriever) not in fitted:
        message = "Copy `reranker` and `retriever` from a bundled language of the same script."
        report.add(("reranker",), message)


def _checked(name: str, data: Any, language: str, report: Report) -> Any:
    if name != "profile":
        model = layers.merged(
            *(locales.written(e, name) for e in (locales.DEFAULT, locales.SHARED))
        )
        return _like(model, data if name == "phrases" else yaml_file.with_numbers(data), (), report)
    for key in (e for e in data if isinstance(data, Mapping) and e not in Profile.model_fields):
        report.add((key,), f"There is no such key. {suggest(key, Profile.model_fields)}")
    try:
        return Profile.model_validate({**data, "language": language}).model_dump(
            include=set(data) - {"language"}
        )
    except ValidationError as error:
        for each in error.errors():
            report.add(each["loc"], f"{each['msg']}.")
    except TypeError:
        report.add((), "This should be `key: value` pairs.")
    return {}


def _like(model: Any, written: Any, at: Place, report: Report) -> Any:
    """What was written, in the shape of its bundled model."""
    if isinstance(model, Mapping):
        if not isinstance(written, Mapping):
            report.add(at, "This should be `key: value` pairs.")
            return {}
        if (at and at[-1] in OPEN) or (len(at) == 2 and at[0] == "tables"):
            return written
        for key in written.keys() - model.keys():
            report.add((*at, key), f"There is no such key. {suggest(key, model)}")
        known = ((key, each) for key, each in written.items() if key in model and each is not None)
        return {key: _like(model[key], each, (*at, key), report) for key, each in known}
    if at[0] in ("phrases", "page"):
        return _wordings(model, written, at, report)
    if isinstance(model, list):
        return written if isinstance(written, list) else [written]
    if not isinstance(written, type(model)):
        report.add(at, f"This should be {'text' if isinstance(model, str) else 'a number'}.")
    return written


def _wordings(model: Any, written: Any, at: Place, report: Report) -> Any:
    own = written if isinstance(written, list) and at[0] == "phrases" else [written]
    if not own or any(isinstance(each, list | Mapping | None) for each in own):
        report.add(at, "This should be text. If it starts with { or holds a colon, quote it.")
        return model
    own = [str(each) for each in own]
    known = {e for text in (model if isinstance(model, list) else [model]) for e in _fields(text)}
    try:
        for field in {each for text in own for each in _fields(text)} - known:
            offered = ", ".join(f"{{{each}}}" for each in sorted(known)) or "none"
            report.add(at, f"There is no {{{field}}} here. This phrase has {offered}.")
    except ValueError:
        report.add(at, "A brace is not closed. To show one, write it twice.")
    return own if at[0] == "phrases" else own[0]


def _fields(text: str) -> set[str]:
    parsed = Formatter().parse(text)
    return {name + f":{spec}" * bool(spec) for _, name, spec, _ in parsed if name is not None}
